// The arrays of a sparse product, indexed alike whatever their layout.
#pragma once

#include "core/matrices.hpp"

namespace ream::cpu {

// In this and the next, the element at `first` has the index `base`.
template <class T>
struct Packed {
  Packed(std::byte* first, const Matrices& /*vector*/, std::int64_t base = 0)
      : data(reinterpret_cast<T*>(first) - base) {}
  T& operator[](std::int64_t i) const { return data[i]; }
  const void* address(std::int64_t i) const { return data + i; }

  T* data;
};

template <class T>
struct Strided {
  Strided(std::byte* first, const Matrices& vector, std::int64_t base = 0)
      : data(first - base * vector.row_stride), stride(vector.row_stride) {}
  T& operator[](std::int64_t i) const { return *reinterpret_cast<T*>(data + i * stride); }
  const void* address(std::int64_t i) const { return data + i * stride; }

  std::byte* data;
  std::int64_t stride;
};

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
