#pragma once

#include "cuda/tuning/plan.hpp"
#include "cuda/tuning/tiles.hpp"

namespace ream::cuda {

// A dtype's name in device code.
const char* device_type(Dtype type);

// Writes the few lines that instantiate a kernel template: a struct of constants and tiles named
// Plan, and an entry point that calls the family's function with it.
class SourceWriter {
 public:
  SourceWriter(const KernelShape& shape, int threads, int members);

  void include(std::string_view header);
  void constant(std::string_view name, int value);
  void flag(std::string_view name, bool value);
  void sweep(std::string_view name, Sweep sweep);
  void type(std::string_view name, std::string_view definition);
  void function(std::string_view definition);
  void tile(std::string_view name, const TilePlan& tile);

  // `blocks` is how many a multiprocessor must have registers for.
  KernelPlan finish(int blocks, int shared_bytes) const;

 private:
  KernelShape shape_;
  int threads_;
  int members_;
  std::string includes_;
  std::string body_;
};

// A kernel from staging.cuh, repair.cuh or pattern.cuh, which takes sizes and layouts at run time.
KernelPlan plan_staging(const KernelShape& shape, Architecture architecture);

}  // namespace ream::cuda
