#include "core/offload.hpp"

#include <dlfcn.h>

#include "core/imports.hpp"

namespace ream::offload {
namespace {

constexpr std::string_view kGcc = "libgomp";

template <class Function>
Function* find(const char* symbol) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, symbol));
}

struct Openacc {
  bool exists() const {
    return context != nullptr && device_address != nullptr && stream != nullptr &&
           wait_all_async != nullptr;
  }

  // Null until this thread has used OpenACC on a GPU. It starts nothing.
  void* (*context)() = find<void*()>("acc_get_current_cuda_context");
  void* (*device_address)(void*) = find<void*(void*)>("acc_deviceptr");
  void* (*stream)(int) = find<void*(int)>("acc_get_cuda_stream");
  void (*wait_all_async)(int) = find<void(int)>("acc_wait_all_async");
};

const Openacc& openacc() {
  static const Openacc kFunctions;
  return kFunctions;
}

// The calls that GCC makes for `target data`. omp_get_mapped_ptr would do, but GCC 12 lacks it.
struct GccOpenmp {
  using Begin = void(int device, std::size_t count, void** addresses, std::size_t* sizes,
                     unsigned short* kinds);

  bool exists() const { return begin_data != nullptr && end_data != nullptr; }

  Begin* begin_data = find<Begin>("GOMP_target_data_ext");
  void (*end_data)() = find<void()>("GOMP_target_end_data");
};

const GccOpenmp& gcc_openmp() {
  static const GccOpenmp kFunctions;
  return kFunctions;
}

// Whether the program has target constructs, and GCC's runtime has gone looking for a GPU.
bool uses_gcc_openmp_offload() {
  thread_local std::uint64_t loads_seen = 0;
  thread_local bool answer = false;
  if (const std::uint64_t loads = count_library_loads(); loads != loads_seen) {
    answer = is_library_loaded("libgomp-plugin-nvptx") && is_imported("GOMP_target", kGcc);
    loads_seen = loads;
  }
  return answer && gcc_openmp().exists();
}

bool has_openacc() {
  if (!openacc().exists()) return false;
  return !library_of(reinterpret_cast<void*>(openacc().stream)).starts_with(kGcc) ||
         is_imported("GOACC_", kGcc) || openacc().context() != nullptr;
}

void* openmp_copy_of(void* address) {
  constexpr int kDefaultDevice = -1;
  constexpr unsigned short kUseDevicePointerIfPresent = 16;
  void* translated = address;
  std::size_t size = 0;
  unsigned short kind = kUseDevicePointerIfPresent;
  gcc_openmp().begin_data(kDefaultDevice, 1, &translated, &size, &kind);
  gcc_openmp().end_data();
  return translated;
}

}  // namespace

// GCC keeps one table of mappings for both models, so OpenACC answers for a program that has both.
std::optional<Model> model_in_use() {
  if (openacc().exists() && openacc().context() != nullptr) return Model::kOpenacc;
  if (uses_gcc_openmp_offload()) return Model::kOpenmp;
  return {};
}

std::byte* device_copy_of(Model model, std::byte* address) {
  void* const copy =
      model == Model::kOpenacc ? openacc().device_address(address) : openmp_copy_of(address);
  return copy != address ? static_cast<std::byte*>(copy) : nullptr;
}

std::optional<void*> openacc_stream(int async) {
  if (!has_openacc()) return {};
  // Any such question starts OpenACC, and unlike acc_init it may be asked twice.
  openacc().device_address(&async);
  if (openacc().context() == nullptr) return {};
  // A queue gets its stream with its first operation, and this one costs least.
  if (openacc().stream(async) == nullptr) openacc().wait_all_async(async);
  return openacc().stream(async);
}

}  // namespace ream::offload
