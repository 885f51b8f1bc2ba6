// The load and store stages of matrices in any layout. They know no operation.

// Moves blocks of one operand to and from a tile, in the quickest way that its layout allows.
template <class T>
class Stage {
  using Real = RealOf<T>;
  static constexpr int kPieceElements = kPieceBytes / sizeof(T);
  static constexpr std::ptrdiff_t kElement = sizeof(T);
  static constexpr int kChunksPerLine = Prefetcher::kLineBytes / (kMostPieces * kPieceBytes);

 public:
  HWY_NOINLINE Stage(const Batch& batch, const Matrices& matrices, Tile<T> tile)
      : batch_(batch), matrices_(matrices), tile_(tile) {
    Axis down{static_cast<int>(matrices.rows), matrices.row_stride, kWidth<T>};
    Axis across{static_cast<int>(matrices.cols), matrices.col_stride, tile.leading * kWidth<T>};
    if (across.count > 1 && (down.count == 1 || across.stride == kElement)) std::swap(down, across);
    if (across.stride == down.count * down.stride && across.step == down.count * down.step) {
      down.count *= std::exchange(across.count, 1);
    }
    inner_ = down;
    outer_ = across;
  }

  // From now on, moves take only one triangle of a square.
  void take_only_triangle(bool lower = true) {
    const auto size = static_cast<int>(matrices_.rows);
    const bool by_rows = matrices_.col_stride == kElement;
    inner_ = {size, matrices_.row_stride, kWidth<T>};
    outer_ = {size, matrices_.col_stride, tile_.leading * kWidth<T>};
    if (by_rows) std::swap(inner_, outer_);
    part_ = by_rows == lower ? Part::kToDiagonal : Part::kFromDiagonal;
  }

  // Does the same where it is quicker. A triangle of a small matrix has many lines under a piece.
  void prefer_triangle(bool lower) {
    constexpr int kLargestWhole = 8;
    if (matrices_.rows > kLargestWhole || matrices_.batch_stride[0] == kElement)
      take_only_triangle(lower);
  }

  // From now on, a move asks for its part of a later block, unless the whole operand may be in the
  // cache. This is for an operand that no long step prefetches. A block has so many members.
  void fetch_ahead(int members) {
    constexpr std::int64_t kCachedBytes = 2 << 20;
    constexpr std::int64_t kLeastDistance = 12 << 10;
    const std::int64_t block = members * matrices_.batch_stride[0];
    if (block > 0 && matrices_.distinct_bytes(batch_) > kCachedBytes)
      ahead_ = round_up(kLeastDistance, block);
  }

  void load(Block block) const {
    move<true>(block);
    if (kParts<T> == 2 && matrices_.conjugate) conjugate(block);
  }

  // Loads a block, unless the tile holds it already since all of its members are one matrix.
  // Returns whether it did.
  bool load_unless_held(Block block, int most) {
    if (matrices_.batch_stride[0] != 0) {
      load(block);
      return true;
    }
    const std::byte* const address = matrices_.member(batch_, block.first);
    if (is_holding_ && address == held_) return false;
    load({block.first, most});
    held_ = address;
    return is_holding_ = true;
  }

  void store(Block block) const { move<false>(block); }

 private:
  // A move takes this part of each line.
  enum class Part { kAll, kFromDiagonal, kToDiagonal };

  struct Axis {
    int count;
    std::ptrdiff_t stride;  // This is the operand's, in bytes.
    std::ptrdiff_t step;    // This is the tile's, in reals.
  };

  static HWY_INLINE int begin_of(Part part, int line) {
    return part == Part::kFromDiagonal ? line : 0;
  }
  static HWY_INLINE int end_of(Part part, int line, int count) {
    return part == Part::kToDiagonal ? line + 1 : count;
  }

  template <bool Loads>
  HWY_NOINLINE void move(Block block) const {
    if (inner_.count == 0 || outer_.count == 0) return;
    std::byte* first = matrices_.member(batch_, block.first);
    const std::ptrdiff_t stride = matrices_.batch_stride[0];
    const bool has_pieces =
        kPieceElements == 1 || (inner_.stride == kElement && inner_.count >= kPieceElements);
    int group = 0;
    if (stride == kElement) {
      group = block.count / kLanes<T>;
      move_vectors<Loads>(first, group);
    }
    const int whole = block.count / kLanes<T>;
    const auto move_groups = [&](int end, int members) {
      if (group == end) return;
      std::byte* const start = first + group * kLanes<T> * stride;
      const LaneOffsets<T> offsets(stride, members);
      has_pieces ? move_pieces<Loads>(start, offsets, group, end)
                 : move_scalars<Loads>(start, offsets, group, end);
      group = end;
    };
    move_groups(whole, kLanes<T>);
    move_groups(groups_of<T>(block), block.count % kLanes<T>);
  }

  // Where the batch runs fastest, an element of a group is a vector already.
  template <bool Loads>
  void move_vectors(std::byte* first, int groups) const {
    const Tag<Real> d;
    const Axis inner = inner_;
    const Tile<T> tile = tile_;
    for (int line = 0; line < outer_.count; ++line) {
      for (int i = begin_of(part_, line); i < end_of(part_, line, inner.count); ++i) {
        auto* outside = reinterpret_cast<Real*>(first + line * outer_.stride + i * inner.stride);
        Real* inside = tile.data + line * outer_.step + i * inner.step;
        for (int group = 0; group < groups; ++group, outside += kWidth<T>, inside += tile.pitch) {
          Wide<T> value{};
          if constexpr (Loads) {
            // Each element is a stream of its own, and there are too many for the hardware.
            __builtin_prefetch(outside + 2 * groups * kWidth<T>);
            if constexpr (kParts<T> == 2) hn::LoadInterleaved2(d, outside, value.re, value.im);
            if constexpr (kParts<T> == 1) value.re = hn::LoadU(d, outside);
            value.store(inside);
          } else {
            value = Wide<T>::load(inside);
            if constexpr (kParts<T> == 2) hn::StoreInterleaved2(value.re, value.im, d, outside);
            if constexpr (kParts<T> == 1) hn::StoreU(value.re, d, outside);
          }
        }
      }
    }
  }

  static HWY_INLINE void prefetch_lanes(const std::byte* first, std::ptrdiff_t ahead,
                                        const LaneOffsets<T>& offsets) {
#pragma GCC unroll 16
    for (const std::ptrdiff_t offset : offsets.at) prefetch_at<2>(first, ahead + offset);
  }

  // The last piece of a line may overlap the one before it.
  template <bool Loads>
  HWY_INLINE void move_pieces(std::byte* first, const LaneOffsets<T>& offsets, int group,
                              int end) const {
    const Axis inner = inner_;
    const Axis outer = outer_;
    const Tile<T> tile = tile_;
    const std::ptrdiff_t group_stride = kLanes<T> * matrices_.batch_stride[0];
    const Part part = part_;
    const std::ptrdiff_t ahead = ahead_;
    for (; group < end; ++group, first += group_stride) {
      for (int line = 0; line < outer.count; ++line) {
        std::byte* const outside = first + line * outer.stride;
        Real* const inside = tile.group(group) + line * outer.step;
        std::ptrdiff_t i = begin_of(part, line);
        const std::ptrdiff_t end_of_line = end_of(part, line, inner.count);
        const std::ptrdiff_t last = end_of_line - kPieceElements;
        for (; last < begin_of(part, line) && i < end_of_line; ++i) {
          move_element<T, Loads>(outside + i * inner.stride, offsets, inside + i * inner.step);
        }
        const std::ptrdiff_t last_chunk =
            inner.stride == kElement ? end_of_line - kMostPieces * kPieceElements : -1;
        for (int chunk = 0; i <= last_chunk; i += kMostPieces * kPieceElements, ++chunk) {
          if (ahead != 0 && chunk % kChunksPerLine == 0)
            prefetch_lanes(outside + i * kElement, ahead, offsets);
          move_transposed<T, Loads, kMostPieces>(outside + i * kElement, offsets,
                                                 inside + i * inner.step, inner.step);
        }
        for (; i < end_of_line; i += kPieceElements) {
          const std::ptrdiff_t at = std::min(i, last);
          move_transposed<T, Loads, 1>(outside + at * inner.stride, offsets,
                                       inside + at * inner.step, inner.step);
        }
      }
    }
  }

  template <bool Loads>
  HWY_INLINE void move_scalars(std::byte* first, const LaneOffsets<T>& offsets, int group,
                               int end) const {
    for (; group < end; ++group, first += kLanes<T> * matrices_.batch_stride[0]) {
      for (int line = 0; line < outer_.count; ++line) {
        for (int i = begin_of(part_, line); i < end_of(part_, line, inner_.count); ++i) {
          move_element<T, Loads>(first + line * outer_.stride + i * inner_.stride, offsets,
                                 tile_.group(group) + line * outer_.step + i * inner_.step);
        }
      }
    }
  }

  HWY_NOINLINE void conjugate(Block block) const {
    for (int group = 0; group < groups_of<T>(block); ++group) {
      for (int line = 0; line < outer_.count; ++line) {
        for (int i = 0; i < inner_.count; ++i) {
          Real* const inside = tile_.group(group) + line * outer_.step + i * inner_.step;
          Wide<T>::load(inside).conjugate().store(inside);
        }
      }
    }
  }

  const Batch& batch_;
  Matrices matrices_;
  Tile<T> tile_;
  Axis inner_{}, outer_{};
  Part part_ = Part::kAll;
  std::ptrdiff_t ahead_ = 0;
  const std::byte* held_ = nullptr;
  bool is_holding_ = false;
};
