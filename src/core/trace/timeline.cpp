#include "core/trace/timeline.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "core/trace/words.hpp"

namespace ream::trace {
namespace {

constexpr int kFormat = 1;
constexpr int kFirstGpuTrack = 1 << 30;  // This is larger than any thread's id.

[[noreturn]] void fail_on(const std::string& path) {
  fail(REAM_ERROR_FILE, "cannot write ", path, ": ", std::generic_category().message(errno));
}

std::string microseconds(Seconds seconds) {
  return fixed(seconds * 1e6, 3);
}

json::Members slice(std::string_view name, std::string_view category, Seconds start,
                    Seconds seconds) {
  return {{"ph", json::string("X")},
          {"name", json::string(name)},
          {"cat", json::string(category)},
          {"ts", microseconds(start)},
          {"dur", microseconds(seconds)}};
}

json::Members naming(std::string_view what, const json::Members& arguments) {
  return {
      {"ph", json::string("M")}, {"name", json::string(what)}, {"args", json::object(arguments)}};
}

std::string operand_json(const Array& array) {
  std::vector<std::string> extents;
  std::vector<std::string> strides;
  for (int axis = 0; axis < rank_of(array.view); ++axis) {
    extents.push_back(concat(array.view.extent[axis]));
    strides.push_back(concat(array.view.stride[axis]));
  }
  json::Members members{
      {"type", json::string(type_name(array.view))},
      {"extents", json::array(extents)},
      {"strides", json::array(strides)},
      {"address", json::string("0x" + hex(reinterpret_cast<std::uintptr_t>(array.view.data)))}};
  if (array.location) members.emplace_back("on", json::string(location_text(*array.location)));
  return json::object(members);
}

std::string kernels_json(const Record& record) {
  std::vector<std::string> kernels;
  for (const Event& event : record.events) {
    if (event.kind == Kind::kKernel) kernels.push_back(json::string(event_text(event)));
  }
  return json::array(kernels);
}

std::string call_json(const Record& record) {
  constexpr std::array kModes{"waited", "queued", "captured", "warmup"};
  json::Members operands;
  for (const Array& array : record.operands) operands.emplace_back(array.name, operand_json(array));
  json::Members settings;
  for (const Setting& setting : record.settings) {
    settings.emplace_back(setting.name, json::string(setting.value));
  }
  json::Members members{
      {"call", concat(record.number)},
      {"mode", json::string(kModes.at(static_cast<std::size_t>(record.mode)))},
      {"axis_order", json::string(record.batch_last ? "batch_last" : "batch_first")},
      {"operands", json::object(operands)},
      {"settings", json::object(settings)},
      {"kernels", kernels_json(record)},
      {"floor_bytes", concat(record.floor_bytes)}};
  if (record.source) {
    members.emplace_back("module", concat(record.source->number));
    members.emplace_back("routine",
                         json::string(concat(record.fortran_module, '.', record.routine)));
  }
  if (record.path != nullptr) {
    std::vector<std::string> configurations = record.configurations;
    for (std::string& fields : configurations) fields = json::string(fields);
    members.emplace_back("path", json::string(record.path));
    members.emplace_back("configurations", json::array(configurations));
  }
  if (record.rate() > 0 && record.copy_rate > 0) {
    members.emplace_back("share_of_copy_speed", fixed(record.rate() / record.copy_rate, 3));
  }
  if (!record.error.empty()) members.emplace_back("error", json::string(record.error));
  return json::object(members);
}

json::Members source_event(const RoutineSource& source) {
  std::vector<std::string> files;
  files.reserve(source.files.size());
  for (const auto& [name, text] : source.files)
    files.push_back(json::object({{"name", json::string(name)}, {"text", json::string(text)}}));
  return naming("ream_module", {{"module", concat(source.number)},
                                {"files", json::array(files)},
                                {"real_bytes", concat(source.real_bytes)},
                                {"integer_bytes", concat(source.integer_bytes)},
                                {"truth", concat(source.truth)}});
}

const char* category_of(Kind kind) {
  constexpr std::array kNames{"kernel", "compile", "load",    "allocation",
                              "free",   "copy",    "packing", "calibration"};
  return kNames.at(static_cast<std::size_t>(kind));
}

}  // namespace

Timeline::Timeline(const std::string& stem, const std::string& rank) : process_(getpid()) {
  // Processes on machines that share a folder may have the same id, so the name may be taken.
  for (int attempt = 0; file_ < 0; ++attempt) {
    path_ = concat(stem, rank.empty() ? "" : ".rank", rank, '.', process_,
                   attempt > 0 ? concat('-', attempt) : "", ".json");
    file_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file_ < 0 && errno != EEXIST) fail_on(path_);
  }
  const std::string name =
      concat(program_invocation_short_name, rank.empty() ? "" : " rank ", rank);
  json::Members first =
      naming("process_name", {{"name", json::string(name)}, {"ream_format", concat(kFormat)}});
  first.emplace_back("pid", concat(process_));
  write("[\n" + json::object(first));
}

Timeline::~Timeline() {
  close(file_);
}

void Timeline::write(std::string_view text) const {
  while (!text.empty()) {
    const ssize_t written = ::write(file_, text.data(), text.size());
    if (written < 0 && errno != EINTR) fail_on(path_);
    if (written > 0) text.remove_prefix(written);
  }
}

void Timeline::add_event(json::Members members, int track) const {
  members.emplace_back("pid", concat(process_));
  members.emplace_back("tid", concat(track));
  write(",\n" + json::object(members));
}

int Timeline::track_of(int device, const void* stream) {
  const auto [entry, is_new] =
      tracks_.try_emplace({device, stream}, kFirstGpuTrack + static_cast<int>(tracks_.size()));
  if (is_new) {
    const std::string name =
        concat(device_name(device), ", stream 0x", hex(reinterpret_cast<std::uintptr_t>(stream)));
    add_event(naming("thread_name", {{"name", json::string(name)}}), entry->second);
  }
  return entry->second;
}

void Timeline::add(const Record& record) {
  if (record.source && modules_.insert(record.source->number).second)
    add_event(source_event(*record.source), record.thread);
  json::Members call = slice(record.routine, "call", record.start, record.seconds);
  call.emplace_back("args", call_json(record));
  add_event(std::move(call), record.thread);
  for (const Event& event : record.events) {
    if (event.kind == Kind::kKernel) continue;
    json::Members deed =
        slice(event_text(event), category_of(event.kind), event.end - event.seconds, event.seconds);
    deed.emplace_back("args", json::object({{"call", concat(record.number)},
                                            {"count", concat(event.count)},
                                            {"bytes", concat(event.bytes)}}));
    add_event(std::move(deed), record.thread);
  }
  if (!record.gpu || !record.device) return;
  json::Members work = slice(record.routine, "gpu", record.gpu->start, record.gpu->seconds);
  work.emplace_back(
      "args", json::object({{"call", concat(record.number)}, {"kernels", kernels_json(record)}}));
  add_event(std::move(work), track_of(*record.device, record.gpu->stream));
}

void Timeline::finish() {
  write("\n]\n");
}

}  // namespace ream::trace
