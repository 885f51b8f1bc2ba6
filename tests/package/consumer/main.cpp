// The main job: c = a b for a batch of a and one b, then the solves of a x = c, which give b back.
#include <ream/ream.hpp>

#include <array>
#include <cstdio>
#include <exception>
#include <stdexcept>

int main() try {
  using Matrix = std::array<double, 4>;
  using Matrices = std::array<double, 8>;
  // Every pivot is a power of two, so the results are exact.
  const Matrices a{1, 4, 2, 4, 4, 0, 1, 2};
  const Matrix b{1, 2, 3, 4};
  Matrices c{};
  const auto a_view = ream::row_major(a.data(), 2, 2, 2);
  const auto c_view = ream::row_major(c.data(), 2, 2, 2);

  ream::gemm(a_view, ream::row_major(b.data(), 2, 2), c_view);
  if (c != Matrices{13, 18, 14, 20, 4, 8, 7, 10}) throw std::runtime_error("a product is wrong");
  ream::solve(a_view, c_view);
  if (c != Matrices{1, 2, 3, 4, 1, 2, 3, 4}) throw std::runtime_error("a solution is wrong");
  std::puts("All results are right.");
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
