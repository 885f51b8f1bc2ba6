#pragma once

#include "cpu/panel.hpp"

namespace ream::cpu {

// One matrix that is ready for right-hand sides. The panel holds the values that are meant, since
// it was conjugated as it was loaded.
template <class T>
struct Factored {
  Sweeps sweeps() const {
    return sweeps_of(factors, op != Transpose::kNone, op == Transpose::kConjugate, unit);
  }

  Panel<T> a{};
  Factors factors = Factors::kLu;

  // These are for an LU, whose pivots count from 1.
  int* pivots = nullptr;
  Transpose op = Transpose::kNone;

  // These are for one triangle.
  bool unit = false;
  T alpha = 1;
};

}  // namespace ream::cpu
