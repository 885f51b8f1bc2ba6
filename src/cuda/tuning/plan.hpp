#pragma once

#include <string>

namespace ream::cuda {

// A kernel's instantiation, ready to compile, and how to launch it.
struct KernelPlan {
  std::string name;
  std::string source;
  int threads = 0;
  int members = 0;         // per block
  int shared_bytes = 0;    // per block
  int optional_bytes = 0;  // more shared memory, for a tile that only some launches load
};

// The GPU that a plan is for, as its compute capability times ten.
struct Architecture {
  // Before Volta, a block has too little shared memory for the largest double complex plans.
  static constexpr int kOldest = 70;

  int sm = 0;

  // What a block may use on every GPU of this generation that Ream tells apart.
  int shared_limit() const { return (sm == 90 ? 200 : 64) << 10; }

  // Only here has the tensor cores' order of roundings been seen to be Ream's.
  bool has_exact_tensor_cores() const { return sm == 90; }
};

}  // namespace ream::cuda
