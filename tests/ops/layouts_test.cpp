// Strides, alignment, batch axes and sharing, for all four operations.
#include "support/fixture.hpp"

namespace ream::test {
namespace {

REAM_SUITE(EachLayout, each_layout());

TEST_P(EachLayout, TinyMatrices) {
  for (const int64_t n : share_of<int64_t>({2, 3, 4, 6})) {
    EXPECT_TRUE(all_are_right(packed().with(layout()), n, {several_blocks(n)}));
  }
}

TEST_P(EachLayout, SmallMatrices) {
  for (const int64_t n : share_of<int64_t>({8, 11, 16, 21})) {
    EXPECT_TRUE(all_are_right(packed().with(layout()).as_fortran(), n, {several_blocks(n)}));
  }
}

TEST_P(EachLayout, Rectangles) {
  const Arrangement how = packed().with(layout());
  for (const Shape& s : share_of<Shape>({{3, 2, 5}, {4, 8, 2}, {7, 12, 9}, {32, 5, 18}})) {
    const Shape batch{several_blocks(s[0] + 2)};
    EXPECT_TRUE(gemm_is_right(how, random_product(batch, s[0], s[1], s[2])));
    EXPECT_TRUE(lu_is_right(how, uniform(batch, {s[0], s[1]})));
  }
}

// Past 32 columns, they pass through the kernel a group at a time.
TEST_P(EachLayout, SeveralRightHandSides) {
  const Arrangement how = packed().with(layout());
  for (const Shape& s : share_of<Shape>({{4, 3}, {3, 37}, {9, 2}, {6, 37}})) {
    const Shape batch{several_blocks(s[0]) / s[1] + 3};
    const System system{uniform(batch, {s[0], s[0]}), uniform(batch, {s[0], s[1]})};
    EXPECT_TRUE(lu_solve_is_right(how, system));
    EXPECT_TRUE(solve_is_right(how.into_x(), system));
  }
}

REAM_SUITE(Layouts, each_type());

TEST_P(Layouts, DifferBetweenOperands) {
  for (const int first : share_of<int>({0, 1, 2, 3, 4, 5, 6, 7, 8, 9})) {
    const auto nth = [first](int step) { return Layout{(first + step) % kLayoutCount}; };
    const int64_t n = 2 + first;
    EXPECT_TRUE(all_are_right(packed().with(nth(0), nth(3), nth(7)).into_x(), n, {301}));
  }
}

TEST_P(Layouts, OneMatrixWithNoBatchAxis) {
  for (const int64_t n : share_of<int64_t>({1, 4, 13, 40})) {
    EXPECT_TRUE(all_are_right(packed(), n, {}));
    EXPECT_TRUE(all_are_right(packed().as_fortran(), n, {1}));
  }
}

TEST_P(Layouts, SeveralBatchAxesThatCollapse) {
  for (const int64_t n : {3, 12, 33}) {
    EXPECT_TRUE(all_are_right(packed(), n, {5, 7}));
    EXPECT_TRUE(all_are_right(packed().as_fortran(), n, {2, 1, 3, 2, 1, 3}));
  }
}

TEST_P(Layouts, SeveralBatchAxesWithGaps) {
  const Arrangement padded = packed().with(Layout::kPaddedColumns);
  for (const int64_t n : share_of<int64_t>({2, 5, 10, 34})) {
    EXPECT_TRUE(all_are_right(padded, n, {several_blocks(n) / 7, 7}));
    EXPECT_TRUE(all_are_right(padded.as_fortran(), n, {2, 3, 2, 2, 3, 2}));
  }
}

// The batch axes of the two inputs. Where they lack one or have it once, they are shared along it.
struct Sharing {
  Shape a;
  Shape b;
  int64_t n;
};

std::vector<Sharing> sharings() {
  std::vector<Sharing> cases;
  for (const int64_t n : {3, 4, 10, 35}) {
    const int64_t many = several_blocks(n);
    cases.push_back({{1}, {many}, n});
    cases.push_back({{many}, {1}, n});
    cases.push_back({{many / 5, 1}, {1, 5}, n});
    cases.push_back({{1, 3, 4}, {5, 1, 4}, n});
  }
  return cases;
}

TEST_P(Layouts, SharedInputsOfGemm) {
  std::vector<Sharing> cases = sharings();
  cases.insert(cases.end(), {{{}, {401}, 8}, {{401}, {}, 8}, {{}, {}, 5}, {{5}, {7, 5}, 6}});
  for (const auto& [a, b, n] : share_of(cases)) {
    const Shape batch = a.empty() && b.empty() ? Shape{401} : broadcast_shape(a, b);
    Product product = random_product(batch, n, n, n);
    product.a = uniform(a, {n, n});
    product.b = uniform(b, {n, n});
    EXPECT_TRUE(gemm_is_right(packed(), product));
    EXPECT_TRUE(gemm_is_right(packed().as_fortran(), product));
  }
}

TEST_P(Layouts, SharedInputsOfSolvers) {
  for (const auto& [a, b, n] : share_of(sharings())) {
    const System system{uniform(a, {n, n}), uniform(b, {n})};
    for (const Arrangement& how : {packed(), packed().as_fortran()}) {
      EXPECT_TRUE(lu_solve_is_right(how, system));
      EXPECT_TRUE(solve_is_right(how, system));
    }
  }
}

TEST_P(Layouts, SolversShareAlongAbsentAxes) {
  const std::vector<System> systems{{uniform({301}, {5, 5}), uniform({}, {5})},
                                    {uniform({}, {6, 6}), uniform({301}, {6, 2})},
                                    {uniform({7, 9}, {12, 12}), uniform({}, {12})},
                                    {uniform({9}, {36, 36}), uniform({3, 9}, {36, 2})}};
  for (const System& system : share_of(systems)) {
    EXPECT_TRUE(lu_solve_is_right(packed(), system));
    EXPECT_TRUE(solve_is_right(packed().as_fortran(), system));
  }
}

TEST_P(Layouts, AStrideOfZeroSharesAnInput) {
  const Product product{uniform({}, {4, 4}), uniform({99}, {4, 4}), Values({99}, {4, 4})};
  const Array a(place(), type(), stack({product.a}));
  const Array b(place(), type(), product.b);
  const Array c(place(), type(), product.c);
  ream_view repeated = a.view();
  repeated.extent[0] = 99;
  repeated.stride[0] = 0;
  const ream_view b_view = b.view();
  const ream_view c_view = c.view();
  require_status(ream_gemm('N', 'N', nullptr, &repeated, &b_view, nullptr, &c_view, nullptr));
  EXPECT_TRUE(same_bits(c.read(), run_gemm({.type = type()}, product)));
}

TEST_P(Layouts, InterleavedSectionsOfOneArrayDoNotOverlap) {
  const Values before = uniform({50, 3}, {4, 4});
  const Array whole(place(), type(), before, Layout::kBatchFastest);
  std::array<ream_view, 3> sections{};
  for (size_t i = 0; i < sections.size(); ++i) {
    ream_view& section = sections.at(i) = whole.view();
    section.data = static_cast<std::byte*>(section.data) + i * section.stride[1];
    section.extent[1] = 1;
  }
  const auto& [a, b, c] = sections;
  require_status(ream_gemm('N', 'N', nullptr, &a, &b, nullptr, &c, nullptr));

  std::vector<Values> expected;
  for (int64_t i = 0; i < before.members(); i += 3) {
    const Product one{member_of(before, i), member_of(before, i + 1), Values({}, {4, 4})};
    expected.insert(expected.end(), {one.a, one.b, run_gemm({.type = type()}, one)});
  }
  Values after = whole.read();
  after.batch = {after.members()};
  EXPECT_TRUE(same_bits(after, stack(expected)));
}

}  // namespace
}  // namespace ream::test
