// The load and store stages for a group of real members of a constant size, whose lines are
// contiguous. `ByRows` says that those lines are rows.

enum class Spacing {
  kDense,   // The members lie one right after the other, so every address is a constant.
  kJoined,  // Each lies at its own offset, and a move can take the ends of two lines together.
  kAny,     // There may be gaps between its lines too.
};

enum class Move { kLoad, kStore, kStoreLower };

// Says where each lane's member of one operand lies, for one group after another.
struct LanePlaces {
  HWY_INLINE std::byte* base_of(std::ptrdiff_t group) const { return base + group * base_step; }
  HWY_INLINE const std::ptrdiff_t* offsets_of(std::ptrdiff_t group) const {
    return offsets + group * offsets_step;
  }

  void skip(int groups) {
    base = base_of(groups);
    offsets = offsets_of(groups);
    last_group -= groups;
  }

  std::byte* base = nullptr;
  const std::ptrdiff_t* offsets = nullptr;
  // Evenly spaced members move the base from group to group, and listed ones the offsets.
  std::ptrdiff_t base_step = 0;
  std::ptrdiff_t offsets_step = 0;
  std::ptrdiff_t last_group = 0;  // No prefetch may read a list beyond this.

  bool by_rows = false;
  std::ptrdiff_t line_stride = 0;
};

template <class T, int Rows, int Cols, Spacing kSpacing, bool ByRows>
class PackedStage {
  using Vector = hn::Vec<Tag<T>>;
  static constexpr int kCount = Rows * Cols;
  static constexpr int kPiece = kPieceScalars<T>;
  static constexpr int kChunk = kMostPieces * kPiece;
  static constexpr bool kIsDense = kSpacing == Spacing::kDense;
  static constexpr bool kGoesByLines = kSpacing == Spacing::kAny || (!kIsDense && Cols == 1);
  static constexpr LaneOffsets<T> kOffsets{kCount * sizeof(T), kLanes<T>};

 public:
  HWY_INLINE PackedStage(const LanePlaces& places, int group, T* tile)
      : base_(kIsDense ? places.base + group * kLanes<T> * kOffsets.at[1] : places.base_of(group)),
        offsets_(kIsDense ? kOffsets.at : places.offsets_of(group)),
        gap_(kGoesByLines ? places.line_stride - Rows * std::ptrdiff_t{sizeof(T)} : 0),
        tile_(tile) {}

  // Call this for each column in turn. A load may run ahead, and a whole store may lag behind. The
  // other store takes what a square's lower triangle has of that column, or row if `ByRows`.
  template <Move kMove, int Line>
  HWY_INLINE void move_line() const {
    constexpr int kBegin = Line * Rows;
    constexpr int kEnd = kBegin + Rows;
    if constexpr (kMove == Move::kStoreLower) {
      move_exactly<false, ByRows ? kBegin : kBegin + Line, ByRows ? kBegin + Line + 1 : kEnd>();
    } else if constexpr (kGoesByLines && !ByRows) {
      move_lines<kMove == Move::kLoad, Line, Line + 1>();
    } else if constexpr (kGoesByLines) {
      if constexpr (Line == (kMove == Move::kLoad ? 0 : Cols - 1))
        move_lines<kMove == Move::kLoad, 0, Cols>();
    } else if constexpr (kMove == Move::kStore) {
      move<false, stored_before(Line), stored_before(Line + 1)>();
    } else if constexpr (!ByRows || Line == 0) {
      move<true, round_up(kBegin, kChunk), ByRows ? kCount : kEnd>();
    }
  }

 private:
  template <bool Loads, int First, int Last>
  HWY_INLINE void move_lines() const {
    move_exactly<Loads, First * Rows, (First + 1) * Rows>();
    if constexpr (First + 1 < Last) move_lines<Loads, First + 1, Last>();
  }

  // Moves a part of one line, and touches nothing else.
  template <bool Loads, int Begin, int End, int From = Begin>
  HWY_INLINE void move_exactly() const {
    std::byte* const line = base_ + Begin / Rows * gap_;
    if constexpr (From >= End) {
      return;
    } else if constexpr (End - Begin == 1) {
      move_element<T, Loads>(line + From * sizeof(T), offsets_, place(From));
    } else if constexpr (End - Begin < kPiece) {
      move_pieces<Loads, 1, From, From, End - Begin>(line);
    } else if constexpr (From + kPiece < End && End - Begin >= kChunk) {
      move_pieces<Loads, kMostPieces, std::min(From, End - kChunk), From>(line);
      move_exactly<Loads, Begin, End, From + kChunk>();
    } else {
      move_pieces<Loads, 1, std::min(From, End - kPiece), From>(line);
      move_exactly<Loads, Begin, End, From + kPiece>();
    }
  }

  static constexpr int stored_before(int col) {
    if (col == Cols) return kCount;
    return ByRows ? 0 : col * Rows / kChunk * kChunk;
  }

  // Returns the tile's place for a member's element, which is counted in the order of memory.
  HWY_INLINE T* place(int element) const {
    return tile_ + (ByRows ? element % Cols * Rows + element / Cols : element) * kLanes<T>;
  }

  // Moves whole chunks from `From` until `To` is reached. What is left at the end goes together.
  template <bool Loads, int From, int To>
  HWY_INLINE void move() const {
    if constexpr (From >= To) {
      return;
    } else if constexpr (kCount < kPiece) {
      move_interleaved<Loads>();
    } else if constexpr (From + kChunk <= kCount) {
      move_pieces<Loads, kMostPieces, From, From>(base_);
      move<Loads, From + kChunk, To>();
    } else {
      move_pieces<Loads, 1, std::min(From, kCount - kPiece), From>(base_);
      move<Loads, From + kPiece, kCount>();
    }
  }

  // Pieces that `Start` early overlap those before, whose elements are then not loaded again.
  template <bool Loads, int Pieces, int Start, int From, int Short = 0>
  HWY_INLINE void move_pieces(std::byte* base) const {
    constexpr int kLength = Short != 0 ? Short : Pieces * kPiece;
    const Tag<T> d;
    std::byte* const outside = base + Start * sizeof(T);
    Vector vectors[Pieces * kPiece];
    if constexpr (Loads) {
      load_transposed<Pieces, Short>(d, outside, offsets_, vectors);
#pragma GCC unroll 8
      for (int i = From - Start; i < kLength; ++i) hn::Store(vectors[i], d, place(Start + i));
    } else {
#pragma GCC unroll 8
      for (int i = 0; i < Pieces * kPiece; ++i)
        vectors[i] = hn::Load(d, place(Start + std::min(i, kLength - 1)));
      store_transposed<Pieces, Short>(d, vectors, outside, offsets_);
    }
  }

  // Moves dense members that are shorter than a piece.
  template <bool Loads>
  HWY_INLINE void move_interleaved() const {
    const Tag<T> d;
    T* const outside = reinterpret_cast<T*>(base_);
    Vector v[kCount];
    if constexpr (Loads) {
      if constexpr (kCount == 2) hn::LoadInterleaved2(d, outside, v[0], v[1]);
      if constexpr (kCount == 3) hn::LoadInterleaved3(d, outside, v[0], v[1], v[2]);
      for (int i = 0; i < kCount; ++i) hn::Store(v[i], d, place(i));
    } else {
      for (int i = 0; i < kCount; ++i) v[i] = hn::Load(d, place(i));
      if constexpr (kCount == 2) hn::StoreInterleaved2(v[0], v[1], d, outside);
      if constexpr (kCount == 3) hn::StoreInterleaved3(v[0], v[1], v[2], d, outside);
    }
  }

  std::byte* base_;
  const std::ptrdiff_t* offsets_;
  std::ptrdiff_t gap_;  // So many bytes lie between one line and the next.
  T* tile_;
};

// Above this size, unrolled moves of members that are not dense would take too long to compile. One
// kernel then serves both orders, and calls a loop over the lines.
inline constexpr int kLargestUnrolled = 4;

// Has the moves and prefetches of one operand of a packed kernel.
template <class T, int Rows, int Cols, Spacing kSpacing, bool ByRows>
class PackedMoves {
  static constexpr std::ptrdiff_t kMemberBytes = Rows * Cols * sizeof(T);
  static constexpr std::ptrdiff_t kGroupBytes = kLanes<T> * kMemberBytes;

 public:
  // Call this for each line in turn.
  template <Move kMove, int Line = 0>
  static HWY_INLINE void move(const LanePlaces& places, int group, T* tile) {
    if constexpr (kSpacing == Spacing::kDense || Rows <= kLargestUnrolled || Cols == 1) {
      const PackedStage<T, Rows, Cols, kSpacing, (ByRows && Cols > 1)> stage(places, group, tile);
      stage.template move_line<kMove, Line>();
    } else if constexpr (Line == (kMove == Move::kLoad ? 0 : Cols - 1)) {
      move_lines<kMove>(places.base_of(group), places.offsets_of(group), places.line_stride,
                        places.by_rows, tile);
    }
  }

  // Fetches a column's worth of later groups. Dense ones take two hops, since the first cache can
  // wait for only a few lines from memory at once. `Ahead` groups are under way.
  template <int Col, int Ahead = 1>
  static HWY_INLINE void prefetch(const LanePlaces& places, int group) {
    constexpr std::ptrdiff_t kColumn = kGroupBytes / Cols;
    constexpr std::ptrdiff_t kNear = std::max<std::ptrdiff_t>(Ahead * kGroupBytes, 1 << 10);
    constexpr std::ptrdiff_t kFar = std::max<std::ptrdiff_t>(2 * kNear, 12 << 10);
    if constexpr (kSpacing == Spacing::kDense) {
#pragma GCC unroll 16
      for (std::ptrdiff_t i = 0; i < kColumn; i += Prefetcher::kLineBytes) {
        prefetch_at<1>(places.base, group * kGroupBytes + Col * kColumn + kNear + i);
        prefetch_at<2>(places.base, group * kGroupBytes + Col * kColumn + kFar + i);
      }
      return;
    }
    const std::ptrdiff_t later =
        std::min(group + ceil_div(3 * kNear, kGroupBytes), places.last_group);
#pragma GCC unroll 16
    for (std::ptrdiff_t i = 0; i < kColumn; i += Prefetcher::kLineBytes) {
      const std::ptrdiff_t at = Col * kColumn + i;
      prefetch_at<1>(places.base_of(later),
                     places.offsets_of(later)[at / kMemberBytes] + at % kMemberBytes);
    }
  }

 private:
  template <Move kMove>
  static HWY_NOINLINE void move_lines(std::byte* outside, const std::ptrdiff_t* listed,
                                      std::ptrdiff_t line_stride, bool by_rows, T* tile) {
    const LaneOffsets<T> offsets(listed, kLanes<T>);
    const std::ptrdiff_t step = (by_rows ? Rows : 1) * kLanes<T>;
    const std::ptrdiff_t line_step = (by_rows ? 1 : Rows) * kLanes<T>;
    if (kMove != Move::kStoreLower && !by_rows && line_stride == kMemberBytes / Cols)
      return move_line < T,
             kMove == Move::kLoad > (outside, offsets.at, tile, Rows * Cols, kLanes<T>);
#pragma GCC unroll 1
    for (int line = 0; line < Cols; ++line, outside += line_stride, tile += line_step) {
      if constexpr (kMove == Move::kStoreLower) {
        const int begin = by_rows ? 0 : line;
        move_line<T, false>(outside + begin * sizeof(T), offsets.at, tile + begin * step,
                            by_rows ? line + 1 : Rows - line, step);
      } else {
        move_line<T, kMove == Move::kLoad>(outside, offsets.at, tile, Rows, step);
      }
    }
  }
};
