// Everything that needs PTX or depends on the architecture.
#pragma once

#include "cuda/kernels/base/constants.cuh"

namespace ream::kernel {

constexpr unsigned kAllLanes = 0xffffffff;

inline char* shared_memory() {
  extern __shared__ __align__(16) char memory[];
  return memory;
}

// The host's plan chooses each `Offset`, so no kernel works out where anything lies.
template <class T, int Offset>
struct SharedArray {
  static T* data() { return reinterpret_cast<T*>(shared_memory() + Offset); }
};

// Starts a copy from global to shared memory that passes through no register. `ThroughL1` keeps
// the bytes for other blocks, and for neighbouring lanes whose destinations lie apart, which would
// otherwise each fetch their sector.
template <int Bytes, bool ThroughL1>
void start_copy(char* to, const char* from) {
#if __CUDA_ARCH__ >= 800
  const auto address = static_cast<unsigned>(__cvta_generic_to_shared(to));
  if constexpr (Bytes == 16 && !ThroughL1) {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(address), "l"(from));
  } else if constexpr (Bytes == 4 && ThroughL1) {
    // A warp asks for only 128 bytes, and the next request wants those that follow.
    asm volatile("cp.async.ca.shared.global.L2::256B [%0], [%1], 4;" ::"r"(address), "l"(from));
  } else {
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(address), "l"(from), "n"(Bytes));
  }
#else
  using Unit = Pack<unsigned, Bytes / 4>;
  *reinterpret_cast<Unit*>(to) = *reinterpret_cast<const Unit*>(from);
#endif
}

// Unless the source `exists`, this reads nothing and writes zeros.
template <int Bytes>
void start_copy_or_clear(char* to, const char* from, bool exists) {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(
                   static_cast<unsigned>(__cvta_generic_to_shared(to))),
               "l"(from), "n"(Bytes), "r"(exists ? Bytes : 0));
#else
  using Unit = Pack<unsigned, Bytes / 4>;
  *reinterpret_cast<Unit*>(to) = exists ? *reinterpret_cast<const Unit*>(from) : Unit{};
#endif
}

// Copies one word through a register. A multiprocessor keeps too few asynchronous copies of
// single words in flight to fill the memory's bandwidth.
inline void copy_word(char* to, const char* from) {
  *reinterpret_cast<unsigned*>(to) = __ldcg(reinterpret_cast<const unsigned*>(from));
}

// This says what a load may assume about the memory that it reads.
enum class Reading {
  kWritable,
  kReadOnly,   // No kernel writes it meanwhile, which holds for the next two as well.
  kOnce,       // It is the first to leave the caches.
  kScattered,  // The rest of its line is of no use to this block, so it is not kept in L1.
};

// Loads 4, 8 or 16 aligned bytes.
template <Reading How, class T>
T load_read_only(const T* address) {
  const auto load_as = [&]<class Words>(Words words) {
    const auto* const from = reinterpret_cast<const Words*>(address);
    if constexpr (How == Reading::kScattered) {
      words = __ldcg(from);
    } else {
      words = How == Reading::kOnce ? __ldcs(from) : __ldg(from);
    }
    T value;
    memcpy(&value, &words, sizeof(T));
    return value;
  };
  if constexpr (sizeof(T) == 16) {
    return load_as(uint4{});
  } else if constexpr (sizeof(T) == 8) {
    return load_as(uint2{});
  } else {
    return load_as(0U);
  }
}

// Counts round from 0 to `last`, and returns the count before. What the block has written up to its
// latest barrier is then visible to a block that counts later.
inline unsigned count_arrival(unsigned* counter, unsigned last) {
#if __CUDA_ARCH__ >= 700
  unsigned before = 0;
  asm volatile("atom.acq_rel.gpu.inc.u32 %0, [%1], %2;"
               : "=r"(before)
               : "l"(counter), "r"(last)
               : "memory");
#else
  __threadfence();
  const unsigned before = atomicInc(counter, last);
  __threadfence();
#endif
  return before;
}

// Returns the lanes of the warp whose value is this lane's.
inline unsigned lanes_with(int value) {
#if __CUDA_ARCH__ >= 700
  return __match_any_sync(kAllLanes, value);
#else
  unsigned lanes = 0;
  for (int lane = 0; lane < 32; ++lane) {
    lanes |= (__shfl_sync(kAllLanes, value, lane) == value ? 1U : 0U) << lane;
  }
  return lanes;
#endif
}

inline void prefetch(const char* address) {
  asm volatile("prefetch.L2 [%0];" ::"l"(address));
}

// Asks for a multiple of 16 bytes to be brought to L2, from the 16-byte boundary at or before
// `address`. It does nothing on GPUs before Hopper.
template <int Bytes>
void prefetch_stretch([[maybe_unused]] const char* address) {
#if __CUDA_ARCH__ >= 900
  const Word start = reinterpret_cast<Word>(address) / kVectorBytes * kVectorBytes;
  asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"(start), "n"(Bytes));
#endif
}

// Waits for the copies of every thread in the block.
inline void finish_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" ::: "memory");
#endif
  __syncthreads();
}

// Makes one group of the copies that this thread has started since the last group.
inline void close_copies() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

// Waits for all but the `Latest` groups of every thread in the block.
template <int Latest>
void finish_copies_but() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_group %0;" ::"n"(Latest) : "memory");
#endif
  __syncthreads();
}

// Hides a value from the compiler, which then computes it here and works nothing out from it.
template <class T>
T opaque(T value) {
  int words[sizeof(T) / sizeof(int)];
  memcpy(words, &value, sizeof(T));
#pragma unroll
  for (int& word : words) asm volatile("" : "+r"(word));
  memcpy(&value, words, sizeof(T));
  return value;
}

inline int warp_max(int value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(kAllLanes, value);
#else
  for (int distance = 16; distance > 0; distance /= 2) {
    value = max(value, __shfl_xor_sync(kAllLanes, value, distance));
  }
  return value;
#endif
}

// For a normal number, these are good to 22 bits in single precision and to about 20 in double.
inline float estimate_reciprocal(float x) {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}
inline double estimate_reciprocal(double x) {
  asm("rcp.approx.ftz.f64 %0, %0;" : "+d"(x));
  return x;
}

#if __CUDA_ARCH__ >= 900
// A warp adds A B to C, where A is 16 x 4 and B is 4 x 8. Lane 4g + t holds A(g, t) and A(g + 8,
// t), B(t, g), and columns 2t and 2t + 1 of rows g and g + 8 of C.
inline void tensor_multiply_add(double a_top, double a_bottom, double b, double& top_left,
                                double& top_right, double& bottom_left, double& bottom_right) {
  asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, "
      "{%0,%1,%2,%3};"
      : "+d"(top_left), "+d"(top_right), "+d"(bottom_left), "+d"(bottom_right)
      : "d"(a_top), "d"(a_bottom), "d"(b));
}

// Does the same for two neighbouring sums of each row, real or complex.
template <class T>
void multiply_add_on_cores(double upper, double lower, T right, T* top, T* bottom) {
  if constexpr (sizeof(T) > sizeof(double)) {
    tensor_multiply_add(upper, lower, right.re, top[0].re, top[1].re, bottom[0].re, bottom[1].re);
    tensor_multiply_add(upper, lower, right.im, top[0].im, top[1].im, bottom[0].im, bottom[1].im);
  } else {
    tensor_multiply_add(upper, lower, right, top[0], top[1], bottom[0], bottom[1]);
  }
}
#endif

}  // namespace ream::kernel
