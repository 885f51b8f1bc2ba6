#include "sweep.hpp"

#include <stdexcept>

#include "faults.hpp"
#include "peers.hpp"
#include "pieces.hpp"
#include "precompile.hpp"
#include "ream_contender.hpp"

namespace ream::bench {

Sweep::Sweep(Device& device, Workspace& workspace, int repeats)
    : device_(device),
      workspace_(workspace),
      repeats_(repeats),
      copy_bytes_per_ms_(measure_copy_rate(device, workspace.operands().matrices,
                                           workspace.operands().a, workspace.array_bytes())) {}

Row Sweep::measure(const Problem& problem, Contender& ream, const Peers& peers) {
  workspace_.randomise(problem.type);
  Row row(problem);
  row.floor_ms = static_cast<double>(problem.floor_bytes()) / copy_bytes_per_ms_;
  try {
    row.ms = time(ream, problem, problem.batch, Role::kReam);
  } catch (const std::runtime_error& error) {
    row.error = error.what();
  }
  for (const auto& peer : peers) {
    if (!peer->supports(problem)) continue;
    try {
      const auto in_pieces = [&](int64_t piece) {
        return time(*peer, problem, piece, Role::kPeer);
      };
      row.add_peer(peer->name(), whole_or_in_pieces(problem.batch, in_pieces));
    } catch (const std::runtime_error& error) {
      row.peer_errors.try_emplace(peer->name(), error.what());
    }
  }
  return row;
}

double Sweep::time(Contender& contender, const Problem& problem, int64_t piece, Role role) {
  const Operands& operands = workspace_.operands();
  if (problem.op == Op::kLuSolve) {
    const Problem factoring = problem.with(Op::kLu);
    workspace_.reset(factoring);
    start_in_pieces(contender, {factoring, operands}, piece);
    workspace_.check(factoring);
  }
  const auto reset = [&] { workspace_.reset(problem); };
  const auto work = [&] { start_in_pieces(contender, {problem, operands}, piece); };
  const double ms = median_time(device_, role, repeats_, reset, work);
  contender.finish();
  workspace_.check(problem);
  return ms;
}

void run_gpu_sweep(const Options& options, Results& results) {
  const std::unique_ptr<Device> device = open_gpu();
  results.note_hardware(device->hardware());
  ReamContender ream(device->ream_number(), device->stream());
  Workspace workspace(*device, options.problems, device->least_copy_bytes());
  workspace.randomise(options.problems.front().type);
  // Before the peers load, so that Ream finds the NVRTC that it would find on its own.
  precompile(options.problems, workspace.operands(), device->compute_capability());
  const Peers peers = load_peers(options, *device, results);

  Sweep sweep(*device, workspace, options.repeats);
  results.note_copy_rate(sweep.copy_bytes_per_ms());
  print_legend();
  measure_rows(options, std::vector<Row>(options.problems.begin(), options.problems.end()), *device,
               results,
               [&](size_t index) { return sweep.measure(options.problems[index], ream, peers); });
}

}  // namespace ream::bench
