// Takes a solver's right-hand sides from b to x through a tile, several columns at a time.

// Returns how many columns the tile holds. A row of them is at least as long as the longest move.
inline int columns_per_tile(const Matrices& x) {
  constexpr int kLongestShortColumn = 16;
  return static_cast<int>(std::min<std::int64_t>(x.cols, x.rows <= kLongestShortColumn ? 16 : 8));
}

template <class T>
class RightHandSides {
 public:
  HWY_NOINLINE RightHandSides(const Batch& batch, const Matrices& b, const Matrices& x, int groups)
      : batch_(batch),
        b_(b),
        x_(x),
        members_(groups * kLanes<T>),
        width_(columns_per_tile(x)),
        by_rows_(x.cols > 1 && x.col_stride == sizeof(T)),
        tile_(by_rows_ ? make_tile<T>(scratch_, width_, x.rows, groups)
                       : make_tile<T>(scratch_, padded(static_cast<int>(x.rows)), width_, groups)) {
  }

  // Has solve(columns) turn all of a block's right-hand sides into solutions. `info` is null unless
  // some member is singular.
  template <class Solve>
  HWY_INLINE void update(Block block, const std::int32_t* info, const Solve& solve) {
    for (std::int64_t col = 0; col < x_.cols; col += width_) {
      const Columns<T> columns = load(block, col);
      solve(columns);
      if (info != nullptr) {
        withdraw_singular(batch_, x_.block(0, col, x_.rows, width_), b_.data == x_.data, columns,
                          block, info);
      }
      stages_->x.store(block);
    }
  }

 private:
  struct Stages {
    Stage<T> b, x;
  };

  HWY_NOINLINE Columns<T> load(Block block, std::int64_t col) {
    if (!stages_ || width_ < x_.cols) stages_.emplace(Stages{stage_of(b_, col), stage_of(x_, col)});
    stages_->b.load(block);
    const auto count = static_cast<int>(std::min<std::int64_t>(width_, x_.cols - col));
    return by_rows_ ? rows_of(tile_, count) : columns_of(tile_, count);
  }

  // The tile is in the order of x, so that a stage moves short lines as one long one.
  Stage<T> stage_of(const Matrices& matrices, std::int64_t col) const {
    const Matrices part = matrices.block(0, col, matrices.rows, width_);
    Stage<T> stage(batch_, by_rows_ ? part.transposed() : part, tile_);
    if (&matrices == &b_ || x_.data != b_.data) stage.fetch_ahead(members_);
    return stage;
  }

  const Batch& batch_;
  const Matrices& b_;
  const Matrices& x_;
  int members_;
  int width_;
  bool by_rows_;
  Scratch scratch_{Slot::kB};
  Tile<T> tile_;
  std::optional<Stages> stages_;
};
