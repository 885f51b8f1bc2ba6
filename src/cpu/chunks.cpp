#include "cpu/chunks.hpp"

#include "core/integers.hpp"
#include "cpu/members.hpp"
#include "cpu/simd/listing.hpp"

namespace ream::cpu {
namespace {

// A chunk hides a kernel's start, and its offsets take little of the stack and of the first cache.
constexpr int kLongestChunk = 768;
// A chunk has a multiple of so many members, which fill whole vectors, unless it is the last.
constexpr int kMostLanes = 16;

using Offsets = std::array<std::int64_t, kLongestChunk>;

class ChunkLister {
 public:
  ChunkLister(Batch& batch, std::span<Matrices* const> operands)
      : whole_(batch), part_(batch), operands_(operands) {
    std::ranges::transform(operands, wholes_.begin(), [](auto* each) { return as_array(*each); });
  }

  // Points the problem at the next chunk, and moves `first` past it. Returns its count.
  std::int64_t take(std::int64_t& first, std::int64_t last) {
    origin_ = first;
    const std::int64_t count =
        whole_.mask != nullptr ? take_active(first, last) : take_all(first, last);
    part_ = {.rank = 1, .extent = {count}, .count = count};
    for (std::size_t i = 0; count > 0 && i < operands_.size(); ++i) point(i);
    return count;
  }

  std::int64_t number_of(std::int64_t member) const {
    return origin_ + (is_line_ ? member : numbers_[member]);
  }

 private:
  std::int64_t end_of_line(std::int64_t member) const {
    return whole_.rank < 2 ? whole_.count : round_up(member + 1, whole_.extent[0]);
  }

  // Without a mask, a long line needs no list.
  std::int64_t take_all(std::int64_t& first, std::int64_t last) {
    is_line_ = whole_.rank < 2 || whole_.extent[0] >= kLongestChunk;
    first = std::min(last, is_line_ ? end_of_line(first) : first + kLongestChunk);
    if (!is_line_) count_up(first - origin_);
    return first - origin_;
  }

  void count_up(std::int64_t count) {
    for (; counted_ < count; ++counted_) counting_[counted_] = counted_;
    numbers_ = std::span(counting_).first(count);
  }

  std::int64_t take_active(std::int64_t& first, std::int64_t last) {
    constexpr std::int64_t kWindow = kLongestChunk / 4;
    constexpr std::int64_t kFarthest = 1 << 30;  // A member's number within a chunk is an int32.
    last = std::min(last, first + kFarthest);
    std::int64_t count = 0;
    while (first < last && count + kWindow <= kLongestChunk) {
      const std::int64_t window = std::min(kWindow, last - first);
      count += list_set_flags(flags_of(first, window), static_cast<int>(first - origin_),
                              &active_[count]);
      first += window;
    }
    if (first < last && count % kMostLanes != 0) {
      count -= count % kMostLanes;
      first = origin_ + active_[count];
    }
    numbers_ = std::span(active_).first(count);
    is_line_ = count == first - origin_ && first <= end_of_line(origin_);
    return count;
  }

  // Returns the mask's values for some members, which are copied unless they are contiguous.
  std::span<const std::int32_t> flags_of(std::int64_t first, std::int64_t count) {
    const Matrices& mask = *whole_.mask;
    const std::byte* const flag = mask.member(whole_, first);
    if (mask.is_contiguous(whole_))
      return {reinterpret_cast<const std::int32_t*>(flag), static_cast<std::size_t>(count)};
    count_up(count);
    Offsets& offsets = offsets_.front();
    find_offsets(whole_, mask.batch_stride, first, numbers_, offsets.data());
    for (std::int64_t i = 0; i < count; ++i)
      flags_[i] = *reinterpret_cast<const std::int32_t*>(flag + offsets[i]);
    return std::span(flags_).first(count);
  }

  void point(std::size_t operand) {
    const Matrices& whole = wholes_[operand];
    Matrices& part = *operands_[operand] = whole;
    if (whole.data == nullptr) return;
    part.data = whole.member(whole_, origin_);
    part.batch_stride = {whole.batch_stride[0]};
    if (!is_line_ && !whole.is_shared()) {
      part.offsets = list_offsets(operand);
      if (part.batch_stride[0] == 0) part.batch_stride[0] = member_bytes(whole);
    }
    if (whole.is_listed()) read_table(part, part_.count, offsets_[operand]);
  }

  // Operands that step alike have the same offsets.
  const std::int64_t* list_offsets(std::size_t operand) {
    const Matrices& whole = wholes_[operand];
    for (std::size_t earlier = 0; earlier < operand; ++earlier) {
      const Matrices& other = wholes_[earlier];
      if (other.batch_stride == whole.batch_stride && !other.is_listed() && other.data != nullptr)
        return operands_[earlier]->offsets;
    }
    find_offsets(whole_, whole.batch_stride, origin_, numbers_, offsets_[operand].data());
    return offsets_[operand].data();
  }

  // Goes from the members' entries in a batch object's table to their elements.
  static void read_table(Matrices& part, std::int64_t count, Offsets& room) {
    constexpr std::int64_t kEntryBytes = sizeof(ListedMatrix);
    const MemberTable& table = *std::exchange(part.table, nullptr);
    const auto* const entry = reinterpret_cast<const ListedMatrix*>(part.data);
    if (part.is_shared()) {
      part.data = entry->data;
      return;
    }
    const std::int64_t* const listed = &table.offsets[entry - table.members.data()];
    for (std::int64_t i = 0; part.offsets != nullptr && i < count; ++i)
      room[i] = listed[part.offsets[i] / kEntryBytes];
    part.data = table.members.front().data;
    part.offsets = part.offsets != nullptr ? room.data() : listed;
    part.batch_stride = {member_bytes(part)};
  }

  static std::int64_t member_bytes(const Matrices& matrices) {
    return matrices.rows * matrices.cols * size_of(matrices.type);
  }

  const Batch whole_;
  Batch& part_;
  std::span<Matrices* const> operands_;
  std::array<Matrices, kMostChunkOperands> wholes_;

  // The chunk's members are `origin_` plus each of `numbers_`, or all from there along one line.
  std::int64_t origin_ = 0;
  std::span<const std::int32_t> numbers_;
  bool is_line_ = false;

  int counted_ = 0;  // So many of `counting_` are 0, 1, 2 and so on.
  alignas(64) std::array<std::int32_t, kLongestChunk> counting_, flags_;
  alignas(64) std::array<std::int32_t, kLongestChunk + kMostLanes> active_;
  alignas(64) std::array<Offsets, kMostChunkOperands> offsets_;
};

}  // namespace

Outcome run_chunks(Batch& batch, std::span<Matrices* const> operands, std::int64_t first,
                   std::int64_t last, const RangeTask& run_chunk) {
  ChunkLister chunks(batch, operands);
  Outcome outcome;
  while (first < last) {
    const std::int64_t count = chunks.take(first, last);
    const Outcome fault = count > 0 ? run_chunk(0, count) : Outcome{};
    if (fault && !outcome)
      outcome = Fault{fault->site, chunks.number_of(fault->member), fault->value};
  }
  return outcome;
}

}  // namespace ream::cpu
