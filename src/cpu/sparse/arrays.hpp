// The arrays of a sparse product, indexed alike whatever their layout.
#pragma once

#include "core/matrices.hpp"

namespace ream::cpu {

// The element at `first` has the index `base`. Addresses are integers here, since that of index 0
// may lie outside the array, which may also be empty and null.
template <class T, bool kPacked>
struct Indexed {
  Indexed(const std::byte* first, const Matrices& vector, std::int64_t base = 0)
      : stride(vector.row_stride), origin(reinterpret_cast<std::uintptr_t>(first) - offset(base)) {}

  std::uintptr_t offset(std::int64_t i) const { return i * (kPacked ? sizeof(T) : stride); }
  T* address(std::int64_t i) const { return reinterpret_cast<T*>(origin + offset(i)); }
  T& operator[](std::int64_t i) const { return *address(i); }

  std::uintptr_t stride;
  std::uintptr_t origin;
};

template <class T>
using Packed = Indexed<T, true>;

template <class T>
using Strided = Indexed<T, false>;

// Of either width and any stride.
struct AnyIndices {
  AnyIndices(std::byte* first, const Matrices& vector, std::int64_t base = 0)
      : bytes(first, vector, base), wide(vector.type == Dtype::kInt64) {}
  explicit AnyIndices(const Matrices& vector) : AnyIndices(vector.data, vector) {}

  std::int64_t operator[](std::int64_t i) const {
    return wide ? *static_cast<const std::int64_t*>(address(i))
                : *static_cast<const std::int32_t*>(address(i));
  }
  const void* address(std::int64_t i) const { return bytes.address(i); }

  Strided<std::byte> bytes;
  bool wide;
};

inline bool is_packed(const Matrices& vector) {
  return vector.rows <= 1 || vector.row_stride == size_of(vector.type);
}

}  // namespace ream::cpu
