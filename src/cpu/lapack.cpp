#include "cpu/lapack.hpp"

#include <dlfcn.h>

namespace {

// The trailing arguments are the lengths of the character arguments.
using Gemm = void(const char*, const char*, const int*, const int*, const int*, const void*,
                  const void*, const int*, const void*, const int*, const void*, void*, const int*,
                  std::size_t, std::size_t);
using Getrf = void(const int*, const int*, void*, const int*, int*, int*);
using Getrs = void(const char*, const int*, const int*, const void*, const int*, const int*, void*,
                   const int*, int*, std::size_t);
using Potrf = void(const char*, const int*, void*, const int*, int*, std::size_t);
using Trsm = void(const char*, const char*, const char*, const char*, const int*, const int*,
                  const void*, const void*, const int*, void*, const int*, std::size_t, std::size_t,
                  std::size_t, std::size_t);

}  // namespace

extern "C" {
Gemm sgemm_, dgemm_, cgemm_, zgemm_;
// getrf2 is LAPACK's recursive LU. OpenBLAS replaces getrf with a version that overflows on a
// subnormal pivot, but leaves this one alone.
Getrf sgetrf2_, dgetrf2_, cgetrf2_, zgetrf2_;
Getrs sgetrs_, dgetrs_, cgetrs_, zgetrs_;
Potrf spotrf_, dpotrf_, cpotrf_, zpotrf_;
Trsm strsm_, dtrsm_, ctrsm_, ztrsm_;
}

namespace ream::cpu {
namespace {

template <class T, class Routine>
Routine* pick(Routine* s, Routine* d, Routine* c, Routine* z) {
  constexpr bool kSingle = std::same_as<RealOf<T>, float>;
  return std::floating_point<T> ? (kSingle ? s : d) : (kSingle ? c : z);
}

}  // namespace

template <class T>
void Lapack<T>::gemm(int depth, T alpha, const T* a, BlasLayout a_layout, const T* b,
                     BlasLayout b_layout, T beta, const Panel<T>& c) {
  const auto transa = static_cast<char>(a_layout.op);
  const auto transb = static_cast<char>(b_layout.op);
  const auto leading = static_cast<int>(c.leading);
  note_kernel("BLAS gemm");
  pick<T>(sgemm_, dgemm_, cgemm_, zgemm_)(&transa, &transb, &c.rows, &c.cols, &depth, &alpha, a,
                                          &a_layout.leading, b, &b_layout.leading, &beta, c.data,
                                          &leading, 1, 1);
}

template <class T>
int Lapack<T>::getrf(const Panel<T>& a, int* pivots) {
  const auto leading = static_cast<int>(a.leading);
  int info = 0;
  note_kernel("LAPACK getrf2");
  pick<T>(sgetrf2_, dgetrf2_, cgetrf2_, zgetrf2_)(&a.rows, &a.cols, a.data, &leading, pivots,
                                                  &info);
  return info;
}

template <class T>
void Lapack<T>::getrs(Transpose op, const Panel<T>& a, const int* pivots, const Panel<T>& b) {
  const auto trans = static_cast<char>(op);
  const auto a_leading = static_cast<int>(a.leading);
  const auto b_leading = static_cast<int>(b.leading);
  int info = 0;
  note_kernel("LAPACK getrs");
  pick<T>(sgetrs_, dgetrs_, cgetrs_, zgetrs_)(&trans, &a.rows, &b.cols, a.data, &a_leading, pivots,
                                              b.data, &b_leading, &info, 1);
  if (info != 0) fail(REAM_ERROR_INTERNAL, "LAPACK's getrs refused argument ", -info);
}

template <class T>
int Lapack<T>::potrf(const Panel<T>& a) {
  const auto leading = static_cast<int>(a.leading);
  int info = 0;
  note_kernel("LAPACK potrf");
  pick<T>(spotrf_, dpotrf_, cpotrf_, zpotrf_)("L", &a.rows, a.data, &leading, &info, 1);
  return info;
}

template <class T>
void Lapack<T>::trsm(Sweep sweep, const Panel<T>& a, const Panel<T>& b) {
  const auto a_leading = static_cast<int>(a.leading);
  const auto b_leading = static_cast<int>(b.leading);
  const T one = 1;
  note_kernel("BLAS trsm");
  pick<T>(strsm_, dtrsm_, ctrsm_, ztrsm_)("L", sweep.backward != sweep.transposed ? "U" : "L",
                                          sweep.transposed ? "C" : "N", sweep.unit ? "U" : "N",
                                          &b.rows, &b.cols, &one, a.data, &a_leading, b.data,
                                          &b_leading, 1, 1, 1, 1);
}

template struct Lapack<float>;
template struct Lapack<double>;
template struct Lapack<std::complex<float>>;
template struct Lapack<std::complex<double>>;

std::string lapack_library() {
  Dl_info found{};
  return dladdr(reinterpret_cast<void*>(dgemm_), &found) != 0 ? found.dli_fname : "unknown";
}

}  // namespace ream::cpu
