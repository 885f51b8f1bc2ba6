#pragma once

#include "cpu/panel.hpp"

namespace ream::cpu {

// Sets x to the inverse of the matrix whose LU factors are in a. Pivots count from 1.
template <class T>
void invert_from_factors(const Panel<T>& a, const int* pivots, const Panel<T>& x);

}  // namespace ream::cpu
