#include "cpu/backend.hpp"
#include "cpu/lapack.hpp"
#include "cpu/threads.hpp"

namespace ream::cpu {

std::string report() {
  return concat("CPU: ", available_threads(), " threads, ",
                has_fma() ? "with FMA" : "without FMA instructions (slow, with the same results)",
                "\nBLAS and LAPACK: ", lapack_library(), '\n');
}

}  // namespace ream::cpu
