// Turns checked problems into kernel arguments and launches.
#pragma once

#include "core/integers.hpp"
#include "cuda/runtime/session.hpp"
#include "cuda/tuning/shape.hpp"

namespace ream::cuda {

// Members [first, last) of a batch.
struct Span {
  std::int64_t first = 0;
  std::int64_t last = 0;

  std::int64_t count() const { return last - first; }
};

template <class Body>
void for_each_chunk(Span span, std::int64_t most, const Body& body) {
  for (std::int64_t first = span.first; first < span.last; first += most) {
    body(Span{first, std::min(span.last, first + most)});
  }
}

static_assert(kernel::kMaxAxes == kMaxRank);
static_assert(sizeof(kernel::Listed) == sizeof(ListedMatrix) &&
              offsetof(kernel::Listed, row_stride) == offsetof(ListedMatrix, row_stride));

inline kernel::Members members_of(const Batch& batch, Span span) {
  kernel::Members members{span.first, span.last, batch.rank, {}, nullptr, {}};
  std::ranges::copy(batch.extent, members.extent);
  if (batch.mask != nullptr) {
    members.mask = reinterpret_cast<const char*>(batch.mask->data);
    std::ranges::copy(batch.mask->batch_stride, members.mask_stride);
  }
  return members;
}

inline kernel::Array array_of(const Matrices& matrices) {
  kernel::Array array{reinterpret_cast<char*>(matrices.data),
                      matrices.row_stride,
                      matrices.col_stride,
                      {},
                      matrices.is_listed()};
  std::ranges::copy(matrices.batch_stride, array.batch_stride);
  return array;
}

inline kernel::Sizes sizes_of(const Matrices& matrices) {
  return {matrices.rows, matrices.cols, matrices.conjugate, matrices.varies(), matrices.flipped};
}

// A call that has an info array latches nothing.
template <class Problem>
kernel::Latch latch_unless_info(Session& session, const Problem& problem) {
  return problem.info.data != nullptr ? kernel::Latch{} : session.arm_latch(problem.site);
}

// Launches a specialised kernel over arguments.members, in as many grids as that takes.
template <class Arguments>
void launch_blocks(const Session& session, const Kernel& kernel, Arguments arguments,
                   std::int64_t grid_y = 1, bool with_optional_tile = false) {
  const Span all{arguments.members.first, arguments.members.last};
  for_each_chunk(all, Session::kMaxGridX / kernel.parts * kernel.members, [&](Span span) {
    arguments.members.first = span.first;
    arguments.members.last = span.last;
    std::int64_t blocks = ceil_div(span.count(), kernel.members) * kernel.parts;
    if (kernel.is_persistent) blocks = std::min(blocks, Session::kBlocksToFill);
    session.launch(kernel, {blocks, grid_y}, arguments, with_optional_tile);
  });
}

// The tuner runs its own plans for a problem's shape with these.
void launch(Session& session, const Kernel& kernel, const GemmProblem& problem);
void launch(Session& session, const Kernel& kernel, const LuProblem& problem, Span span);
void launch(Session& session, const Kernel& kernel, const SolveProblem& problem, Span span);
void launch(Session& session, const Kernel& kernel, const InvProblem& problem, Span span);
void launch(Session& session, const Kernel& kernel, const CholeskyProblem& problem, Span span);

}  // namespace ream::cuda
