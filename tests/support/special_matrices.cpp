#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

// change(entry, member, row, column) gives each new entry.
template <class Change>
Values with_each(Values a, const Change& change) {
  for (int64_t member = 0; member < a.members(); ++member) {
    for (int64_t i = 0; i < a.rows(); ++i) {
      for (int64_t j = 0; j < a.columns(); ++j) {
        a.at(member, i, j) = change(a.at(member, i, j), member, i, j);
      }
    }
  }
  return a;
}

}  // namespace

Values identity(const Shape& batch, int64_t n) {
  return with_diagonal(Values(batch, {n, n}), 1);
}

Values positive_definite(Random& random, ream_type type, const Shape& batch, int64_t n,
                         double shift, int64_t rank) {
  const Values b = random.uniform(batch, {n, rank});
  return with_each(Values(batch, {n, n}), [&](Value sum, int64_t member, int64_t i, int64_t j) {
    for (int64_t k = 0; k < rank; ++k) {
      sum += b.at(member, std::max(i, j), k) * std::conj(b.at(member, std::min(i, j), k));
    }
    return rounded(type, i == j ? sum.real() + shift : i > j ? sum : std::conj(sum));
  });
}

Values dominant(Random& random, ream_type type, const Shape& batch, int64_t n) {
  const double shrink = 1 / std::sqrt(static_cast<double>(n));
  return with_each(random.uniform(batch, {n, n}), [&](Value entry, int64_t, int64_t i, int64_t j) {
    return rounded(type, i == j ? entry + std::copysign(1, entry.real()) : entry * shrink);
  });
}

Values triangle_of(Values a, ream_triangle uplo, Value other) {
  return with_each(std::move(a), [&](Value entry, int64_t, int64_t i, int64_t j) {
    return (uplo == REAM_LOWER ? i >= j : i <= j) ? entry : other;
  });
}

Values with_diagonal(Values a, Value diagonal) {
  return with_each(std::move(a), [&](Value entry, int64_t, int64_t i, int64_t j) {
    return i == j ? diagonal : entry;
  });
}

Values graded(ream_type type, Values a, bool rows, bool columns) {
  const int64_t n = a.rows();
  const int64_t span = (is_single(type) ? 80 : 800) / (rows && columns ? 2 : 1);
  const auto grade = [&](int64_t i) {
    return std::ldexp(1, static_cast<int>(i * 7 % n * span / n - span / 2));
  };
  return with_each(std::move(a), [&](Value entry, int64_t, int64_t i, int64_t j) {
    return entry * (rows ? grade(i) : 1) * (columns ? grade(j) : 1);
  });
}

Values nearly_rank_one(ream_type type, Values a) {
  for (Value& entry : a.data) entry = rounded(type, 1.0 + 1024 * epsilon(type) * entry);
  return a;
}

}  // namespace ream::test
