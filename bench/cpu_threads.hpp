// Ream's threads are OpenMP's, so the floor and the CPU's peers get as many as Ream does.
#pragma once

#include <functional>

#include "contender.hpp"

namespace ream::bench {

int thread_count();

// Gives each thread an equal run of the indices below `count`, as (first, end), or of the call's
// members. `work` must not throw.
void split_over_threads(int64_t count, const std::function<void(int64_t, int64_t)>& work);
void split_over_threads(const Call& call, const std::function<void(const Call&)>& work);

}  // namespace ream::bench
