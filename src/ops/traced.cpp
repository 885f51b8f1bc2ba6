#include "ops/traced.hpp"

#include "cpu/backend.hpp"
#include "ops/queue.hpp"

namespace ream {
namespace {

std::string shortest(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr};
}

// The host's copy speed is measured outside the call's time.
void add_host_rate(trace::Record& record) {
  if (record.device != kHost || record.rate() == 0) return;
  const trace::Working working(&record);
  record.copy_rate = cpu::copy_rate(record.threaded);
}

}  // namespace

std::shared_ptr<trace::Record> open_record(const char* routine, const Signature& signature) {
  std::shared_ptr<trace::Record> record = trace::begin_call(routine);
  const trace::Working working(record.get());
  for (const auto& [name, view] : signature.views) trace_view(name, view);
  const ream_options* const options = signature.options;
  record->batch_last = options != nullptr && options->axis_order == REAM_BATCH_LAST;
  record->start = trace::now();
  return record;
}

void close_record(std::shared_ptr<trace::Record> record, ream_status status) noexcept {
  trace::quietly([&] {
    record->seconds = trace::now() - record->start;
    if (status != REAM_SUCCESS) record->error = ream_error_message();
    add_host_rate(*record);
    trace::end_call(std::move(record));
  });
}

void trace_work(int device, std::int64_t floor_bytes, const ream_queue* queue) {
  trace::Record* const record = trace::current();
  if (record == nullptr) return;
  if (warmup_of(queue) != nullptr) {
    record->mode = trace::Mode::kWarmup;
    return;
  }
  record->device = device;
  record->floor_bytes += floor_bytes;
  if (queue != nullptr && device != kHost) record->mode = trace::Mode::kQueued;
}

void trace_view(const char* name, const ream_view* view) {
  trace::Record* const record = trace::current();
  if (record == nullptr || view == nullptr || view->type == REAM_BATCH_OBJECT) return;
  record->operands.push_back({name, *view});
}

void trace_operand(const Operand& operand) {
  ream_view view{operand.data, static_cast<ream_type>(operand.type), operand.rank, {}, {}};
  std::ranges::copy(operand.extent, view.extent);
  if (operand.table == nullptr) std::ranges::copy(operand.stride, view.stride);
  trace_view(operand.name, &view);
  if (operand.table != nullptr) trace_setting(operand.name, "batch object");
}

void trace_setting(const char* name, std::string text) {
  if (trace::Record* const record = trace::current()) {
    record->settings.push_back({name, std::move(text)});
  }
}

void trace_value(const char* name, Scalar value, Scalar usual) {
  if (trace::Record* const record = trace::current()) {
    std::erase_if(record->operands, [&](const trace::Array& array) { return array.name == name; });
  }
  if (value == usual) return;
  trace_setting(name, value.imag() == 0
                          ? shortest(value.real())
                          : concat('(', shortest(value.real()), ',', shortest(value.imag()), ')'));
}

}  // namespace ream
