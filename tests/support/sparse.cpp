#include "support/sparse.hpp"

#include <algorithm>

#include "support/wide.hpp"

namespace ream::test {
namespace {

Values indices_of(const Shape& indices, int32_t base) {
  Values values({}, {std::ssize(indices)});
  std::ranges::transform(indices, values.data.begin(),
                         [base](int64_t index) { return static_cast<double>(index + base); });
  return values;
}

// Of op(m) x alpha, for one member.
void add_products(const SparseProduct& product, const Value* values, const Value* x, Wide alpha,
                  std::vector<WideSum>& sums) {
  const Pattern& pattern = product.pattern;
  const bool plain = product.trans == 'N' || product.trans == 'n';
  const bool conjugate = product.trans == 'C' || product.trans == 'c';
  for (int64_t row = 0; row < pattern.rows(); ++row) {
    for (int64_t k = pattern.row_start[row]; k < pattern.row_start[row + 1]; ++k) {
      const int64_t column = pattern.columns[k];
      const Wide entry = conjugate ? std::conj(values[k]) : values[k];
      sums[plain ? row : column].add(entry, x[plain ? column : row]);
    }
  }
  for (WideSum& sum : sums) {
    WideSum scaled;
    scaled.add(alpha, sum.value);
    sum.value = scaled.value;
    sum.magnitude *= std::abs(alpha.real()) + std::abs(alpha.imag());
    sum.is_whole = sum.is_whole && scaled.is_whole;
    ++sum.terms;
  }
}

}  // namespace

Pattern pattern_with_lengths(Random& random, const Shape& lengths, int64_t cols) {
  Pattern pattern{cols, {0}, {}};
  for (const int64_t length : lengths) {
    for (int64_t k = 0; k < length; ++k) pattern.columns.push_back(random.below(cols));
    pattern.row_start.push_back(std::ssize(pattern.columns));
  }
  return pattern;
}

Pattern random_pattern(Random& random, int64_t rows, int64_t cols, int64_t longest) {
  Shape lengths(rows);
  for (int64_t& length : lengths) length = random.below(longest + 1);
  return pattern_with_lengths(random, lengths, cols);
}

CsrArrays::CsrArrays(const Arrangement& how, const Pattern& pattern, const Values& entries)
    : cols(pattern.cols),
      row_start(how.place, how.row_start_type, indices_of(pattern.row_start, how.index_base),
                how.a_layout),
      columns(how.place, how.columns_type, indices_of(pattern.columns, how.index_base),
              how.a_layout),
      values(how.place, how.type, entries, how.a_layout) {}

ream_status CsrArrays::create(const Arrangement& how, ream_csr** m, int64_t ncols) const {
  const ream_view row_start_view = row_start.view();
  const ream_view columns_view = columns.view();
  const ream_view values_view = values.view(how.axis_order);
  const ream_options options = options_of(how);
  return ream_csr_create(m, &row_start_view, &columns_view, &values_view, ncols, &options);
}

Csr CsrArrays::matrix(const Arrangement& how) const {
  ream_csr* m = nullptr;
  make_call(how, [&] { return create(how, &m, cols); });
  return {m, ream_csr_destroy};
}

void CsrArrays::require_intact() const {
  require_unchanged(row_start, "row_start");
  require_unchanged(columns, "columns");
  require_unchanged(values, "values");
}

SparseProduct random_sparse_product(Random& random, const Pattern& pattern, ream_transpose trans,
                                    const Shape& batch, Numbers numbers) {
  const auto draw = [&](const Shape& members, const Shape& core) {
    return numbers == Numbers::kWhole ? random.whole(members, core) : random.uniform(members, core);
  };
  const bool plain = trans == REAM_NO_TRANS;
  return {pattern,
          draw(batch, {std::ssize(pattern.columns)}),
          draw(batch, {plain ? pattern.cols : pattern.rows()}),
          draw(batch, {plain ? pattern.rows() : pattern.cols}),
          draw({}, {}),
          draw({}, {}),
          trans};
}

Values run_spmv(const Arrangement& how, const ream_csr* m, const SparseProduct& product) {
  const Array alpha = make_factor(how, product.alpha.value_or(scalar_of(1)));
  const Array beta = make_factor(how, product.beta.value_or(scalar_of(0)));
  const Array x(how.place, how.type, product.x, how.b_layout);
  const Array y(how.place, how.type, product.y, how.out_layout);
  const ream_view views[] = {alpha.view(how.axis_order), x.view(how.axis_order),
                             beta.view(how.axis_order), y.view(how.axis_order)};
  const ream_options options = options_of(how);
  make_call(how, [&] {
    return ream_spmv(product.trans, product.alpha ? &views[0] : nullptr, m, &views[1],
                     product.beta ? &views[2] : nullptr, &views[3], &options);
  });
  require_unchanged(alpha, "alpha");
  require_unchanged(beta, "beta");
  require_unchanged(x, "x");
  return y.read();
}

Values run_spmv(const Arrangement& how, const SparseProduct& product) {
  const CsrArrays arrays(how, product.pattern, product.values);
  Values y = run_spmv(how, arrays.matrix(how).get(), product);
  arrays.require_intact();
  return y;
}

void require_accurate_spmv(ream_type type, const SparseProduct& product, const Values& y) {
  const Values values = broadcast(product.values, y.batch);
  const Values x = broadcast(product.x, y.batch);
  const Values alphas = broadcast(product.alpha.value_or(scalar_of(1)), y.batch);
  const Values betas = broadcast(product.beta.value_or(scalar_of(0)), y.batch);
  for (int64_t member = 0; member < y.members(); ++member) {
    const Value alpha = rounded(type, alphas.at(member));
    const Value beta = rounded(type, betas.at(member));
    std::vector<WideSum> sums(y.rows());
    if (alpha != 0.0) {
      add_products(product, values.data.data() + member * values.rows(),
                   x.data.data() + member * x.rows(), alpha, sums);
    }
    for (int64_t i = 0; i < y.rows(); ++i) {
      if (beta != 0.0) sums[i].add(beta, product.y.at(member, i));
      require_close(type, y, member * y.rows() + i, sums[i].value, sums[i].bound(type));
    }
  }
}

testing::AssertionResult spmv_is_right(const Arrangement& how, const SparseProduct& product) {
  const auto bits = [](ream_type type) { return std::to_string(8 * size_of(type)); };
  std::string call = "spmv " + to_string({product.pattern.rows(), product.pattern.cols}) +
                     describe("values", product.values, product.trans) + describe("x", product.x) +
                     describe("y", product.y);
  if (product.alpha) call += describe("alpha", *product.alpha);
  if (product.beta) call += describe("beta", *product.beta);
  call += ", indices of " + bits(how.row_start_type) + " and " + bits(how.columns_type) +
          " bits from " + std::to_string(how.index_base);
  return passes(how, call,
                [&] { require_accurate_spmv(how.type, product, run_spmv(how, product)); });
}

}  // namespace ream::test
