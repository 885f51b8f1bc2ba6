#include "magma.hpp"

#include <stdexcept>

#include "cuda_libraries.hpp"

namespace ream::bench {

// Given no handles, the queue makes its own on the stream.
Magma::Magma(const std::string& path, const Device& device) : library({path}) {
  using QueueFromCuda = void(int device, void* stream, void* cublas, void* cusparse, void** queue,
                             const char* function, const char* file, int line);
  call_cuda(library, "magma_init");
  library.get<QueueFromCuda>("magma_queue_create_from_cuda_internal")(
      device.ream_number(), device.stream(), nullptr, nullptr, &queue, "Magma", "ream-bench", 0);
  if (queue == nullptr) throw std::runtime_error("MAGMA made no queue");
}

std::string Magma::version() const {
  int major = 0;
  int minor = 0;
  int patch = 0;
  library.get<void(int*, int*, int*)>("magma_version")(&major, &minor, &patch);
  return std::to_string(major) + "." + std::to_string(minor) + "." + std::to_string(patch);
}

}  // namespace ream::bench
