#include "language/formula/precision.hpp"

namespace ream::formula {

Part Precisions::number(int single_index, int double_index, Dtype type) {
  const Dtype single = is_complex(type) ? Dtype::kComplex64 : Dtype::kFloat32;
  return {.as_single = singles_.input(single_index, single),
          .as_double = doubles_.input(double_index, type),
          .is_open = true};
}

Part Precisions::literal(const Token& number) {
  const std::optional<Term> as_double = doubles_.literal(number);
  if (!as_double) refuse(number, "the number is outside the range of ", name_of(Dtype::kFloat64));
  if (number.text.find_first_of("dD") != std::string_view::npos) return closed(*as_double);
  // A number outside the range of single precision is a mistake only if it is combined with a
  // single. Until that is known, its double stands in for it.
  const std::optional<Term> as_single = singles_.literal(number);
  return {.as_single = as_single.value_or(*as_double),
          .as_double = *as_double,
          .is_open = true,
          .column_beyond_single = as_single ? 0 : static_cast<std::size_t>(number.at.column)};
}

// A logical value passes on no precision, so constants that are compared only with each other would
// never meet one. They are doubles, whatever the rest of the formula is.
Part Precisions::compare(const Token& at, const Part& x, const Part& y) {
  if (x.is_open && y.is_open) return closed(doubles_.compare(at, x.as_double, y.as_double));
  return meet(x, y, [&](Terms& terms, Term a, Term b) { return terms.compare(at, a, b); });
}

NodeId Precisions::result(const Token& at, const Part& x, Dtype out) {
  return real_type_of(out) == Dtype::kFloat64 ? doubles_.result(at, x.as_double, out)
                                              : singles_.result(at, single_of(x), out);
}

Term Precisions::single_of(const Part& x) {
  if (x.column_beyond_single != 0) {
    refuse({.column = static_cast<std::int32_t>(x.column_beyond_single)},
           "the number is outside the range of ", name_of(Dtype::kFloat32),
           ", which it meets; write its exponent with d for a double");
  }
  return x.as_single;
}

bool Precisions::is_double(const Part& x) const {
  return !x.is_open && real_type_of(doubles_.type_of(x.as_double)) == Dtype::kFloat64;
}

}  // namespace ream::formula
