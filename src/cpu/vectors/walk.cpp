#include "cpu/vectors/walk.hpp"

#include <cstring>
#include <limits>

#include "cpu/runs.hpp"

namespace ream::cpu {
namespace {

// Runs of one length, evenly spaced in an array and back to back in a buffer.
struct Patch {
  std::int64_t length;
  std::int64_t stride;
  std::int64_t runs;
  std::int64_t run_stride;
};

// Calls move(copy, offset in the array, offset in the buffer) for each contiguous stretch. Short
// runs with gaps would spend their time entering and leaving the inner loop, so those go column by
// column.
template <int kBytes, class Move>
void for_each_stretch(const Patch patch, const Move& move) {
  const auto down_runs = [&](auto copy, std::int64_t i) {
    const Patch own = patch;
    const Move own_move = move;
#pragma GCC unroll 4
    for (std::int64_t run = 0; run < own.runs; ++run) {
      own_move(copy, run * own.run_stride + i * own.stride, (run * own.length + i) * kBytes);
    }
  };
  if (patch.stride == kBytes) {
    return with_copier(patch.length * kBytes, [&](auto copy) { down_runs(copy, 0); });
  }
  const RunCopier<kBytes, 1> copy{kBytes};
  if (patch.length < 8 && patch.runs > patch.length) {
    for (std::int64_t i = 0; i < patch.length; ++i) down_runs(copy, i);
    return;
  }
  for (std::int64_t run = 0; run < patch.runs; ++run) {
    for (std::int64_t i = 0; i < patch.length; ++i) {
      move(copy, run * patch.run_stride + i * patch.stride, (run * patch.length + i) * kBytes);
    }
  }
}

// Each run is one element over and over. Whole stores spill into the next run, which mends that.
template <int kBytes>
void repeat(const Patch patch, const std::byte* array, std::byte* buffer) {
  using Word = std::conditional_t<kBytes == 4, std::uint32_t, std::uint64_t>;
  constexpr int kWords = kBytes / sizeof(Word);
  const std::int64_t run_bytes = patch.length * kBytes;
  for (std::int64_t run = 0; run < patch.runs; ++run) {
    std::array<Word, kWords> element;
    std::memcpy(element.data(), array + run * patch.run_stride, kBytes);
    std::array<Word, Walk::kOverrun / sizeof(Word)> copies;
    for (std::size_t i = 0; i < copies.size(); ++i) copies[i] = element[i % kWords];
    for (std::int64_t done = 0; done < run_bytes; done += Walk::kOverrun) {
      std::memcpy(buffer + run * run_bytes + done, copies.data(), Walk::kOverrun);
    }
  }
}

auto gathering(const std::byte* array, std::byte* buffer) {
  return [=](auto copy, std::int64_t in_array, std::int64_t in_buffer) {
    copy(buffer + in_buffer, array + in_array);
  };
}

auto scattering(const std::byte* buffer, std::byte* array) {
  return [=](auto copy, std::int64_t in_array, std::int64_t in_buffer) {
    copy(array + in_array, buffer + in_buffer);
  };
}

}  // namespace

Walk::Walk(const Batch& batch, const Axes& stride, int element_bytes)
    : element_bytes_(element_bytes) {
  extent_[0] = batch.rank == 0 ? 1 : batch.extent[0];
  stride_[0] = batch.rank == 0 ? element_bytes : stride[0];
  stride_[1] = 0;
  for (int axis = 1; axis < batch.rank; ++axis) {
    if (stride[axis] == stride_[rank_ - 1] * extent_[rank_ - 1]) {
      extent_[rank_ - 1] *= batch.extent[axis];
    } else {
      extent_[rank_] = batch.extent[axis];
      stride_[rank_++] = stride[axis];
    }
  }
  constexpr std::int64_t kShortRun = 16;
  constexpr std::int64_t kSmallPatch = 128;
  const bool has_gaps = stride_[0] != 0 && stride_[0] != element_bytes;
  if ((rank_ > 1 && has_gaps && extent_[0] <= kShortRun) ||
      (rank_ > 2 && extent_[0] * extent_[1] <= kSmallPatch)) {
    list_offsets(batch.count);
  }
}

void Walk::list_offsets(std::int64_t count) {
  constexpr std::int64_t kLongestStride = std::numeric_limits<std::int32_t>::max() / kMostListed;
  // A list that is used only once would not pay.
  const std::int64_t most = std::min<std::int64_t>(kMostListed, count / 2);
  offsets_[0] = 0;
  for (int axis = 0; std::abs(stride_[axis]) <= kLongestStride; ++axis) {
    plane_ = period_ * extent_[axis];
    listed_ = static_cast<int>(std::min(plane_, most));
    const auto step = static_cast<std::int32_t>(stride_[axis]);
    for (int i = period_; i < listed_; ++i) offsets_[i] = offsets_[i - period_] + step;
    if (2 * plane_ > most) return;
    period_ = listed_;
  }
}

Walk::Place Walk::locate(std::int64_t position) const {
  Place place{.run = {}, .runs = 1};
  for (int axis = 0; axis < rank_; ++axis) {
    std::int64_t index = position;
    if (axis + 1 < rank_) {
      index = position % extent_[axis];
      position /= extent_[axis];
    }
    place.run.offset += index * stride_[axis];
    if (axis == 0) place.run.length = extent_[0] - index;
    if (axis == 1) place.runs = extent_[1] - index;
  }
  return place;
}

// Calls move.operator()<element bytes>(patch, its offset in the array, its offset in the buffer).
template <class Move>
void Walk::traverse(std::int64_t first, std::int64_t count, const Move& move) const {
  for (std::int64_t done = 0; done < count;) {
    const Place place = locate(first + done);
    const std::int64_t length = std::min(place.run.length, count - done);
    const bool several = length == extent_[0] && place.runs > 1;
    const std::int64_t runs = several ? std::min(place.runs, (count - done) / length) : 1;
    const Patch patch{length, stride_[0], runs, stride_[1]};
    with_element_bytes(element_bytes_, [&]<int kBytes>() {
      move.template operator()<kBytes>(patch, place.run.offset, done * kBytes);
    });
    done += runs * length;
  }
}

// Calls move(copy, offset in the array, offset in the buffer) for each element.
template <class Move>
void Walk::traverse_list(std::int64_t first, std::int64_t count, const Move& move) const {
  for (std::int64_t done = 0; done < count;) {
    const std::int64_t phase = (first + done) % period_;
    const std::int64_t length =
        std::min({count - done, listed_ - phase, plane_ - (first + done) % plane_});
    const std::int64_t origin = locate(first + done - phase).run.offset;
    with_element_bytes(element_bytes_, [&]<int kBytes>() {
      const std::int32_t* const offsets = &offsets_[phase];
      const Move own_move = move;
#pragma GCC unroll 8
      for (std::int64_t i = 0; i < length; ++i) {
        own_move(RunCopier<kBytes, 1>{kBytes}, origin + offsets[i], (done + i) * kBytes);
      }
    });
    done += length;
  }
}

void Walk::gather(const std::byte* array, std::int64_t first, std::int64_t count,
                  std::byte* buffer) const {
  if (listed_ > 0) {
    traverse_list(first, count, gathering(array, buffer));
    return;
  }
  traverse(first, count, [&]<int kBytes>(const Patch& patch, std::int64_t from, std::int64_t to) {
    patch.stride == 0 ? repeat<kBytes>(patch, array + from, buffer + to)
                      : for_each_stretch<kBytes>(patch, gathering(array + from, buffer + to));
  });
}

void Walk::scatter(const std::byte* buffer, std::int64_t first, std::int64_t count,
                   std::byte* array) const {
  if (listed_ > 0) {
    traverse_list(first, count, scattering(buffer, array));
    return;
  }
  traverse(first, count, [&]<int kBytes>(const Patch& patch, std::int64_t to, std::int64_t from) {
    for_each_stretch<kBytes>(patch, scattering(buffer + from, array + to));
  });
}

}  // namespace ream::cpu
