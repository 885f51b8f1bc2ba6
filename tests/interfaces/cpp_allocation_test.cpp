// That a warm call through the C++ interface takes nothing from the heap.
#include <ream/ream.hpp>

#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<int> allocations = 0;

}  // namespace

// Not inlined, or GCC takes the pairing of new with free for a mistake.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  ++allocations;
  void* const address = std::malloc(bytes == 0 ? 1 : bytes);
  if (address == nullptr) throw std::bad_alloc();
  return address;
}

[[gnu::noinline]] void operator delete(void* address) noexcept {
  std::free(address);
}

[[gnu::noinline]] void operator delete(void* address, std::size_t /*bytes*/) noexcept {
  std::free(address);
}

namespace ream::test {
namespace {

void call_everything(Queue& queue) {
  const std::array<double, 4> a_values{1, 4, 2, 4};
  std::array<double, 4> b_values{};
  std::array<double, 4> c_values{};
  std::array<std::int32_t, 2> ipiv{};
  std::int32_t info = 0;
  const auto a = row_major(a_values.data(), 2, 2);
  const auto b = column_major(b_values.data(), 2, 2);
  const auto c = strided(c_values.data(), {2, 2}, {2, 1});
  copy(a, b);
  gemm(a, b, c, {.alpha = 2, .queue = &queue});
  lu(c, row_major(ipiv.data(), 2), {.info = row_major(&info)});
  lu_solve(c, row_major(ipiv.data(), 2), b);
  solve(a, b, {.x = c});
  queue.wait();
}

TEST(CppCalls, AllocateNothingOnceWarm) {
  Queue queue(kHost);
  call_everything(queue);
  const int before = allocations;
  ASSERT_GT(before, 0) << "the replacement of operator new is not in use";
  call_everything(queue);
  EXPECT_EQ(allocations, before);
}

}  // namespace
}  // namespace ream::test
