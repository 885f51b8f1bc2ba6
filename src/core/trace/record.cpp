#include "core/trace/record.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace ream::trace {
namespace {

thread_local Record* working_for = nullptr;
thread_local Record* in_part_of = nullptr;

}  // namespace

Seconds now() {
  return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

bool Record::is_cold() const {
  return std::ranges::any_of(events, [](const Event& event) {
    return event.kind == Kind::kCompile || event.kind == Kind::kLoad ||
           event.kind == Kind::kAllocation;
  });
}

double Record::rate() const {
  const Seconds taken = gpu ? gpu->seconds : device == kHost ? seconds : 0;
  return taken > 0 && error.empty() && !is_cold() ? static_cast<double>(floor_bytes) / taken : 0;
}

Record* current() {
  return working_for;
}

Working::Working(Record* record) : before_(std::exchange(working_for, record)) {}

Working::~Working() {
  working_for = before_;
}

InPart::InPart()
    : before_(std::exchange(in_part_of, working_for != nullptr ? working_for : in_part_of)) {}

InPart::~InPart() {
  in_part_of = before_;
}

void add(Event event) {
  const bool is_of_memory = event.kind == Kind::kAllocation || event.kind == Kind::kFree;
  Record* const record = working_for == nullptr && is_of_memory ? in_part_of : working_for;
  if (record == nullptr) return;
  const std::scoped_lock lock(record->mutex);
  const auto like = std::ranges::find_if(record->events, [&](const Event& earlier) {
    return earlier.kind == event.kind && earlier.what == event.what &&
           std::string_view(earlier.reason) == event.reason;
  });
  if (like == record->events.end()) {
    record->events.push_back(std::move(event));
    return;
  }
  ++like->count;
  like->bytes += event.bytes;
  like->seconds += event.seconds;
  like->end = event.end;
}

void set_path(const char* name) {
  if (working_for != nullptr) working_for->path = name;
}

void add_configuration(const std::string& fields) {
  if (working_for == nullptr || fields.empty()) return;
  std::vector<std::string>& known = working_for->configurations;
  if (std::ranges::find(known, fields) == known.end()) known.push_back(fields);
}

void add_location(const char* operand, const Location& location) {
  if (working_for == nullptr) return;
  for (Array& array : working_for->operands) {
    if (array.name == operand) array.location = location;
  }
}

}  // namespace ream::trace
