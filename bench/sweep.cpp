#include "sweep.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "median.hpp"
#include "peers.hpp"
#include "precompile.hpp"
#include "ream_contender.hpp"

namespace ream::bench {
namespace {

constexpr int kCopyRepeats = 21;

// A slow peer repeats only as often as fits in the budget, and at least kLeastRepeats times.
constexpr double kPeerBudgetMs = 10;
constexpr double kNoBudget = std::numeric_limits<double>::infinity();
constexpr int kLeastRepeats = 3;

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
    : device_(device), workspace_(workspace), repeats_(repeats) {
  const Operands& operands = workspace.operands();
  const int64_t bytes = workspace.array_bytes();
  const auto copy = [&] { device.copy(operands.matrices, operands.a, bytes); };
  const auto no_reset = [] {};
  device.time(kCopyRepeats, no_reset, copy);  // brings an idle device up to speed
  copy_bytes_per_ms_ =
      static_cast<double>(2 * bytes) / median(device.time(kCopyRepeats, no_reset, copy));
}

Row Sweep::measure(const Problem& problem, Contender& ream, const Peers& peers) {
  workspace_.randomise(problem.type);
  Row row(problem);
  row.floor_ms = static_cast<double>(problem.floor_bytes()) / copy_bytes_per_ms_;
  try {
    row.ms = time(ream, problem, problem.batch, kNoBudget);
  } catch (const std::runtime_error& error) {
    row.error = error.what();
  }
  for (const auto& peer : peers) {
    if (!peer->supports(problem)) continue;
    try {
      const double ms = time_peer(*peer, problem);
      double& best = row.peers.try_emplace(peer->name(), ms).first->second;
      best = std::min(best, ms);
    } catch (const std::runtime_error& error) {
      row.peer_errors.try_emplace(peer->name(), error.what());
    }
  }
  return row;
}

double Sweep::time(Contender& contender, const Problem& problem, int64_t piece, double budget_ms) {
  const Operands& operands = workspace_.operands();
  if (problem.op == Op::kLuSolve) {
    const Problem factoring = problem.with(Op::kLu);
    workspace_.reset(factoring);
    start_in_pieces(contender, {factoring, operands}, piece);
    workspace_.check(factoring);
  }
  const auto reset = [&] { workspace_.reset(problem); };
  const auto work = [&] { start_in_pieces(contender, {problem, operands}, piece); };
  reset();
  work();
  std::vector<double> times = device_.time(std::min(repeats_, kLeastRepeats), reset, work);
  const auto wanted = static_cast<int>(std::min<double>(repeats_, budget_ms / median(times)));
  if (wanted > kLeastRepeats) {
    const std::vector<double> more = device_.time(wanted - kLeastRepeats, reset, work);
    times.insert(times.end(), more.begin(), more.end());
  }
  contender.finish();
  workspace_.check(problem);
  return median(times);
}

// Whole if it can be, since every extra launch would count against the peer.
double Sweep::time_peer(Contender& peer, const Problem& problem) {
  try {
    return time(peer, problem, problem.batch, kPeerBudgetMs);
  } catch (const std::runtime_error&) {
    if (problem.batch <= kGridLimit) throw;
  }
  return time(peer, problem, kGridLimit, kPeerBudgetMs);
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
