// The vector kernels of routines, as cpu/routine sees them.
#pragma once

#include "cpu/routine/machine.hpp"
#include "cpu/simd/instruction_set.hpp"
#include "cpu/simd/lane_solver.hpp"

namespace ream::cpu::interpreter {

// These are an operand's members in the lanes of a tile.
struct Lanes {
  std::ptrdiff_t offset(int lane) const {
    return offsets != nullptr ? offsets[lane] : lane * stride;
  }
  std::byte* at(int lane) const { return first + offset(lane); }

  std::byte* first;
  std::ptrdiff_t stride;
  const std::ptrdiff_t* offsets;  // This is null if the stride holds for all of them.
  int count;
};

struct MoveAxis {
  int count;
  std::ptrdiff_t stride;  // This is the operand's, in bytes.
  std::ptrdiff_t step;    // This is the machine's.
};

// Moves the scalars along two axes that start `offset` past each member, for each group whose lanes
// are all wanted, and returns the lanes that are left. Lanes past the count repeat the last member.
using Mover = Mask (*)(const Lanes& lanes, std::ptrdiff_t offset, const MoveAxis* axes,
                       std::byte* cells, Mask wanted, Machine& machine);

// Distances are in bytes. A matrix whose pitch is 0 has single elements, which serve every lane.
struct LaneMatrix {
  std::byte* data;
  std::ptrdiff_t row_step, col_step, pitch;
};

// This is c = a b for each group.
struct GroupProducts {
  LaneMatrix a, b, c;
  int rows, cols, depth, groups;
  Lookahead* lookahead;
};

// Takes a function of whole vectors, and returns the lanes whose results are accurate.
using Estimator = Mask (*)(void* out, const void* a, const void* b, int count);

struct VectorKernels {
  int vector_bytes;
  // Returns null if there is no such step.
  Handler (*handler)(const StepKind& kind, int width);
  Driver (*driver)(int width);
  // These are for scalars of four bytes and of eight.
  std::array<Mover, 2> load, store;
  void (*multiply)(Dtype type, GroupProducts products);
  // Returns null if the function has no such form.
  Estimator (*estimator)(Function function, Type type);
};

const VectorKernels* choose_vector_kernels();

// Returns null if the plain loops are chosen.
inline const VectorKernels* vector_kernels() {
  static const VectorKernels* const kChosen = choose_vector_kernels();
  return kChosen;
}

}  // namespace ream::cpu::interpreter
