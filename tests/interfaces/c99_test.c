/* That ream.h is strict C99, and that a C program can call the library. The results are exact. */
#include <ream/ream.h>

#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(int holds, const char* condition, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s is false; last error: %s\n", line, condition, ream_error_message());
  ++failures;
}

#define CHECK(condition) check(condition, #condition, __LINE__)

static const int64_t kTwos[3] = {2, 2, 2};
static const double kMatrices[8] = {1, 4, 2, 4, 1, 1, 1, 1};

static void multiply_by_a_shared_matrix(void) {
  const double b[4] = {5, 6, 7, 8};
  const float alpha = 2;
  double c[8];
  const ream_view alpha_view = ream_scalar(&alpha, REAM_FLOAT32);
  const ream_view a_view = ream_row_major(kMatrices, REAM_FLOAT64, 3, kTwos);
  const ream_view b_view = ream_row_major(b, REAM_FLOAT64, 2, kTwos);
  const ream_view c_view = ream_row_major(c, REAM_FLOAT64, 3, kTwos);
  CHECK(ream_gemm('N', 'N', &alpha_view, &a_view, &b_view, NULL, &c_view, NULL) == REAM_SUCCESS);
  CHECK(c[0] == 66 && c[3] == 88 && c[4] == 24 && c[7] == 28);
  CHECK(ream_gemm('N', 'N', NULL, &c_view, &b_view, NULL, &c_view, NULL) == REAM_ERROR_OVERLAP);
  CHECK(strstr(ream_error_message(), "ream_gemm") != NULL);
}

static void factor_in_allocated_memory(void) {
  ream_options options = REAM_OPTIONS_INIT;
  void* factors = NULL;
  int32_t ipiv[2];
  double b[2] = {9, 10};
  CHECK(ream_allocate(&factors, 4 * sizeof(double), REAM_HOST) == REAM_SUCCESS);
  const ream_view a_view = ream_row_major(kMatrices, REAM_FLOAT64, 2, kTwos);
  const ream_view lu_view = ream_column_major(factors, REAM_FLOAT64, 2, kTwos);
  const ream_view ipiv_view = ream_row_major(ipiv, REAM_INT32, 1, kTwos);
  const ream_view b_view = ream_row_major(b, REAM_FLOAT64, 1, kTwos);
  options.index_base = 1;
  CHECK(ream_copy(&a_view, &lu_view, NULL) == REAM_SUCCESS);
  CHECK(ream_lu(&lu_view, &ipiv_view, NULL, &options) == REAM_SUCCESS);
  CHECK(ream_lu_solve('N', &lu_view, &ipiv_view, &b_view, NULL, &options) == REAM_SUCCESS);
  CHECK(ipiv[0] == 2 && ipiv[1] == 2 && b[0] == 1 && b[1] == 2);
  CHECK(ream_deallocate(factors) == REAM_SUCCESS);
}

static void solve_on_a_queue(void) {
  ream_options options = REAM_OPTIONS_INIT;
  double b[4] = {9, 10, 1, 1};
  const ream_view a_view = ream_row_major(kMatrices, REAM_FLOAT64, 3, kTwos);
  const ream_view b_view = ream_row_major(b, REAM_FLOAT64, 2, kTwos);
  CHECK(ream_queue_create(&options.queue, REAM_HOST, NULL) == REAM_SUCCESS);
  CHECK(ream_solve(REAM_NO_TRANS, &a_view, &b_view, NULL, NULL, &options) == REAM_SUCCESS);
  CHECK(ream_wait(options.queue) == REAM_ERROR_SINGULAR);
  CHECK(b[0] == 1 && b[1] == 2);
  CHECK(ream_queue_destroy(options.queue) == REAM_SUCCESS);
}

static void read_a_missing_file(void) {
  ream_mtx* mtx = NULL;
  CHECK(ream_mtx_read(&mtx, "no/such/file.mtx") == REAM_ERROR_FILE);
  CHECK(mtx == NULL && strstr(ream_error_message(), "no/such/file.mtx") != NULL);
  CHECK(ream_mtx_destroy(mtx) == REAM_SUCCESS);
}

int main(void) {
  multiply_by_a_shared_matrix();
  factor_in_allocated_memory();
  solve_on_a_queue();
  read_a_missing_file();
  return failures != 0;
}
