// What every C entry point starts with: the wrapper that turns exceptions into a status, and the
// parsing of arguments that are not arrays.
#pragma once

#include <algorithm>
#include <cstring>
#include <utility>

#include "api/description.hpp"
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

// A field of options that have not been checked, and may never have been set. It is zero if the
// caller's struct ends before that field.
template <class T>
T field_in(const ream_options* options, T ream_options::* field) {
  if (options == nullptr || options->size > kLargestSizeTag) return {};
  const auto* const start = reinterpret_cast<const std::byte*>(options);
  const auto* const end = reinterpret_cast<const std::byte*>(&(options->*field) + 1);
  return std::cmp_less_equal(end - start, options->size) ? options->*field : T{};
}

// A field that is too large for a letter must not turn into one.
inline std::int32_t letter_in(const ream_options* options, std::int64_t ream_options::* field) {
  return static_cast<std::int32_t>(
      std::clamp<std::int64_t>(field_in(options, field), INT32_MIN, INT32_MAX));
}

Options check_options(const ream_options* options, api::Extras taken = 0);

// A caller's device number as the host or a GPU that exists, with REAM_DEFAULT_DEVICE resolved.
int check_device(int device);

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
