// A member in global memory, in a layout that is known only at run time.
#pragma once

#include "arithmetic.cuh"
#include "members.cuh"

namespace ream::kernel {

// Complex elements go part by part unless they are `Aligned` to their size.
template <class T, bool Aligned = false>
class Matrix {
 public:
  Matrix(const Members& members, const Array& array, Index member)
      : data_(array.data + nested_offset<1>(members, array, member)),
        row_stride_(array.row_stride),
        col_stride_(array.col_stride) {}

  bool is_row_major() const { return llabs(col_stride_) < llabs(row_stride_); }

  Matrix transposed_if(bool yes) const {
    Matrix other = *this;
    other.row_stride_ = yes ? col_stride_ : row_stride_;
    other.col_stride_ = yes ? row_stride_ : col_stride_;
    return other;
  }

  char* address(Index row, Index col) const {
    return data_ + row * row_stride_ + col * col_stride_;
  }

  T get(Index row, Index col, bool conjugate = false) const {
    if constexpr (kIsComplex<T>) {
      const auto* const parts = reinterpret_cast<const RealOf<T>*>(address(row, col));
      const T value = Aligned ? *reinterpret_cast<const T*>(parts) : T{parts[0], parts[1]};
      return {value.re, conjugate ? -value.im : value.im};
    } else {
      return *reinterpret_cast<const T*>(address(row, col));
    }
  }

  void set(Index row, Index col, T value) const {
    if constexpr (kIsComplex<T> && !Aligned) {
      auto* const parts = reinterpret_cast<RealOf<T>*>(address(row, col));
      parts[0] = value.re;
      parts[1] = value.im;
    } else {
      *reinterpret_cast<T*>(address(row, col)) = value;
    }
  }

  void swap(Index row, Index other, Index col) const {
    const T moved = get(row, col);
    set(row, col, get(other, col));
    set(other, col, moved);
  }

 private:
  char* data_;
  Index row_stride_, col_stride_;
};

}  // namespace ream::kernel
