// OpenBLAS as a peer, loaded at run time.
#pragma once

#include "cpu_threads.hpp"
#include "operation.hpp"
#include "shared_library.hpp"

namespace ream::bench {

struct OpenBlas {
  static constexpr const char* kName = "openblas";
  static constexpr bool kOnGpu = false;

  // Fortran's interface takes even this by address, as an increment or a number of columns.
  static constexpr int kOne = 1;

  explicit OpenBlas(Libraries& /*libraries*/) {}
  std::string version() const { return library.routine<const char*>("openblas_get_config")(); }

  // Looks up a routine such as dgemm_, given its type and "gemm". OpenBLAS writes those that take
  // strings in C, so they have no hidden lengths.
  Routine<> fortran(Type type, const char* stem) const {
    return library.routine(name(type) + stem + "_");
  }

  // The number of threads is put back afterwards, since Ream may be using the same library.
  void with_threads(int threads, const auto& work) const {
    const int before = get_threads();
    set_threads(threads);
    work();
    set_threads(before);
  }

  // Each thread does `work` on its part of the call. A lone member gets OpenBLAS's own threads.
  Run on_threads(Run work) const {
    return [this, work = std::move(work)](const Call& call) {
      with_threads(call.problem.batch == 1 ? thread_count() : 1,
                   [&] { split_over_threads(call, work); });
    };
  }

  // Each member's x and y give its r, where those are the operands at the three positions. CBLAS
  // leaves no doubt about how the result is returned.
  Run dots(Type type, bool conjugate, int length, std::array<int, 3> at) const {
    const std::string suffix = !is_complex(type) ? "" : conjugate ? "c_sub" : "u_sub";
    const auto loop = is_complex(type)  ? dot_loop<void>
                      : is_single(type) ? dot_loop<float>
                                        : dot_loop<double>;
    return on_threads(std::bind_front(
        loop, library.routine("cblas_" + name(type) + "dot" + suffix).address, length, at));
  }

  // `Result` is void for the complex routines, which take the address of their result.
  template <typename Result>
  static void dot_loop(void* routine, int n, std::array<int, 3> at, const Call& call) {
    const Routine<Result> dot{routine};
    const auto [x, y, r] = call.arrays(at[0], at[1], at[2]);
    for (int64_t i = 0; i < call.count; ++i) {
      if constexpr (std::is_void_v<Result>) {
        dot(n, x[i], 1, y[i], 1, r[i]);
      } else {
        *reinterpret_cast<Result*>(r[i]) = dot(n, x[i], 1, y[i], 1);
      }
    }
  }

  SharedLibrary library{{"libopenblas.so.0"}};
  Routine<int> get_threads = library.routine<int>("openblas_get_num_threads");
  Routine<> set_threads = library.routine("openblas_set_num_threads");
};

}  // namespace ream::bench
