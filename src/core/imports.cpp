#include "core/imports.hpp"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

#include <algorithm>
#include <mutex>
#include <string>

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

const link_map* link_map_of(void* handle) {
  const link_map* map = nullptr;
  dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map));
  return map;
}

}  // namespace

bool is_library_loaded(std::string_view file_prefix) {
  return any_library([&](const dl_phdr_info& library) {
    return file_name(library.dlpi_name).starts_with(file_prefix);
  });
}

bool is_imported(std::string_view symbol_prefix, std::string_view provider) {
  return any_library([&](const dl_phdr_info& library) {
    const std::string_view file = file_name(library.dlpi_name);
    return !file.starts_with(provider) && !file.starts_with("libream.so") &&
           symbol_names(library).find(symbol_prefix) != std::string_view::npos;
  });
}

std::uint64_t count_library_loads() {
  std::uint64_t loads = 0;
  any_library([&](const dl_phdr_info& library) {
    loads = library.dlpi_adds + library.dlpi_subs;
    library_loads_counted.store(loads, std::memory_order_relaxed);
    return true;
  });
  return loads;
}

std::string_view library_of(const void* function) {
  Dl_info found{};
  return dladdr(function, &found) != 0 ? file_name(found.dli_fname) : "";
}

LoadedLibrary::LoadedLibrary(void* handle) : handle_(handle, dlclose) {}

std::string_view LoadedLibrary::file() const {
  return file_name(link_map_of(handle_.get())->l_name);
}

bool LoadedLibrary::defines(const char* symbol) const {
  const void* const address = address_of(symbol);
  Dl_info found{};
  void* owner = nullptr;
  return address != nullptr && dladdr1(address, &found, &owner, RTLD_DL_LINKMAP) != 0 &&
         owner == link_map_of(handle_.get());
}

void* LoadedLibrary::address_of(const char* symbol) const {
  return dlsym(handle_.get(), symbol);
}

std::vector<LoadedLibrary> libraries_that_define(std::span<const char* const> any_of_symbols) {
  // The loader must not be called during a walk, since it takes its locks in the other order.
  std::vector<std::string> paths;
  any_library([&](const dl_phdr_info& library) {
    const std::string_view names = symbol_names(library);
    const auto is_named = [&](const char* symbol) {
      return names.find(symbol) != std::string_view::npos;
    };
    if (std::ranges::any_of(any_of_symbols, is_named)) paths.emplace_back(library.dlpi_name);
    return false;
  });
  std::vector<LoadedLibrary> found;
  for (const std::string& path : paths) {
    void* const handle = dlopen(path.empty() ? nullptr : path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (handle == nullptr) continue;
    LoadedLibrary library(handle);
    const auto is_defined = [&](const char* symbol) { return library.defines(symbol); };
    if (std::ranges::any_of(any_of_symbols, is_defined)) found.push_back(std::move(library));
  }
  return found;
}

}  // namespace ream
