// cuSolverDx as a peer. It has device functions alone, so bench/cusolverdx/build.py builds a kernel
// around one for each operation, type and size, and this loads those that it finds.
#pragma once

#include "peers.hpp"

namespace ream::bench {

class CusolverDx {
 public:
  static constexpr const char* kName = "cusolverdx";
  static constexpr bool kOnGpu = true;

  explicit CusolverDx(Libraries& libraries);
  std::string version() const;

  // In one form a block works together, and in the other each thread takes a member. The result is
  // empty if the folder lacks the kernel.
  Run prepare(const Call& call, bool per_thread, Positions at) const;

 private:
  std::string folder_;
  void* stream_;
};

template <const Positions& At, bool PerThread>
Run by_cusolverdx(const CusolverDx& library, const Call& call) {
  return library.prepare(call, PerThread, At);
}

}  // namespace ream::bench
