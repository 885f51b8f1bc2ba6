#include "cpu/openmp.hpp"

#include <dlfcn.h>

#include <array>
#include <cstdint>

#include "core/imports.hpp"

namespace ream::cpu {
namespace {

template <class Function>
bool find_global(const char* symbol, Function*& function) {
  function = reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, symbol));
  return function != nullptr;
}

Openmp find_openmp() {
  Openmp found;
  if (!find_global("omp_get_max_threads", found.max_threads) ||
      !find_global("omp_in_parallel", found.in_parallel)) {
    return {};
  }
  // A team that one runtime starts means nothing to another's omp_get_thread_num.
  const bool can_start_teams = find_global("omp_get_thread_num", found.thread_number) &&
                               find_global("omp_get_num_threads", found.team_size) &&
                               find_global("GOMP_parallel", found.parallel) &&
                               library_of(reinterpret_cast<void*>(found.parallel)) ==
                                   library_of(reinterpret_cast<void*>(found.thread_number));
  if (!can_start_teams) found.parallel = nullptr;
  return found;
}

void add_places(const LoadedLibrary& runtime, std::vector<int>& cpus) {
  int (*count_places)() = nullptr;
  int (*count_cpus)(int) = nullptr;
  void (*get_cpus)(int, int*) = nullptr;
  if (!runtime.bind(count_places, "omp_get_num_places") ||
      !runtime.bind(count_cpus, "omp_get_place_num_procs") ||
      !runtime.bind(get_cpus, "omp_get_place_proc_ids")) {
    return;
  }
  for (int place = 0; place < count_places(); ++place) {
    const std::size_t known = cpus.size();
    cpus.resize(known + count_cpus(place));
    get_cpus(place, cpus.data() + known);
  }
}

}  // namespace

// A runtime may be loaded at any time, and the loader then keeps it for as long as Ream.
const Openmp* callers_openmp() {
  thread_local Openmp found;
  thread_local std::uint64_t loads_seen = 0;
  if (found.max_threads == nullptr) {
    if (const std::uint64_t loads = count_library_loads(); loads != loads_seen) {
      found = find_openmp();
      loads_seen = loads;
    }
  }
  return found.max_threads != nullptr ? &found : nullptr;
}

std::vector<int> openmp_places() {
  std::vector<int> cpus;
  constexpr std::array kSymbols{"omp_get_place_proc_ids"};
  for (const LoadedLibrary& runtime : libraries_that_define(kSymbols)) add_places(runtime, cpus);
  return cpus;
}

}  // namespace ream::cpu
