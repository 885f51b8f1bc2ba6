// The trace as a file in Chrome's JSON array format, which Perfetto opens. An event goes to the
// file at once and on a line of its own, so a crash loses only the closing bracket. `ream warmup`
// reads these files in every later release: add to the format, but change nothing.
#pragma once

#include <map>
#include <set>

#include "core/trace/json.hpp"
#include "core/trace/record.hpp"

namespace ream::trace {

class Timeline {
 public:
  // Creates a new file, named after `stem`, the rank if there is one, and the process.
  Timeline(const std::string& stem, const std::string& rank);
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;
  ~Timeline();

  const std::string& path() const { return path_; }

  void add(const Record& record);
  void finish();

 private:
  void write(std::string_view text) const;
  void add_event(json::Members members, int track) const;
  int track_of(int device, const void* stream);

  std::string path_;
  int file_ = -1;
  int process_;
  std::map<std::pair<int, const void*>, int> tracks_;
  std::set<std::uint64_t> modules_;  // Their sources have been written.
};

}  // namespace ream::trace
