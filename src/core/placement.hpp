#pragma once

#include <optional>
#include <span>

#include "core/location.hpp"

namespace ream {

struct Placed {
  const char* name = "";
  Location location;
  bool may_be_on_host = false;
};

// The device on which a call with these operands runs, or an error that names the odd one out.
int choose_device(std::span<const Placed> operands, std::optional<int> queue_device);

}  // namespace ream
