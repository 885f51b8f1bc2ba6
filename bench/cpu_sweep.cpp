#include "cpu_sweep.hpp"

#include "cpu_threads.hpp"
#include "cpu_timer.hpp"
#include "median.hpp"
#include "peers.hpp"
#include "ream_contender.hpp"

namespace ream::bench {
namespace {

std::string reported_cpu() {
  const std::string report = std::string("\n") + ream_system_report() + "\n";
  const size_t start = report.find("\nCPU:");
  if (start == std::string::npos) return "";
  return report.substr(start + 1, report.find('\n', start + 1) - start - 1);
}

Row row_of(Problem problem, const std::vector<Entrant>& entrants) {
  if (problem.layout == Case::kSingle) problem.batch = 1;
  Row row(problem);
  for (const Entrant& entrant : entrants) {
    const bool sound = entrant.error.empty();
    const double ms = sound ? median(entrant.member_ms) * static_cast<double>(problem.batch) : 0;
    if (entrant.role == Role::kFloor) {
      row.floor_ms = ms;
    } else if (entrant.role == Role::kReam) {
      row.ms = ms;
      row.error = entrant.error;
    } else if (sound) {
      row.add_peer(entrant.contender->name(), ms);
    } else {
      row.peer_errors.try_emplace(entrant.contender->name(), entrant.error);
    }
  }
  return row;
}

}  // namespace

Row measure_on_cpu(const Problem& problem, Workspace& workspace, int repeats, Contender& ream,
                   const Peers& peers) {
  workspace.randomise(problem.type);
  std::vector<Entrant> entrants{{Role::kFloor, nullptr}, {Role::kReam, &ream}};
  for (const auto& peer : peers) {
    if (problem.layout != Case::kSingle && peer->supports(problem)) {
      entrants.emplace_back(Role::kPeer, peer.get());
    }
  }
  CpuTimer timer(problem, workspace, ream);
  for_each_sound(entrants, [&](Entrant& entrant) { timer.warm_up(entrant); });
  for (int repeat = 1; repeat <= repeats; ++repeat) {
    for_each_sound(entrants, [&](Entrant& entrant) { timer.time(entrant, repeat == repeats); });
  }
  return row_of(problem, entrants);
}

void note_cpu(Results& results) {
  results.note_cpu(thread_count(), reported_cpu());
}

void run_cpu_sweep(const Options& options, Results& results) {
  const std::unique_ptr<Device> device = open_cpu();
  results.note_hardware(device->hardware());
  note_cpu(results);
  const Peers peers = load_peers(options, *device, results);
  Workspace workspace(*device, options.problems, kMatrixPoolBytes);
  ReamContender ream;
  print_legend();
  for (const Problem& problem : options.problems) {
    results.add(measure_on_cpu(problem, workspace, options.repeats, ream, peers));
  }
}

}  // namespace ream::bench
