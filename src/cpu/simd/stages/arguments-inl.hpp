// The load and store stages of a routine's arguments. Scalars are only moved, so a real type stands
// for any of its size.

// Calls body(offset, cell) for each scalar.
template <class T, class Body>
HWY_INLINE void for_each_scalar(const Move& move, std::byte* cells, const Body& body) {
  const MoveAxis inner = move.inner;
  const MoveAxis outer = move.outer;
  for (int j = 0; j < outer.count; ++j) {
    for (int i = 0; i < inner.count; ++i) {
      body(j * outer.stride + i * inner.stride,
           reinterpret_cast<T*>(cells + j * outer.step + i * inner.step));
    }
  }
}

// Where the batch runs fastest, a scalar of a group is a vector already.
template <class T, bool Loads>
HWY_INLINE void move_vectors(const Move& move, std::byte* first, std::byte* cells, int groups) {
  const Tag<T> d;
  const std::ptrdiff_t pitch = move.pitch / std::ptrdiff_t{sizeof(T)};
  for_each_scalar<T>(move, cells, [&](std::ptrdiff_t offset, T* cell) {
    T* outside = reinterpret_cast<T*>(first + offset);
    for (int group = 0; group < groups; ++group, outside += kLanes<T>, cell += pitch) {
      Loads ? hn::Store(hn::LoadU(d, outside), d, cell) : hn::StoreU(hn::Load(d, cell), d, outside);
    }
  });
}

// The last piece of a line may overlap the one before it.
template <class T, bool Loads>
HWY_INLINE void move_lines(const Move& move, const LaneOffsets<T>& offsets, std::byte* cells) {
  constexpr int kPiece = kPieceScalars<T>;
  constexpr std::ptrdiff_t kScalar = sizeof(T);
  const int count = move.inner.count;
  const std::ptrdiff_t step = move.inner.step / kScalar;
  const MoveAxis outer = move.outer;
  std::byte* line = move.lanes.first;
  for (int j = 0; j < outer.count; ++j, line += outer.stride, cells += outer.step) {
    auto* const inside = reinterpret_cast<T*>(cells);
    int i = 0;
    for (; i + kMostPieces * kPiece <= count; i += kMostPieces * kPiece)
      move_transposed<T, Loads, kMostPieces>(line + i * kScalar, offsets, inside + i * step, step);
    for (; i < count; i += kPiece) {
      const int at = std::min(i, count - kPiece);
      move_transposed<T, Loads, 1>(line + at * kScalar, offsets, inside + at * step, step);
    }
  }
}

template <class T, bool Loads>
HWY_INLINE void move_group(const Move& move, int group) {
  constexpr std::ptrdiff_t kScalar = sizeof(T);
  const Lanes& lanes = move.lanes;
  std::byte* const first = lanes.first;
  std::byte* const cells = move.cells + group * move.pitch;
  LaneOffsets<T> offsets(0, 1);
  bool is_vector = true;
  bool is_one = true;
  for (int lane = 0; lane < kLanes<T>; ++lane) {
    offsets.at[lane] = lanes.offset(std::min(group * kLanes<T> + lane, lanes.count - 1));
    is_vector = is_vector && offsets.at[lane] == offsets.at[0] + lane * kScalar;
    is_one = is_one && offsets.at[lane] == offsets.at[0];
  }
  if (is_vector) {
    move_vectors<T, Loads>(move, first + offsets.at[0], cells, 1);
  } else if (Loads && is_one) {
    for_each_scalar<T>(move, cells, [&](std::ptrdiff_t offset, T* cell) {
      Wide<T>::of(read<T>(first + offsets.at[0] + offset)).store(cell);
    });
  } else if (move.inner.stride == kScalar && move.inner.count >= kPieceScalars<T>) {
    move_lines<T, Loads>(move, offsets, cells);
  } else {
    for_each_scalar<T>(move, cells, [&](std::ptrdiff_t offset, T* cell) {
      move_element<T, Loads>(first + offset, offsets, cell);
    });
  }
}

template <class T, bool Loads>
Mask move_groups(const Move& move) {
  const Lanes& lanes = move.lanes;
  int group = 0;
  if (lanes.offsets == nullptr && lanes.stride == sizeof(T)) {
    group = std::min(std::countr_one(move.wanted), lanes.count) / kLanes<T>;
    if (group > 0) move_vectors<T, Loads>(move, lanes.first, move.cells, group);
  }
  Mask left = move.wanted & ~first_lanes(group * kLanes<T>);
  for (; group * kLanes<T> < static_cast<int>(std::bit_width(left)); ++group) {
    const Mask own = first_lanes(kLanes<T>) << group * kLanes<T>;
    if ((left & own) != own) continue;
    move_group<T, Loads>(move, group);
    left &= ~own;
  }
  return left;
}
