// What module ream_math does when a compiler has built the routine that calls it.
#include <cstdio>
#include <cstdlib>

#include "ops/entry.hpp"

namespace ream {
namespace {

struct MathCall {
  std::int32_t what;
  ream_triangle uplo;
  ream_transpose trans;
  ream_view a, x;
};

constexpr std::array kMathNames{"solve", "cholesky_solve", "solve_triangular",
                                "inv",   "cholesky",       "det"};

// The queue keeps the work on the host, even if a GPU has a copy of an array or could read it.
ream_status start_on_host(const MathCall& call, const ream_options& options) {
  const auto& [what, uplo, trans, a, x] = call;
  ream_view scalar = x;
  scalar.rank = 0;
  switch (what) {
    case REAM_MATH_SOLVE:
      return ream_solve(REAM_NO_TRANS, &a, &x, nullptr, nullptr, &options);
    case REAM_MATH_CHOLESKY_SOLVE:
      return ream_cholesky_solve(REAM_LOWER, &a, &x, nullptr, &options);
    case REAM_MATH_TRIANGULAR:
      return ream_trsm(REAM_LEFT, uplo, trans, REAM_NON_UNIT, nullptr, &a, &x, nullptr, &options);
    case REAM_MATH_INV:
      return ream_inv(&x, nullptr, nullptr, &options);
    case REAM_MATH_CHOLESKY:
      return ream_cholesky(REAM_LOWER, &x, nullptr, &options);
    default:
      return ream_det(&a, &scalar, &options);
  }
}

void run_math(ream_type type, std::int32_t what, std::int32_t uplo, std::int32_t trans,
              const std::int64_t* a_shape, const void* a, const std::int64_t* x_shape, void* x) {
  const MathCall call{what, uplo != 0 ? uplo : REAM_LOWER, trans != 0 ? trans : REAM_NO_TRANS,
                      ream_column_major(a, type, 2, a_shape),
                      ream_column_major(x, type, 2, x_shape)};
  ream_options options = REAM_OPTIONS_INIT;
  options.axis_order = REAM_BATCH_LAST;
  options.index_base = 1;
  ream_status status = ream_queue_create(&options.queue, REAM_HOST, nullptr);
  if (status == REAM_SUCCESS) status = start_on_host(call, options);
  if (status == REAM_SUCCESS) status = ream_queue_destroy(options.queue);
  if (status != REAM_SUCCESS) {
    const char* const cause = what == REAM_MATH_CHOLESKY ? "the matrix is not positive definite"
                                                         : "the matrix is singular";
    std::fprintf(stderr, "ream_math: %s: %s\n", kMathNames.at(what - 1),
                 status == REAM_ERROR_SINGULAR ? cause : ream_error_message());
    std::exit(EXIT_FAILURE);
  }
  if (what != REAM_MATH_CHOLESKY) return;
  for (std::int64_t col = 1; col < x_shape[1]; ++col) {
    std::memset(static_cast<std::byte*>(x) + col * call.x.stride[1], 0, col * call.x.stride[0]);
  }
}

}  // namespace
}  // namespace ream

void ream_math_s(int32_t what, int32_t uplo, int32_t trans, const int64_t* a_shape, const void* a,
                 const int64_t* x_shape, void* x) {
  ream::run_math(REAM_FLOAT32, what, uplo, trans, a_shape, a, x_shape, x);
}

void ream_math_d(int32_t what, int32_t uplo, int32_t trans, const int64_t* a_shape, const void* a,
                 const int64_t* x_shape, void* x) {
  ream::run_math(REAM_FLOAT64, what, uplo, trans, a_shape, a, x_shape, x);
}

void ream_math_c(int32_t what, int32_t uplo, int32_t trans, const int64_t* a_shape, const void* a,
                 const int64_t* x_shape, void* x) {
  ream::run_math(REAM_COMPLEX64, what, uplo, trans, a_shape, a, x_shape, x);
}

void ream_math_z(int32_t what, int32_t uplo, int32_t trans, const int64_t* a_shape, const void* a,
                 const int64_t* x_shape, void* x) {
  ream::run_math(REAM_COMPLEX128, what, uplo, trans, a_shape, a, x_shape, x);
}
