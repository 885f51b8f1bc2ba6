// The overlap analysis against a count of the bytes that small random arrays cover.
#include "core/overlap.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <random>
#include <vector>

namespace ream::test {
namespace {

constexpr int kDraws = 50'000;

class Overlap : public testing::Test {
 protected:
  // Of any type, with up to four axes whose strides may be negative, zero or part of an element.
  Operand draw(const char* name) {
    ream_view view{};
    view.type = between(REAM_FLOAT32, REAM_INT64);
    const std::int64_t unit = alignment_of(static_cast<Dtype>(view.type));
    view.data = memory_.data() + memory_.size() / 2 + unit * between(-20, 20);
    view.rank = between(0, 4);
    for (int axis = 0; axis < view.rank; ++axis) {
      view.extent[axis] = between(0, 50) == 0 ? 0 : between(1, 5);
      view.stride[axis] = unit * between(-24, 24);
    }
    return check_view(name, &view);
  }

  // Of every element, in ascending order and with any repeats.
  std::vector<std::ptrdiff_t> bytes_of(const Operand& array) const {
    std::vector<std::ptrdiff_t> bytes;
    for (std::int64_t element = 0; element < array.count; ++element) {
      std::ptrdiff_t offset = array.data - memory_.data();
      std::int64_t rest = element;
      for (int axis = 0; axis < array.rank; ++axis) {
        offset += rest % array.extent.at(axis) * array.stride.at(axis);
        rest /= array.extent.at(axis);
      }
      for (int byte = 0; byte < size_of(array.type); ++byte) bytes.push_back(offset + byte);
    }
    std::ranges::sort(bytes);
    return bytes;
  }

  Operand array_at(std::int64_t offset, const Axes& extent, const Axes& stride) {
    ream_view view{memory_.data() + offset, REAM_FLOAT64, 3, {}, {}};
    std::ranges::copy(extent, view.extent);
    std::ranges::copy(stride, view.stride);
    return check_view("array", &view);
  }

 private:
  int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

  std::mt19937 random_{1};
  alignas(8) std::array<std::byte, 8192> memory_{};
};

bool is_refused(const std::function<void()>& check) {
  try {
    check();
    return false;
  } catch (const Failure& failure) {
    EXPECT_EQ(failure.status(), REAM_ERROR_OVERLAP);
    return true;
  }
}

// Agreement would say little if nearly all draws fell on one side.
void expect_both_answers(int refusals) {
  EXPECT_GT(refusals, kDraws / 10);
  EXPECT_LT(refusals, kDraws - kDraws / 10);
}

TEST_F(Overlap, AnOutputIsRefusedExactlyWhenItCoversAByteTwice) {
  int refusals = 0;
  for (int i = 0; i < kDraws; ++i) {
    const Operand output = draw("c");
    const auto bytes = bytes_of(output);
    const bool twice = std::ranges::adjacent_find(bytes) != bytes.end();
    ASSERT_EQ(is_refused([&] { check_no_self_overlap(output); }), twice) << "draw " << i;
    refusals += twice ? 1 : 0;
  }
  expect_both_answers(refusals);
}

TEST_F(Overlap, TwoArraysAreRefusedExactlyWhenTheyShareAByte) {
  int refusals = 0;
  for (int i = 0; i < kDraws; ++i) {
    const Operand output = draw("c");
    const Operand input = draw("a");
    const auto written = bytes_of(output);
    const bool shared = std::ranges::any_of(bytes_of(input), [&](std::ptrdiff_t byte) {
      return std::ranges::binary_search(written, byte);
    });
    ASSERT_EQ(is_refused([&] { check_no_overlap(output, input); }), shared) << "draw " << i;
    refusals += shared ? 1 : 0;
  }
  expect_both_answers(refusals);
}

TEST_F(Overlap, SectionsOfAHugeArrayAreToldApart) {
  constexpr std::int64_t kMembers = std::int64_t{1} << 40;
  const Axes strides{8, 64, 512};
  const Operand upper = array_at(0, {4, 8, kMembers}, strides);
  const Operand lower = array_at(32, {4, 8, kMembers}, strides);
  const Operand middle = array_at(24, {4, 8, kMembers}, strides);
  EXPECT_FALSE(is_refused([&] { check_no_overlap(upper, lower); }));
  EXPECT_TRUE(is_refused([&] { check_no_overlap(upper, middle); }));

  const Operand every_fourth = array_at(0, {8, 8, kMembers}, {8, 64, 2048});
  const Operand every_sixth = array_at(512, {8, 8, kMembers}, {8, 64, 3072});
  EXPECT_FALSE(is_refused([&] { check_no_overlap(every_fourth, every_sixth); }));
}

}  // namespace
}  // namespace ream::test
