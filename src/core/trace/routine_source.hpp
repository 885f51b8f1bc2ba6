#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ream::trace {

// This is what it takes to compile a module of routines again.
struct RoutineSource {
  struct File {
    std::string name, text;
  };

  std::uint64_t number = 0;  // No other module of the process has this one.
  std::vector<File> files;
  int real_bytes = 0, integer_bytes = 0, truth = 0;
};

}  // namespace ream::trace
