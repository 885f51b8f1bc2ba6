// The parts of a row-major std::mdspan that Ream looks at, for compilers without <mdspan>.
#pragma once

#include <array>
#include <cstddef>

namespace ream::test {

template <class T, std::size_t Rank, class Reference = T&, bool Strided = true>
struct Mdspan {
  using reference = Reference;

  static constexpr std::size_t rank() { return Rank; }
  static constexpr bool is_always_strided() { return Strided; }
  T* const& data_handle() const { return data; }
  std::size_t extent(std::size_t axis) const { return extents[axis]; }

  std::size_t stride(std::size_t axis) const {
    static_assert(Rank > 0, "as in std::mdspan");
    std::size_t product = 1;
    while (++axis < Rank) product *= extents[axis];
    return product;
  }

  // Only ever asked for element (0, 0, ...).
  auto mapping() const {
    return [this](auto...) { return origin; };
  }

  T* data;
  std::array<std::size_t, Rank> extents;
  std::size_t origin = 0;
};

}  // namespace ream::test
