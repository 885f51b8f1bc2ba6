// The families of vector kernels for matrices, as the rest of the backend sees them. They
// give the bits of the plain loops.
//
// A family has the name of its path, and says which problems it accepts. Its run() works on members
// [first, last) with the chosen instruction set, and is defined in the file that is named here. The
// large families are compiled in parts, so that no file takes long.
#pragma once

#include "core/problems.hpp"
#include "cpu/chunks.hpp"
#include "cpu/members.hpp"
#include "cpu/simd/instruction_set.hpp"

namespace ream::cpu {

template <class Problem>
using Kernel = Outcome (*)(const Problem&, std::int64_t first, std::int64_t last);

template <class Problem, class... Others>
inline constexpr bool kIsOneOf = (std::same_as<Problem, Others> || ...);

// Lanes do not pay for fewer members than this.
inline constexpr int kLeastInLanes = 3;

// A product's lanes are filled along the batch's first axis.
inline bool suits_lanes(const Batch& batch) {
  return batch.extent[0] >= kLeastInLanes;
}

// A solver's lanes take any members that are alike. Only a batch object's can be empty.
template <class Problem>
bool fills_lanes(const Problem& problem) {
  if (problem.batch.count < kLeastInLanes || varies(problem)) return false;
  if constexpr (requires { problem.x; }) {
    if (problem.x.cols == 0) return false;
  }
  return problem.a.rows > 0 && problem.a.cols > 0;
}

inline bool is_real_square(const Matrices& a, int largest) {
  return !is_complex(a.type) && a.rows == a.cols && a.rows >= 2 && a.rows <= largest;
}

inline bool has_contiguous_columns(const Matrices& matrices) {
  return matrices.row_stride == size_of(matrices.type);
}

// Says whether each member's columns lie one right after the other.
inline bool has_packed_columns(const Matrices& matrices) {
  const std::int64_t element = size_of(matrices.type);
  return matrices.row_stride == element &&
         (matrices.cols == 1 || matrices.col_stride == matrices.rows * element);
}

inline bool has_packed_rows(const Matrices& matrices) {
  const std::int64_t element = size_of(matrices.type);
  return matrices.col_stride == element && matrices.row_stride == matrices.cols * element;
}

template <class T>
struct Factored;

// lane_kernels.hpp solves from the factors of one matrix, with a right-hand side to a lane.
struct ColumnKernels {
  static constexpr const char* kName = "columns";
  static constexpr int kLeastColumns = 4;
  // Past this size, the triangle is too far out of the caches, and the BLAS is as fast.
  static int largest() { return instruction_set() == InstructionSet::kAvx512 ? 512 : 384; }

  // So many members have the same matrix.
  template <class Problem>
  static bool accepts(const Problem& problem, std::int64_t members = 1) {
    if constexpr (std::same_as<Problem, TriangularProblem>) {
      if (problem.alpha == 0.0) return false;
    }
    return members * problem.x.cols >= kLeastColumns && problem.a.rows <= largest();
  }

  // The batch has one axis, whose members go one to a lane.
  template <class T>
  static void run(const Factored<T>& system, const Batch& batch, const Matrices& b,
                  const Matrices& x);
};

// lane_kernels.hpp also takes any layout, with a member to a lane.
struct LaneKernels {
  static constexpr const char* kName = "simd";

  // Past this size, a group's tile is so far out of the caches that LAPACK is as fast.
  template <class Problem>
  static int largest(Dtype type) {
    if constexpr (kIsOneOf<Problem, LuSolveProblem, TriangularProblem>) return 128;
    if constexpr (kIsOneOf<Problem, CholeskyProblem, DefiniteSolveProblem>)
      return is_complex(type) ? 160 : 96;
    return 192;
  }

  template <class Problem>
  static bool accepts(const Problem& problem) {
    if (!fills_lanes(problem) || !(problem.is_small() || gains_above_small(problem))) return false;
    if constexpr (std::same_as<Problem, TriangularProblem>) {
      if (problem.alpha == 0.0) return false;
    }
    if constexpr (requires { problem.b, problem.x; }) {
      // A few matrices with many right-hand sides are better shared out by column.
      constexpr std::int64_t kManyMembers = 64;
      return problem.x.cols <= kMaxSmallSize || problem.batch.count >= kManyMembers;
    }
    return true;
  }

  static int lanes(Dtype type) { return vector_lanes(type); }

  template <class Problem>
  static Outcome run(const Problem& problem, std::int64_t first, std::int64_t last) {
    return with_floating_type(problem.a.type,
                              [&]<class T>() { return run_as<T>(problem, first, last); });
  }

  template <class T, class Problem>
  static Outcome run_as(const Problem& problem, std::int64_t first, std::int64_t last);

 private:
  // The gain is too little for a vector that is mostly empty. A mask's values do not count, so that
  // no member's bits depend on which others are active. Where nothing is factored, columns that
  // fill the lanes spare the matrices their transposition.
  template <class Problem>
  static bool gains_above_small(const Problem& problem) {
    const Matrices& a = problem.a;
    if constexpr (kIsOneOf<Problem, LuSolveProblem, TriangularProblem>) {
      if (problem.x.cols >= lanes(a.type) && problem.x.cols >= ColumnKernels::kLeastColumns)
        return false;
    }
    return std::max(a.rows, a.cols) <= largest<Problem>(a.type) &&
           2 * problem.batch.count >= lanes(a.type);
  }
};

// packed_kernels.hpp takes the smallest real squares whose columns or rows are contiguous, with a
// member to a lane and a kernel for each size.
struct PackedKernels {
  static constexpr const char* kName = "packed";

  // An inverse's columns are put in order by blends, which pays only while they are few.
  template <class Problem>
  static constexpr int kLargest = std::same_as<Problem, InvProblem> ? 5 : 8;

  template <class Problem>
  static bool accepts(const Problem& problem) {
    const Matrices& a = problem.a;
    return fills_lanes(problem) && is_real_square(a, kLargest<Problem>) &&
           (has_contiguous_columns(a) || has_contiguous_columns(a.transposed())) &&
           suit_others(problem);
  }

  static int lanes(Dtype type) { return vector_lanes(type); }

  template <class Problem>
  static Outcome run(const Problem& problem, std::int64_t first, std::int64_t last) {
    return alignment_of(problem.a.type) == sizeof(float) ? run_as<float>(problem, first, last)
                                                         : run_as<double>(problem, first, last);
  }

  template <class Real, class Problem>
  static Outcome run_as(const Problem& problem, std::int64_t first, std::int64_t last);

 private:
  static bool is_vector(const Matrices& matrices) {
    return matrices.cols == 1 && has_contiguous_columns(matrices);
  }

  static bool suit_others(const CholeskyProblem& /*problem*/) { return true; }
  static bool suit_others(const LuProblem& problem) { return is_vector(problem.ipiv); }
  // The kernel for any layout holds on to the factors of a shared matrix.
  static bool suit_others(const SolveProblem& problem) {
    return is_vector(problem.b) && is_vector(problem.x) && !problem.a.is_shared();
  }
  static bool suit_others(const InvProblem& problem) {
    return has_contiguous_columns(problem.a) ? has_contiguous_columns(problem.x)
                                             : has_contiguous_columns(problem.x.transposed());
  }
};

// single.cpp takes one tiny real square at a time, where the batch does not suit lanes.
struct SingleKernels {
  static constexpr const char* kName = "single";
  static constexpr int kLargest = 4;

  // A matrix with no two elements side by side stays with the plain loops, which is how the tests
  // reach them.
  template <class Problem>
  static bool accepts(const Problem& problem) {
    const Matrices& a = problem.a;
    if (problem.batch.count >= kLeastInLanes || is_listed(problem) || !is_real_square(a, kLargest))
      return false;
    if constexpr (requires { problem.x; }) {
      if (problem.x.cols != 1) return false;
    }
    return a.row_stride == size_of(a.type) || a.col_stride == size_of(a.type);
  }

  static int lanes(Dtype /*type*/) { return 1; }

  template <class Problem>
  static Outcome run(const Problem& problem, std::int64_t first, std::int64_t last);
};

}  // namespace ream::cpu
