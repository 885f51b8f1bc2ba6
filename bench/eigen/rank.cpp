// Compiled with the module's -march, whose macros say what the module needs of the processor.
#include "interface.hpp"

extern "C" [[gnu::visibility("default")]] ream::bench::EigenRank ream_eigen_rank;

#if defined(__x86_64__)

#define REAM_NEED(feature)                        \
  if (!__builtin_cpu_supports(feature)) return 0; \
  ++rank

// This function must itself run on any processor.
[[gnu::target("arch=x86-64")]] int ream_eigen_rank() {
  int rank = 1;
#ifdef __SSE4_2__
  REAM_NEED("sse4.2");
#endif
#ifdef __SSE4A__
  REAM_NEED("sse4a");
#endif
#ifdef __AVX__
  REAM_NEED("avx");
#endif
#ifdef __AVX2__
  REAM_NEED("avx2");
#endif
#ifdef __FMA__
  REAM_NEED("fma");
#endif
#ifdef __BMI2__
  REAM_NEED("bmi2");
#endif
#ifdef __AVX512F__
  REAM_NEED("avx512f");
#endif
#ifdef __AVX512VL__
  REAM_NEED("avx512vl");
#endif
#ifdef __AVX512DQ__
  REAM_NEED("avx512dq");
#endif
#ifdef __AVX512BW__
  REAM_NEED("avx512bw");
#endif
#ifdef __AVX512VBMI2__
  REAM_NEED("avx512vbmi2");
#endif
#ifdef __AVX512BF16__
  REAM_NEED("avx512bf16");
#endif
  return rank;
}

#else

int ream_eigen_rank() {
  return 1;
}

#endif
