#pragma once

#include "cpu/vectors/sums.hpp"
#include "cpu/vectors/walk.hpp"

namespace ream::cpu {

// Sums along a member: chunk by chunk, and the chunks' sums in pairs. The tree of pairs depends
// only on the length, so threads that take whole subtrees change no bit.
class MemberSums {
 public:
  explicit MemberSums(const ReductionProblem& problem);

  // Whether a member is one contiguous chunk, as of_neighbours needs.
  bool is_one_chunk() const { return chunks_ == 1 && x_.is_contiguous() && y_.is_contiguous(); }

  // Of members along the batch's first axis, as a SumKernel writes them.
  void of_neighbours(std::int64_t first, std::int64_t count, double* sums) const;

  // A factor other than 1 multiplies each element first, and is only for a norm of doubles.
  Scalar of(std::int64_t member, double factor) const;
  Scalar on_threads(std::int64_t member, double factor) const;

 private:
  struct Member {
    const std::byte* x;
    const std::byte* y;
    double factor;
  };

  Member at(std::int64_t member, double factor) const;
  Scalar of_chunk(const Member& member, std::int64_t chunk) const;
  Scalar of_chunks(const Member& member, std::int64_t first, std::int64_t count) const;

  const ReductionProblem& problem_;
  bool has_y_;
  Walk x_, y_;
  std::int64_t parts_;  // of an element
  std::int64_t chunk_length_;
  std::int64_t chunks_;
  SumKernel kernel_;
};

}  // namespace ream::cpu
