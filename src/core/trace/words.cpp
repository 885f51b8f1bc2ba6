#include "core/trace/words.hpp"

#include <algorithm>
#include <span>

#include "core/dtype.hpp"

namespace ream::trace {
namespace {

// Prints at least three digits, in the largest unit in which the value is at least 1.
std::string scaled(double value, double step, std::span<const char* const> units) {
  std::size_t unit = 0;
  for (; value >= step && unit + 1 < units.size(); ++unit) value /= step;
  return concat(fixed(value, value >= 100 ? 0 : value >= 10 ? 1 : 2), ' ', units[unit]);
}

std::string deed_text(const Event& event) {
  const std::string bytes = event.bytes > 0 ? bytes_text(event.bytes) : "memory";
  switch (event.kind) {
    case Kind::kCompile:
      return concat("compiled ", event.what, " in ", time_text(event.seconds), ": ", event.reason);
    case Kind::kLoad:
      return concat("loaded ", event.what, " in ", time_text(event.seconds), ": ", event.reason);
    case Kind::kAllocation:
      return concat("allocated ", bytes, ' ', event.what, ", for ", event.reason);
    case Kind::kFree:
      return concat("freed ", bytes, ' ', event.what, ", which held ", event.reason);
    case Kind::kCopy:
      return concat("copied ", bytes, ' ', event.what, ": ", event.reason);
    case Kind::kPacking:
      return concat("moved ", bytes, " through scratch: ", event.reason);
    case Kind::kCalibration:
      return concat("timed a copy on ", event.what, ", to give shares of its speed");
    default:
      return event.what;
  }
}

}  // namespace

std::string fixed(double value, int decimals) {
  std::array<char, 64> digits{};
  const auto [end, error] =
      std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals);
  return error == std::errc() ? std::string(digits.data(), end) : "0";
}

std::string time_text(Seconds seconds) {
  return scaled(seconds * 1e6, 1000, std::array{"us", "ms", "s"});
}

std::string bytes_text(std::int64_t bytes) {
  if (bytes < 1024) return concat(bytes, " bytes");
  return scaled(static_cast<double>(bytes) / 1024, 1024, std::array{"KiB", "MiB", "GiB", "TiB"});
}

std::string rate_text(double bytes_per_second) {
  return scaled(bytes_per_second / 1e6, 1000, std::array{"MB/s", "GB/s"});
}

int rank_of(const ream_view& view) {
  return std::clamp<int>(view.rank, 0, REAM_MAX_RANK);
}

const char* type_name(const ream_view& view) {
  return is_dtype(view.type) || view.type == REAM_BOOL ? name_of(static_cast<Dtype>(view.type))
                                                       : "unknown";
}

std::string location_text(const Location& location) {
  if (location.memory == Memory::kDevice) return concat("gpu", location.device);
  if (location.memory == Memory::kManaged) return "managed";
  return location.memory == Memory::kPinned ? "pinned" : "host";
}

std::string event_text(const Event& event) {
  return concat(deed_text(event), event.count > 1 ? concat(" (", event.count, " times)") : "");
}

}  // namespace ream::trace
