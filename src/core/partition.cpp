#include "core/partition.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace ream {

BatchPart split_batch(std::int64_t batch, int parts, int part) {
  if (batch < 0) fail(REAM_ERROR_ARGUMENT, "batch is ", batch, ", but must not be negative");
  if (parts < 1) fail(REAM_ERROR_ARGUMENT, "parts is ", parts, ", but must be at least 1");
  if (part < 0 || part >= parts) {
    fail(REAM_ERROR_ARGUMENT, "part is ", part, ", but the parts are numbered 0 to ", parts - 1);
  }
  const std::int64_t least = batch / parts;
  const std::int64_t left_over = batch % parts;
  return {.first = part * least + std::min<std::int64_t>(part, left_over),
          .count = least + (part < left_over ? 1 : 0)};
}

int gpu_for_rank(int local_rank, int gpus) {
  return local_rank % std::max(gpus, 1);
}

}  // namespace ream
