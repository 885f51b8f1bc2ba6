// The caller's OpenMP runtime, found in the running process.
//
// Ream links none. A second runtime would double the threads of a program that has LLVM's or
// Intel's, and GCC's stops a program that has NVIDIA's.
#pragma once

#include <vector>

namespace ream::cpu {

struct Openmp {
  int (*max_threads)() = nullptr;
  int (*in_parallel)() = nullptr;
  int (*thread_number)() = nullptr;
  int (*team_size)() = nullptr;
  // This is what GCC calls for a parallel region, and LLVM's, Intel's and NVIDIA's runtimes have it
  // too. It is null in one that does not.
  void (*parallel)(void (*body)(void*), void* data, unsigned threads, unsigned flags) = nullptr;
};

// Returns null if the program has no OpenMP.
const Openmp* callers_openmp();

// Returns the CPUs among which an OpenMP runtime binds threads, if any does. A runtime that one
// library has loaded for itself counts too, since it also binds the thread that loaded it.
std::vector<int> openmp_places();

}  // namespace ream::cpu
