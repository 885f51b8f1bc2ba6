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

}  // namespace

// One stretch for a matrix without gaps, else one for each line without gaps, or each element.
void Footprint::add_stretches(const ListedMatrix& member, int element_bytes,
                              std::vector<Stretch>& stretches) {
  if (member.rows == 0 || member.cols == 0) return;
  struct Axis {
    std::int64_t step, count;
  };
  auto first = reinterpret_cast<std::uintptr_t>(member.data);
  std::array<Axis, 2> axes{{{member.row_stride, member.rows}, {member.col_stride, member.cols}}};
  for (Axis& axis : axes) {
    if (axis.step < 0) first += axis.step * (axis.count - 1);
    axis.step = std::abs(axis.step);
    // Two are enough to show that a stride of 0 repeats the elements.
    if (axis.step == 0) axis.count = std::min<std::int64_t>(axis.count, 2);
  }
  if (axes[1].step < axes[0].step) std::swap(axes[0], axes[1]);
  std::int64_t length = element_bytes;
  for (Axis& axis : axes) {
    if (axis.step == length) length *= std::exchange(axis.count, 1);
  }
  for (std::int64_t outer = 0; outer < axes[1].count; ++outer) {
    for (std::int64_t inner = 0; inner < axes[0].count; ++inner) {
      const std::uintptr_t begin = first + outer * axes[1].step + inner * axes[0].step;
      stretches.push_back({begin, begin + length});
    }
  }
}

Footprint::Footprint(std::span<const ListedMatrix> members, int element_bytes)
    : number_(next_number()) {
  std::vector<Stretch> all;
  for (const ListedMatrix& member : members) add_stretches(member, element_bytes, all);
  std::ranges::sort(all, {}, &Stretch::begin);
  for (const Stretch stretch : all) {
    if (stretches_.empty() || stretch.begin > stretches_.back().end) {
      stretches_.push_back(stretch);
    } else {
      meets_itself_ = meets_itself_ || stretch.begin < stretches_.back().end;
      stretches_.back().end = std::max(stretches_.back().end, stretch.end);
    }
  }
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
