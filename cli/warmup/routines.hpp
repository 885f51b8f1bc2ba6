// The routines of a trace.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "call.hpp"

namespace ream::warmup {

// Compiles the source that a trace's event of the name ream_module holds.
std::shared_ptr<const ream_module> module_from(const nlohmann::json& arguments);

void make_routine_call(const Call& call, ream_queue* queue);

}  // namespace ream::warmup
