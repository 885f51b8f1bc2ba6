// Sparse products, run as in run.hpp and checked as in checks.hpp. A matrix's three arrays have
// a_layout, and x, alpha and beta have b_layout.
#pragma once

#include <memory>

#include "support/checks.hpp"

namespace ream::test {

// Counts from 0, whatever the call's index base.
struct Pattern {
  int64_t rows() const { return std::ssize(row_start) - 1; }

  int64_t cols;
  Shape row_start;
  Shape columns;
};

// Columns are drawn at random, so they are unsorted and some are repeated.
Pattern pattern_with_lengths(Random& random, const Shape& lengths, int64_t cols);

// With up to `longest` entries in a row.
Pattern random_pattern(Random& random, int64_t rows, int64_t cols, int64_t longest);

using Csr = std::unique_ptr<ream_csr, decltype(&ream_csr_destroy)>;

// The caller's arrays of a sparse matrix.
struct CsrArrays {
  CsrArrays(const Arrangement& how, const Pattern& pattern, const Values& entries);

  ream_status create(const Arrangement& how, ream_csr** m, int64_t ncols) const;
  Csr matrix(const Arrangement& how) const;
  void require_intact() const;

  int64_t cols;
  Array row_start;
  Array columns;
  Array values;
};

struct SparseProduct {
  Pattern pattern;
  Values values;
  Values x;
  Values y;
  std::optional<Values> alpha = std::nullopt;
  std::optional<Values> beta = std::nullopt;
  ream_transpose trans = REAM_NO_TRANS;
};

enum class Numbers { kUniform, kWhole };

// With one alpha and one beta, and no operand shared.
SparseProduct random_sparse_product(Random& random, const Pattern& pattern, ream_transpose trans,
                                    const Shape& batch = {}, Numbers numbers = Numbers::kWhole);

// On a matrix that exists, or on a new one.
Values run_spmv(const Arrangement& how, const ream_csr* m, const SparseProduct& product);
Values run_spmv(const Arrangement& how, const SparseProduct& product);

// Throws unless |y - exact| <= gamma(entries in the row) (|alpha| |m| |x| + |beta| |y|). Whole
// numbers must give no error at all.
void require_accurate_spmv(ream_type type, const SparseProduct& product, const Values& y);

testing::AssertionResult spmv_is_right(const Arrangement& how, const SparseProduct& product);

}  // namespace ream::test
