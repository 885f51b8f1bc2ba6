// Compiles the loops that list members once for each instruction set.
#include "cpu/simd/targets.hpp"
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/simd/listing.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include "cpu/simd/instruction_set.hpp"
#include "cpu/simd/listing.hpp"

#if (HWY_TARGET & REAM_VECTOR_TARGETS) != 0
HWY_BEFORE_NAMESPACE();
namespace ream::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

int compress_numbers(std::span<const std::int32_t> flags, int first, std::int32_t* numbers) {
  const hn::ScalableTag<std::int32_t> d;
  const auto lanes = static_cast<int>(hn::Lanes(d));
  int count = 0;
  int i = 0;
  for (auto each = hn::Iota(d, first); i + lanes <= std::ssize(flags); i += lanes) {
    const auto is_set = hn::LoadU(d, &flags[i]) != hn::Zero(d);
    hn::StoreU(hn::Compress(each, is_set), d, numbers + count);
    count += static_cast<int>(hn::CountTrue(d, is_set));
    each += hn::Set(d, lanes);
  }
  for (; i < std::ssize(flags); ++i) {
    numbers[count] = first + i;
    count += flags[i] != 0 ? 1 : 0;
  }
  return count;
}

// Each step along a later axis adds a gap to even spacing. The steps are counted by a product with
// a reciprocal, which half a member keeps clear of rounding. The sums may wrap on the way.
void add_up_offsets(const Batch& batch, const Axes& strides, std::int64_t origin,
                    std::span<const std::int32_t> numbers, std::int64_t* offsets) {
  auto* __restrict const sums = reinterpret_cast<std::uint64_t*>(offsets);
  const auto stride = [&](int axis) { return static_cast<std::uint64_t>(strides[axis]); };
  const std::uint64_t step = stride(0);
  for (std::size_t i = 0; i < numbers.size(); ++i) sums[i] = numbers[i] * step;
  std::int64_t period = 1;
  for (int axis = 1; axis < batch.rank; ++axis) {
    period *= batch.extent[axis - 1];
    const std::uint64_t gap = stride(axis) - batch.extent[axis - 1] * stride(axis - 1);
    const double phase = static_cast<double>(origin % period) + 0.5;
    const double reciprocal = 1 / static_cast<double>(period);
    for (std::size_t i = 0; gap != 0 && i < numbers.size(); ++i)
      sums[i] += static_cast<std::int32_t>((numbers[i] + phase) * reciprocal) * gap;
  }
}

}  // namespace
}  // namespace ream::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace ream::cpu {

int list_set_flags(std::span<const std::int32_t> flags, int first, std::int32_t* numbers) {
  return REAM_FOR_INSTRUCTION_SET(decltype(&list_set_flags), compress_numbers)(flags, first,
                                                                               numbers);
}

void find_offsets(const Batch& batch, const Axes& strides, std::int64_t origin,
                  std::span<const std::int32_t> numbers, std::int64_t* offsets) {
  REAM_FOR_INSTRUCTION_SET(decltype(&find_offsets), add_up_offsets)
  (batch, strides, origin, numbers, offsets);
}

}  // namespace ream::cpu
#endif
