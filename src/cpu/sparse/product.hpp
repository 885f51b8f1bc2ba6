#pragma once

#include "core/vector_problems.hpp"
#include "cpu/arithmetic.hpp"
#include "cpu/sparse/arrays.hpp"

namespace ream::cpu {

template <class T>
T scalar_of(const Input& input, const Batch& batch, std::int64_t member) {
  if (input.is_value()) return narrow<T>(input.value);
  return with_floating_type(input.array.type, [&]<class Stored>() {
    return narrow<T>(*reinterpret_cast<const Stored*>(input.array.member(batch, member)));
  });
}

// One member's y = alpha op(m) x + beta y. Columns, values and x are as Columns and Vector have
// them.
template <class T, class Columns, template <class> class Vector>
class SparseProduct {
 public:
  SparseProduct(const SpmvProblem& problem, std::int64_t member)
      : base_(problem.pattern.base),
        row_start_(problem.pattern.row_start),
        columns_(problem.pattern.columns.data, problem.pattern.columns),
        values_(problem.values.member(problem.batch, member), problem.values),
        x_(problem.x.member(problem.batch, member), problem.x),
        y_(problem.y.member(problem.batch, member), problem.y),
        alpha_(scalar_of<T>(problem.alpha, problem.batch, member)),
        beta_(scalar_of<T>(problem.beta, problem.batch, member)) {}

  void multiply_rows(std::int64_t first, std::int64_t last) const {
    if (alpha_ == T{}) {
      apply_beta(first, last);
      return;
    }
    std::int64_t start = row_start_[first] - base_;
    for (std::int64_t row = first; row < last; ++row) {
      const std::int64_t end = row_start_[row + 1] - base_;
      const T product = scale(alpha_, sum_of(start, end));
      y_[row] = beta_ == T{} ? product : scale_add(beta_, y_[row], product);
      start = end;
    }
  }

  // Adds each row to y in turn. If y holds something already, there is nowhere to keep the sums
  // until alpha is applied, and so alpha goes into x.
  void multiply_transposed(std::int64_t rows, std::int64_t cols, bool conjugated) const {
    apply_beta(0, cols);
    if (alpha_ == T{}) return;
    const T early = beta_ == T{} ? T{1} : alpha_;
    std::int64_t entry = 0;
    for (std::int64_t row = 0; row < rows; ++row) {
      const T factor = scale(early, x_[row]);
      for (const std::int64_t end = row_start_[row + 1] - base_; entry < end; ++entry) {
        T& sum = y_[columns_[entry] - base_];
        sum = multiply_add(conjugated ? conjugate(values_[entry]) : values_[entry], factor, sum);
      }
    }
    if (early == alpha_ || beta_ != T{}) return;
    for (std::int64_t col = 0; col < cols; ++col) y_[col] = scale(alpha_, y_[col]);
  }

 private:
  void apply_beta(std::int64_t first, std::int64_t last) const {
    if (beta_ == T{1}) return;
    for (std::int64_t i = first; i < last; ++i) y_[i] = beta_ == T{} ? T{} : scale(beta_, y_[i]);
  }

  T sum_of(std::int64_t entry, std::int64_t end) const {
    T sum{};
    for (; entry < end; ++entry) {
      sum = multiply_add(values_[entry], x_[columns_[entry] - base_], sum);
    }
    return sum;
  }

  std::int64_t base_;
  AnyIndices row_start_;
  Columns columns_;
  Vector<const T> values_, x_;
  Strided<T> y_;
  T alpha_, beta_;
};

}  // namespace ream::cpu
