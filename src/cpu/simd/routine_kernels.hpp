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

// Moves two axes of scalars, for each group whose lanes are all wanted. Lanes past the count are
// loaded from the last member.
struct Move {
  Lanes lanes;
  MoveAxis inner, outer;
  std::byte* cells;
  std::ptrdiff_t pitch;
  Mask wanted;
};

// Distances are in bytes. A matrix whose pitch is 0 has single elements, which serve every lane.
struct LaneMatrix {
  std::byte* data;
  std::ptrdiff_t row_step, col_step, pitch;
};

// This is c = a b for each group.
struct GroupProducts {
  LaneMatrix a, b, c;
  int rows, cols, depth, groups;
};

struct VectorKernels {
  int vector_bytes;
  // Returns null if there is no such step.
  Handler (*handler)(const StepKind& kind, int width);
  Driver (*driver)(int width);
  // These are for scalars of four bytes and of eight. They return the wanted lanes that are left.
  std::array<Mask (*)(const Move&), 2> load, store;
  void (*multiply)(Dtype type, GroupProducts products);
};

const VectorKernels* choose_vector_kernels();

// Returns null if the plain loops are chosen.
inline const VectorKernels* vector_kernels() {
  static const VectorKernels* const kChosen = choose_vector_kernels();
  return kChosen;
}

}  // namespace ream::cpu::interpreter
