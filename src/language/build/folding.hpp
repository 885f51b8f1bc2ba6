// Computes the operations of a program on constants.
#pragma once

#include <span>

#include "core/routine/values.hpp"

namespace ream::language {

// Returns an integer as its type holds it, which wraps around.
constexpr std::int64_t wrapped(std::int64_t value, routine::Type type) {
  return type == routine::Type::kInt32 ? static_cast<std::int32_t>(value) : value;
}

// Returns the bits of the constant that `value` is. Its arguments are the constants with these
// bits, and the last of them has the type `from`.
std::int64_t fold(const routine::Value& value, routine::Type from,
                  std::span<const std::int64_t> bits);

}  // namespace ream::language
