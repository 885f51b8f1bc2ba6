// What the trace knows about one call. The call's thread fills it in, and it is written out when
// its last owner lets go: the call itself, or a queue that has yet to time the call's work.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/float_mode.hpp"
#include "core/location.hpp"
#include "core/trace/routine_source.hpp"

namespace ream::trace {

// This says whether REAM_TRACE asks for a trace. It is set while the library loads.
inline constinit bool is_on = false;

using Seconds = double;

// Reads the monotonic clock, which all processes of a machine share.
Seconds now();

enum class Kind {
  kKernel,
  kCompile,
  kLoad,
  kAllocation,
  kFree,
  kCopy,
  kPacking,
  kCalibration,
};

struct Event {
  Kind kind = Kind::kKernel;
  std::string what;
  const char* reason = "";
  std::int64_t bytes = 0;
  Seconds seconds = 0;
  Seconds end = now();
  std::int64_t count = 1;  // Equal events are counted as one, with their bytes and seconds summed.
};

struct Array {
  std::string name;
  ream_view view{};
  std::optional<Location> location = std::nullopt;
};

struct Setting {
  std::string name;
  std::string value;
};

struct GpuWork {
  Seconds start = 0;
  Seconds seconds = 0;
  const void* stream = nullptr;
};

enum class Mode { kWaited, kQueued, kCaptured, kWarmup };

struct Record : std::enable_shared_from_this<Record> {
  // A call is cold if it compiled, loaded or allocated something that later calls will reuse.
  bool is_cold() const;

  // Returns the call's bytes per second, or 0 if it failed, was cold or was not timed.
  double rate() const;

  std::int64_t number = 0;
  const char* routine = "";
  int thread = 0;
  bool batch_last = false;
  std::vector<Array> operands;
  std::vector<Setting> settings;
  // A call of a user's routine has its source, and the name of the Fortran module that holds it.
  std::shared_ptr<const RoutineSource> source;
  std::string fortran_module;

  const char* path = nullptr;               // the one that its backend chose
  std::vector<std::string> configurations;  // one for each kernel that has one, as name=value pairs
  Mode mode = Mode::kWaited;
  std::optional<int> device;     // This is where the call ran.
  std::int64_t floor_bytes = 0;  // This counts each input read once and each output written once.
  bool stays_on_device = true;   // Only then is the call compared with the device's copy speed.
  bool threaded = false;         // The call used several threads of the CPU.
  double copy_rate = 0;
  Seconds start = 0;
  Seconds seconds = 0;  // This is the time until the call returned.
  std::optional<GpuWork> gpu;
  std::string error;

  std::mutex mutex;  // This guards the events, which a call's helper threads also add to.
  std::vector<Event> events;
};

// Returns a new record for a call that starts now.
std::shared_ptr<Record> begin_call(const char* routine);

// Lets go of the record of a call that has returned. If a queue still holds it at exit, it is
// written then.
void end_call(std::shared_ptr<Record> record);

// Runs a part of the trace's own work, whose failure must not change a call's outcome.
void quietly(const auto& body) noexcept {
  const DefaultFloatMode mode;
  try {
    body();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the host is out of memory.
  }
}

// Returns the record of the call that this thread works for, or null if the trace is off.
Record* current();

// While this object lives, the thread's events go to the given record, or nowhere if that is null.
class Working {
 public:
  explicit Working(Record* record);
  Working(const Working&) = delete;
  Working& operator=(const Working&) = delete;
  ~Working();

 private:
  Record* before_;
};

// While this object lives, the thread works on one of many parts of a call, and the record hears
// only what it allocates and frees.
class InPart {
 public:
  InPart();
  InPart(const InPart&) = delete;
  InPart& operator=(const InPart&) = delete;
  ~InPart();

 private:
  Record* before_;
  Working untraced_{nullptr};
};

// These do nothing outside a traced call.
void add(Event event);
void set_path(const char* name);
void add_configuration(const std::string& fields);
void add_location(const char* operand, const Location& location);

}  // namespace ream::trace
