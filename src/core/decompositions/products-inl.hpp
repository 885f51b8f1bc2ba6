// The product of two square matrices in a member's room. Each entry is summed over ascending k, so
// the tiles change no bits.

template <class Team>
constexpr int threads_of() {
  if constexpr (requires { Team::kSize; }) {
    return Team::kSize;
  } else {
    return 1;
  }
}

// Each call of the body keeps kSide x kSide sums in registers. Its rows and columns are spread out,
// so that neighbouring threads read neighbouring entries.
template <int kSide, class Team, class T>
void multiply_in_tiles(const Team& team, Matrix<T> a, Matrix<T> b, Matrix<T> c, bool adding) {
  const int n = c.rows;
  const int across = (n + kSide - 1) / kSide;
  const auto inside = [&](int first, int i) {
    return n % kSide == 0 || first + i * across < n ? first + i * across : first;
  };
  team.each(0, across * across, [&](int tile) {
    const int top = tile % across;
    const int left = tile / across;
    T sums[kSide][kSide];
    for (int i = 0; i < kSide * kSide; ++i) sums[i / kSide][i % kSide] = constant<T>(0);
    REAM_UNROLL
    for (int k = 0; k < n; ++k) {
      for (int i = 0; i < kSide; ++i) {
        for (int j = 0; j < kSide; ++j) {
          sums[i][j] = multiply_add(a(inside(top, i), k), b(k, inside(left, j)), sums[i][j]);
        }
      }
    }
    for (int i = 0; i < kSide; ++i) {
      for (int j = 0; j < kSide; ++j) {
        if ((i > 0 && inside(top, i) == top) || (j > 0 && inside(left, j) == left)) continue;
        T& entry = c(top + i * across, left + j * across);
        entry = adding ? entry + sums[i][j] : sums[i][j];
      }
    }
  });
}

// Sets c to a b, or adds that to it. c is neither a nor b.
template <class Team, class T>
void multiply_squares(const Team& team, Matrix<T> a, Matrix<T> b, Matrix<T> c,
                      bool adding = false) {
  // A tile's step takes a multiply-add for each sum, and two loads that cost as much as two each.
  const auto cost = [&](int side) {
    const int across = (c.rows + side - 1) / side;
    return (across * across + threads_of<Team>() - 1) / threads_of<Team>() * side * (side + 4);
  };
  constexpr int kLargest = kIsComplex<T> && threads_of<Team>() == 1 ? 3 : 4;
  if (cost(2) < cost(3) && cost(2) < cost(kLargest)) {
    multiply_in_tiles<2>(team, a, b, c, adding);
  } else if (kLargest == 3 || cost(3) < cost(kLargest)) {
    multiply_in_tiles<3>(team, a, b, c, adding);
  } else {
    multiply_in_tiles<kLargest>(team, a, b, c, adding);
  }
}
