// The caller's OpenACC and OpenMP runtimes, found in the running process.
//
// Nearly every function of a runtime starts the GPU, and GCC's OpenACC stops the program if it
// finds that OpenMP has started it first. So a GPU that may not be running is asked about only
// where starting it can stop nothing.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/imports.hpp"

namespace ream::offload {

// kUnknown is for a GPU that does not exist, and for all of them until CUDA has been initialised.
enum class PrimaryContext { kUnknown, kIdle, kActive };

// What the CUDA driver says, which shows whether a runtime has started.
struct CudaState {
  bool thread_has_context = false;
  PrimaryContext (*primary_context)(int gpu) = nullptr;
  bool (*context_exists)(void* context) = nullptr;
};

// NVIDIA's compilers keep the mappings of both models in their OpenACC runtime.
enum class Model { kOpenacc, kOpenmp, kEither };

// One runtime's mappings to one GPU. Every call makes room for some, so nothing is initialised.
struct Table {
  // Where the GPU has a host byte: null if nowhere, and the same address if the two share it. GCC's
  // OpenMP counts the byte after a mapped array as part of it, so do not ask about an array's
  // first.
  std::byte* address_on_gpu(std::byte* address) const;

  Model model;
  int gpu;
  bool asks_openacc;
  const struct Runtime* runtime;
};

// A count of library loads at which the process had no runtime that could have mapped anything.
inline constinit std::atomic<std::uint64_t> loads_without_offload{~std::uint64_t{0}};

// Whether there are surely no Tables, as of the last count_library_loads(). Most calls end here.
inline bool is_absent() {
  return loads_without_offload.load(std::memory_order_relaxed) ==
         library_loads_counted.load(std::memory_order_relaxed);
}

// The tables that the calling thread may consult. They are good until the end of Ream's call.
class Tables {
 public:
  static constexpr std::size_t kMost = 4;

  // Call once. A runtime that was loaded since the last count_library_loads() is missed.
  void find(CudaState cuda);

  bool empty() const { return count_ == 0; }
  const Table* begin() const { return tables_.data(); }
  const Table* end() const { return tables_.data() + count_; }

 private:
  std::array<Table, kMost> tables_;
  std::size_t count_ = 0;
};

// Has GCC's OpenACC, if the program uses it, report from now on when any thread uses a GPU. That
// goes through the standard's interface for profilers.
void watch_gcc_openacc(void* (*thread_context)());

// The CUDA stream of async(async), which is created if need be, and null for CUDA's default stream.
// There is none if the program has no OpenACC or runs it on the host.
std::optional<void*> openacc_stream(int async);

}  // namespace ream::offload
