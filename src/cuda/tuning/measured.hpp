// The tunings that ream-tune found fastest for square matrices on an H100.
#pragma once

#include "cuda/tuning/gemm_plan.hpp"
#include "cuda/tuning/solver_plan.hpp"

namespace ream::cuda {

// The layouts that are tuned apart.
enum class Case { kPacked, kShared, kBatchFirst };

// A table has a tuning for each type and size.
struct Table {
  Family family;
  Case layout;

  auto operator<=>(const Table&) const = default;
};

inline constexpr std::array<Table, 7> kTables{{{Family::kGemm, Case::kPacked},
                                               {Family::kGemm, Case::kShared},
                                               {Family::kGemm, Case::kBatchFirst},
                                               {Family::kLu, Case::kPacked},
                                               {Family::kLu, Case::kBatchFirst},
                                               {Family::kSolveVector, Case::kPacked},
                                               {Family::kSolveVector, Case::kBatchFirst}}};
inline constexpr int kLeastMeasuredSize = 2;

std::optional<GemmTuning> measured_gemm(const KernelShape& shape, Architecture architecture);

// Every shape on every GPU has one: that of the smallest measured square that holds it.
SolverTuning measured_solver(const KernelShape& shape);

}  // namespace ream::cuda
