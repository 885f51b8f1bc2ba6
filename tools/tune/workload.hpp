// The calls that the tables are tuned for: those of ream-bench.
#pragma once

#include <variant>

#include "cuda/tuning/measured.hpp"

namespace ream::tune {

inline constexpr std::int64_t kOperandBytes = std::int64_t{256} << 20;

// These operations and layouts are tuned apart. The solve has one right-hand side.
enum class Tuned { kGemm, kLu, kSolve, kInverse, kCholesky };
enum class Case { kPacked, kShared, kBatchFirst };

// A table has a tuning for each type and size.
struct Table {
  const char* name;
  Tuned operation;
  Case layout;
};

inline constexpr std::array<Table, 9> kTables{
    {{"gemm_packed", Tuned::kGemm, Case::kPacked},
     {"gemm_shared", Tuned::kGemm, Case::kShared},
     {"gemm_batch_first", Tuned::kGemm, Case::kBatchFirst},
     {"lu_packed", Tuned::kLu, Case::kPacked},
     {"lu_batch_first", Tuned::kLu, Case::kBatchFirst},
     {"solve_packed", Tuned::kSolve, Case::kPacked},
     {"solve_batch_first", Tuned::kSolve, Case::kBatchFirst},
     {"inv_packed", Tuned::kInverse, Case::kPacked},
     {"cholesky_packed", Tuned::kCholesky, Case::kPacked}}};

// These are device arrays of kOperandBytes each. Kernels write `output`, `pivots` and `info`.
struct Arrays {
  std::byte* a = nullptr;
  std::byte* b = nullptr;
  std::byte* output = nullptr;
  std::byte* pivots = nullptr;
  std::byte* info = nullptr;
};

using Problem = std::variant<GemmProblem, LuProblem, SolveProblem, InvProblem, CholeskyProblem>;

struct Workload {
  Table table;
  Dtype type;
  int n;

  std::int64_t batch() const { return kOperandBytes / size_of(type) / n / n; }
  std::int64_t output_bytes() const;

  Problem problem(const Arrays& arrays) const;
  cuda::KernelShape shape() const;

  cuda::KernelPlan plan(const cuda::GemmTuning& tuning) const;
  cuda::KernelPlan plan(const cuda::SolverTuning& tuning) const;

  // Returns the tuning that the library was built with.
  std::variant<cuda::GemmTuning, cuda::SolverTuning> present_tuning(
      cuda::Architecture architecture) const;
};

}  // namespace ream::tune
