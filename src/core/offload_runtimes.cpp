#include "core/offload_runtimes.hpp"

#include <algorithm>
#include <mutex>

// A linker exports what a library refers to, so these references bring a runtime that is linked
// statically into sight. They are weak and never called, so they load and link nothing.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
using Unused = void();
[[gnu::weak]] Unused acc_is_present, acc_deviceptr, acc_get_device_type, acc_get_device_num,
    acc_get_current_cuda_context, acc_get_cuda_stream, acc_wait_all_async, acc_prof_register,
    omp_get_num_devices, omp_get_default_device, omp_target_is_present, omp_get_mapped_ptr,
    GOACC_data_start, GOMP_offload_register_ver, GOMP_target_data_ext, GOMP_target_end_data;
}
// NOLINTEND(readability-identifier-naming)

namespace ream::offload {
namespace {

[[gnu::used]] constexpr std::array kExportedFromPrograms{acc_is_present,
                                                         acc_deviceptr,
                                                         acc_get_device_type,
                                                         acc_get_device_num,
                                                         acc_get_current_cuda_context,
                                                         acc_get_cuda_stream,
                                                         acc_wait_all_async,
                                                         acc_prof_register,
                                                         omp_get_num_devices,
                                                         omp_get_default_device,
                                                         omp_target_is_present,
                                                         omp_get_mapped_ptr,
                                                         GOACC_data_start,
                                                         GOMP_offload_register_ver,
                                                         GOMP_target_data_ext,
                                                         GOMP_target_end_data};

constexpr std::string_view kGccFile = "libgomp";
constexpr std::string_view kLlvmFile = "libomptarget";

// The program's own file has no name.
bool is_static_gcc(const LoadedLibrary& library) {
  return library.file().empty() && library.defines("GOMP_offload_register_ver");
}

Runtime::Maker maker_of(const LoadedLibrary& library) {
  if (is_static_gcc(library)) return Runtime::Maker::kGcc;
  // Other runtimes are installed under the name of GCC's too.
  if (library.file().starts_with(kGccFile) && library.defines("GOACC_parallel")) {
    return Runtime::Maker::kGcc;
  }
  return library.file().starts_with(kLlvmFile) ? Runtime::Maker::kLlvm : Runtime::Maker::kOther;
}

// One Runtime for each library, whichever thread finds it first.
const Runtime* runtime_in(LoadedLibrary library) {
  struct Known {
    LoadedLibrary library;
    Runtime runtime{library};
    Known* next = nullptr;
  };
  static std::atomic<Known*> first{nullptr};
  for (const Known* known = first; known != nullptr; known = known->next) {
    if (known->library == library) return &known->runtime;
  }
  auto* const known = new Known{.library = std::move(library)};
  while (!first.compare_exchange_weak(known->next, known)) {
  }
  return &known->runtime;
}

Survey take_survey(std::uint64_t loads) {
  Survey survey{.loads = loads};
  constexpr std::array kTelltales{"acc_deviceptr", "omp_get_mapped_ptr",
                                  "GOMP_offload_register_ver"};
  bool has_static_gcc = false;
  for (LoadedLibrary& library : libraries_that_define(kTelltales)) {
    if (survey.count == survey.found.size()) break;
    // GCC's plug-in loads the shared runtime even beside a static one, which leaves it idle.
    if (has_static_gcc && maker_of(library) == Runtime::Maker::kGcc) continue;
    has_static_gcc |= is_static_gcc(library);
    survey.found[survey.count++] = runtime_in(std::move(library));
  }
  if (survey.count == 0) return survey;
  survey.gcc_has_looked_for_gpus = is_library_loaded("libgomp-plugin-nvptx");
  survey.uses_gcc_openacc = is_imported("GOACC_", kGccFile);
  survey.uses_gcc_openmp = is_imported("GOMP_target", kGccFile);
  survey.counts_gpus = is_imported("_get_num_devices", kGccFile);
  survey.may_start_openacc = survey.uses_gcc_openacc || is_imported("acc_init", kGccFile);
  survey.may_shut_openacc_down = is_imported("acc_shutdown", kGccFile);
  survey.uses_llvm_openmp = is_imported("__tgt_register_lib", kLlvmFile);
  return survey;
}

// A survey reads every library's names, so a new thread takes over another's. No thread waits for
// the lock, since it may have been taken before a fork, and none holds it while it calls the
// loader.
[[gnu::noinline]] Survey shared_survey(std::uint64_t loads) {
  static constinit std::mutex mutex;
  static constinit Survey latest;
  if (const std::unique_lock lock(mutex, std::try_to_lock); lock && latest.loads >= loads) {
    return latest;
  }
  const Survey survey = take_survey(loads);
  if (const std::unique_lock lock(mutex, std::try_to_lock); lock) latest = survey;
  return survey;
}

}  // namespace

Openacc::Openacc(const LoadedLibrary& library) {
  exists = library.defines("acc_deviceptr") && library.bind(is_present, "acc_is_present") &&
           library.bind(device_address, "acc_deviceptr") &&
           library.bind(device_type, "acc_get_device_type") &&
           library.bind(device_number, "acc_get_device_num");
  library.bind(watch, "acc_prof_register");
  has_streams = exists && library.bind(context, "acc_get_current_cuda_context") &&
                library.bind(stream, "acc_get_cuda_stream") &&
                library.bind(wait_all_async, "acc_wait_all_async");
}

Openmp::Openmp(const LoadedLibrary& library) {
  const bool knows_devices = library.bind(count_devices, "omp_get_num_devices") &&
                             library.bind(default_device, "omp_get_default_device");
  exists = (knows_devices || is_static_gcc(library)) &&
           library.bind(is_present, "omp_target_is_present") &&
           (library.bind(mapped_address, "omp_get_mapped_ptr") ||
            (maker_of(library) == Runtime::Maker::kGcc &&
             library.bind(begin_data, "GOMP_target_data_ext") &&
             library.bind(end_data, "GOMP_target_end_data")));
}

Runtime::Runtime(const LoadedLibrary& library)
    : maker(maker_of(library)), openacc(library), openmp(library) {}

const Survey& survey(std::uint64_t loads) {
  thread_local constinit Survey mine;
  if (mine.loads == 0 || mine.loads < loads) [[unlikely]] {
    mine = shared_survey(count_library_loads());
  }
  return mine;
}

}  // namespace ream::offload
