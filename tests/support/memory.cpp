#include "support/memory.hpp"

#include <cstring>
#include <new>
#include <stdexcept>
#include <string>

#include "support/driver.hpp"

namespace ream::test {
namespace {

Memory allocate_with_driver(Place place, size_t bytes) {
  constexpr unsigned kAttachGlobal = 1;
  const ScopedContext primary(ScopedContext::kPrimary);
  std::byte* address = nullptr;
  if (place == Place::kManaged) {
    call_driver("cuMemAllocManaged", &address, bytes, kAttachGlobal);
  } else {
    call_driver("cuMemAllocHost_v2", &address, bytes);
  }
  return {address, [place](std::byte* memory) {
            const ScopedContext context(ScopedContext::kPrimary);
            call_driver(place == Place::kManaged ? "cuMemFree_v2" : "cuMemFreeHost", memory);
          }};
}

}  // namespace

void require_status(ream_status status, ream_status expected) {
  if (status == expected) return;
  throw std::runtime_error(
      "the status is " + std::to_string(status) + ", not " + std::to_string(expected) +
      (status == REAM_SUCCESS ? "" : std::string(": ") + ream_error_message()));
}

Memory allocate(Place place, int64_t bytes) {
  if (place == Place::kHost) {
    static constexpr std::align_val_t kAlignment{256};
    return {static_cast<std::byte*>(operator new(bytes, kAlignment)),
            [](std::byte* memory) { operator delete(memory, kAlignment); }};
  }
  if (place != Place::kGpu) return allocate_with_driver(place, bytes);
  void* address = nullptr;
  require_status(ream_allocate(&address, bytes, 0));
  return {static_cast<std::byte*>(address), ream_deallocate};
}

void transfer(Place place, const std::byte* from, std::byte* to, int64_t bytes) {
  if (place != Place::kGpu) {
    std::memcpy(to, from, bytes);
    return;
  }
  const int64_t words = bytes / 4;
  const ream_view source = ream_row_major(from, REAM_INT32, 1, &words);
  const ream_view target = ream_row_major(to, REAM_INT32, 1, &words);
  require_status(ream_copy(&source, &target, nullptr));
}

ream_counters counters() {
  ream_counters totals{};
  totals.size = sizeof(totals);
  require_status(ream_get_counters(&totals));
  return totals;
}

}  // namespace ream::test
