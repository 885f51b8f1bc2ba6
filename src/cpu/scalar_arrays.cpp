#include "cpu/scalar_arrays.hpp"

#include "cpu/backend.hpp"
#include "cpu/members.hpp"
#include "cpu/panel.hpp"

namespace ream::cpu {
namespace {

// Returns the member's own scalar if there is an array of them, and else the one for all.
template <class T>
T scalar_of_member(const Batch& batch, const Matrices* each, Scalar all, std::int64_t member) {
  if (each == nullptr) return narrow<T>(all);
  return narrow<T>(with_floating_type(each->type, [&]<class Stored>() {
    return Scalar(*reinterpret_cast<const Stored*>(each->member(batch, member)));
  }));
}

// Returns alpha sum + beta old, in which a scalar of 0 hides a NaN.
template <class T>
T combine(T alpha, T sum, T beta, T old) {
  if (alpha == T{} && beta == T{1}) return old;
  const T product = alpha == T{} ? T{} : scale(alpha, sum);
  return beta == T{} ? product : scale_add(beta, old, product);
}

// Makes c = beta c, with the bits that a whole call of this kind gives.
void scale_member(const Matrices& c, Scalar beta) {
  with_floating_type(c.type, [&]<class T>() {
    for (std::int64_t col = 0; col < c.cols; ++col) {
      for (std::int64_t row = 0; row < c.rows; ++row) {
        T& element = *reinterpret_cast<T*>(c.data + row * c.row_stride + col * c.col_stride);
        element = combine(T{}, T{}, narrow<T>(beta), element);
      }
    }
  });
}

// Finds the unscaled products of some members, which lie along the batch's first axis.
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
  const trace::InPart in_part;
  run(part);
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
      const T alpha = scalar_of_member<T>(batch, problem.alphas, problem.alpha, first);
      const T beta = scalar_of_member<T>(batch, problem.betas, problem.beta, first);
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

Outcome multiply_one_by_one(const GemmProblem& problem, double work) {
  const Batch& batch = problem.batch;
  return run_one_by_one(batch, work, [&](std::int64_t member) {
    GemmProblem one;
    one.a = only_member(batch, problem.a, member);
    one.b = only_member(batch, problem.b, member);
    one.c = only_member(batch, problem.c, member);
    with_floating_type(one.c.type, [&]<class T>() {
      one.alpha = scalar_of_member<T>(batch, problem.alphas, problem.alpha, member);
      one.beta = scalar_of_member<T>(batch, problem.betas, problem.beta, member);
    });
    if (one.c.rows == 0 || one.c.cols == 0) return Outcome{};
    if (one.alpha != 0.0 && one.a.cols != 0) return run(one);
    scale_member(one.c, one.beta);
    return Outcome{};
  });
}

Outcome multiply_with_scalar_arrays(const GemmProblem& problem, double work) {
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    with_fma([&] { combine_members<T>(problem, first, last); });
    return Outcome{};
  };
  return run_split(problem.c.type, problem.batch.count, work, body);
}

}  // namespace ream::cpu
