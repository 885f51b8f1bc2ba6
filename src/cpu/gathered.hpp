// Where no kernel can take a product's batch objects in place, this copies their members next to
// each other, a cache's worth at a time, and runs them as a packed batch.
#pragma once

#include <span>

#include "core/problems.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

// An operand of the problem that stands for each part in turn. It starts as the whole batch's.
struct GatheredOperand {
  Matrices* matrices;
  bool is_read = true;
  bool is_written = false;
};

// Points `batch` and the operands at copies of each few members in [first, last), and calls
// run_part(0, their count).
Outcome run_gathered(Batch& batch, std::span<const GatheredOperand> operands, std::int64_t first,
                     std::int64_t last, const RangeTask& run_part);

}  // namespace ream::cpu
