#include "core/pieces.hpp"
#include "cpu/backend.hpp"
#include "cpu/factor_arrays.hpp"
#include "cpu/lapack.hpp"
#include "cpu/members.hpp"
#include "cpu/simd/kernels.hpp"

namespace ream::cpu {
namespace {

template <class T>
void multiply_small(T alpha, const Panel<T>& a, const Panel<T>& b, T beta, const Panel<T>& c) {
  std::array<T, kMaxSmallSize> sums;
  for (int col = 0; col < c.cols; ++col) {
    std::fill_n(sums.begin(), c.rows, T{});
    for (int k = 0; k < a.cols; ++k) {
      const T factor = b(k, col);
      for (int i = 0; i < c.rows; ++i) sums[i] = multiply_add(a(i, k), factor, sums[i]);
    }
    for (int i = 0; i < c.rows; ++i) {
      const T product = scale(alpha, sums[i]);
      c(i, col) = beta == T{} ? product : scale_add(beta, c(i, col), product);
    }
  }
}

// An input of the BLAS, which can also take a transpose in place.
template <class T>
std::pair<const T*, BlasLayout> blas_input(const Batch& batch, const Matrices& matrices,
                                           std::int64_t member, Scratch& scratch) {
  if (const auto layout = blas_layout(matrices, 1)) {
    return {reinterpret_cast<const T*>(matrices.member(batch, member)), *layout};
  }
  const Panel<T> panel = Panels<T>(batch, matrices, scratch, true).duplicate(member);
  return {panel.data, {.leading = panel.rows}};
}

template <class T>
void multiply_members(const GemmProblem& problem, bool small, std::int64_t first,
                      std::int64_t last) {
  const T alpha = narrow<T>(problem.alpha);
  const T beta = narrow<T>(problem.beta);
  Scratch a_scratch(Slot::kA);
  Scratch b_scratch(Slot::kB);
  Scratch c_scratch(Slot::kC);
  const Panels<T> as(problem.batch, problem.a, a_scratch, false);
  const Panels<T> bs(problem.batch, problem.b, b_scratch, false);
  const Panels<T> cs(problem.batch, problem.c, c_scratch, !small);
  for (std::int64_t member = first; member < last; ++member) {
    const Panel<T> c = cs.open(member, beta == T{} ? Contents::kDiscard : Contents::kKeep);
    if (small) {
      multiply_small(alpha, as.open(member), bs.open(member), beta, c);
    } else {
      const auto [a, a_layout] = blas_input<T>(problem.batch, problem.a, member, a_scratch);
      const auto [b, b_layout] = blas_input<T>(problem.batch, problem.b, member, b_scratch);
      Lapack<T>::gemm(static_cast<int>(problem.a.cols), alpha, a, a_layout, b, b_layout, beta, c);
    }
    cs.close(member, c);
  }
}

void run(const GemmProblem& problem, bool small) {
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    multiply_members<T>(problem, small, first, last);
    return Outcome{};
  };
  run_split(problem.c.type, problem.batch.count, problem.multiply_adds(), body);
}

// Returns false, having done nothing, if there is none.
bool run_vector_kernel(const GemmProblem& problem) {
  const bool tall = problem.c.rows > kLongestShortSide;
  const bool wide = problem.c.cols > kLongestShortSide;
  if ((tall && wide) || problem.a.cols > kLongestShortSide) return false;
  if (tall || wide) {
    const Pieces pieces = cut_long_side(problem, tall, kLongestShortSide);
    if (!run_vector_kernel(pieces.whole)) return false;
    if (pieces.rest) gemm(*pieces.rest);
    return true;
  }
  const GemmKernel kernel = gemm_kernel(problem);
  if (kernel == nullptr) return false;
  run_kernel(problem.batch.count, problem.multiply_adds(),
             [&](std::int64_t first, std::int64_t last) {
               kernel(problem, first, last);
               return Outcome{};
             });
  return true;
}

}  // namespace

Outcome gemm(const GemmProblem& problem) {
  if (problem.is_listed()) return gemm_one_by_one(problem);
  if (problem.has_factor_arrays()) {
    const bool has_sums = problem.is_small() && problem.a.cols > 0;
    return has_sums ? gemm_with_factor_arrays(problem) : gemm_one_by_one(problem);
  }
  if (run_vector_kernel(problem)) return {};
  if (problem.is_small()) {
    run(problem, true);
    return {};
  }
  const GemmBlocks blocks(problem, 1);
  for (std::int64_t block = 0; block < blocks.count(); ++block) run(blocks[block], false);
  return {};
}

}  // namespace ream::cpu
