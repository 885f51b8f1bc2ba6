// Turns the rows and random calls of --suite cliffs into problems, and judges their times.
#pragma once

#include "cliffs.hpp"

namespace ream::bench {

class Results;

inline constexpr std::string_view kRandomRow = "random";

// One call beside its neighbours. Each is named by its position among the run's problems.
struct Comparison {
  std::string_view row;
  Target target;
  uint64_t seed = 0;  // of a random call
  size_t call = 0;
  std::vector<size_t> neighbours;
};

struct ChosenCall {
  Problem problem;
  FindNeighbours neighbours;
  Comparison comparison;
};

// Gives each call and neighbour a batch with about `bytes` in its largest operand, adds them to
// `problems` in the order that a sweep needs, and returns their comparisons.
std::vector<Comparison> plan_comparisons(std::vector<ChosenCall> calls, int64_t bytes, bool on_gpu,
                                         Problems& problems);

// A call against its neighbours and its best peer. A figure is NaN if a time for it is missing.
struct Standing {
  double over_neighbour;  // Ream's time over theirs, once arithmetic and bytes are allowed for
  double over_peer;       // the best peer's time over Ream's
  double of_floor;

  // The rule allows twice the neighbour's time, and a tenth more than the best peer's.
  bool breaks_rule() const { return over_neighbour > 2 || over_peer < 1 / 1.1; }
};

Standing standing_of(const Comparison& comparison, const Problems& problems,
                     const Results& results);

// Prints each comparison, then each row's verdicts, and last the worst of the random calls.
void print_verdicts(const std::vector<Comparison>& comparisons, const Problems& problems,
                    const Results& results);

}  // namespace ream::bench
