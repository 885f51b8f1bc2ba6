// Reads the logs that the traced processes left.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "log_format.hpp"

namespace ream::trace {

// A module's path, and the address of a call in it.
using Frame = std::pair<std::string, std::uint64_t>;
using Frames = std::vector<Frame>;

struct LoggedSite {
  Site counts;
  Frames stack;  // innermost first
};

struct Log {
  Header header;
  std::map<std::uint64_t, LoggedSite> sites;  // by offset
};

// A log that was cut short gives the sites that are whole.
std::vector<Log> read_logs(const std::string& folder);

}  // namespace ream::trace
