// OpenBLAS, loaded at run time.
#pragma once

#include <string>

#include "shared_library.hpp"

namespace ream::bench {

// OpenBLAS writes its entry points that take strings in C, so they have no hidden lengths.
using OpenBlasGemm = void(const char* transa, const char* transb, const int* m, const int* n,
                          const int* k, const void* alpha, const void* a, const int* lda,
                          const void* b, const int* ldb, const void* beta, void* c, const int* ldc);

class OpenBlas {
 public:
  template <typename Function>
  Function* get(const std::string& symbol) const {
    return library_.get<Function>(symbol);
  }

  std::string version() const { return get<const char*()>("openblas_get_config")(); }

  // The number is put back afterwards, since Ream may be using the same library.
  template <typename Work>
  void with_threads(int threads, const Work& work) const {
    const int before = get_threads_();
    set_threads_(threads);
    work();
    set_threads_(before);
  }

 private:
  SharedLibrary library_{{"libopenblas.so.0"}};
  int (*get_threads_)() = get<int()>("openblas_get_num_threads");
  void (*set_threads_)(int) = get<void(int)>("openblas_set_num_threads");
};

}  // namespace ream::bench
