// ream::Batch: each way to make one, and each place where an operation takes it.
#include <ream/ream.hpp>

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <vector>

#include "refusal.hpp"
#include "support/gpu.hpp"

namespace ream::test {
namespace {

using Doubles = std::vector<double>;

Buffer<double, 2> stored(const Doubles& values, int rows, int device) {
  const auto columns = std::ssize(values) / rows;
  Buffer<double, 2> buffer({rows, columns}, device);
  copy(row_major(values.data(), rows, columns), buffer);
  return buffer;
}

Doubles doubles_of(const Buffer<double, 2>& buffer) {
  Doubles values(buffer.extent(0) * buffer.extent(1));
  copy(buffer, row_major(values.data(), buffer.extent(0), buffer.extent(1)));
  return values;
}

void check_members_of_two_sizes(int device) {
  std::array matrices{stored({1, 4, 2, 4}, 2, device), stored({8}, 1, device)};
  std::array sides{stored({9, 10}, 2, device), stored({4}, 1, device)};
  std::array results{stored({0, 0}, 2, device), stored({0}, 1, device)};
  const Batch a(matrices);
  const Batch b(std::as_const(sides));
  Batch first(results);
  const Batch<double> x = std::move(first);
  static_assert(std::same_as<decltype(b), const Batch<const double>>);

  solve(a, b, {.x = x});
  EXPECT_EQ(doubles_of(results[0]), (Doubles{1, 2}));
  EXPECT_EQ(doubles_of(results[1]), (Doubles{0.5}));
  gemm(a, b, x, {.alpha = 2});
  EXPECT_EQ(doubles_of(results[0]), (Doubles{98, 116}));
  Buffer<std::int32_t, 2> ipiv({2, 2}, device);
  lu(a, ipiv);
  lu_solve(a, ipiv, x);
  EXPECT_EQ(doubles_of(results[0]), (Doubles{18, 20}));
  EXPECT_EQ(doubles_of(results[1]), (Doubles{8}));
  EXPECT_TRUE(refuses(REAM_ERROR_ARGUMENT, "b has const elements", [&] { solve(a, b, {}); }));
}

TEST(CppBatch, HoldsMembersOfTwoSizesOnTheHost) {
  check_members_of_two_sizes(kHost);
}

TEST(CppBatch, HoldsMembersOfTwoSizesOnAGpu) {
  if (require_gpu()) check_members_of_two_sizes(0);
}

TEST(CppBatch, ComesFromPointersOrAddressesAndGoesBesideArrays) {
  const Doubles padded{1, 2, -1, 3, 4, -1, 5, 6};
  const std::array pointers{&padded[3], padded.data()};
  const std::array<std::int32_t, 2> twos{2, 2};
  const Doubles ones{1, 1};
  Doubles c(4);
  const auto sum_rows = [&](const Batch<const double>& a) {
    gemm(a, row_major(ones.data(), 2, 1), row_major(c.data(), 2, 2, 1));
  };
  sum_rows(Batch<const double>::from_pointers(row_major(pointers.data(), 2), 2, 2, {.leading = 3}));
  EXPECT_EQ(c, (Doubles{8, 10, 4, 6}));
  const auto addresses = std::bit_cast<std::array<std::uint64_t, 2>>(pointers);
  sum_rows(Batch<const double>::from_pointers(row_major(addresses.data(), 2),
                                              row_major(twos.data(), 2), 2));
  EXPECT_EQ(c, (Doubles{2, 9, 0, 5}));
}

TEST(CppBatch, NamesAMemberThatItRefuses) {
  const double value = 0;
  const std::array members{row_major(&value, 1), row_major(&value, -1)};
  EXPECT_TRUE(refuses(REAM_ERROR_SHAPE, "member 2",
                      [&] { const Batch batch(members, {.index_base = 1}); }));
}

}  // namespace
}  // namespace ream::test
