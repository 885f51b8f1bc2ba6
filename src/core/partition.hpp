// How work and GPUs are dealt out among ranks or threads.
#pragma once

#include <cstdint>

namespace ream {

struct BatchPart {
  std::int64_t first = 0;
  std::int64_t count = 0;
};

BatchPart split_batch(std::int64_t batch, int parts, int part);

// With no GPUs it is 0, which the caller then finds to be missing.
int gpu_for_rank(int local_rank, int gpus);

}  // namespace ream
