#include "cuda/tuning/mid_plan.hpp"

#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

using kernel::kLeaf;
using kernel::kWarp;

// With rows this far apart, threads that each read a row meet no bank conflicts.
int padded(int length, Dtype type) {
  return length + kernel::kVectorBytes / size_of(type);
}

// The kernel's shared memory is these arrays, in this order.
struct Array {
  const char* name;
  Dtype type;
  int count;
};

std::array<Array, 7> arrays_of(const MidShape& shape, const MidLayout& layout) {
  const bool has_pivots = shape.factors == Factors::kLu;
  const int offers = has_pivots ? 2 * ceil_div(shape.size, kWarp) * kernel::kOfferElements : 0;
  const int spare = layout.columns > 0 ? shape.size * padded(layout.columns, shape.type) : 0;
  return {{{"Entries", shape.type, layout.on_chip ? shape.size * layout.leading : 0},
           {"Spare", shape.type, std::max(offers, spare)},
           {"Vector", shape.type, shape.has_vector ? shape.size : 0},
           {"Moves", Dtype::kInt32, has_pivots ? 2 * kLeaf : 0},
           {"Starts", Dtype::kInt64, 2 * layout.columns},
           {"RowAt", Dtype::kInt32, has_pivots ? shape.size : 0},
           {"Pivots", Dtype::kInt32, has_pivots ? shape.size : 0}}};
}

int resident_by_memory(const MidShape& shape, const MidLayout& layout, Architecture architecture) {
  constexpr int kReservedBytes = 1024;  // The driver takes these for each block.
  int bytes = kReservedBytes;
  for (const Array& array : arrays_of(shape, layout)) bytes += array.count * size_of(array.type);
  return (architecture.shared_capacity() + kReservedBytes) / bytes;
}

// Each row and each right-hand side needs a thread. Where few matrices fit a multiprocessor, more
// warps share the products.
MidLayout fitted(const MidShape& shape, Architecture architecture, bool on_chip, int columns) {
  constexpr int kRegisters = 1 << 16;
  constexpr int kMostThreads = 1024;  // A multiprocessor of any generation holds this many.
  constexpr int kMostWarps = 8;
  const int size = size_of(shape.type);
  const int registers = size == 4 ? 64 : size == 8 ? 96 : 160;
  MidLayout layout{.on_chip = on_chip,
                   .leading = on_chip ? padded(shape.size, shape.type) : shape.size,
                   .columns = columns,
                   .threads = round_up(std::max(shape.size, columns), kWarp)};
  if (const int resident = resident_by_memory(shape, layout, architecture); resident > 0) {
    const int warps = std::min(kMostWarps, kRegisters / registers / kWarp / resident);
    layout.threads = std::max(layout.threads, warps * kWarp);
  }
  layout.blocks = std::min({resident_by_memory(shape, layout, architecture),
                            std::max(1, kRegisters / (registers * layout.threads)),
                            kMostThreads / layout.threads});
  return layout;
}

}  // namespace

bool fits(const MidShape& shape, Architecture architecture) {
  const MidLayout least{.on_chip = false, .columns = std::min<int>(shape.columns, kLeaf)};
  return resident_by_memory(shape, least, architecture) > 0;
}

MidLayout mid_layout_of(const MidShape& shape, Architecture architecture) {
  for (const bool on_chip : {true, false}) {
    for (int columns = shape.columns; columns >= std::min<int>(shape.columns, kLeaf);
         columns -= kLeaf) {
      const MidLayout layout = fitted(shape, architecture, on_chip, columns);
      if (layout.blocks > 0) return layout;
    }
  }
  return {};
}

KernelPlan plan_mid(const MidShape& shape, Architecture architecture) {
  const MidLayout layout = mid_layout_of(shape, architecture);
  const bool tensor = architecture.has_exact_tensor_cores() && alignment_of(shape.type) == 8;
  SourceWriter source(
      *shape.entry,
      {.type = shape.type, .rows = shape.size, .cols = shape.size, .rhs = layout.columns},
      layout.threads, 1);
  source.constant("kSize", shape.size);
  source.constant("kLeading", layout.leading);
  source.constant("kColumns", layout.columns);
  // Delays cost barriers, which pay only where they save passes over global memory.
  source.constant("kDelay", layout.on_chip ? kLeaf : 4 * kLeaf);
  source.flag("kOnChip", layout.on_chip);
  source.flag("kAligned", shape.aligned);
  source.flag("kPivoting", shape.pivoting);
  source.note("tensor", tensor ? 1 : 0);
  source.type("Leaf", tensor ? "TensorLeaf<T>" : "ThreadLeaf<T>");
  // The load transposes and conjugates, so that of an LU only the place of the unit diagonal
  // varies.
  Sweeps sweeps = sweeps_of(shape.factors, shape.transposed, false, shape.unit);
  if (shape.transposed) sweeps.each[0].transposed = sweeps.each[1].transposed = false;
  source.sweeps(shape.factors, sweeps);
  for (const Array& array : arrays_of(shape, layout)) {
    source.place(array.name, array.type, array.count);
  }
  return source.finish(layout.blocks);
}

}  // namespace ream::cuda
