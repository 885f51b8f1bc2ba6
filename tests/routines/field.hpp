// A routine's argument on the host, in one of several layouts, and a module to call with such.
#pragma once

#include <gtest/gtest.h>
#include <ream/ream.h>

#include <algorithm>
#include <complex>
#include <cstring>
#include <numeric>
#include <random>

#include "support/values.hpp"

namespace ream::test {

// The last has the batch fastest, a gap after every axis, and all its strides negative.
enum class Order { kBatchSlowest, kBatchFastest, kRowMajor, kBackward };

inline constexpr std::array kOrders{Order::kBatchSlowest, Order::kBatchFastest, Order::kRowMajor,
                                    Order::kBackward};

inline int64_t product_of(const Shape& extents) {
  return std::accumulate(extents.begin(), extents.end(), int64_t{1}, std::multiplies());
}

// A logical is a uint8_t.
template <class T>
class Field {
 public:
  // Every element is random, those in the gaps too. Reals are within 1 of 0, and integers
  // within 99.
  Field(const Shape& member, const Shape& batch, Order order = Order::kBatchSlowest)
      : member_rank_(member.size()), extents_(member), strides_(member.size() + batch.size()) {
    extents_.insert(extents_.end(), batch.begin(), batch.end());
    std::vector<size_t> axes(extents_.size());
    std::iota(axes.begin(), axes.end(), 0);
    const auto first_of_batch = axes.begin() + std::ssize(member);
    if (order == Order::kRowMajor) std::reverse(axes.begin(), first_of_batch);
    if (order == Order::kBatchFastest || order == Order::kBackward)
      std::ranges::rotate(axes, first_of_batch);
    int64_t size = 1;
    for (const size_t axis : axes) {
      strides_[axis] = order == Order::kBackward ? -size : size;
      size *= extents_[axis] + (order == Order::kBackward ? 1 : 0);
    }
    first_ = order == Order::kBackward ? size - 1 : 0;
    storage_.resize(size);
    for (T& element : storage_) element = random();
  }

  // Members and their elements are counted in Fortran's order. An extent of 1 is not broadcast.
  T& operator()(int64_t member, int64_t element = 0) {
    int64_t offset = first_;
    for (size_t axis = 0; axis < extents_.size(); ++axis) {
      int64_t& index = axis < member_rank_ ? element : member;
      offset += index % extents_[axis] * strides_[axis];
      index /= extents_[axis];
    }
    return storage_[offset];
  }

  ream_view view() {
    ream_view whole{&storage_[first_], type(), static_cast<int32_t>(extents_.size()), {}, {}};
    for (size_t axis = 0; axis < extents_.size(); ++axis) {
      whole.extent[axis] = extents_[axis];
      whole.stride[axis] = strides_[axis] * int64_t{sizeof(T)};
    }
    return whole;
  }

  // Compares the gaps too. Any NaN equals any other.
  testing::AssertionResult has_bits_of(const Field& expected) const {
    for (size_t i = 0; i < storage_.size(); ++i) {
      const T& got = storage_[i];
      const T& want = expected.storage_[i];
      if (std::bit_cast<Bytes>(got) != std::bit_cast<Bytes>(want) &&
          !(std::isnan(std::real(got)) && std::isnan(std::real(want)))) {
        return testing::AssertionFailure() << "place " << i << " has " << +got << ", not " << +want;
      }
    }
    return testing::AssertionSuccess();
  }

 private:
  using Bytes = std::array<std::byte, sizeof(T)>;

  static ream_type type() {
    if (std::same_as<T, uint8_t>) return REAM_BOOL;
    if (std::integral<T>) return sizeof(T) == 4 ? REAM_INT32 : REAM_INT64;
    if (std::floating_point<T>) return sizeof(T) == 4 ? REAM_FLOAT32 : REAM_FLOAT64;
    return sizeof(T) == 8 ? REAM_COMPLEX64 : REAM_COMPLEX128;
  }

  static T random() {
    static std::mt19937 engine(1);
    if constexpr (std::integral<T>) {
      const auto bits = static_cast<int>(engine() % 199);
      return static_cast<T>(std::same_as<T, uint8_t> ? bits % 2 : bits - 99);
    } else {
      std::uniform_real_distribution<decltype(std::real(T{}))> part(-1, 1);
      T value = part(engine);
      if constexpr (!std::floating_point<T>) value.imag(part(engine));
      return value;
    }
  }

  size_t member_rank_;
  Shape extents_;
  Shape strides_;
  int64_t first_ = 0;
  std::vector<T> storage_;
};

// This is one marked subroutine, which must be called `it`. Its text starts with a new line, and
// the next is line 3.
class OneRoutine {
 public:
  explicit OneRoutine(const std::string& text, const std::string& clauses = "") {
    const std::string whole =
        "module m; use ream_math; contains\n!$ream batch " + clauses + text + "\nend module\n";
    const ream_source source{"it.f90", whole.c_str(), -1};
    EXPECT_EQ(ream_compile(&module_, &source, 1, nullptr), REAM_SUCCESS) << ream_error_message();
    options.axis_order = REAM_BATCH_LAST;
  }
  OneRoutine(const OneRoutine&) = delete;
  OneRoutine& operator=(const OneRoutine&) = delete;
  ~OneRoutine() { ream_module_destroy(module_); }

  template <class... Fields>
  testing::AssertionResult operator()(Fields&... fields) const {
    const std::array views{fields.view()...};
    if (ream_call(module_, "it", views.data(), views.size(), &options) == REAM_SUCCESS)
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << ream_error_message();
  }

  ream_options options = REAM_OPTIONS_INIT;

 private:
  ream_module* module_ = nullptr;
};

}  // namespace ream::test
