// The tunings worth a compile. A search tries each stage's candidates round its best so far.
#pragma once

#include "workload.hpp"

namespace ream::tune {

enum class Stage { kMethod, kVariant, kCopies, kBlock, kRegisters, kResidents };

inline constexpr std::array kStages{Stage::kMethod, Stage::kVariant,   Stage::kCopies,
                                    Stage::kBlock,  Stage::kRegisters, Stage::kResidents};

template <class Tuning>
struct Best {
  Tuning tuning;
  int threads = 0;
  int registers = 0;
  bool spills = false;
  double share = 0;  // This is the share of the floor that it reached.
};

std::vector<cuda::GemmTuning> candidates(Stage stage, const Workload& workload,
                                         cuda::Architecture architecture,
                                         const Best<cuda::GemmTuning>& best);
std::vector<cuda::SolverTuning> candidates(Stage stage, const Workload& workload,
                                           cuda::Architecture architecture,
                                           const Best<cuda::SolverTuning>& best);

}  // namespace ream::tune
