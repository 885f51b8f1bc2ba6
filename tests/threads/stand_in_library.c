/* A library of the program's that Ream's BLAS must not be bound to: a BLAS with 64-bit integers, or
 * an OpenMP runtime without GCC's entry points. */
#include <stdint.h>
#include <stdlib.h>

/* clang-format off */
#ifdef IS_WIDE_BLAS
int64_t isamax_(const int64_t* length, const float* x, const int64_t* step) { return *length > 0; }
#else
int omp_get_max_threads(void) { return 2; }
int omp_in_parallel(void) { return 0; }
int omp_get_num_threads(void) { return 1; }
int omp_get_thread_num(void) { return 0; }
#endif

/* These show the binding, whichever BLAS Ream was built with. */
void dgetrf2_(void) { abort(); }
void dgemm_(void) { abort(); }
/* clang-format on */
