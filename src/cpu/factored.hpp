#pragma once

#include "cpu/panel.hpp"

namespace ream::cpu {

// One matrix that is ready for right-hand sides. The values that are meant are op(a), since the
// panel was otherwise conjugated as it was loaded.
template <class T>
struct Factored {
  Sweeps sweeps() const {
    const bool transposed = op != Transpose::kNone;
    Sweeps all = sweeps_of(factors, transposed, op == Transpose::kConjugate, unit);
    if (factors == Factors::kLu) return all;
    for (Sweep& sweep : all.each) sweep.transposed = sweep.transposed != transposed;
    return all;
  }

  Panel<T> a{};
  Factors factors = Factors::kLu;
  Transpose op = Transpose::kNone;
  int* pivots = nullptr;  // These are an LU's, and count from 1.

  // These are for one triangle.
  bool unit = false;
  T alpha = 1;
};

}  // namespace ream::cpu
