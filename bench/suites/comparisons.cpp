#include "comparisons.hpp"

#include <cmath>
#include <cstdio>

#include "device_timer.hpp"
#include "operation.hpp"

namespace ream::bench {
namespace {

// A shared matrix allows a far longer batch, which would take long wherever it is still a cliff.
constexpr int64_t kMostMembersPerShared = 16;

// A longer mask or list of members would take the host seconds to make.
constexpr int64_t kMostListed = 1 << 20;

constexpr size_t kWorstDraws = 12;

int64_t members_of(const Problem& problem) {
  const Variant& variant = problem.variant;
  return problem.batch / (variant.inner_axis + variant.axis_gap) * variant.inner_axis *
         (100 - variant.inactive) / 100;
}

// The batch of a vector operation stays 0, for make_job to settle.
Problem with_batch(Problem problem, int64_t bytes) {
  if (problem.op->is_vector || problem.batch != 0) return problem;
  Problem unshared = problem;
  unshared.variant.shared = 0;
  int64_t members = std::min(bytes / Call(problem).largest_member_bytes(),
                             bytes / Call(unshared).largest_member_bytes() * kMostMembersPerShared);
  const Variant& variant = problem.variant;
  if (problem.layout == kListed || variant.inactive > 0 || variant.axis_gap > 0) {
    members = std::min(members, kMostListed);
  }
  const int64_t step = variant.inner_axis + variant.axis_gap;
  problem.batch = std::max<int64_t>(2, members / step) * step;
  return problem;
}

// The call comes last. A neighbour keeps its batch only if the call's is fixed or a is shared.
Problems with_neighbours(const ChosenCall& chosen, int64_t bytes) {
  const Problem call = with_batch(chosen.problem, bytes);
  Problems all = chosen.neighbours(call);
  for (Problem& neighbour : all) {
    if (chosen.problem.batch == 0 && neighbour.variant.shared == 0) neighbour.batch = 0;
    neighbour = with_batch(neighbour, bytes);
  }
  all.push_back(call);
  return all;
}

double multiply_adds(const Problem& problem) {
  const auto [for_matrix, for_column] = problem.op->arithmetic;
  const auto members = static_cast<double>(members_of(problem));
  const auto n = static_cast<double>(problem.n);
  const int64_t columns = problem.op->name == "gemm" ? problem.extent('k') : problem.variant.k;
  const auto terms = static_cast<double>(problem.extent('m') * std::max<int64_t>(columns, 1)) * n;
  return for_matrix * n * n * n * (problem.variant.shared == 'a' ? 1 : members) +
         for_column * terms * members;
}

// The figures of one operation in one row, without those that are missing.
struct Group {
  std::vector<double> values(double Standing::* figure) const {
    std::vector<double> found;
    for (const Standing& standing : standings) {
      if (!std::isnan(standing.*figure)) found.push_back(standing.*figure);
    }
    return found;
  }

  double least(double Standing::* figure) const {
    return values(figure).empty() ? NAN : std::ranges::min(values(figure));
  }

  double most(double Standing::* figure) const {
    return values(figure).empty() ? NAN : std::ranges::max(values(figure));
  }

  double mean_over_peer() const {
    const std::vector<double> speeds = values(&Standing::over_peer);
    double logarithms = 0;
    for (const double speed : speeds) logarithms += std::log(speed);
    return std::exp(logarithms / static_cast<double>(speeds.size()));
  }

  std::string_view row;
  std::string op;
  Target target;
  std::vector<Standing> standings;
};

std::string ratio(double value) {
  std::array<char, 32> text{"-"};
  if (!std::isnan(value)) std::snprintf(text.data(), text.size(), "%.2fx", value);
  return text.data();
}

void print_target(const Group& group) {
  const double bound = group.target.bound;
  const auto print = [bound](const char* what, double value, bool is_upper_bound = false) {
    const bool is_met = is_upper_bound ? value <= bound : value >= bound;
    std::printf(" %s %s %s %.2f: %s", what, ratio(value).c_str(),
                is_upper_bound ? "<=" : ">=", bound,
                std::isnan(value) ? "not measured"
                : is_met          ? "met"
                                  : "MISSED");
  };
  const std::vector<double> shares = group.values(&Standing::of_floor);
  switch (group.target.figure) {
    case Target::kNone:
      break;
    case Target::kMeanOverPeer:
      print("mean over peer", group.mean_over_peer());
      break;
    case Target::kMedianOfFloor:
      print("median of floor", shares.empty() ? NAN : median(shares));
      break;
    case Target::kLeastOfFloor:
      print("least of floor", group.least(&Standing::of_floor));
      break;
    case Target::kMostOverNeighbour:
      print("most over neighbour", group.most(&Standing::over_neighbour), true);
  }
}

void print_group(const Group& group) {
  const size_t calls = group.standings.size();
  const size_t broken = std::ranges::count_if(group.standings, &Standing::breaks_rule);
  const size_t failed = calls - group.values(&Standing::over_neighbour).size();
  const std::string rule = failed > 0   ? "FAILED " + std::to_string(failed) + "/"
                           : broken > 0 ? "MISSED " + std::to_string(broken) + "/"
                                        : "met in ";
  std::printf("%-16s %-14s %7s %6s %-12s", std::string(group.row).c_str(), group.op.c_str(),
              ratio(group.most(&Standing::over_neighbour)).c_str(),
              ratio(group.least(&Standing::over_peer)).c_str(),
              (rule + std::to_string(calls)).c_str());
  print_target(group);
  std::printf("\n");
}

std::string label_of(const Problem& problem) {
  return problem.op->name + " " + std::string(problem.layout) + " " + name(problem.type) +
         (problem.n != 0 ? std::to_string(problem.n) : "") + describe_variant(problem);
}

void print_comparison(const Comparison& comparison, const Problems& problems,
                      const Results& results) {
  const Standing standing = standing_of(comparison, problems, results);
  const std::string row = comparison.row == kRandomRow ? "seed " + std::to_string(comparison.seed)
                                                       : std::string(comparison.row);
  std::printf("%-16s %7s %6s %-10s %c %s; beside", row.c_str(),
              ratio(standing.over_neighbour).c_str(), ratio(standing.over_peer).c_str(),
              results.times().at(comparison.call).peer.c_str(), standing.breaks_rule() ? '!' : ' ',
              label_of(problems[comparison.call]).c_str());
  for (const size_t neighbour : comparison.neighbours) {
    std::printf(" %s", label_of(problems[neighbour]).c_str());
  }
  std::printf("\n");
}

}  // namespace

std::vector<Comparison> plan_comparisons(std::vector<ChosenCall> calls, int64_t bytes, bool on_gpu,
                                         Problems& problems) {
  // A GPU's times hold for the whole run. On the CPU a neighbour is timed anew before each call.
  const auto position_of = [&](const Problem& problem) -> size_t {
    const auto found = on_gpu ? std::ranges::find(problems, problem) : problems.end();
    if (found != problems.end()) return found - problems.begin();
    problems.push_back(problem);
    return problems.size() - 1;
  };
  std::ranges::stable_sort(calls, {}, [](const ChosenCall& call) { return call.problem.type; });
  for (const bool vectors : {false, true}) {
    for (ChosenCall& call : calls) {
      const Problems all = with_neighbours(call, bytes);
      for (const Problem& problem : all) {
        if (problem.op->is_vector != vectors) continue;
        (&problem == &all.back() ? call.comparison.call
                                 : call.comparison.neighbours.emplace_back()) =
            position_of(problem);
      }
    }
  }
  std::vector<Comparison> comparisons(calls.size());
  std::ranges::transform(calls, comparisons.begin(), &ChosenCall::comparison);
  return comparisons;
}

Standing standing_of(const Comparison& comparison, const Problems& problems,
                     const Results& results) {
  double ms = 0;
  double floor_ms = 0;
  double arithmetic = 0;
  for (const size_t neighbour : comparison.neighbours) {
    ms += results.times().at(neighbour).ms;
    floor_ms += results.times().at(neighbour).floor_ms;
    arithmetic += multiply_adds(problems[neighbour]);
  }
  const Times& own = results.times().at(comparison.call);
  const double more_arithmetic =
      arithmetic > 0 ? multiply_adds(problems[comparison.call]) / arithmetic : 0;
  const double allowed_ms = ms * std::max(own.floor_ms / floor_ms, more_arithmetic);
  return {own.ms / allowed_ms, own.peer_ms / own.ms, own.floor_ms / own.ms};
}

void print_verdicts(const std::vector<Comparison>& comparisons, const Problems& problems,
                    const Results& results) {
  std::printf(
      "\nrow, time over the neighbour's, speed over the best peer, ! if it breaks the rule\n");
  std::vector<Group> groups;
  std::multimap<double, const Comparison*, std::greater<>> draws;
  for (const Comparison& comparison : comparisons) {
    print_comparison(comparison, problems, results);
    const Standing standing = standing_of(comparison, problems, results);
    const bool is_drawn = comparison.row == kRandomRow;
    if (is_drawn && !std::isnan(standing.over_neighbour)) {
      draws.emplace(standing.over_neighbour, &comparison);
    }
    const std::string op = is_drawn ? "any" : problems[comparison.call].op->name;
    auto group = std::ranges::find_if(
        groups, [&](const Group& other) { return other.row == comparison.row && other.op == op; });
    if (group == groups.end())
      group = groups.insert(group, {comparison.row, op, comparison.target, {}});
    group->standings.push_back(standing);
  }
  std::printf("\nrow, op, most time over a neighbour, least speed over a peer, the rule, target\n");
  std::ranges::for_each(groups, print_group);
  if (draws.empty()) return;
  std::printf("\nThe worst random calls. To repeat one, use --row random --draws 1 --seed SEED.\n");
  while (draws.size() > kWorstDraws) draws.erase(std::prev(draws.end()));
  for (const auto& [figure, comparison] : draws) print_comparison(*comparison, problems, results);
}

}  // namespace ream::bench
