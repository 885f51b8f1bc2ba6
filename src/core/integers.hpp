#pragma once

#include <concepts>
#include <type_traits>

namespace ream {

template <std::integral Integer>
constexpr Integer ceil_div(Integer count, std::type_identity_t<Integer> group) {
  return (count + group - 1) / group;
}

template <std::integral Integer>
constexpr Integer round_up(Integer count, std::type_identity_t<Integer> group) {
  return ceil_div(count, group) * group;
}

}  // namespace ream
