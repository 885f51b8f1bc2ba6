// The arrays of a sparse product, indexed alike whatever their layout.
#pragma once

#include "core/matrices.hpp"

namespace ream::cpu {

template <class T>
struct Packed {
  Packed(std::byte* first, const Matrices& /*vector*/) : data(reinterpret_cast<T*>(first)) {}
  T& operator[](std::int64_t i) const { return data[i]; }

  T* data;
};

template <class T>
struct Strided {
  Strided(std::byte* first, const Matrices& vector) : data(first), stride(vector.row_stride) {}
  T& operator[](std::int64_t i) const { return *reinterpret_cast<T*>(data + i * stride); }

  std::byte* data;
  std::int64_t stride;
};

// Of either width and any stride.
struct AnyIndices {
  AnyIndices(std::byte* first, const Matrices& vector)
      : narrow(first, vector), wide(vector.type == Dtype::kInt64) {}
  explicit AnyIndices(const Matrices& vector) : AnyIndices(vector.data, vector) {}

  std::int64_t operator[](std::int64_t i) const {
    return wide ? reinterpret_cast<const std::int64_t&>(narrow[i]) : narrow[i];
  }

  Strided<const std::int32_t> narrow;
  bool wide;
};

inline bool is_packed(const Matrices& vector) {
  return vector.rows <= 1 || vector.row_stride == size_of(vector.type);
}

}  // namespace ream::cpu
