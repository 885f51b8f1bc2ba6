#include "cpu/gathered.hpp"

#include <bit>
#include <numeric>

#include "core/integers.hpp"
#include "cpu/crosswise.hpp"
#include "cpu/members.hpp"
#include "cpu/panel.hpp"
#include "cpu/runs.hpp"
#include "cpu/simd/instruction_set.hpp"

namespace ream::cpu {
namespace {

// A chunk stays in the first cache, unless one vector's worth of members is larger.
constexpr std::int64_t kChunkBytes = 12 << 10;
constexpr std::int64_t kMostMembers = 256;
constexpr std::int64_t kAlignment = 64;

using Numbers = std::span<const std::int64_t>;

// Finds how far members lie from the first, without a division for each. Their numbers ascend.
void find_offsets(const Batch& batch, const Matrices& matrices, Numbers members,
                  std::int64_t* offset) {
  const std::byte* const origin = matrices.member(batch, members.front());
  const std::int64_t length = batch.extent[0];
  const std::int64_t stride = matrices.batch_stride[0];
  const std::int64_t line_stride = matrices.batch_stride[1];
  std::int64_t start = 0;
  std::int64_t plane_end = 0;
  std::int64_t line = 0;
  for (const std::int64_t member : members) {
    if (member >= plane_end) {
      start = member - member % length;
      plane_end = round_up(member + 1, length * batch.extent[1]);
      line = matrices.member(batch, start) - origin;
    }
    for (; member >= start + length; start += length) line += line_stride;
    *offset++ = line + (member - start) * stride;
  }
}

// Member i of a chunk is at origin + steps[i] * stride, where an origin of 0 is allowed.
struct Places {
  std::byte* at(std::int64_t step) const {
    return reinterpret_cast<std::byte*>(origin + step * stride);
  }

  std::intptr_t origin;
  Numbers steps;
  std::int64_t stride;
};

// One operand, whole and as a chunk.
class Mover {
 public:
  void bind(const Batch& batch, const GatheredOperand& use) {
    batch_ = &batch;
    use_ = use;
    packed_ = whole_ = as_array(*use.matrices);
    is_moved_ = whole_.data != nullptr && !whole_.is_shared();
    const std::int64_t element = size_of(whole_.type);
    by_rows_ = whole_.cols > 1 && (whole_.rows == 1 || whole_.col_stride == element);
    if (by_rows_) packed_ = packed_.transposed();
    packed_.row_stride = element;
    packed_.col_stride = packed_.rows * element;
    packed_.batch_stride = {packed_.cols * packed_.col_stride};
    packed_.table = nullptr;
    if (by_rows_) packed_ = packed_.transposed();
  }

  bool is_listed() const { return whole_.is_listed(); }

  // Returns a member's bytes in the chunk's room.
  std::int64_t bytes() const { return is_moved_ && use_.replaces == nullptr ? member_bytes() : 0; }
  void place(std::byte* room) { packed_.data = room; }

  void point_at(const Line& line) const { line.cut(*use_.matrices = whole_); }

  // If the chunk `repeats`, its members lie to each other as those of the one before did.
  void gather(Numbers members, bool repeats) {
    if (is_moved_ && use_.replaces != nullptr) packed_.data = use_.replaces->data;
    *use_.matrices = is_moved_ ? packed_ : whole_;
    if (!is_moved_) return;
    locate(members, repeats);
    if (use_.is_read) move<true>(false);
  }

  void scatter() const {
    if (is_moved_ && use_.is_written) move<false>(use_.spares_upper_triangle);
  }

 private:
  std::int64_t member_bytes() const { return packed_.batch_stride[0]; }

  void locate(Numbers members, bool repeats) {
    const auto offsets = std::span(offsets_).first(members.size());
    if (whole_.is_linear(*batch_)) {
      places_ = {std::bit_cast<std::intptr_t>(whole_.data), members, whole_.batch_stride[0]};
    } else {
      // A table's addresses take the place of these offsets.
      if (!repeats || is_listed()) find_offsets(*batch_, whole_, members, offsets.data());
      places_ = {std::bit_cast<std::intptr_t>(whole_.member(*batch_, members.front())), offsets, 1};
    }
    if (!is_listed()) return;
    std::ranges::transform(places_.steps, offsets.begin(), [table = places_](std::int64_t step) {
      return std::bit_cast<std::intptr_t>(reinterpret_cast<ListedMatrix*>(table.at(step))->data);
    });
    places_ = {0, offsets, 1};
  }

  // Takes each contiguous run of a member for all the members, so that a loop has one length.
  template <bool Loads>
  void move(bool only_lower) const {
    const std::int64_t element = size_of(whole_.type);
    const Matrices lines = by_rows_ ? whole_.transposed() : whole_;
    const bool has_runs = lines.rows == 1 || lines.row_stride == element;
    if (has_runs && !only_lower && (lines.cols == 1 || lines.col_stride == lines.rows * element)) {
      return move_run<Loads>(0, 0, member_bytes());
    }
    for (std::int64_t line = 0; line < lines.cols; ++line) {
      const std::int64_t begin = only_lower && !by_rows_ ? line : 0;
      const std::int64_t end = only_lower && by_rows_ ? line + 1 : lines.rows;
      const std::int64_t length = has_runs ? end - begin : 1;
      for (std::int64_t i = begin; i < end; i += length) {
        move_run<Loads>(line * lines.col_stride + i * lines.row_stride,
                        (line * lines.rows + i) * element, length * element);
      }
    }
  }

  template <bool Loads>
  [[gnu::noinline]] void move_run(std::int64_t outside, std::int64_t inside,
                                  std::int64_t bytes) const {
    with_copier(bytes, [&](auto copy) {
      const Places runs{places_.origin + outside, places_.steps, places_.stride};
      const std::int64_t stride = member_bytes();
      std::byte* packed = packed_.data + inside;
#pragma GCC unroll 4
      for (const std::int64_t step : runs.steps) {
        Loads ? copy(packed, runs.at(step)) : copy(runs.at(step), packed);
        packed += stride;
      }
    });
  }

  const Batch* batch_ = nullptr;
  GatheredOperand use_{};
  Matrices whole_, packed_;
  bool is_moved_ = false;
  bool by_rows_ = false;
  Places places_{};
  std::array<std::int64_t, kMostMembers> offsets_;
};

class Chunks {
 public:
  Chunks(Batch& batch, std::span<const GatheredOperand> operands, const RangeTask& task)
      : whole_(batch), part_(batch), task_(task), movers_(all_movers_.data(), operands.size()) {
    std::int64_t bytes = 0;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      movers_[i].bind(whole_, operands[i]);
      bytes += movers_[i].bytes();
      is_listed_ = is_listed_ || movers_[i].is_listed();
    }
    choose_size(vector_lanes(operands.front().matrices->type), bytes);
    auto* room = scratch_.get<std::byte>(size_ * bytes + std::ssize(movers_) * kAlignment);
    for (Mover& mover : movers_) {
      mover.place(room);
      room += round_up(size_ * mover.bytes(), kAlignment);
    }
  }

  // Chunks whose members turn out to be evenly spaced are joined, and run where they are.
  Outcome run(std::int64_t first, std::int64_t last) {
    Line line{whole_, first, 0};
    while (first < last) {
      const Numbers members = take_active(first, last);
      if (members.empty()) break;
      if (members.front() != line.first + line.count || !is_line(line.first, members)) {
        run_in_place(line);
        line.first = members.front();
        line.count = 0;
      }
      is_line(line.first, members) ? void(line.count += std::ssize(members)) : run_copies(members);
    }
    run_in_place(line);
    return outcome_;
  }

 private:
  // A chunk has whole vectors. If it can have whole lines too, chunks repeat along the next axis.
  void choose_size(std::int64_t lanes, std::int64_t bytes) {
    const std::int64_t most = std::clamp(kChunkBytes / std::max(bytes, lanes), lanes, kMostMembers);
    std::int64_t unit = lanes;
    for (int axis = 0; axis < whole_.rank; ++axis) {
      plane_ *= whole_.extent[axis];
      if (axis + 1 == whole_.rank || plane_ > most || std::lcm(lanes, plane_) > most) break;
      unit = std::lcm(lanes, plane_);
    }
    size_ = most / unit * unit;
  }

  // Returns up to a chunk of members, and moves `first` past them.
  Numbers take_active(std::int64_t& first, std::int64_t last) {
    std::int64_t count = 0;
    while (count < size_ && first < last) {
      const std::span next(&numbers_[count], std::min(size_ - count, last - first));
      if (whole_.mask == nullptr) {
        std::iota(next.begin(), next.end(), first);
        first += std::ssize(next);
        count += std::ssize(next);
      } else {
        count += take_from_mask(first, next);
      }
    }
    return Numbers(numbers_).first(count);
  }

  // Looks at no more members than there is room for. No branch on a flag could be predicted.
  std::int64_t take_from_mask(std::int64_t& first, std::span<std::int64_t> room) const {
    const Matrices& mask = *whole_.mask;
    std::int64_t end = first + std::ssize(room);
    if (!mask.is_linear(whole_)) end = std::min(end, round_up(first + 1, whole_.extent[0]));
    const std::byte* flag = mask.member(whole_, first);
    const std::int64_t stride = mask.batch_stride[0];
    std::int64_t count = 0;
#pragma GCC unroll 4
    for (std::int64_t member = std::exchange(first, end); member < end; ++member, flag += stride) {
      room[count] = member;
      count += static_cast<int>(*reinterpret_cast<const std::int32_t*>(flag) != 0);
    }
    return count;
  }

  // Says whether the members have no gap, and lie on the line of `start` along the first axis.
  bool is_line(std::int64_t start, Numbers members) const {
    return !is_listed_ && members.back() - members.front() + 1 == std::ssize(members) &&
           (whole_.rank < 2 || members.back() < round_up(start + 1, whole_.extent[0]));
  }

  void run_in_place(const Line& line) {
    if (line.count == 0) return;
    for (const Mover& mover : movers_) mover.point_at(line);
    run_part(line.count, [&](std::int64_t i) { return line.first + i; });
  }

  void run_copies(Numbers members) {
    const bool is_regular =
        whole_.mask == nullptr && members.front() / plane_ == members.back() / plane_;
    for (Mover& mover : movers_) mover.gather(members, is_regular && was_regular_);
    was_regular_ = is_regular;
    run_part(std::ssize(members), [&](std::int64_t i) { return members[i]; });
    for (const Mover& mover : movers_) mover.scatter();
  }

  template <class Number>
  void run_part(std::int64_t count, const Number& number_of) {
    part_ = Line{whole_, 0, count}.as_batch();
    const Outcome fault = task_(0, count);
    if (fault && !outcome_) outcome_ = Fault{fault->site, number_of(fault->member), fault->value};
  }

  Scratch scratch_{Slot::kGathered};
  const Batch whole_;
  Batch& part_;
  const RangeTask& task_;
  std::array<Mover, kMostGatheredOperands> all_movers_;
  std::span<Mover> movers_;
  bool is_listed_ = false;
  bool was_regular_ = false;
  std::int64_t size_ = 0;
  std::int64_t plane_ = 1;  // Chunks are alike within each stretch of so many members.
  std::array<std::int64_t, kMostMembers> numbers_;
  Outcome outcome_;
};

}  // namespace

Outcome run_chunks(Batch& batch, std::span<const GatheredOperand> operands, std::int64_t first,
                   std::int64_t last, const RangeTask& run_chunk) {
  // The trace has the whole call, and would otherwise get a note for each chunk.
  const trace::InPart in_part;
  return Chunks(batch, operands, run_chunk).run(first, last);
}

bool suits_gathering(const Batch& batch, const Matrices& a, std::int64_t right_hand_sides) {
  constexpr std::int64_t kLeastMembers = 4;
  // Copies of a matrix that a whole line shares would each be factored.
  const bool is_shared_along_lines =
      a.batch_stride[0] == 0 && !a.is_shared() && batch.extent[0] >= vector_lanes(a.type);
  return uses_simd() && batch.count >= kLeastMembers && a.rows > 0 && a.cols > 0 &&
         right_hand_sides > 0 && right_hand_sides <= kMaxSmallSize &&
         (batch.mask != nullptr || !is_shared_along_lines);
}

}  // namespace ream::cpu
