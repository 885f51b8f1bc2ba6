#include "cpu/gathered.hpp"

#include "core/integers.hpp"
#include "cpu/chunks.hpp"
#include "cpu/panel.hpp"
#include "cpu/runs.hpp"
#include "cpu/simd/instruction_set.hpp"

namespace ream::cpu {
namespace {

// One operand of a chunk, and the copies of some of its members.
class Mover {
 public:
  void bind(const GatheredOperand& use) {
    use_ = use;
    packed_ = chunk_ = *use.matrices;
    is_moved_ = chunk_.data != nullptr && !chunk_.is_shared();
    const std::int64_t element = size_of(chunk_.type);
    by_rows_ = chunk_.cols > 1 && (chunk_.rows == 1 || chunk_.col_stride == element);
    if (by_rows_) packed_ = packed_.transposed();
    packed_.row_stride = element;
    packed_.col_stride = packed_.rows * element;
    packed_.batch_stride = {packed_.cols * packed_.col_stride};
    packed_.offsets = nullptr;
    if (by_rows_) packed_ = packed_.transposed();
  }

  // Returns the bytes of a member's copy.
  std::int64_t bytes() const { return is_moved_ ? packed_.batch_stride[0] : 0; }

  void place(std::byte* room) {
    packed_.data = room;
    if (is_moved_) *use_.matrices = packed_;
  }

  // Takes each contiguous run of a member for all the members, so that a loop has one length.
  template <bool Loads>
  void move(std::int64_t first, std::int64_t last) const {
    if (!is_moved_ || !(Loads ? use_.is_read : use_.is_written)) return;
    const std::int64_t element = size_of(chunk_.type);
    const Matrices lines = by_rows_ ? chunk_.transposed() : chunk_;
    const bool has_runs = lines.rows == 1 || lines.row_stride == element;
    if (has_runs && (lines.cols == 1 || lines.col_stride == lines.rows * element))
      return move_run<Loads>(first, last, 0, 0, bytes());
    const std::int64_t length = has_runs ? lines.rows : 1;
    for (std::int64_t line = 0; line < lines.cols; ++line) {
      for (std::int64_t i = 0; i < lines.rows; i += length) {
        move_run<Loads>(first, last, line * lines.col_stride + i * lines.row_stride,
                        (line * lines.rows + i) * element, length * element);
      }
    }
  }

 private:
  template <bool Loads>
  [[gnu::noinline]] void move_run(std::int64_t first, std::int64_t last, std::int64_t outside,
                                  std::int64_t inside, std::int64_t length) const {
    with_copier(length, [&](auto copy) {
      // No store can change these copies.
      std::byte* const base = chunk_.data + outside;
      const std::int64_t* const offsets = chunk_.offsets;
      const std::int64_t stride = chunk_.batch_stride[0];
      const std::int64_t packed_stride = bytes();
      std::byte* packed = packed_.data + inside;
#pragma GCC unroll 4
      for (std::int64_t i = first, end = last; i < end; ++i, packed += packed_stride) {
        std::byte* const run = base + (offsets != nullptr ? offsets[i] : i * stride);
        Loads ? copy(packed, run) : copy(run, packed);
      }
    });
  }

  GatheredOperand use_{};
  Matrices chunk_, packed_;
  bool is_moved_ = false;
  bool by_rows_ = false;
};

void gather_chunk(Batch& batch, std::span<const GatheredOperand> operands,
                  const RangeTask& run_part) {
  // A part has whole vectors, and stays in the first cache unless one of those is larger.
  constexpr std::int64_t kPartBytes = 12 << 10;
  constexpr std::int64_t kAlignment = 64;
  std::array<Mover, kMostChunkOperands> all_movers;
  const std::span movers(all_movers.data(), operands.size());
  std::int64_t bytes = 0;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    movers[i].bind(operands[i]);
    bytes += movers[i].bytes();
  }
  const std::int64_t lanes = vector_lanes(operands.front().matrices->type);
  const std::int64_t size = std::max(kPartBytes / std::max(bytes, lanes) / lanes, 1L) * lanes;
  Scratch scratch(Slot::kGathered);
  auto* room = scratch.get<std::byte>(size * bytes + std::ssize(movers) * kAlignment);
  for (Mover& mover : movers) {
    mover.place(room);
    room += round_up(size * mover.bytes(), kAlignment);
  }
  for (std::int64_t first = 0, count = batch.count; first < count; first += size) {
    const std::int64_t last = std::min(first + size, count);
    batch.count = batch.extent[0] = last - first;
    for (const Mover& mover : movers) mover.move<true>(first, last);
    run_part(0, last - first);
    for (const Mover& mover : movers) mover.move<false>(first, last);
  }
}

}  // namespace

Outcome run_gathered(Batch& batch, std::span<const GatheredOperand> operands, std::int64_t first,
                     std::int64_t last, const RangeTask& run_part) {
  // The trace has the whole call, and would otherwise get a note for each part.
  const trace::InPart in_part;
  std::array<Matrices*, kMostChunkOperands> matrices{};
  std::ranges::transform(operands, matrices.begin(), &GatheredOperand::matrices);
  const auto run_chunk = [&](std::int64_t /*first*/, std::int64_t /*last*/) {
    gather_chunk(batch, operands, run_part);
    return Outcome{};
  };
  return run_chunks(batch, std::span(matrices).first(operands.size()), first, last,
                    RangeTask(run_chunk));
}

}  // namespace ream::cpu
