#include "sweep.hpp"

#include <algorithm>
#include <stdexcept>

#include "peers.hpp"
#include "precompile.hpp"
#include "ream_contender.hpp"

namespace ream::bench {
namespace {

// A CUDA grid's second and third axes end here, which is where a peer's batch limit comes from.
constexpr int64_t kGridLimit = 65535;

void start_in_pieces(Contender& contender, Call call, int64_t piece) {
  for (; call.first < call.problem.batch; call.first += piece) {
    call.count = std::min(piece, call.problem.batch - call.first);
    contender.start(call);
  }
}

}  // namespace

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
      row.add_peer(peer->name(), time_peer(*peer, problem));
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

// Whole if it can be, since every extra launch would count against the peer.
double Sweep::time_peer(Contender& peer, const Problem& problem) {
  try {
    return time(peer, problem, problem.batch, Role::kPeer);
  } catch (const std::runtime_error&) {
    if (problem.batch <= kGridLimit) throw;
  }
  return time(peer, problem, kGridLimit, Role::kPeer);
}

void run_gpu_sweep(const Options& options, Results& results) {
  const std::unique_ptr<Device> device = open_gpu();
  results.note_hardware(device->hardware());
  ReamContender ream(device->ream_number(), device->stream());
  Workspace workspace(*device, options.problems, device->least_copy_bytes());
  workspace.randomise(options.problems.front().type);
  // Before the peers load, so that Ream finds the NVRTC that it would find on its own.
  precompile(options.problems, *device, workspace);
  const Peers peers = load_peers(options, *device, results);

  Sweep sweep(*device, workspace, options.repeats);
  results.note_copy_rate(sweep.copy_bytes_per_ms());
  print_legend();
  for (const Problem& problem : options.problems) {
    results.add(sweep.measure(problem, ream, peers));
    device->wait();  // throws if a fault has ruined the GPU's context, and with it every later row
  }
}

}  // namespace ream::bench
