// Kernels step along a batch's first axis. Where that is short, they get lines along a longer one.
#pragma once

#include "cpu/threads.hpp"

namespace ream::cpu {

// Some members of a batch that follow each other along one axis.
struct Line {
  Batch as_batch() const { return {.rank = 1, .extent = {count}, .count = count}; }

  // Leaves matrices of the whole batch with only these members.
  void cut(Matrices& matrices) const {
    if (matrices.data != nullptr) matrices.data = matrices.member(whole, first);
    matrices.batch_stride = {matrices.batch_stride[axis]};
  }

  const Batch& whole;
  std::int64_t first;
  std::int64_t count;
  int axis = 0;
};

// Cuts a batch into tiles that stay in the cache while each of their lines is taken in turn. The
// tiles do not depend on the number of threads.
class Crosswise {
 public:
  // Says whether it pays, for members that take so many bytes in all of their operands.
  static bool suits(const Batch& batch, std::int64_t bytes) {
    return batch.rank > 1 && has_better_axis(batch, bytes);
  }

  Crosswise(const Batch& batch, std::int64_t bytes);

  // Calls body(line) for each line, on several threads. A member takes about `work` multiply-adds.
  template <class Body>
  Outcome run(double work, const Body& body) const {
    const auto tiles = [&](std::int64_t first, std::int64_t last) {
      // The trace has the whole call, and would otherwise get a note for each line.
      const trace::InPart in_part;
      for (std::int64_t tile = first; tile < last; ++tile) {
        Line line = first_line_of(tile);
        for (std::int64_t i = 0; i < lines_; ++i, ++line.first) body(line);
      }
      return Outcome{};
    };
    const double tile_work = work * static_cast<double>(lines_ * length_);
    return run_stream(count_tiles(), tile_work, RangeTask(tiles));
  }

 private:
  static bool has_better_axis(const Batch& batch, std::int64_t bytes);
  std::int64_t count_tiles() const;
  Line first_line_of(std::int64_t tile) const;

  const Batch& batch_;
  int axis_;
  std::int64_t lines_ = 1;  // A tile has one for each index of the axes before that one.
  std::int64_t length_;
};

}  // namespace ream::cpu
