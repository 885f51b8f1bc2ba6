#include "cpu/factor_arrays.hpp"

#include "cpu/backend.hpp"
#include "cpu/members.hpp"
#include "cpu/panel.hpp"

namespace ream::cpu {
namespace {

// The plain products of some members, which lie along the batch's first axis.
[[gnu::noinline]] void multiply_into(std::byte* sums, const GemmProblem& problem,
                                     std::int64_t first, std::int64_t count) {
  GemmProblem part;
  part.batch = {.rank = 1, .extent = {count}, .count = count};
  part.a = only_member(problem.batch, problem.a, first);
  part.b = only_member(problem.batch, problem.b, first);
  part.a.batch_stride[0] = problem.a.batch_stride[0];
  part.b.batch_stride[0] = problem.b.batch_stride[0];
  const std::int64_t column = problem.c.rows * size_of(problem.c.type);
  part.c = {.data = sums,
            .type = problem.c.type,
            .rows = problem.c.rows,
            .cols = problem.c.cols,
            .row_stride = size_of(problem.c.type),
            .col_stride = column,
            .batch_stride = {column * problem.c.cols}};
  const trace::Working untraced(nullptr);
  gemm(part);
}

template <class T>
void combine_members(const GemmProblem& problem, std::int64_t first, std::int64_t last) {
  const Batch& batch = problem.batch;
  const Matrices& c = problem.c;
  std::array<T, std::size_t{kMaxSmallSize} * kMaxSmallSize> sums;
  const std::int64_t line = std::max<std::int64_t>(batch.extent[0], 1);
  while (first < last) {
    const std::int64_t count =
        std::min({last - first, line - first % line, std::ssize(sums) / (c.rows * c.cols)});
    multiply_into(reinterpret_cast<std::byte*>(sums.data()), problem, first, count);
    const T* sum = sums.data();
    for (const std::int64_t end = first + count; first < end; ++first) {
      const T alpha = factor_of<T>(batch, problem.alphas, problem.alpha, first);
      const T beta = factor_of<T>(batch, problem.betas, problem.beta, first);
      std::byte* column = c.member(batch, first);
      for (std::int64_t col = 0; col < c.cols; ++col, column += c.col_stride) {
        for (std::int64_t row = 0; row < c.rows; ++row) {
          T& element = *reinterpret_cast<T*>(column + row * c.row_stride);
          element = combine(alpha, *sum++, beta, element);
        }
      }
    }
  }
}

}  // namespace

Outcome gemm_with_factor_arrays(const GemmProblem& problem) {
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    combine_members<T>(problem, first, last);
    return Outcome{};
  };
  return run_split(problem.c.type, problem.batch.count, problem.multiply_adds(), body);
}

}  // namespace ream::cpu
