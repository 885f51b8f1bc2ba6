#pragma once

#include <sys/types.h>

#include "cuda/tuning/plan.hpp"

namespace ream::tune {

// A child process that runs NVRTC, which takes turns over part of its work within one process. Make
// all of them before CUDA or any thread starts.
class CompileWorker {
 public:
  explicit CompileWorker(cuda::Architecture architecture);
  CompileWorker(const CompileWorker&) = delete;
  CompileWorker& operator=(const CompileWorker&) = delete;
  ~CompileWorker();

  struct Result {
    std::string cubin;
    int registers = 0;
    int spilled_bytes = 0;
    double seconds = 0;
  };
  Result compile(const cuda::KernelPlan& plan) const;

 private:
  int socket_ = -1;
  pid_t child_ = -1;
};

}  // namespace ream::tune
