// Raw memory of each kind that a caller may hand to Ream.
#pragma once

#include <ream/ream.h>

#include <cstddef>
#include <cstdint>
#include <memory>

namespace ream::test {

enum class Place { kHost, kGpu, kManaged, kPinned };

using Memory = std::shared_ptr<std::byte>;

// Throws, with Ream's message, unless the status is the expected one.
void require_status(ream_status status, ream_status expected = REAM_SUCCESS);

// Aligned to 256 bytes.
Memory allocate(Place place, int64_t bytes);

// Between the host and the given place, in either direction. `bytes` is a multiple of 4.
void transfer(Place place, const std::byte* from, std::byte* to, int64_t bytes);

ream_counters counters();

}  // namespace ream::test
