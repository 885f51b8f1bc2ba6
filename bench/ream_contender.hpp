// Ream, through its C ABI.
#pragma once

#include "contender.hpp"
#include "ream_queue.hpp"

namespace ream::bench {

Contender ream_contender(const ReamQueue& queue = {});

// The batch's axes come last. A shared operand lacks them, as do all operands of the case `single`
// and those of a batch of one.
ream_view view_of(const Call& call, const Operand& operand);

}  // namespace ream::bench
