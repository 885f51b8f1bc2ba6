#include "core/imports.hpp"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

#include <mutex>
#include <span>

namespace ream {
namespace {

// glibc leaves its list of libraries locked for good in a child that is forked during a walk.
constinit std::mutex walking;

// The first to be registered locks last, so Ream's other fork handlers may still walk the list.
[[gnu::constructor(101)]] void keep_forks_out_of_walks() {
  const auto unlock = [] { walking.unlock(); };
  pthread_atfork([] { walking.lock(); }, unlock, unlock);
}

template <class Predicate>
bool any_library(Predicate predicate) {
  const auto visit = [](dl_phdr_info* library, std::size_t /*size*/, void* data) {
    return (*static_cast<Predicate*>(data))(*library) ? 1 : 0;
  };
  const std::scoped_lock lock(walking);
  return dl_iterate_phdr(visit, &predicate) != 0;
}

std::string_view file_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

// The names of a library's dynamic symbols, each ending in a null character.
std::string_view symbol_names(const dl_phdr_info& library) {
  std::uintptr_t address = 0;
  std::size_t size = 0;
  for (const auto& segment : std::span(library.dlpi_phdr, library.dlpi_phnum)) {
    if (segment.p_type != PT_DYNAMIC) continue;
    const auto* entry = reinterpret_cast<const ElfW(Dyn)*>(library.dlpi_addr + segment.p_vaddr);
    for (; entry->d_tag != DT_NULL; ++entry) {
      if (entry->d_tag == DT_STRTAB) address = entry->d_un.d_ptr;
      if (entry->d_tag == DT_STRSZ) size = entry->d_un.d_val;
    }
  }
  if (address == 0) return {};
  // The loader has relocated the entry, unless the table is read-only.
  if (address < library.dlpi_addr) address += library.dlpi_addr;
  return {reinterpret_cast<const char*>(address), size};
}

}  // namespace

bool is_library_loaded(std::string_view file_prefix) {
  return any_library([&](const dl_phdr_info& library) {
    return file_name(library.dlpi_name).starts_with(file_prefix);
  });
}

bool is_imported(std::string_view symbol_prefix, std::string_view provider) {
  return any_library([&](const dl_phdr_info& library) {
    return !file_name(library.dlpi_name).starts_with(provider) &&
           symbol_names(library).find(symbol_prefix) != std::string_view::npos;
  });
}

std::uint64_t count_library_loads() {
  std::uint64_t loads = 0;
  any_library([&](const dl_phdr_info& library) {
    loads = library.dlpi_adds;
    return true;
  });
  return loads;
}

std::string_view library_of(const void* function) {
  Dl_info found{};
  return dladdr(function, &found) != 0 ? file_name(found.dli_fname) : "";
}

}  // namespace ream
