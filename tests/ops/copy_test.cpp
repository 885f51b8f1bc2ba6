// ream_copy.
#include "support/fixture.hpp"

namespace ream::test {
namespace {

// From and to.
std::vector<std::pair<Place, Place>> routes(Place place) {
  if (place == Place::kHost) return {{place, place}};
  return {{Place::kHost, place}, {place, Place::kHost}, {place, place}};
}

testing::AssertionResult copies(const Array& from, const Array& to, const Values& expected) {
  const ream_view from_view = from.view();
  const ream_view to_view = to.view();
  require_status(ream_copy(&from_view, &to_view, nullptr));
  if (!from.unchanged()) return testing::AssertionFailure() << "the source changed";
  return same_bits(to.read(), expected);
}

REAM_SUITE(Copy, each_type());

TEST_P(Copy, BetweenAnyTwoLayouts) {
  const Values values = special({3, 11}, {5, 7});
  const Values blank(values.batch, values.core);
  for (const auto& [source, target] : routes(place())) {
    for (int from = 0; from < kLayoutCount; ++from) {
      for (int to = 0; to < kLayoutCount; ++to) {
        EXPECT_TRUE(copies(Array(source, type(), values, Layout{from}),
                           Array(target, type(), blank, Layout{to}), values))
            << kLayoutNames.at(from) << " to " << kLayoutNames.at(to);
      }
    }
  }
}

TEST_P(Copy, RanksZeroToEightAndNoElements) {
  for (const auto& [source, target] : routes(place())) {
    for (const Values& values : {uniform({}, {}), uniform({}, {1000}), uniform({4}, {0, 3}),
                                 uniform({2, 3, 1, 2, 3, 2}, {3, 2})}) {
      EXPECT_TRUE(copies(
          Array(source, type(), values, Layout::kStrided),
          Array(target, type(), Values(values.batch, values.core), Layout::kPaddedRows), values));
    }
  }
}

TEST_P(Copy, AStrideOfZeroRepeatsTheSource) {
  const Values one = uniform({1}, {3, 2});
  for (const auto& [source, target] : routes(place())) {
    const Array from(source, type(), one);
    const Array to(target, type(), Values({500}, one.core));
    ream_view repeated = from.view();
    repeated.extent[0] = 500;
    repeated.stride[0] = 0;
    const ream_view to_view = to.view();
    require_status(ream_copy(&repeated, &to_view, nullptr));
    EXPECT_TRUE(same_bits(to.read(), broadcast(one, {500})));
  }
}

TEST_P(Copy, OddElementsFromEvenOnes) {
  const Array x(place(), type(), vector_of({1, 2, 3, 4, 5, 6}));
  ream_view odd = x.view();
  odd.extent[0] = 3;
  odd.stride[0] *= 2;
  ream_view even = odd;
  even.data = static_cast<std::byte*>(odd.data) + size_of(type());
  require_status(ream_copy(&even, &odd, nullptr));
  EXPECT_TRUE(same_bits(x.read(), vector_of({2, 2, 4, 4, 6, 6})));
}

REAM_SUITE(Transfers, each_device());

TEST_P(Transfers, CopyIntegers) {
  const Values values = matrix_of({{1, -2, 3}, {2147483647, 0, -2147483648.0}});
  for (const ream_type type : {REAM_INT32, REAM_INT64}) {
    for (const auto& [source, target] : routes(place())) {
      EXPECT_TRUE(copies(Array(source, type, values),
                         Array(target, type, Values({}, {2, 3}), Layout::kPaddedRows), values));
    }
  }
}

TEST_P(Transfers, CopyTransposesMoreThanOneScratchChunk) {
  const Values values = Random(REAM_COMPLEX128).uniform({3}, {1201, 1200});
  for (const auto& [source, target] : routes(place())) {
    EXPECT_TRUE(
        copies(Array(source, REAM_COMPLEX128, values, Layout::kPaddedRows),
               Array(target, REAM_COMPLEX128, Values(values.batch, values.core), Layout::kReversed),
               values));
  }
}

REAM_SUITE(CopiedMemory, gpu_only());

TEST_P(CopiedMemory, IsOfAnyTwoKinds) {
  const Values values = uniform({9}, {5, 7});
  const std::array kinds{Place::kHost, Place::kGpu, Place::kManaged, Place::kPinned};
  for (const Place source : kinds) {
    for (const Place target : kinds) {
      for (const Layout layout : {Layout::kColumnMajor, Layout::kStrided}) {
        EXPECT_TRUE(copies(Array(source, type(), values),
                           Array(target, type(), Values({9}, {5, 7}), layout), values));
      }
    }
  }
}

}  // namespace
}  // namespace ream::test
