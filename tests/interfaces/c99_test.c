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

static void work_on_vectors(void) {
  const double three = 3;
  const float row_factors[2] = {1, 2};
  double x[4];
  double y[4] = {0, 1, 3, 5};
  double r[2];
  const ream_view three_view = ream_scalar(&three, REAM_FLOAT64);
  const ream_view factors_view = ream_row_major(row_factors, REAM_FLOAT32, 1, kTwos);
  const ream_view x_view = ream_row_major(x, REAM_FLOAT64, 2, kTwos);
  const ream_view y_view = ream_row_major(y, REAM_FLOAT64, 2, kTwos);
  const ream_view each_view = ream_row_major(r, REAM_FLOAT64, 1, kTwos);
  const ream_view whole_view = ream_scalar(r, REAM_FLOAT64);
  CHECK(ream_fill(&factors_view, &x_view, NULL) == REAM_SUCCESS);
  CHECK(ream_axpy(&three_view, &x_view, &y_view, NULL) == REAM_SUCCESS);
  CHECK(y[0] == 3 && y[1] == 4 && y[2] == 9 && y[3] == 11);
  CHECK(ream_nrm2(&y_view, &each_view, NULL) == REAM_SUCCESS && r[0] == 5);
  CHECK(ream_scal(&three_view, &x_view, NULL) == REAM_SUCCESS);
  CHECK(ream_hadamard(&x_view, &y_view, &y_view, NULL) == REAM_SUCCESS);
  CHECK(y[0] == 9 && y[3] == 66);
  CHECK(ream_dot('N', &x_view, &x_view, &whole_view, NULL) == REAM_SUCCESS && r[0] == 90);
}

static void evaluate_a_formula(void) {
  const double step = 10;
  double u[2] = {4, 9};
  const ream_view step_view = ream_scalar(&step, REAM_FLOAT64);
  const ream_view u_view = ream_row_major(u, REAM_FLOAT64, 1, kTwos);
  const ream_named_view operands[2] = {{"u", &u_view}, {"dt", &step_view}};
  CHECK(ream_eval("u + DT*sqrt(u)", operands, 2, &u_view, NULL) == REAM_SUCCESS);
  CHECK(ream_eval("u + v", operands, 2, &u_view, NULL) == REAM_ERROR_FORMAT);
  CHECK(strstr(ream_error_message(), "column 5") != NULL);
  CHECK(u[0] == 24 && u[1] == 39);
}

static void multiply_by_a_sparse_matrix(void) {
  const int64_t three = 3;
  const int64_t row_start[3] = {0, 1, 3};
  const int32_t columns[3] = {1, 0, 1};
  const double x[2] = {1, 10};
  double y[2];
  ream_csr* m = NULL;
  const ream_view starts_view = ream_row_major(row_start, REAM_INT64, 1, &three);
  const ream_view columns_view = ream_row_major(columns, REAM_INT32, 1, &three);
  const ream_view values_view = ream_row_major(kMatrices, REAM_FLOAT64, 1, &three);
  const ream_view x_view = ream_row_major(x, REAM_FLOAT64, 1, kTwos);
  const ream_view y_view = ream_row_major(y, REAM_FLOAT64, 1, kTwos);
  CHECK(ream_csr_create(&m, &starts_view, &columns_view, &values_view, 1, NULL) ==
        REAM_ERROR_ARGUMENT);
  CHECK(ream_csr_create(&m, &starts_view, &columns_view, &values_view, REAM_SQUARE, NULL) ==
        REAM_SUCCESS);
  CHECK(ream_spmv('N', NULL, m, &x_view, NULL, &y_view, NULL) == REAM_SUCCESS);
  CHECK(y[0] == 10 && y[1] == 24);
  CHECK(ream_csr_destroy(m) == REAM_SUCCESS);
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
  work_on_vectors();
  evaluate_a_formula();
  multiply_by_a_sparse_matrix();
  read_a_missing_file();
  return failures != 0;
}
