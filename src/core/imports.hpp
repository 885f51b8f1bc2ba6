// What the program and its libraries were linked to use, read from their dynamic symbol tables.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace ream {

// These walk every loaded library, so keep the answer until count_library_loads() changes.
bool is_library_loaded(std::string_view file_prefix);

// Whether anything but Ream and the libraries whose files start with `provider` names a symbol that
// has `symbol_prefix` in it.
bool is_imported(std::string_view symbol_prefix, std::string_view provider);

// This grows whenever a library is loaded or unloaded.
std::uint64_t count_library_loads();

// The greatest that any thread has counted, which takes no lock to read.
inline constinit std::atomic<std::uint64_t> library_loads_counted{0};

// The file name of the library that holds a function, without its folder.
std::string_view library_of(const void* function);

// A library that someone else has loaded, perhaps for their own use alone. It stays loaded for as
// long as this lives.
class LoadedLibrary {
 public:
  explicit LoadedLibrary(void* handle);

  bool operator==(const LoadedLibrary&) const = default;

  // Returns the file's name without its folder.
  std::string_view file() const;

  // Whether the symbol is this library's own, and not that of one which it needs.
  bool defines(const char* symbol) const;

  // Whether the library, or one that it needs, has the function.
  template <class Function>
  bool bind(Function*& function, const char* symbol) const {
    function = reinterpret_cast<Function*>(address_of(symbol));
    return function != nullptr;
  }

 private:
  void* address_of(const char* symbol) const;

  std::unique_ptr<void, int (*)(void*)> handle_;
};

std::vector<LoadedLibrary> libraries_that_define(std::span<const char* const> any_of_symbols);

}  // namespace ream
