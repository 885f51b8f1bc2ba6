#pragma once

#include <cstring>

#include "core/vector_problems.hpp"
#include "cpu/arithmetic.hpp"
#include "cpu/sparse/arrays.hpp"
#include "cpu/vectors/stream.hpp"

namespace ream::cpu {

template <class T>
T scalar_of(const Input& input, const Batch& batch, std::int64_t member) {
  if (input.is_value()) return narrow<T>(input.value);
  return with_floating_type(input.array.type, [&]<class Stored>() {
    return narrow<T>(*reinterpret_cast<const Stored*>(input.array.member(batch, member)));
  });
}

// A sum of products.
template <class T>
struct RowSum {
  void add(T a, T b) { sum = std::fma(a, b, sum); }
  T plus(const RowSum& other) const { return sum + other.sum; }

  T sum = 0;
};

// Keeps the four products of parts apart until the end, and works on them two at a time.
template <class Real>
struct RowSum<std::complex<Real>> {
  using Pair [[gnu::vector_size(2 * sizeof(Real))]] = Real;

  void add(const std::complex<Real>& a, const std::complex<Real>& b) {
    Pair left;
    Pair right;
    std::memcpy(&left, &a, sizeof(Pair));
    std::memcpy(&right, &b, sizeof(Pair));
    straight += left * right;
    crossed += left * Pair{right[1], right[0]};
  }

  std::complex<Real> plus(const RowSum& other) const {
    const Pair re = straight + other.straight;
    const Pair im = crossed + other.crossed;
    return {re[0] - re[1], im[0] + im[1]};
  }

  Pair straight{};
  Pair crossed{};
};

// One member's y = alpha op(m) x + beta y. Entries and columns count from the pattern's base, as
// they are stored, and rows from 0.
template <class T, class Columns, template <class> class Vector>
class SparseProduct {
 public:
  // So many entries ahead, an irregular pattern asks for its elements of x.
  static constexpr std::int64_t kLookAhead = 32;

  SparseProduct(const SpmvProblem& problem, std::int64_t member)
      : pattern_(problem.pattern),
        row_start_(pattern_.row_start),
        columns_(pattern_.columns.data, pattern_.columns, pattern_.base),
        values_(problem.values.member(problem.batch, member), problem.values, pattern_.base),
        x_(problem.x.member(problem.batch, member), problem.x,
           problem.op == Transpose::kNone ? pattern_.base : 0),
        y_(problem.y.member(problem.batch, member), problem.y),
        alpha_(scalar_of<T>(problem.alpha, problem.batch, member)),
        beta_(scalar_of<T>(problem.beta, problem.batch, member)) {}

  // If kIrregular, the pattern must have kLookAhead more entries after these rows.
  template <bool kIrregular>
  void multiply_rows(std::int64_t first, std::int64_t last) const {
    if (alpha_ == T{}) {
      apply_beta(first, last);
      return;
    }
    const bool bare = alpha_ == T{1} && beta_ == T{};
    std::int64_t start = row_start_[first];
    for (std::int64_t row = first; row < last; ++row) {
      const std::int64_t end = row_start_[row + 1];
      T result = kIrregular ? irregular_sum(start, end) : regular_sum(start, end);
      if (!bare) {
        result = scale(alpha_, result);
        if (beta_ != T{}) result = scale_add(beta_, y_[row], result);
      }
      y_[row] = result;
      start = end;
    }
  }

  // Adds each row to y in turn. If y holds something already, there is nowhere to keep the sums
  // until alpha is applied, and so alpha goes into x.
  void multiply_transposed(bool conjugated) const {
    apply_beta(0, pattern_.cols);
    if (alpha_ == T{}) return;
    const T early = beta_ == T{} ? T{1} : alpha_;
    const std::int64_t base = pattern_.base;
    std::int64_t entry = base;
    for (std::int64_t row = 0; row < pattern_.rows; ++row) {
      const T factor = scale(early, x_[row]);
      prefetch_entries(entry);
      for (const std::int64_t end = row_start_[row + 1]; entry < end; ++entry) {
        T& sum = y_[columns_[entry] - base];
        sum = multiply_add(conjugated ? conjugate(values_[entry]) : values_[entry], factor, sum);
      }
    }
    if (beta_ != T{} || alpha_ == T{1}) return;
    for (std::int64_t col = 0; col < pattern_.cols; ++col) y_[col] = scale(alpha_, y_[col]);
  }

 private:
  void apply_beta(std::int64_t first, std::int64_t last) const {
    if (beta_ == T{1}) return;
    for (std::int64_t i = first; i < last; ++i) y_[i] = beta_ == T{} ? T{} : scale(beta_, y_[i]);
  }

  void prefetch_entries(std::int64_t entry) const {
    prefetch_ahead(values_.address(entry));
    prefetch_ahead(columns_.address(entry));
  }

  // Entries go to two sums in turn, so that an addition seldom waits for the last.
  T regular_sum(std::int64_t entry, std::int64_t end) const {
    const auto add_next = [&](RowSum<T>& sum) {
      sum.add(values_[entry], x_[columns_[entry]]);
      ++entry;
    };
    RowSum<T> first;
    RowSum<T> second;
    const std::int64_t length = end - entry;
    if ((length & 1) != 0) add_next(second);
    if ((length & 2) != 0) {
      add_next(first);
      add_next(second);
    }
    while (entry != end) {
      prefetch_entries(entry);
      add_next(first);
      add_next(second);
      add_next(first);
      add_next(second);
    }
    return first.plus(second);
  }

  // The same bits, with only one branch to guess wrong.
  T irregular_sum(std::int64_t entry, std::int64_t end) const {
    RowSum<T> next;
    RowSum<T> other;
    prefetch_entries(entry);
    for (; entry != end; ++entry) {
      __builtin_prefetch(x_.address(columns_[entry + kLookAhead]));
      next.add(values_[entry], x_[columns_[entry]]);
      std::swap(next, other);
    }
    return next.plus(other);
  }

  const CsrPattern& pattern_;
  AnyIndices row_start_;
  Columns columns_;
  Vector<const T> values_, x_;
  Strided<T> y_;
  T alpha_, beta_;
};

}  // namespace ream::cpu
