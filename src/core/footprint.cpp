#include "core/footprint.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/member_table.hpp"
#include "core/overlap.hpp"

namespace ream {
namespace {

std::uint64_t next_number() {
  static std::atomic<std::uint64_t> latest{0};
  return ++latest;
}

// A member as stretches of one length: a single one if it has no gaps, else one for each line
// without gaps, or for each element.
struct Grid {
  Grid(const ListedMatrix& member, int element_bytes)
      : first(reinterpret_cast<std::uintptr_t>(member.data)),
        length(element_bytes),
        axes{{{member.row_stride, member.rows}, {member.col_stride, member.cols}}} {
    if (count() == 0) return;
    for (Axis& axis : axes) {
      if (axis.step < 0) first += axis.step * (axis.count - 1);
      axis.step = std::abs(axis.step);
      // Two are enough to show that a stride of 0 repeats the elements.
      if (axis.step == 0) axis.count = std::min<std::int64_t>(axis.count, 2);
    }
    if (axes[1].step < axes[0].step) std::swap(axes[0], axes[1]);
    for (Axis& axis : axes) {
      if (axis.step == length) length *= std::exchange(axis.count, 1);
    }
  }

  std::int64_t count() const { return axes[0].count * axes[1].count; }

  struct Axis {
    std::int64_t step, count;
  };

  std::uintptr_t first;
  std::int64_t length;
  std::array<Axis, 2> axes;
};

}  // namespace

void Footprint::add_stretches(const ListedMatrix& member, int element_bytes,
                              std::vector<Stretch>& stretches) {
  const Grid grid(member, element_bytes);
  if (grid.count() == 0) return;
  const auto [inner, outer] = grid.axes;
  for (std::int64_t j = 0; j < outer.count; ++j) {
    for (std::int64_t i = 0; i < inner.count; ++i) {
      const std::uintptr_t begin = grid.first + j * outer.step + i * inner.step;
      stretches.push_back({begin, begin + grid.length});
    }
  }
}

Footprint::Footprint(std::span<const ListedMatrix> members, int element_bytes)
    : number_(next_number()) {
  // Asking for all the room first refuses a list that cannot fit, before it has filled the memory.
  std::int64_t count = 0;
  for (const ListedMatrix& member : members) {
    count = std::min(kMaxSpan, count + Grid(member, element_bytes).count());
  }
  stretches_.reserve(count);
  for (const ListedMatrix& member : members) add_stretches(member, element_bytes, stretches_);
  std::ranges::sort(stretches_, {}, &Stretch::begin);
  std::size_t kept = 0;
  for (const Stretch stretch : stretches_) {
    if (kept == 0 || stretch.begin > stretches_[kept - 1].end) {
      stretches_[kept++] = stretch;
    } else {
      Stretch& last = stretches_[kept - 1];
      meets_itself_ = meets_itself_ || stretch.begin < last.end;
      last.end = std::max(last.end, stretch.end);
    }
  }
  stretches_.resize(kept);
  stretches_.shrink_to_fit();
}

bool Footprint::meets(const Footprint& other) const {
  if (std::ranges::any_of(cleared_, [&](const auto& number) { return number == other.number_; })) {
    return false;
  }
  auto theirs = other.stretches_.begin();
  for (const Stretch mine : stretches_) {
    while (theirs != other.stretches_.end() && theirs->end <= mine.begin) ++theirs;
    if (theirs != other.stretches_.end() && theirs->begin < mine.end) return true;
  }
  cleared_[comparisons_++ % cleared_.size()] = other.number_;
  return false;
}

bool Footprint::meets(const Operand& array) const {
  if (array.count == 0) return false;
  const auto address = reinterpret_cast<std::uintptr_t>(array.data);
  auto next = std::ranges::upper_bound(stretches_, address + array.begin, {}, &Stretch::end);
  for (; next != stretches_.end() && next->begin < address + array.end; ++next) {
    const auto bytes = static_cast<std::int64_t>(next->end - next->begin);
    const std::int64_t word = size_of(Dtype::kInt32);
    const Operand words{.data = reinterpret_cast<std::byte*>(next->begin),
                        .type = Dtype::kInt32,
                        .rank = 1,
                        .extent = {bytes / word},
                        .stride = {word},
                        .count = bytes / word,
                        .end = bytes};
    if (!are_apart(array, words)) return true;
  }
  return false;
}

void check_no_listed_overlap(const Operand& output, const Operand& other) {
  const auto& [listed, rest] =
      output.table != nullptr ? std::tie(output, other) : std::tie(other, output);
  const Footprint& footprint = listed.table->footprint;
  if (rest.table != nullptr ? footprint.meets(rest.table->footprint) : footprint.meets(rest)) {
    fail(REAM_ERROR_OVERLAP, "the output ", describe(output), " overlaps ", describe(other));
  }
}

void check_no_listed_self_overlap(const Operand& output) {
  if (!output.table->footprint.meets_itself()) return;
  fail(REAM_ERROR_OVERLAP, "the output ", describe(output), " has members that overlap");
}

}  // namespace ream
