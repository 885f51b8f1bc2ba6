// Says what the library has just done, to the counters and to the trace.
#pragma once

#include "core/counters.hpp"
#include "core/trace/record.hpp"

namespace ream {

// A reason is a literal that follows "for" in an allocation, and stands alone in a copy.
inline void note_allocation(const Location& where, std::int64_t bytes, const char* reason) {
  ++totals.allocations;
  if (trace::is_on) trace::add({trace::Kind::kAllocation, place_name(where), reason, bytes});
}

inline void note_free(const Location& where, std::int64_t bytes, const char* reason) {
  ++totals.deallocations;
  if (trace::is_on) trace::add({trace::Kind::kFree, place_name(where), reason, bytes});
}

inline void note_copy(int from, int to, std::int64_t bytes, const char* reason) {
  if (from == kHost && to != kHost) totals.bytes_to_device += bytes;
  if (from != kHost && to == kHost) totals.bytes_to_host += bytes;
  if (!trace::is_on) return;
  trace::add({trace::Kind::kCopy, concat("from ", device_name(from), " to ", device_name(to)),
              reason, bytes});
}

inline void note_packing(std::int64_t bytes, const char* reason) {
  totals.bytes_packed += bytes;
  if (trace::is_on) trace::add({trace::Kind::kPacking, "", reason, bytes});
}

// Work that no counter has: a kernel of the CPU's, or a routine of its BLAS.
template <class... Parts>
void note_kernel(const Parts&... parts) {
  if (trace::is_on) trace::add({trace::Kind::kKernel, concat(parts...)});
}

inline void note_vendor_call(const char* routine) {
  ++totals.vendor_calls;
  note_kernel(routine);
}

}  // namespace ream
