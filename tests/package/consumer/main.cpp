#include <ream/ream.hpp>

#include <array>
#include <cstdio>

int main() try {
  const std::array<double, 4> a{1, 4, 2, 4};
  std::array<double, 2> b{9, 10};
  ream::solve(ream::row_major(a.data(), 2, 2), ream::row_major(b.data(), 2));
  return b == std::array<double, 2>{1, 2} ? 0 : 1;
} catch (const ream::Error& error) {
  std::puts(error.what());
  return 1;
}
