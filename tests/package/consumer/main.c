#include <ream/ream.h>

int main(void) {
  const int64_t twos[2] = {2, 2};
  const double a[4] = {1, 4, 2, 4};
  double b[2] = {9, 10};
  const ream_view a_view = ream_row_major(a, REAM_FLOAT64, 2, twos);
  const ream_view b_view = ream_row_major(b, REAM_FLOAT64, 1, twos);
  const ream_status status = ream_solve(REAM_NO_TRANS, &a_view, &b_view, NULL, NULL, NULL);
  return status == REAM_SUCCESS && b[0] == 1 && b[1] == 2 ? 0 : 1;
}
