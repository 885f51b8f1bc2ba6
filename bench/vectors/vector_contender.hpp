// A library whose vector or sparse calls are timed: Ream, or one of its peers.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "device.hpp"
#include "ream_queue.hpp"
#include "vector_problem.hpp"

namespace ream::bench {

// All on the device. scal and axpy work in place on `result`, and dot conjugates `first`.
struct VectorCall {
  VectorProblem problem;
  const std::byte* alpha;   // one for each member
  const std::byte* first;   // x, eval's a, or spmv's values
  const std::byte* second;  // y, eval's b, or spmv's x
  std::byte* result;
  const std::byte* row_start;  // counted from 0, like the columns
  const std::byte* columns;
};

// Failures throw.
class VectorContender {
 public:
  virtual ~VectorContender() = default;

  // Peers that share a name are ways to call one library, and the fastest counts.
  virtual std::string name() const = 0;

  virtual bool supports(const VectorProblem& problem) const = 0;

  // Does what a program would do once, and returns what is timed: the start of the work on the
  // device's stream. That must not outlive the contender.
  virtual Device::Action prepare(const VectorCall& call) = 0;

  // Reports what went wrong after the work was started.
  virtual void finish() {}
};

using VectorPeers = std::vector<std::unique_ptr<VectorContender>>;

std::unique_ptr<VectorContender> ream_vectors(ReamQueue queue);

// Each adds its library's contenders and returns its version, or throws.
std::string add_cublas_vectors(Device& device, VectorPeers& peers);
std::string add_cusparse(Device& device, VectorPeers& peers);
std::string add_openblas_vectors(VectorPeers& peers);
std::string add_eigen_sparse(VectorPeers& peers);

}  // namespace ream::bench
