#pragma once

#include "core/matrices.hpp"

namespace ream::cpu {

// Calls body.operator()<bytes>(), so that an element is copied without a call.
template <class Body>
void with_element_bytes(int bytes, const Body& body) {
  if (bytes == 4) {
    body.template operator()<4>();
  } else if (bytes == 8) {
    body.template operator()<8>();
  } else {
    body.template operator()<16>();
  }
}

// The elements of one strided array, numbered as a Batch numbers its members. It merges the axes
// that this array allows, whatever the call's other arrays do.
class Walk {
 public:
  // gather() may write so many bytes past the last element.
  static constexpr int kOverrun = 32;

  // Elements that are evenly spaced.
  struct Run {
    std::int64_t offset;  // The first is so many bytes into the array.
    std::int64_t length;
  };

  Walk(const Batch& batch, const Axes& stride, int element_bytes);

  int element_bytes() const { return element_bytes_; }
  std::int64_t stride() const { return stride_[0]; }
  bool is_contiguous() const { return rank_ == 1 && stride_[0] == element_bytes_; }

  // Returns the run from an element to the end of the fastest axis.
  Run run_at(std::int64_t position) const {
    return rank_ == 1 ? Run{position * stride_[0], extent_[0] - position} : locate(position).run;
  }

  void gather(const std::byte* array, std::int64_t first, std::int64_t count,
              std::byte* buffer) const;
  void scatter(const std::byte* buffer, std::int64_t first, std::int64_t count,
               std::byte* array) const;

 private:
  struct Place {
    Run run;
    std::int64_t runs;  // So many runs are left along the second axis, this one included.
  };

  static constexpr int kMostListed = 256;

  Place locate(std::int64_t position) const;
  void list_offsets(std::int64_t count);

  template <class Move>
  void traverse(std::int64_t first, std::int64_t count, const Move& move) const;
  template <class Move>
  void traverse_list(std::int64_t first, std::int64_t count, const Move& move) const;

  int element_bytes_;
  int rank_ = 1;
  Axes extent_;
  Axes stride_;
  // Where the fastest axes are too short for loops, this lists the offsets of the first elements.
  // They repeat after each period, until the next axis ends.
  int listed_ = 0;
  int period_ = 1;
  std::int64_t plane_ = 0;
  std::array<std::int32_t, kMostListed> offsets_;
};

}  // namespace ream::cpu
