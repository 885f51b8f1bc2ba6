// Turns addresses into functions and source lines, with binutils' addr2line.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "log_reader.hpp"

namespace ream::trace {

// A field that is unknown is empty or 0.
struct Source {
  std::string function;
  std::string file;
  int line = 0;
};

// A frame has several sources where calls were inlined, innermost first.
using Symbols = std::map<Frame, std::vector<Source>>;

// Fills in the sources of every frame in `symbols`. Each gets at least one.
void look_up(Symbols& symbols);

}  // namespace ream::trace
