// What a kernel is specialised on. Nothing here depends on a batch count, an address or a value.
#pragma once

#include <functional>

#include "core/problems.hpp"
#include "cuda/kernels/arguments.cuh"

namespace ream::cuda {

using kernel::LayoutClass;
using kernel::Spacing;

// A shape has no padding bytes, so that its bytes can be its key in the table of kernels.
struct KernelShape {
  Dtype type = Dtype::kFloat64;
  std::int32_t rows = 0;  // These two are the sizes of a.
  std::int32_t cols = 0;
  std::int32_t rhs = 0;  // A block holds this many columns of b and of the result at a time.
  LayoutClass a{}, b{}, result{}, ipiv{};
  Transpose op = Transpose::kNone;
  Factors factors = Factors::kLu;  // This says what a holds, or will hold.
  bool unit = false;
  bool masked = false;
  bool ragged = false;  // A solver has more right-hand sides than `rhs`.
  bool nested_info = false;
  bool scaled = false;  // Each member of a product may have its own alpha and beta.
  bool pivoting = true;

  bool is_interleaved() const { return a.interleaved || b.interleaved || result.interleaved; }
};

// Returns how many of a member's right-hand sides a solver's block holds.
constexpr int rhs_at_a_time(std::int64_t columns) {
  constexpr int kMany = 256;  // from here on, one member's columns fill a block
  return columns >= kMany ? 64 : static_cast<int>(std::min<std::int64_t>(columns, kMaxSmallSize));
}

// This says how a kernel uses an operand's tile.
struct TileUse {
  bool may_share = false;  // The kernel does not store the tile, so one copy can serve the block.
  bool ragged = false;
  std::optional<bool> row_major = std::nullopt;  // This is set if it must match another operand's.
};

LayoutClass classify(const Batch& batch, const Matrices& matrices, TileUse use = {});

// Returns the part of a shape that follows from the batch, the matrix a and any info.
template <class Problem>
KernelShape shape_with_a(const Problem& problem, TileUse use = {}) {
  const Matrices& a = problem.a;
  KernelShape shape{.type = a.type,
                    .rows = static_cast<int>(a.rows),
                    .cols = static_cast<int>(a.cols),
                    .a = classify(problem.batch, a, use),
                    .masked = problem.batch.mask != nullptr};
  if constexpr (requires { problem.info; }) {
    shape.nested_info = !problem.info.is_linear(problem.batch);
  }
  return shape;
}

// b is loaded into the tile that x is stored from.
void add_right_hand_sides(KernelShape& shape, const Batch& batch, const Matrices& b,
                          const Matrices& x);

KernelShape shape_of(const GemmProblem& problem);
KernelShape shape_of(const LuProblem& problem);
KernelShape shape_of(const SolveProblem& problem);
KernelShape shape_of(const InvProblem& problem);
KernelShape shape_of(const CholeskyProblem& problem);
KernelShape shape_of(const LuSolveProblem& problem);
KernelShape shape_of(const TriangularProblem& problem);

// Returns whether every element is aligned to its whole size.
template <class... Each>
bool are_aligned(const Each&... matrices) {
  return ((matrices.alignment(size_of(matrices.type)) == size_of(matrices.type)) && ...);
}

// Returns whether any of a solver's operands, pivots and info among them, passes the test.
template <class Problem, class Test>
bool has_operand(const Problem& problem, const Test& test) {
  return std::ranges::any_of(Problem::kOperands,
                             [&](auto field) { return std::invoke(test, problem.*field); });
}

template <class Problem>
bool are_matrices_aligned(const Problem& problem) {
  return !has_operand(problem, [](const Matrices& each) { return !are_aligned(each); });
}

}  // namespace ream::cuda
