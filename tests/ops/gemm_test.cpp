#include "support/fixture.hpp"

namespace ream::test {
namespace {

REAM_SUITE(Gemm, each_type());

TEST_P(Gemm, KnownProduct) {
  const Product product{matrix_of({{1, 2, 3}, {4, 5, 6}}), matrix_of({{7, 8}, {9, 10}, {11, 12}}),
                        matrix_of({{1, 2}, {3, 4}}), 2, -1};
  EXPECT_TRUE(same_bits(run_gemm(packed(), product), matrix_of({{115, 126}, {275, 304}})));
}

TEST_P(Gemm, Rectangles) {
  const std::vector<Shape> shapes{
      {1, 1, 32},   {1, 32, 1},   {32, 1, 1},   {1, 7, 9},   {7, 1, 9},   {7, 9, 1},
      {2, 3, 5},    {5, 3, 2},    {3, 31, 2},   {31, 3, 2},  {2, 2, 31},  {32, 32, 1},
      {32, 1, 32},  {1, 32, 32},  {4, 5, 13},   {13, 23, 5}, {26, 4, 23}, {23, 26, 32},
      {31, 32, 29}, {32, 31, 30}, {17, 15, 19}, {6, 10, 14}, {21, 9, 27}, {16, 24, 8}};
  for (const Shape& s : share_of(shapes)) {
    const Shape batch{several_blocks((s[0] + s[1] + s[2]) / 3)};
    Product product = random_product(batch, s[0], s[1], s[2]);
    EXPECT_TRUE(gemm_is_right(packed(), product));

    for (Values* values : {&product.a, &product.b, &product.c}) {
      *values = special(batch, values->core);
    }
    const Arrangement other = Arrangement{.type = type()}.with(Layout::kRowMajor);
    EXPECT_TRUE(same_bits(run_gemm(packed(), product), run_gemm(other, product))) << to_string(s);
  }
}

TEST_P(Gemm, Transposes) {
  for (const ream_transpose transa : {REAM_NO_TRANS, REAM_TRANS, REAM_CONJ_TRANS}) {
    for (const ream_transpose transb : {REAM_NO_TRANS, REAM_TRANS, REAM_CONJ_TRANS}) {
      EXPECT_TRUE(gemm_is_right(packed(), random_product({501}, 5, 7, 3, transa, transb)));
    }
  }
}

TEST_P(Gemm, TransposesOfSharedAndRowMajorOperands) {
  Product product = random_product({61}, 18, 11, 14, 'C', 'T');
  EXPECT_TRUE(gemm_is_right(packed().with(Layout::kRowMajor), product));
  product = random_product({401}, 7, 7, 7, 'N', 'C');
  product.b = uniform({}, {7, 7});
  EXPECT_TRUE(gemm_is_right(packed().as_fortran(), product));
}

TEST_P(Gemm, LowerCaseLetters) {
  Product product = random_product({9}, 5, 7, 3, 'T', 'C');
  product.transa = 't';
  product.transb = 'c';
  EXPECT_TRUE(gemm_is_right(packed(), product));
  product = random_product({9}, 5, 7, 3);
  product.transa = product.transb = 'n';
  EXPECT_TRUE(gemm_is_right(packed(), product));
}

TEST_P(Gemm, AlphaAndBeta) {
  const std::vector<Value> scalars{0, 1, -1, 2.5, {0, 1}, {1, 0.5}, {-0.3, 1.7}};
  for (const int64_t n : {4, 13, 37}) {
    Product product = random_product({5}, n, n, n);
    for (const Value alpha : scalars) {
      for (const Value beta : scalars) {
        product.alpha = alpha;
        product.beta = beta;
        EXPECT_TRUE(gemm_is_right(packed(), product)) << "alpha " << alpha << ", beta " << beta;
      }
    }
  }
}

TEST_P(Gemm, AlphaAndBetaOfAnotherTypeOrAbsent) {
  const Values a = matrix_of({{1, 2}, {3, 4}});
  const Array factor(place(), type(), a);
  const Array c(place(), type(), Values({}, {2, 2}, NAN));
  const ream_view a_view = factor.view();
  const ream_view c_view = c.view();
  require_status(ream_gemm('N', 'N', nullptr, &a_view, &a_view, nullptr, &c_view, nullptr));
  EXPECT_TRUE(same_bits(c.read(), matrix_of({{7, 10}, {15, 22}})));

  const float two = 2;
  const double three = 3;
  const ream_view alpha = ream_scalar(&two, REAM_FLOAT32);
  const ream_view beta = ream_scalar(&three, REAM_FLOAT64);
  require_status(ream_gemm('N', 'N', &alpha, &a_view, &a_view, &beta, &c_view, nullptr));
  EXPECT_TRUE(same_bits(c.read(), matrix_of({{35, 50}, {75, 110}})));
}

TEST_P(Gemm, ABetaThatRoundsToZeroIsZero) {
  const Array a(place(), type(), matrix_of({{1, 2}, {3, 4}}));
  const Array c(place(), type(), Values({}, {2, 2}, NAN));
  const ream_view a_view = a.view();
  const ream_view c_view = c.view();
  const Value tiny = is_single(type()) ? Value(1e-60, 1e-60) : 0;
  const ream_view beta = ream_scalar(&tiny, is_complex(type()) ? REAM_COMPLEX128 : REAM_FLOAT64);
  require_status(ream_gemm('N', 'N', nullptr, &a_view, &a_view, &beta, &c_view, nullptr));
  EXPECT_TRUE(same_bits(c.read(), matrix_of({{7, 10}, {15, 22}})));
}

TEST_P(Gemm, InnerSizeZeroScalesAStridedC) {
  for (const int64_t n : {3, 40}) {
    const Product product{Values({5}, {n, 0}), Values({5}, {0, n + 1}), Values({5}, {n, n + 1}, 7),
                          1, 2};
    EXPECT_EQ(run_gemm(packed().with(Layout::kStrided), product).data,
              Values({5}, {n, n + 1}, 14).data);
  }
}

}  // namespace
}  // namespace ream::test
