// The text that `ream trace` prints.
#pragma once

#include <string>
#include <vector>

#include "log_reader.hpp"

namespace ream::trace {

std::string report_on(const std::vector<Log>& logs);

}  // namespace ream::trace
