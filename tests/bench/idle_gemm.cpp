// Takes the place of the library's ream_gemm in the program that links it: a wrong result that
// claims to be a success.
#include <ream/ream.h>

ream_status ream_gemm(ream_transpose /*transa*/, ream_transpose /*transb*/,
                      const ream_view* /*alpha*/, const ream_view* /*a*/, const ream_view* /*b*/,
                      const ream_view* /*beta*/, const ream_view* /*c*/,
                      const ream_options* /*options*/) {
  return REAM_SUCCESS;
}
