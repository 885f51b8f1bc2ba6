// LIBXSMM 1.x as a peer. It generates its kernels at run time, so it needs no flags of ours.
#pragma once

#include "peers.hpp"

namespace ream::bench {

// c is m x n, and op(a) is m x k. The rest are the leading dimensions.
struct ProductShape {
  int m, n, k, lda, ldb, ldc;
};

struct Libxsmm {
  static constexpr const char* kName = "libxsmm";
  static constexpr bool kOnGpu = false;

  // Computes c = a b. A prefetching kernel then takes the next member's a, b and c.
  using Kernel = void (*)(const void* a, const void* b, void* c, ...);

  explicit Libxsmm(Libraries& libraries);
  static std::string version();

  // The type must be real.
  static Kernel kernel(Type type, const ProductShape& shape, bool prefetch);
};

}  // namespace ream::bench
