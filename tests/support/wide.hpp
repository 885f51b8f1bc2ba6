// Results in long double, whose range holds the square of any double, and their comparison.
#pragma once

#include "support/values.hpp"

namespace ream::test {

using Wide = std::complex<long double>;

// A sum of products, with what bounds the error of adding them up in any order.
struct WideSum {
  void add(Wide x, Wide y);

  // For arithmetic in `type`. It is 0 where every partial sum is a whole number that fits.
  long double bound(ream_type type) const;

  Wide value = 0;
  long double magnitude = 0;
  int64_t terms = 0;
  bool is_whole = true;
};

// Each part is within `bound` of the exact one, or is the infinity or the NaN that this rounds to.
bool is_close(ream_type type, Value actual, Wide exact, long double bound);

// Throws unless element `index` is close. A bound other than 0 allows for underflow as well.
void require_close(ream_type type, const Values& actual, size_t index, Wide exact,
                   long double bound);

}  // namespace ream::test
