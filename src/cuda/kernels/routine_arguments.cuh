// What the launcher passes to a routine's kernel. The host compiles this file too.
#pragma once

#include "cuda/kernels/vector_arguments.cuh"

namespace ream::kernel {

// A kernel takes as many words as it needs, and leaves the rest of a larger struct unread.
template <int Words>
struct RoutineArguments {
  Members members;
  Extents axes;  // These are the batch's, and are set only if some operand is nested.
  Array info;
  Latch latch;
  char* scratch;  // Each block has room here for its tiles, if they do not fit on the chip.
  // Each operand in turn has its value, or its address and then the strides that its kernel does
  // not know: first those of the batch, and then those of a member.
  Word words[Words];
};

constexpr int kMostArgumentBytes = 4096;
constexpr int kMostRoutineWords =
    1 + (kMostArgumentBytes - sizeof(RoutineArguments<1>)) / sizeof(Word);

// This says how a kernel finds one operand of a routine, and where it keeps it.
struct OperandShape {
  Spacing spacing;
  bool by_value;
  bool even;         // One stride leads through a whole member.
  bool dense;        // That stride is one element.
  bool interleaved;  // Neighbouring members are closer than neighbouring elements.
  int alignment;     // Every member of a dense operand has this, and otherwise every element.
  int position;      // The operand starts at this byte of the words.
  int stride_bytes;
  int batch_strides;
  int offset;  // If it has a tile, the block's first member is at this byte,
  int pitch;   // and the others follow at this distance.
};

}  // namespace ream::kernel
