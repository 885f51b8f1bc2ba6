#include "support/wide.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>
#include <stdexcept>

namespace ream::test {
namespace {

long double wide_abs1(Wide x) {
  return std::abs(x.real()) + std::abs(x.imag());
}

bool has_whole_parts(Wide x) {
  return std::rint(x.real()) == x.real() && std::rint(x.imag()) == x.imag();
}

bool part_is_close(ream_type type, double actual, long double exact, long double bound) {
  if (std::isnan(exact)) return std::isnan(actual);
  const double nearest = rounded(type, static_cast<double>(exact)).real();
  if (std::isinf(nearest)) return actual == nearest;
  return actual == exact || std::abs(actual - exact) <= bound;
}

}  // namespace

void WideSum::add(Wide x, Wide y) {
  if (x.imag() == 0 && y.imag() == 0) {
    value += x.real() * y.real();
  } else {
    value +=
        Wide(x.real() * y.real() - x.imag() * y.imag(), x.real() * y.imag() + x.imag() * y.real());
  }
  magnitude += wide_abs1(x) * wide_abs1(y);
  is_whole = is_whole && has_whole_parts(x) && has_whole_parts(y);
  ++terms;
}

// A part of a complex sum has twice as many terms, and epsilon is twice a rounding's error.
long double WideSum::bound(ream_type type) const {
  if (is_whole && magnitude * epsilon(type) < 1) return 0;
  return static_cast<long double>(terms + 1) * epsilon(type) * magnitude;
}

bool is_close(ream_type type, Value actual, Wide exact, long double bound) {
  return part_is_close(type, actual.real(), exact.real(), bound) &&
         part_is_close(type, actual.imag(), exact.imag(), bound);
}

void require_close(ream_type type, const Values& actual, size_t index, Wide exact,
                   long double bound) {
  const Value value = actual.data[index];
  if (is_close(type, value, exact, bound)) return;
  if (bound > 0 && is_close(type, value, exact, bound + 2 * smallest(type))) return;
  const auto size = static_cast<size_t>(count_of(actual.core));
  std::ostringstream text;
  text << std::setprecision(17) << "member " << index / size << ", element " << index % size
       << " is " << value << ", not " << exact << " to within " << std::setprecision(3) << bound;
  throw std::runtime_error(text.str());
}

}  // namespace ream::test
