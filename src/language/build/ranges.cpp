// The ranges of integers.
#include <algorithm>

#include "language/build/values.hpp"

namespace ream::language {
namespace {

// Adds factor * x to `sum`, and returns whether that fitted.
bool add_product(std::int64_t& sum, std::int64_t factor, std::int64_t x) {
  std::int64_t product = 0;
  const bool overflows = __builtin_mul_overflow(factor, x, &product);
  return !__builtin_add_overflow(sum, product, &sum) && !overflows;
}

std::optional<Range> product_of(Range x, Range y) {
  std::array<std::int64_t, 4> corners{};
  if (!add_product(corners[0], x.least, y.least) || !add_product(corners[1], x.least, y.most) ||
      !add_product(corners[2], x.most, y.least) || !add_product(corners[3], x.most, y.most)) {
    return {};
  }
  return Range{std::ranges::min(corners), std::ranges::max(corners)};
}

}  // namespace

std::optional<Linear> combine(const Linear& x, std::int64_t factor, const Linear& y,
                              bool may_wrap) {
  Linear sum = x;
  bool fits = add_product(sum.constant, factor, y.constant);
  for (const Linear::Term& term : y.terms) {
    auto place = std::ranges::lower_bound(sum.terms, term.value, {}, &Linear::Term::value);
    if (place == sum.terms.end() || place->value != term.value)
      place = sum.terms.insert(place, {term.value, 0});
    fits = add_product(place->factor, factor, term.factor) && fits;
    if (place->factor == 0) sum.terms.erase(place);
  }
  return fits || may_wrap ? std::optional(sum) : std::nullopt;
}

Linear Values::exact_form(ValueId id) const {
  return facts(id).is_exact ? linear_of(id) : Linear{.terms = {{id, 1}}};
}

// Takes the terms from the latest. A trip is replaced by its count less one, whose terms may then
// cancel earlier ones, as in "do i = k + 1, n".
std::optional<std::int64_t> Values::largest(const Linear& form, bool through_counts) const {
  std::optional<Linear> rest = form;
  while (rest && !rest->terms.empty()) {
    const auto [id, factor] = rest->terms.back();
    rest->terms.pop_back();
    const ValueId count = through_counts && factor > 0 ? facts(id).count : kNone;
    Linear bound{.constant = factor > 0 ? range(id).most : range(id).least, .terms = {}};
    if (count != kNone) {
      bound = exact_form(count);
      if (!add_product(bound.constant, -1, 1)) return {};
    }
    rest = combine(*rest, factor, bound);
  }
  return rest ? std::optional(rest->constant) : std::nullopt;
}

std::optional<Range> Values::range_of(const Linear& form) const {
  const auto best = [&](const Linear& sum) {
    const std::optional plain = largest(sum, false);
    return plain ? std::optional(std::min(*plain, largest(sum, true).value_or(*plain))) : plain;
  };
  const std::optional negative = combine({}, -1, form);
  const std::optional most = best(form);
  const std::optional lowest = negative ? best(*negative) : std::nullopt;
  if (!most || !lowest || *lowest == INT64_MIN) return {};
  // The range is empty only in a loop that has no trips.
  return Range{-*lowest, std::max(-*lowest, *most)};
}

std::optional<Range> Values::range_of_difference(ValueId x, ValueId y) const {
  const std::optional difference = combine(exact_form(x), -1, exact_form(y));
  return difference ? range_of(*difference) : std::nullopt;
}

std::optional<Range> Values::range_of(const routine::Value& value) const {
  if (value.op == Op::kConstant) return Range{value.bits, value.bits};
  if (value.op == Op::kLinear) return range_of(value.linear);
  const auto [first, second, third] = value.arguments;
  const Range x = range(first);
  const Range y = range(second != kNone ? second : first);
  switch (value.op) {
    case Op::kConvert:
      return is_integer(type_of(first)) ? std::optional(x) : std::nullopt;
    case Op::kCountOnes:
    case Op::kLeadingZeros:
      return Range{0, 8 * size_of(value.type)};
    case Op::kMultiply:
      return product_of(x, y);
    case Op::kMin:
      return Range{std::min(x.least, y.least), std::min(x.most, y.most)};
    case Op::kMax:
      return Range{std::max(x.least, y.least), std::max(x.most, y.most)};
    case Op::kSelect:
      return Range{std::min(y.least, range(third).least), std::max(y.most, range(third).most)};
    case Op::kDivide:
      if (y.least <= 0) return {};
      return Range{std::min(x.least / y.least, x.least / y.most),
                   std::max(x.most / y.least, x.most / y.most)};
    case Op::kRemainder:
      if (y.least <= 0) return {};
      return Range{std::clamp<std::int64_t>(x.least, 1 - y.most, 0),
                   std::clamp<std::int64_t>(x.most, 0, y.most - 1)};
    case Op::kAnd:
      if (x.least < 0 && y.least < 0) return {};
      return Range{0, std::min(x.least < 0 ? y.most : x.most, y.least < 0 ? x.most : y.most)};
    default:
      return {};
  }
}

}  // namespace ream::language
