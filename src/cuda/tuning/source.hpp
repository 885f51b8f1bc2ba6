#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/tiles.hpp"

namespace ream::cuda {

// Returns a dtype's name in device code.
const char* device_type(Dtype type);

// Writes the few lines that instantiate a kernel template: a struct of constants and tiles named
// Plan, and an entry point that calls the template with it. It also hands out all the kernel's
// shared memory. The kernel's name takes its type and sizes from `shape`.
class SourceWriter {
 public:
  SourceWriter(const EntryPoint& entry, const KernelShape& shape, int threads, int members);

  // Each of these is also a field of the configuration, in which kInverseLanes is inverse_lanes.
  void constant(std::string_view name, int value);
  void flag(std::string_view name, bool value);

  // Adds a field to the configuration alone, for a choice that the kernel does not read by name.
  void note(std::string_view name, int value);

  // Declares kHasPivots, kSweeps, kFirst and kSecond.
  void sweeps(Factors factors, const Sweeps& sweeps);

  void type(std::string_view name, std::string_view definition);
  void function(std::string_view definition);

  // Gives a tile or an array the next free shared memory, and declares it. A step may read the tile
  // as if each member had `rows` x `cols` elements.
  TilePlan place(std::string_view name, TilePlan tile, int rows = 0, int cols = 0);
  void place(std::string_view name, Dtype type, int count);

  // Declares a tile that is in the same place as `tile`, but moves an operand of another layout.
  void place_over(std::string_view name, const TilePlan& tile, LayoutClass layout);

  // Declares a tile that has its place already.
  void declare(std::string_view name, const TilePlan& tile);

  SharedMemory& memory() { return memory_; }

  // A multiprocessor must have registers for `blocks` blocks. With 0, the compiler chooses.
  KernelPlan finish(int blocks, int optional_bytes = 0) const;
  KernelPlan finish_as(const std::string& name, int blocks, int optional_bytes = 0) const;

 private:
  EntryPoint entry_;
  KernelShape shape_;
  int threads_;
  int members_;
  SharedMemory memory_;
  std::string body_;
  std::string configuration_;
};

// A staging kernel takes all sizes and layouts at run time, so it needs no planner of its own.
struct StagingShape {
  const EntryPoint* entry;
  Dtype type;
  std::int16_t threads = 256;
  std::int8_t blocks = 0;  // Unless this is 0, a multiprocessor must have registers for so many.
  std::int8_t room = 0;    // The array Room in shared memory has this many elements.
};

KernelPlan plan_staging(const StagingShape& shape, Architecture architecture);

}  // namespace ream::cuda
