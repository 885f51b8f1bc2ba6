#include "io/number.hpp"

#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <new>
#include <string>

namespace ream::io {
namespace {

// from_chars takes no plus sign. It is not removed from "+-1", which must stay malformed.
std::string_view without_plus(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  return text;
}

Parsed parse_as_c(std::string_view text, auto& value) {
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), value);
  if (stop != text.end() || error == std::errc::invalid_argument) return Parsed::kMalformed;
  return error == std::errc::result_out_of_range ? Parsed::kTooLarge : Parsed::kOk;
}

// from_chars reports overflow and underflow alike and gives no value; strtod tells them apart.
Parsed parse_c_real(std::string_view text, double& value) {
  if (const Parsed parsed = parse_as_c(text, value); parsed != Parsed::kTooLarge) return parsed;
  static const locale_t kCLocale = newlocale(LC_ALL_MASK, "C", nullptr);
  if (kCLocale == nullptr) throw std::bad_alloc();
  value = strtod_l(std::string(text).c_str(), nullptr, kCLocale);
  return std::isinf(value) ? Parsed::kTooLarge : Parsed::kOk;
}

// Fortran omits an exponent's letter only before a sign and three digits, and always prints a
// point. Requiring all of that keeps a slip such as 1-2 from reading as 0.01.
std::string with_c_exponent(std::string_view text) {
  constexpr std::size_t kBareExponentLength = 4;
  std::string respelled(text);
  if (const std::size_t letter = text.find_first_of("dDqQ"); letter != std::string_view::npos) {
    respelled[letter] = 'e';
  } else if (text.size() > kBareExponentLength && text.find('.') != std::string_view::npos) {
    const std::size_t sign = text.size() - kBareExponentLength;
    if (text[sign] == '+' || text[sign] == '-') respelled.insert(sign, 1, 'e');
  }
  return respelled;
}

}  // namespace

Parsed parse_integer(std::string_view text, std::int64_t& value) {
  return parse_as_c(without_plus(text), value);
}

Parsed parse_real(std::string_view text, double& value) {
  text = without_plus(text);
  const Parsed parsed = parse_c_real(text, value);
  return parsed == Parsed::kMalformed ? parse_c_real(with_c_exponent(text), value) : parsed;
}

}  // namespace ream::io
