/* The main job: c = a b for a batch of a and one b, then solves of a x = c, which give b back. */
#include <ream/ream.h>
#include <stdio.h>

/* kSmall takes Ream's own kernels. kLarge takes BLAS and LAPACK, so they must be linked right. */
enum { kBatch = 20, kSmall = 8, kLarge = 150 };

static double a[kBatch * kLarge * kLarge], b[kLarge * kLarge], c[kBatch * kLarge * kLarge];

/* Small integers, so that the products are exact, and a heavy diagonal. */
static void fill(int n) {
  for (int i = 0; i < n * n; ++i) {
    b[i] = i % 7;
    for (int k = 0; k < kBatch; ++k) a[k * n * n + i] = (i + k) % 3 + (i / n == i % n ? 4 * n : 0);
  }
}

static int holds_products(int n) {
  for (int row = 0; row < kBatch * n; ++row) {
    for (int j = 0; j < n; ++j) {
      double sum = 0;
      for (int i = 0; i < n; ++i) sum += a[row * n + i] * b[i * n + j];
      if (c[row * n + j] != sum) return 0;
    }
  }
  return 1;
}

static int holds_solutions(int n) {
  for (int i = 0; i < kBatch * n * n; ++i) {
    const double error = c[i] - b[i % (n * n)];
    if (!(error > -1e-12 && error < 1e-12)) return 0;
  }
  return 1;
}

/* Null, or what went wrong. */
static const char* run(int n) {
  const int64_t extents[] = {kBatch, n, n};
  const ream_view a_view = ream_row_major(a, REAM_FLOAT64, 3, extents);
  const ream_view b_view = ream_row_major(b, REAM_FLOAT64, 2, extents + 1);
  const ream_view c_view = ream_row_major(c, REAM_FLOAT64, 3, extents);
  fill(n);
  if (ream_gemm('N', 'N', NULL, &a_view, &b_view, NULL, &c_view, NULL) != REAM_SUCCESS) {
    return ream_error_message();
  }
  if (!holds_products(n)) return "a product is wrong";
  if (ream_solve('N', &a_view, &c_view, NULL, NULL, NULL) != REAM_SUCCESS) {
    return ream_error_message();
  }
  return holds_solutions(n) ? NULL : "a solution is wrong";
}

int main(void) {
  const char* failure = run(kSmall);
  if (failure == NULL) failure = run(kLarge);
  puts(failure == NULL ? "All results are right." : failure);
  return failure == NULL ? 0 : 1;
}
