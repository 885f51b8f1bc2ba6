// Finds the OpenACC and OpenMP runtimes among the loaded libraries, and calls none of them.
#pragma once

#include <atomic>
#include <span>

#include "core/imports.hpp"

namespace ream::offload {

struct Openacc {
  // This is the start of acc_prof_info.
  struct Event {
    int type, valid_bytes, version, device_type, device_number;
  };
  using Watcher = void (*)(const Event*, void* details, void* api);

  explicit Openacc(const LoadedLibrary& library);

  int (*is_present)(void*, std::size_t) = nullptr;
  void* (*device_address)(void*) = nullptr;
  int (*device_type)() = nullptr;
  int (*device_number)(int type) = nullptr;
  // A static runtime may lack the rest.
  void (*watch)(int event, Watcher, int action) = nullptr;
  void* (*context)() = nullptr;
  // NVIDIA's runtime takes a long. GCC's takes an int, which it finds in the same register.
  void* (*stream)(long async) = nullptr;
  void (*wait_all_async)(long async) = nullptr;
  bool exists = false;
  bool has_streams = false;
};

struct Openmp {
  explicit Openmp(const LoadedLibrary& library);

  int (*count_devices)() = nullptr;
  int (*default_device)() = nullptr;
  int (*is_present)(const void*, int device) = nullptr;
  void* (*mapped_address)(const void*, int device) = nullptr;
  // GCC 12 lacks that one, so these are the calls that it makes for `target data`.
  void (*begin_data)(int device, std::size_t count, void** addresses, std::size_t* sizes,
                     unsigned short* kinds) = nullptr;
  void (*end_data)() = nullptr;
  bool exists = false;
};

// A runtime's library. It stays loaded, and this is never freed.
struct Runtime {
  enum class Maker { kGcc, kLlvm, kOther };

  explicit Runtime(const LoadedLibrary& library);

  Maker maker;
  Openacc openacc;
  Openmp openmp;

  // The GPU on which some thread has been seen to run GCC's runtime, for each model.
  mutable std::atomic<int> openacc_gpu{-1};
  mutable std::atomic<int> openmp_gpu{-1};
  mutable std::atomic<void*> openacc_context{nullptr};
};

// The runtimes, and what the rest of the process was linked to do with them.
struct Survey {
  static constexpr std::size_t kMostRuntimes = 4;

  std::span<const Runtime* const> runtimes() const { return {found.data(), count}; }

  std::uint64_t loads = 0;  // count_library_loads() at the time
  std::array<const Runtime*, kMostRuntimes> found{};
  std::size_t count = 0;
  bool gcc_has_looked_for_gpus = false;
  bool uses_gcc_openacc = false;
  bool uses_gcc_openmp = false;
  bool counts_gpus = false;
  bool may_start_openacc = false;
  bool may_shut_openacc_down = false;
  bool uses_llvm_openmp = false;
};

// The calling thread's survey, which is renewed if it is older than this count of loads.
const Survey& survey(std::uint64_t loads);

}  // namespace ream::offload
