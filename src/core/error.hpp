#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>

#include "ream/ream.h"

namespace ream {

// The one exception of the library. Entry points turn it into a status and put the routine's name
// in front of its message.
class Failure : public std::runtime_error {
 public:
  Failure(ream_status status, const std::string& message)
      : std::runtime_error(message), status_(status) {}
  ream_status status() const { return status_; }

 private:
  ream_status status_;
};

inline void append(std::string& text, std::string_view part) {
  text += part;
}

template <std::integral Integer>
void append(std::string& text, Integer part) {
  if constexpr (std::same_as<Integer, char>) {
    text += part;
  } else if constexpr (std::same_as<Integer, bool>) {
    text += part ? "true" : "false";
  } else {
    text += std::to_string(part);
  }
}

// Joins text and integers, whatever the process's locale.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

template <std::unsigned_integral Integer>
std::string hex(Integer value) {
  std::array<char, 2 * sizeof(Integer)> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, 16).ptr};
}

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(ream_status status, const Parts&... parts) {
  throw Failure(status, concat(parts...));
}

}  // namespace ream
