// What a routine's kernel is specialised on, besides its program, and what it is told at a launch.
#pragma once

#include "core/routine/problem.hpp"
#include "cuda/kernels/routine_arguments.cuh"

namespace ream::cuda {

// The flags mean what those of kernel::OperandShape do. There are no padding bytes, so that the
// bytes can be part of a key.
struct ArgumentLayout {
  kernel::Spacing spacing;
  bool by_value, even, dense, interleaved;
  std::uint8_t alignment;
  // These are the member's axes whose extent is over 1, from the least stride to the greatest.
  std::uint8_t rank;
  std::array<std::uint8_t, kMaxRank> order;

  std::span<const std::uint8_t> axes() const { return std::span(order).first(rank); }
};

struct RoutineShape {
  struct Head {
    std::uint64_t number;     // This is the specialisation's.
    std::int16_t batch_rank;  // This is 0 unless some argument is nested.
    std::int16_t stride_bytes;
    std::int16_t masked;
    std::int16_t count;
  };

  explicit RoutineShape(const RoutineProblem& problem);

  std::span<const ArgumentLayout> layouts() const { return std::span(room_).first(head.count); }
  int batch_strides(const ArgumentLayout& layout) const;

  // Returns how much of a launch's words an argument takes.
  int bytes_of(const ArgumentLayout& layout) const;

  // Fills in a launch's words.
  void pack(const RoutineProblem& problem, kernel::Word* words) const;

  Head head;

 private:
  bool fits() const;

  std::array<ArgumentLayout, routine::kMaxArguments> room_;  // Only those in use are set.
};

}  // namespace ream::cuda
