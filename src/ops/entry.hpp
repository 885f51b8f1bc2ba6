// What every C entry point starts with: the wrapper that turns exceptions into a status, and the
// parsing of arguments that are not arrays.
#pragma once

#include <algorithm>
#include <cstring>

#include "core/broadcast.hpp"
#include "core/float_mode.hpp"

namespace ream {

// Stores the exception in flight as this thread's message.
ream_status record_failure(const char* routine) noexcept;

template <class Body>
ream_status guarded(const char* routine, const Body& body) noexcept {
  const DefaultFloatMode mode;
  try {
    body();
    return REAM_SUCCESS;
  } catch (...) {
    return record_failure(routine);
  }
}

struct Options {
  AxisOrder order = AxisOrder::kBatchFirst;
  int index_base = 0;
  ream_queue* queue = nullptr;
  const ream_view* mask = nullptr;
};

// No version of a size-tagged struct will be larger.
inline constexpr std::size_t kLargestSizeTag = 1024;

// Of options that have not been checked, and may never have been set. A program built before there
// was a mask has none.
inline const ream_view* mask_of(const ream_options* options) {
  const bool has_field = options != nullptr && options->size <= kLargestSizeTag &&
                         options->size >= offsetof(ream_options, mask) + sizeof(void*);
  return has_field ? options->mask : nullptr;
}

// The first refuses a mask.
Options check_options(const ream_options* options);
Options check_options_with_mask(const ream_options* options);

Transpose check_transpose(const char* name, ream_transpose letter);

// Refuses all but these two capitals and their small letters.
bool is_first_letter(const char* name, std::int32_t letter, char first, char second);

inline void require_pointer(const char* name, const void* pointer) {
  if (pointer == nullptr) fail(REAM_ERROR_ARGUMENT, name, " is null");
}

// Refuses a size tag that no version of the struct has had or will have.
void check_size_tag(const char* name, std::size_t size, std::size_t first_version);

// Fills in as much of a size-tagged struct as both the caller and this release know.
template <class Struct>
void write_tagged(const char* name, Struct* to, Struct from, std::size_t first_version) {
  require_pointer(name, to);
  check_size_tag(name, to->size, first_version);
  from.size = to->size;
  std::memcpy(to, &from, std::min(to->size, sizeof(Struct)));
}

}  // namespace ream
