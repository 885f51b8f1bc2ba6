// The two passes over a matrix's columns from which QR is made: sums down them, and updates.
//
// A column is summed in `parts`, each of which takes every parts-th row, so that many threads can
// share a tall one. The count follows from the shape alone, and so the bits do not depend on who
// does the work.
//
// A team may keep the matrix in its threads' registers instead, if it has a hold() that returns a
// class like this one. The room's copy is then only as new as put_edges() and put_all() make it,
// and update() may spoil what lies above or to the left of its corner.
template <class Team, class T>
class ColumnsInRoom {
 public:
  // `sums` has a row for each part, and at least a's columns.
  ColumnsInRoom(const Team& team, Matrix<T> a, Matrix<T> sums) : team_(team), a_(a), sums_(sums) {}

  // Calls body(k) for k = 0, 1, ... in turn.
  template <class Body>
  void each_step(int count, const Body& body) const {
    REAM_UNROLL
    for (int k = 0; k < count; ++k) body(k);
  }

  // The edges are the row and the column that start at (k, k).
  void put_edges(int /*k*/) const {}
  void take_edges(int /*k*/) const {}
  void put_all() const {}

  // Sets each part's sum from (top, left) on, by sum = add(row, entry, sum) from 0 downwards.
  template <class Add>
  void sum(int top, int left, const Add& add) const {
    const int parts = sums_.rows;
    each_part(left, parts, [&](int first, int col) {
      T sum = constant<T>(0);
      REAM_UNROLL
      for (int row = top + first; row < a_.rows; row += parts) sum = add(row, a_(row, col), sum);
      sums_((top + first) & (parts - 1), col) = sum;
    });
  }

  // Sets each entry from (top, left) on to change(row, entry, weight). A column's weight has taken
  // the place of its first sum.
  template <class Change>
  void update(int top, int left, const Change& change) const {
    const int parts = kIsAlone<Team> ? 1 : sums_.rows;
    each_part(left, parts, [&](int first, int col) {
      const T weight = sums_(0, col);
      REAM_UNROLL
      for (int row = top + first; row < a_.rows; row += parts)
        a_(row, col) = change(row, a_(row, col), weight);
    });
  }

 private:
  template <class Body>
  void each_part(int left, int parts, const Body& body) const {
    if constexpr (kIsAlone<Team>) {
      team_.each(left, a_.cols, [&](int col) {
        REAM_UNROLL
        for (int part = 0; part < parts; ++part) body(part, col);
      });
    } else {
      team_.each(left * parts, a_.cols * parts, [&](int i) { body(i & (parts - 1), i / parts); });
    }
  }

  const Team& team_;
  Matrix<T> a_, sums_;
};

template <class Team, class T>
auto hold_columns(const Team& team, Matrix<T> a, Matrix<T> sums) {
  if constexpr (requires { team.hold(a, sums); }) {
    return team.hold(a, sums);
  } else {
    return ColumnsInRoom<Team, T>(team, a, sums);
  }
}

// Adds up a column's parts. Taking them in fours makes the chain of additions short.
template <class T>
T total_of(Matrix<T> sums, int col) {
  if (sums.rows == 1) return sums(0, col);
  const auto four = [&](int first) {
    return (sums(first, col) + sums(first + 1, col)) +
           (sums(first + 2, col) + sums(first + 3, col));
  };
  T total = four(0);
  REAM_UNROLL
  for (int first = 4; first < sums.rows; first += 4) total = total + four(first);
  return total;
}
