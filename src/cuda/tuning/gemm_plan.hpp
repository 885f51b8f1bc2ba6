#pragma once

#include <vector>

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

struct GemmTuning {
  int height = 1;  // of a thread's rectangle of sums
  int width = 1;
  bool tensor = false;  // use the tensor cores
  int per_round = 1;    // members that a block computes at once
  int rounds = 1;
  int blocks = 1;  // that a multiprocessor must have registers for
  bool widest_copies = false;
  bool via_registers = false;  // for interleaved matrices

  bool operator==(const GemmTuning&) const = default;
};

int threads_per_member(const KernelShape& shape, const GemmTuning& tuning);

// The rectangles worth trying, best first by a count of arithmetic and shared-memory cycles.
std::vector<GemmTuning> ranked_rectangles(const KernelShape& shape, Architecture architecture);

// Fills in a block of about `threads` threads that loads about `bytes` bytes or more.
GemmTuning with_block(const KernelShape& shape, GemmTuning tuning, int threads, int bytes);

KernelPlan plan_gemm(const KernelShape& shape, const GemmTuning& tuning);

// The measured tuning if there is one, else the best estimate.
GemmTuning gemm_tuning(const KernelShape& shape, Architecture architecture);

// With that tuning, cut down to the GPU's shared memory.
KernelPlan plan_gemm(const KernelShape& shape, Architecture architecture);

}  // namespace ream::cuda
