// What the program and its libraries were linked to use, read from their dynamic symbol tables.
#pragma once

#include <cstdint>
#include <string_view>

namespace ream {

// These walk every loaded library, so keep the answer until count_library_loads() changes.
bool is_library_loaded(std::string_view file_prefix);

// Whether anything but the libraries whose files start with `provider` names a symbol that starts
// with `symbol_prefix`.
bool is_imported(std::string_view symbol_prefix, std::string_view provider);

std::uint64_t count_library_loads();

// The file name of the library that holds a function, without its folder.
std::string_view library_of(const void* function);

}  // namespace ream
