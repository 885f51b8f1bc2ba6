// The CPU's floor: loops that move an operation's bytes with ordinary loads and stores, and compute
// nothing. memcpy would not do, since it may store around the cache and never works in place.
#pragma once

#include "contender.hpp"
#include "vectors/vector_contender.hpp"

namespace ream::bench {

// Inputs keep their values, pivots and info are poisoned where they are outputs, and other outputs
// get values that are no result. A batch-first call must span its batch. Triangles count as that
// many consecutive bytes.
void stream_operands(const Call& call);

// The same, but with all of each matrix, to fill the cache.
void stream_whole_operands(const Call& call);

// Leaves rubbish in the result.
void stream_operands(const VectorCall& call);

}  // namespace ream::bench
