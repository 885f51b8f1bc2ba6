// Views, foreign arrays and owners in the C++ interface.
#include <ream/ream.hpp>

#include <gtest/gtest.h>

#include <array>
#include <utility>

#include "mdspan_stand_in.hpp"
#include "refusal.hpp"
#include "support/gpu.hpp"

namespace ream::test {
namespace {

using Six = std::array<double, 6>;
constexpr Six kOneToSix{1, 2, 3, 4, 5, 6};

static_assert(Array<View<const float, 3>> && Array<Buffer<double>> && Array<Mdspan<double, 2>>);
static_assert(!Array<double*> && !Array<Six>);
static_assert(std::is_convertible_v<View<double, 2>, View<const double, 2>>);
static_assert(!std::is_convertible_v<View<const double, 2>, View<double, 2>>);
static_assert(std::is_trivially_copyable_v<View<double, 2>>);

template <class T>
constexpr bool kMoveOnly =
    !std::is_copy_constructible_v<T> && !std::is_copy_assignable_v<T> &&
    std::is_nothrow_move_constructible_v<T> && std::is_nothrow_move_assignable_v<T> &&
    std::is_nothrow_destructible_v<T>;
static_assert(kMoveOnly<Buffer<double>> && kMoveOnly<Queue> && kMoveOnly<Mtx>);

TEST(CppViews, MakersIndexAsNamed) {
  EXPECT_EQ(row_major(kOneToSix.data(), 2, 3)(1, 0), 4);
  EXPECT_EQ(column_major(kOneToSix.data(), 2, 3)(1, 0), 2);
  EXPECT_EQ(row_major(&kOneToSix[2])(), 3);
  const std::size_t rows = 2;
  const auto reversed = strided(&kOneToSix.back(), {rows, 2}, {-3, -2});
  EXPECT_EQ(reversed(1, 1), 1);
  EXPECT_EQ(reversed.extent(0), 2);
  EXPECT_EQ(reversed.stride(1), -2);
}

TEST(CppViews, LibraryReadsEachLayout) {
  Six to{};
  copy(row_major(kOneToSix.data(), 2, 3), column_major(to.data(), 2, 3));
  EXPECT_EQ(to, (Six{1, 4, 2, 5, 3, 6}));
  copy(strided(&kOneToSix.back(), {2, 3}, {0, -2}), row_major(to.data(), 2, 3));
  EXPECT_EQ(to, (Six{6, 4, 2, 6, 4, 2}));
}

TEST(CppViews, TakesMdspans) {
  Six to{};
  copy(Mdspan<const double, 2>{kOneToSix.data(), {2, 3}}, column_major(to.data(), 2, 3));
  EXPECT_EQ(to, (Six{1, 4, 2, 5, 3, 6}));
  const Mdspan<double, 0> first{to.data(), {}};
  copy(row_major(&kOneToSix.back()), first);
  EXPECT_EQ(to[0], 6);
}

TEST(CppViews, FollowsALayoutThatStartsPastItsHandle) {
  Six to{};
  copy(Mdspan<const double, 1>{kOneToSix.data(), {2}, 3}, row_major(to.data(), 2));
  EXPECT_EQ(to, (Six{4, 5, 0, 0, 0, 0}));
}

struct RankAtRunTime {
  double* data_handle() const { return data; }
  int rank() const { return axes; }
  static int extent(std::size_t /*axis*/) { return 1; }
  static int stride(std::size_t /*axis*/) { return 1; }

  double* data;
  int axes;
};

TEST(CppViews, TakesARankKnownOnlyAtRunTime) {
  double from = 7;
  double to = 0;
  EXPECT_TRUE(refuses(REAM_ERROR_SHAPE, "rank 9",
                      [&] { copy(RankAtRunTime{&from, 9}, RankAtRunTime{&to, 9}); }));
  copy(RankAtRunTime{&from, 8}, RankAtRunTime{&to, 8});
  EXPECT_EQ(to, 7);
}

TEST(CppViews, RefusesSizesPast64Bits) {
  constexpr std::int64_t kHuge = std::int64_t{1} << 62;
  Six to{};
  EXPECT_TRUE(refuses(REAM_ERROR_LIMIT, "64 bits", [&] { row_major(to.data(), kHuge, kHuge); }));
  EXPECT_TRUE(refuses(REAM_ERROR_LIMIT, "64 bits", [&] {
    copy(strided(kOneToSix.data(), {2}, {kHuge}), row_major(to.data(), 2));
  }));
  EXPECT_TRUE(refuses(REAM_ERROR_LIMIT, "64 bits", [&] { Buffer<double>(kHuge, kHost); }));
  EXPECT_TRUE(refuses(REAM_ERROR_ARGUMENT, "negative", [] { Buffer<double, 2>({-2, -2}, kHost); }));
}

void check_round_trip(int device) {
  Buffer<double, 2> buffer({2, 3}, device);
  EXPECT_EQ(device_of(buffer.data_handle()), device);
  copy(row_major(kOneToSix.data(), 2, 3), buffer);
  Six back{};
  copy(std::as_const(buffer), row_major(back.data(), 2, 3));
  EXPECT_EQ(back, kOneToSix);
}

TEST(CppBuffer, HoldsValuesOnTheHost) {
  check_round_trip(kHost);
}

TEST(CppBuffer, HoldsValuesOnAGpu) {
  if (require_gpu()) check_round_trip(0);
}

TEST(CppBuffer, FreesEachAllocationOnce) {
  const ream_counters before = get_counters();
  {
    Buffer<float> first(10, kHost);
    const float* const address = first.data_handle();
    Buffer<float> second(std::move(first));
    EXPECT_EQ(first.extent(0), 0);  // NOLINT(bugprone-use-after-move): its state is documented
    Buffer<float> third(20, kHost);
    third = std::move(second);
    EXPECT_EQ(get_counters().deallocations - before.deallocations, 1);
    EXPECT_EQ(third.view().data_handle(), address);
    EXPECT_EQ(third.extent(0), 10);
  }
  EXPECT_EQ(get_counters().allocations - before.allocations, 2);
  EXPECT_EQ(get_counters().deallocations - before.deallocations, 2);
}

TEST(CppBuffer, MayBeEmpty) {
  const Buffer<double, 2> empty({0, 5}, kHost);
  EXPECT_EQ(empty.data_handle(), nullptr);
  EXPECT_EQ(empty.extent(1), 5);
}

TEST(CppDevices, OneThatDoesNotExistIsAnError) {
  EXPECT_THROW(Buffer<double>(1, device_count()), Error);
  EXPECT_THROW(Queue{device_count()}, Error);
}

}  // namespace
}  // namespace ream::test
