// Solves from the factors of one matrix. Pivots count from 1.
#pragma once

#include "cpu/factor.hpp"
#include "cpu/factored.hpp"

namespace ream::cpu {

// Solves one triangle for one column. Only a transposed sweep conjugates, since a panel holds the
// values that are meant.
template <class T>
void sweep_column(Sweep sweep, const Panel<T>& a, T* __restrict x) {
  const int n = a.rows;
  const auto meant = [&](T entry) { return sweep.conjugate ? conjugate(entry) : entry; };
  for (int step = 0; step < n; ++step) {
    const int j = sweep.backward ? n - 1 - step : step;
    const T known = x[j] = sweep.unit ? x[j] : divide(x[j], meant(a(j, j)));
    const int first = sweep.backward ? 0 : j + 1;
    const int last = sweep.backward ? j : n;
    if (sweep.transposed) {
      for (int i = first; i < last; ++i) x[i] = multiply_add(-meant(a(j, i)), known, x[i]);
    } else {
      subtract_multiple(x, a.column(j), known, first, last);
    }
  }
}

template <class T>
[[gnu::noinline]] void sweep_columns(const Sweeps& sweeps, const Panel<T>& a, const Panel<T>& x) {
  with_fma([&] {
    for (int col = 0; col < x.cols; ++col) {
      for (const Sweep sweep : sweeps) sweep_column(sweep, a, x.column(col));
    }
  });
}

// Returns LAPACK's info for a triangle: the place of its first zero on the diagonal, from 1, or 0.
template <class T>
int first_zero_on_diagonal(const Panel<T>& a) {
  for (int j = 0; j < a.rows; ++j) {
    if (a(j, j) == T{}) return j + 1;
  }
  return 0;
}

// An optimised getrs multiplies by the diagonal's reciprocals, which overflow at extreme scales.
template <class T>
bool suits_lapack(const Panel<T>& a) {
  bool suits = a.rows > kMaxSmallSize;
  for (int j = 0; suits && j < a.rows; ++j) suits = is_ordinary(a(j, j));
  return suits;
}

// Solves op(P L U) x = b in place.
template <class T>
[[gnu::noinline]] void substitute(Transpose op, const Panel<T>& a, const int* pivots,
                                  const Panel<T>& x) {
  if (suits_lapack(a)) return Lapack<T>::getrs(op, a, pivots, x);
  if (op != Transpose::kNone) {
    sweep_columns(sweeps_of(Factors::kLu, true, op == Transpose::kConjugate, false), a, x);
    for (int col = 0; col < x.cols; ++col) {
      for (int j = x.rows - 1; j >= 0; --j) std::swap(x(j, col), x(pivots[j] - 1, col));
    }
    return;
  }
  for (int col = 0; col < x.cols; ++col) {
    T* const column = x.column(col);
    with_fma([&] {
      with_known_size(a, [&](const Panel<T>& known) {
        for (int j = 0; j < known.rows; ++j) std::swap(column[j], column[pivots[j] - 1]);
        sweep_column({.unit = true}, known, column);
        sweep_column({.backward = true}, known, column);
      });
    });
  }
}

// Turns right-hand sides into their solutions.
template <class T>
void substitute(const Factored<T>& system, const Panel<T>& x) {
  const Panel<T>& a = system.a;
  if (system.factors == Factors::kLu) return substitute(system.op, a, system.pivots, x);
  const T alpha = system.alpha;
  for (int col = 0; alpha != T{1} && col < x.cols; ++col) {
    with_fma([&] {
      for (T& entry : std::span(x.column(col), x.rows)) {
        entry = alpha == T{} ? T{} : scale(alpha, entry);
      }
    });
  }
  if (alpha == T{}) return;
  const Sweeps sweeps = system.sweeps();
  if (system.unit ? a.rows <= kMaxSmallSize : !suits_lapack(a)) return sweep_columns(sweeps, a, x);
  for (const Sweep sweep : sweeps) Lapack<T>::trsm(sweep, a, x);
}

}  // namespace ream::cpu
