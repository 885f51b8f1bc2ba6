// The wrapper of the entry points that do work: guarded(), with an NVTX range and the trace.
#pragma once

#include <initializer_list>

#include "core/trace/record.hpp"
#include "cuda/backend.hpp"
#include "ops/entry.hpp"

namespace ream {

// A call's arguments as the caller gave them, unchecked. A null view is left out.
struct Signature {
  struct View {
    const char* name;
    const ream_view* view;
  };

  // NOLINTNEXTLINE(readability-redundant-member-init): else -Wextra warns where it is left out.
  std::initializer_list<View> views = {};
  const ream_options* options = nullptr;
};

std::shared_ptr<trace::Record> open_record(const char* routine, const Signature& signature);
void close_record(std::shared_ptr<trace::Record> record, ream_status status) noexcept;

template <class Body>
ream_status traced(const char* routine, const Signature& signature, const Body& body) noexcept {
  const cuda::ProfilerRange range(routine);
  if (!trace::is_on) [[likely]] {
    return guarded(routine, body);
  }
  std::shared_ptr<trace::Record> record;
  const ream_status status = guarded(routine, [&] {
    record = open_record(routine, signature);
    const trace::Working working(record.get());
    body();
  });
  if (record) close_record(std::move(record), status);
  return status;
}

// This is guarded() for a step before a call. The trace hears of it only if it fails.
template <class Body>
ream_status traced_if_refused(const char* routine, const Body& body) noexcept {
  const ream_status status = guarded(routine, body);
  if (status == REAM_SUCCESS || !trace::is_on) return status;
  trace::quietly([&] { close_record(open_record(routine, {}), status); });
  return status;
}

// Tells the trace where a call runs, and the least that it must move.
void trace_work(int device, std::int64_t floor_bytes, const ream_queue* queue);

// These add what a Signature cannot hold. A batch object's view is passed over, since it is traced
// once its members are known.
void trace_view(const char* name, const ream_view* view);
void trace_operand(const Operand& operand);
void trace_setting(const char* name, std::string text);

// Replaces a scalar that was read on the host by a setting, or by nothing if it is the usual value.
void trace_value(const char* name, Scalar value, Scalar usual);

}  // namespace ream
