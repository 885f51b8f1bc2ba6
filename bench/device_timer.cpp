#include "device_timer.hpp"

#include <numeric>

#include "operation.hpp"
#include "variants.hpp"

namespace ream::bench {
namespace {

constexpr int kCopyRepeats = 21;

// A slow peer repeats only as often as fits in the budget, and at least kLeastRepeats times.
constexpr double kPeerBudgetMs = 10;
constexpr int kLeastRepeats = 3;

// On crowded cores the time goes in rare waits for the scheduler, which a median would not show.
double mean_time(Device& device, const Device::Action& reset, const Device::Action& work) {
  constexpr double kSpanMs = 150;
  std::vector<double> times;
  for (double spent = 0; spent < kSpanMs;) {
    spent += milliseconds_of([&] { times.push_back(device.time(1, reset, work).front()); });
  }
  return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

void run_in_pieces(const Run& run, const Call& call, int64_t piece) {
  for (int64_t done = 0; done < call.count; done += piece) {
    run(call.part(call.first + done, std::min(piece, call.count - done)));
  }
}

// Gives a peer that cannot take a long batch a second chance, in pieces. The whole batch comes
// first, since every extra launch counts against the peer.
double whole_or_in_pieces(int64_t batch, const auto& time_in_pieces_of) {
  constexpr int64_t kGridLimit = 65535;  // where a CUDA grid's second and third axes end
  try {
    return time_in_pieces_of(batch);
  } catch (const std::runtime_error&) {
    if (batch <= kGridLimit) throw;
  }
  return time_in_pieces_of(kGridLimit);
}

// A library solves from its own factors, which its first way of making them provides.
void run_earlier(Workspace& workspace, const Problem& problem, const std::string& library,
                 const Peers& contenders, int64_t piece) {
  const Call call = workspace.place(problem.earlier());
  for (const Contender& contender : contenders) {
    const Run run = contender.name == library ? contender.prepare(call) : Run();
    if (!run) continue;
    workspace.reset(call);
    run_in_pieces(run, call, piece);
    workspace.check(call);
    return;
  }
  throw std::runtime_error("it has no " + problem.op->earlier);
}

}  // namespace

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double measure_copy_rate(Device& device, Workspace& workspace) {
  const int64_t bytes = workspace.array_bytes();
  const auto copy = [&, to = workspace.output(), from = workspace.pool(1)] {
    device.copy(to, from, bytes);
  };
  const auto no_reset = [] {};
  device.time(kCopyRepeats, no_reset, copy);  // brings an idle device up to speed
  return static_cast<double>(2 * bytes) / median(device.time(kCopyRepeats, no_reset, copy));
}

double DeviceTimer::median_time(Role role, const Device::Action& reset,
                                const Device::Action& work) const {
  reset();
  work();
  std::vector<double> times = device.time(std::min(repeats, kLeastRepeats), reset, work);
  int wanted = repeats;
  if (role == Role::kPeer || spares_slow_ream) {
    wanted = static_cast<int>(std::min<double>(repeats, kPeerBudgetMs / median(times)));
  }
  if (wanted > kLeastRepeats) {
    const std::vector<double> more = device.time(wanted - kLeastRepeats, reset, work);
    times.insert(times.end(), more.begin(), more.end());
  }
  return median(times);
}

// The first part has several members for each multiprocessor, and a peer that needs more to fill a
// GPU is so quick with it that it gets more.
Call DeviceTimer::affordable_part(const Run& run, const Call& call) const {
  constexpr int64_t kLeastMembers = 2048;
  Call part = call.part(call.first, std::min(call.count, kLeastMembers));
  if (part.count == call.count) return part;
  const auto reset = [&] { workspace.reset(call); };
  const auto work = [&] { run(part); };
  reset();
  work();
  while (part.count < call.count) {
    const double growth = kPeerBudgetMs / device.time(1, reset, work).front();
    if (growth < 2) break;
    const double wanted = growth * static_cast<double>(part.count);
    const double most = std::min(wanted, static_cast<double>(call.count));
    part.count = most < wanted ? call.count : static_cast<int64_t>(most) & -kLeastMembers;
  }
  return part;
}

void DeviceTimer::enter(Row& row, Role role, const Contender& contender, const Peers& fellows,
                        const Form& form) const {
  const Operation& op = *form.call.problem.op;
  const bool is_decomposition = op.error != nullptr;
  const bool names_routine = form.call.problem.workload != nullptr || is_decomposition;
  const std::string routine = names_routine ? contender.routine + form.name : "";
  const auto time_and_check = [&] {
    const Run run = prepare_with_steps(contender, form.call, fellows);
    if (!run) return;
    const Call call =
        role == Role::kPeer && is_decomposition ? affordable_part(run, form.call) : form.call;
    std::optional<double> worst_error;
    const auto time = [&](int64_t piece) {
      if (!op.earlier.empty()) run_earlier(workspace, call.problem, contender.name, fellows, piece);
      const auto reset = [&] { workspace.reset(call); };
      const auto work = [&] { run_in_pieces(run, call, piece); };
      double ms = median_time(role, reset, work);
      if (call.problem.variant.is_crowded) ms = mean_time(device, reset, work);
      contender.finish();
      worst_error = workspace.check(contender.locate(call));
      return ms * static_cast<double>(form.call.count) / static_cast<double>(call.count);
    };
    const bool may_be_cut =
        role == Role::kPeer && !op.is_vector && !call.steps && !is_decomposition;
    const double ms = may_be_cut ? whole_or_in_pieces(call.count, time) : time(call.count);
    row.add_time(role, contender.name, ms, routine, worst_error);
  };
  row.attempt(role, contender.name, time_and_check, routine);
}

Row DeviceTimer::measure(const Call& call, const Contender& ream, const Peers& peers) const {
  workspace.randomise(call.problem.type);
  Row row(call.problem);
  row.floor_ms = static_cast<double>(call.floor_bytes()) / copy_bytes_per_ms;
  enter(row, Role::kReam, ream, {ream}, {"", call});
  for (const Form& form : forms_for_peers(call, workspace)) {
    for (const Contender& peer : peers) enter(row, Role::kPeer, peer, peers, form);
  }
  return row;
}

}  // namespace ream::bench
