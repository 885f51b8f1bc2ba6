// A matrix in a layout that is known only at run time.
#pragma once

#include "cuda/kernels/base/arithmetic.cuh"
#include "cuda/kernels/base/intrinsics.cuh"
#include "cuda/kernels/members.cuh"

namespace ream::kernel {

// Complex elements go part by part unless they are `Aligned` to their size.
template <class T, bool Aligned = false>
class Matrix {
 public:
  Matrix(const Members& members, const Array& array, Index member)
      : Matrix(address_of<1>(members, array, member), array.row_stride, array.col_stride) {}

  Matrix(char* data, Index row_stride, Index col_stride)
      : data_(data), row_stride_(row_stride), col_stride_(col_stride) {}

  Matrix from(Index row, Index col) const { return {address(row, col), row_stride_, col_stride_}; }

  // Where this is repeated, the compiler cannot turn the additions into multiplications.
  Matrix one_column_on() const { return {opaque(data_ + col_stride_), row_stride_, col_stride_}; }

  Matrix every_column_in(int count) const { return {data_, row_stride_, count * col_stride_}; }

  Matrix upside_down(Index rows) const { return {address(rows - 1, 0), -row_stride_, col_stride_}; }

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

  // Starts to copy an element from global memory to shared memory.
  void start_copy_of(Index row, Index col, char* to) const {
    constexpr int kBytes = Aligned ? sizeof(T) : sizeof(RealOf<T>);
#pragma unroll
    for (int byte = 0; byte < sizeof(T); byte += kBytes) {
      start_copy<kBytes, true>(to + byte, address(row, col) + byte);
    }
  }

  // Does so for the first element if it `exists`, and otherwise writes a zero.
  void start_copy_or_clear(char* to, bool exists) const {
    constexpr int kBytes = Aligned ? sizeof(T) : sizeof(RealOf<T>);
#pragma unroll
    for (int byte = 0; byte < sizeof(T); byte += kBytes) {
      kernel::start_copy_or_clear<kBytes>(to + byte, data_ + byte, exists);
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
