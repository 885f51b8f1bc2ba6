// gemv, factors for each member, and products that are not small.
#include "support/fixture.hpp"
#include "support/reference.hpp"

namespace ream::test {
namespace {

REAM_SUITE(Products, each_type());

// m, n, k and the number of members.
using Sizes = std::array<int64_t, 4>;

TEST_P(Products, GemvOfEveryTransposeAndShape) {
  for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS, REAM_CONJ_TRANS}) {
    for (const Shape& s :
         share_of<Shape>({{3, 7}, {32, 19}, {50, 64}, {5, 300}, {300, 5}, {90, 130}})) {
      Product product = random_product({11}, s[0], 1, s[1], trans);
      product.b.core.pop_back();
      product.c.core.pop_back();
      EXPECT_TRUE(gemm_is_right(packed(), product));
    }
  }
}

TEST_P(Products, GemvSharesAMatrixOrAVector) {
  const Values y({201}, {6}, NAN);
  EXPECT_TRUE(gemm_is_right(packed(), {uniform({}, {6, 4}), uniform({201}, {4}), y}));
  EXPECT_TRUE(gemm_is_right(packed().as_fortran(), {uniform({201}, {6, 4}), uniform({}, {4}), y}));
}

TEST_P(Products, RectanglesUpTo64) {
  const std::vector<Sizes> all{{56, 9, 9, 99},  {21, 9, 56, 99}, {56, 9, 21, 99}, {8, 64, 8, 99},
                               {64, 8, 8, 99},  {33, 33, 33, 9}, {64, 64, 64, 5}, {1, 1, 64, 99},
                               {47, 63, 2, 19}, {48, 40, 56, 7}, {65, 64, 64, 3}, {64, 64, 65, 3}};
  for (const auto& [m, n, k, members] : share_of(all)) {
    EXPECT_TRUE(gemm_is_right(packed(), random_product({members}, m, n, k)));
    EXPECT_TRUE(gemm_is_right(packed().with(Layout::kPaddedColumns),
                              random_product({members}, m, n, k, REAM_CONJ_TRANS, REAM_TRANS)));
  }
}

TEST_P(Products, BatchFirstUpTo128) {
  const Arrangement how = packed().with(Layout::kBatchFastest);
  const std::vector<Sizes> all{{14, 14, 14, 99}, {32, 32, 32, 35}, {29, 31, 23, 67},
                               {2, 3, 128, 99},  {30, 1, 27, 70},  {29, 26, 1, 33},
                               {47, 63, 5, 19},  {128, 67, 97, 18}};
  for (const auto& [m, n, k, members] : share_of(all)) {
    Product product = random_product({members}, m, n, k, REAM_CONJ_TRANS, REAM_TRANS);
    EXPECT_TRUE(gemm_is_right(how, product));
    product.beta = 0;
    product.c = Values(product.c.batch, product.c.core, NAN);
    EXPECT_TRUE(gemm_is_right(how, product));
    product = random_product({members, 2}, m, n, k, REAM_NO_TRANS, REAM_CONJ_TRANS);
    product.a = uniform({}, product.a.core);
    product.alphas = uniform({members, 2}, {});
    product.betas = uniform({members, 1}, {});
    EXPECT_TRUE(gemm_is_right(how, product));
  }
}

TEST_P(Products, OneLongSide) {
  const std::vector<Sizes> all{{4, 5003, 8, 1},  {9, 4096, 27, 1}, {35, 1001, 24, 3},
                               {3001, 5, 7, 1},  {65, 3, 3, 50},   {999, 20, 40, 2},
                               {3, 4, 65, 200},  {8, 8, 20011, 1}, {32, 1, 5000, 3},
                               {17, 30, 700, 9}, {33, 2, 900, 2},  {1, 65, 1, 7}};
  for (const auto& [m, n, k, members] : share_of(all)) {
    EXPECT_TRUE(gemm_is_right(packed(), random_product({members}, m, n, k)));
    Product product = random_product({members}, m, n, k, REAM_TRANS, REAM_CONJ_TRANS);
    product.beta = 0;
    product.c = Values(product.c.batch, product.c.core, NAN);
    EXPECT_TRUE(gemm_is_right(packed().with(Layout::kPaddedRows).as_fortran(), product));
  }
}

TEST_P(Products, EachMemberHasItsFactors) {
  const std::vector<Sizes> all{{3, 3, 3, 301},  {9, 1, 20, 75}, {16, 16, 16, 50}, {40, 5, 33, 9},
                               {70, 66, 80, 3}, {4, 300, 4, 5}, {4, 4, 3000, 2},  {5, 2, 0, 9}};
  for (const auto& [m, n, k, members] : share_of(all)) {
    Product product = random_product({members, 2}, m, n, k);
    product.alphas = uniform({members, 2}, {});
    EXPECT_TRUE(gemm_is_right(packed(), product));
    product.betas = uniform({members, 1}, {});
    EXPECT_TRUE(gemm_is_right(packed().as_fortran(), product));
  }
}

TEST_P(Products, AFactorOfZeroHidesItsMembersNans) {
  for (const int64_t n : {4, 70}) {
    Product clean = random_product({4}, n, n, n);
    clean.alphas = Values({4}, {});
    clean.alphas->data = {0, 2, 0, 1};
    clean.betas = Values({4}, {});
    clean.betas->data = {3, 0, 0, 1};
    Product spoilt = clean;
    spoilt.a.at(0, 1, 1) = spoilt.b.at(2, 0, 1) = spoilt.c.at(1, 2, 0) = spoilt.c.at(2, 0, 0) = NAN;
    EXPECT_NO_THROW(require_accurate_product(type(), clean, run_gemm(packed(), spoilt))) << n;
  }
}

// A product of arrays that each repeat one value: plain, on batch objects, with betas, and as gemv.
void expect_every_product(const Arrangement& how, Product product, Value expected) {
  SCOPED_TRACE(describe("a", product.a) + describe("c", product.c));
  const auto is_expected = [&](Values c) {
    // Past size 32, the sign of a sum of zeros is the vendor's.
    for (Value& entry : c.data) entry.imag(entry.imag() + 0.0);
    return same_bits(c, Values(c.batch, c.core, expected));
  };
  EXPECT_TRUE(is_expected(run_gemm(how, product)));
  EXPECT_TRUE(is_expected(run_gemm(how.as_batch_objects(), product))) << "on batch objects";
  Product each = product;
  each.betas = Values(product.c.batch, {}, product.beta);
  EXPECT_TRUE(is_expected(run_gemm(how, each))) << "with betas";
  for (Values* const values : {&product.b, &product.c}) {
    values->core.pop_back();
    values->data.resize(values->members() * values->rows());
  }
  EXPECT_TRUE(is_expected(run_gemm(how, product))) << "as gemv";
}

TEST_P(Products, WithAlphaZeroOrNoInnerSizeOnlyScaleC) {
  for (const int64_t n : {4, 70}) {
    for (const auto& [k, alpha] : {std::pair<int64_t, double>{0, 1}, {0, NAN}, {n, 0}, {n, -0.0}}) {
      for (const auto& [before, beta, after] : {std::array<double, 3>{7, 0, 0},
                                                {7, 1, 7},
                                                {7, 2, 14},
                                                {NAN, -0.0, 0},
                                                {-0.0, 1, -0.0}}) {
        SCOPED_TRACE(testing::Message() << "alpha " << alpha << ", beta " << beta);
        expect_every_product(packed(),
                             {Values({3}, {n, k}, NAN), Values({3}, {k, n}, kInfinity),
                              Values({3}, {n, n}, before), alpha, beta},
                             after);
      }
    }
  }
}

TEST_P(Products, WithBetaZeroDoNotReadC) {
  Shape sizes{4, 70};
  for (int64_t n = 1; n <= kLargestOwnSize + 1 && !on_gpu(); ++n) sizes.push_back(n);
  for (const int64_t n : sizes) {
    const Values ones({3}, {n, n}, 1);
    const Values nans(ones.batch, ones.core, rounded(type(), {NAN, NAN}));
    for (const double beta : {0.0, -0.0}) {
      expect_every_product(packed(), {ones, ones, nans, 2, beta}, 2 * static_cast<double>(n));
    }
  }
}

TEST_P(Products, FactorsMayLiveWithTheMatricesInAnyPrecision) {
  Arrangement how = packed();
  how.scalar_place = place();
  how.scalar_type = is_single(type()) ? REAM_FLOAT64 : REAM_FLOAT32;
  Product product = random_product({77}, 3, 3, 3);
  product.alpha = 0.75;
  product.beta = -2;
  EXPECT_TRUE(gemm_is_right(how, product));
}

}  // namespace
}  // namespace ream::test
