#include "cuda/tuning/triangle_plan.hpp"

#include <bit>

#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

using kernel::kWarp;

constexpr int kMostThreads = 1024;  // A multiprocessor of any generation holds this many.

// A gap puts the same entry of neighbouring members in different banks.
int pitch_of(const TriangleShape& shape) {
  return kernel::strips_length(shape.strips) +
         (shape.interleaved ? kernel::kVectorBytes / size_of(shape.type) : 0);
}

int resident_members(const TriangleShape& shape, Architecture architecture) {
  return architecture.shared_capacity() / (pitch_of(shape) * size_of(shape.type));
}

}  // namespace

bool fits(const TriangleShape& shape, Architecture architecture) {
  return resident_members(shape, architecture) > 0;
}

KernelPlan plan_triangle(const TriangleShape& shape, Architecture architecture) {
  // Up to this size, enough members fit a multiprocessor for a warp each to keep it busy.
  constexpr int kLargestOfAWarp = 64;
  const int size = shape.strips * kernel::kStrip;
  const int each = size <= kLargestOfAWarp ? kWarp : round_up(size, kWarp);
  const int resident = std::min(resident_members(shape, architecture), kMostThreads / each);
  // Interleaved members share their sectors of memory, of which one block takes two at a time.
  constexpr int kStretchBytes = 64;
  const int wanted = shape.interleaved ? kStretchBytes / size_of(shape.type) : 1;
  const int members = static_cast<int>(std::bit_floor(0U + std::min(wanted, resident)));
  SourceWriter source({"triangle_cholesky", shape.solves ? "triangle_solve" : "triangle_cholesky",
                       "GeneralArguments"},
                      {.type = shape.type, .rows = size, .cols = size}, members * each, members);
  source.constant("kPitch", pitch_of(shape));
  source.flag("kAligned", shape.aligned);
  source.place("Entries", shape.type, members * pitch_of(shape));
  return source.finish(resident / members);
}

}  // namespace ream::cuda
