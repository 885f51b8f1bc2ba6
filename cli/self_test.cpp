// `ream info --check`: a few operations on each device, whose answers come from small integers with
// exact arithmetic. Each new shape or type compiles a GPU kernel, so the checks share theirs.
#include <algorithm>
#include <complex>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <limits>
#include <random>
#include <ream/ream.hpp>
#include <sstream>
#include <stdexcept>

#include "commands.hpp"

namespace ream::cli {
namespace {

using Index = std::int64_t;

// The batch's length is odd, so that the last vector register or warp is only partly filled.
constexpr Index kMembers = 37;
constexpr Index kSmallSize = 5;
// Past 512, a GPU factors a few matrices with cuSOLVER and substitutes with cuBLAS.
constexpr Index kLargeSize = 520;

// A batch of row-major matrices on the host.
template <class T>
struct Stack {
  T& operator()(Index m, Index i, Index j) { return values[(m * rows + i) * columns + j]; }
  T operator()(Index m, Index i, Index j) const { return values[(m * rows + i) * columns + j]; }

  Buffer<T, 3> on(int device) const {
    Buffer<T, 3> buffer({members, rows, columns}, device);
    copy(row_major(values.data(), members, rows, columns), buffer);
    return buffer;
  }

  Index members;
  Index rows;
  Index columns;
  std::vector<T> values = std::vector<T>(members * rows * columns);
};

template <class T>
Stack<T> fetched(const Buffer<T, 3>& buffer) {
  Stack<T> stack{buffer.extent(0), buffer.extent(1), buffer.extent(2)};
  copy(buffer, row_major(stack.values.data(), stack.members, stack.rows, stack.columns));
  return stack;
}

// Makes matrices whose real and imaginary parts are random integers from -2 to 2.
template <class T>
Stack<T> integers(Index members, Index rows, Index columns) {
  Stack<T> stack{members, rows, columns};
  std::minstd_rand random(stack.values.size());
  const auto next = [&] { return static_cast<float>(random() % 5) - 2; };
  for (T& value : stack.values) {
    value = next();
    if constexpr (!std::is_floating_point_v<T>) value.imag(next());
  }
  return stack;
}

template <class T>
Stack<T> product_of(const Stack<T>& a, const Stack<T>& b) {
  Stack<T> c{a.members, a.rows, b.columns};
  for (Index m = 0; m < c.members; ++m) {
    for (Index i = 0; i < c.rows; ++i) {
      for (Index j = 0; j < c.columns; ++j) {
        for (Index k = 0; k < a.columns; ++k) c(m, i, j) += a(m, i, k) * b(m, k, j);
      }
    }
  }
  return c;
}

// In these systems a x = b, one entry of each row outweighs the rest twice over, so the condition
// number is under 4. That entry is beside the diagonal, so the rows must be swapped.
template <class T>
struct Systems {
  explicit Systems(Index members = kMembers, Index n = kSmallSize)
      : a(integers<T>(members, n, n)), x(integers<T>(members, n, 1)), b{members, n, 1} {
    for (Index m = 0; m < members; ++m) {
      for (Index i = 0; i < n; ++i) a(m, i, (i + 1) % n) = static_cast<float>(6 * n);
    }
    b = product_of(a, x);
  }

  // This is the condition number times the size of x, times a backward error of 3 n roundings.
  double tolerance() const {
    const double epsilon = std::numeric_limits<decltype(std::abs(T{}))>::epsilon();
    return 4 * 3 * 3 * static_cast<double>(a.rows) * epsilon;
  }

  Stack<T> a;
  Stack<T> x;
  Stack<T> b;
};

template <class T>
void require_close(const char* what, const std::vector<T>& actual, const std::vector<T>& expected,
                   double tolerance = 0) {
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (std::abs(actual[i] - expected[i]) <= tolerance) continue;
    std::ostringstream text;
    text << std::setprecision(std::numeric_limits<double>::max_digits10) << "element " << i
         << " of " << what << " is " << actual[i] << ", but should be " << expected[i];
    throw std::runtime_error(text.str());
  }
}

template <class T>
void check_product(int device) {
  const Stack<T> a = integers<T>(kMembers, 3, 4);
  const Stack<T> b = integers<T>(kMembers, 4, 2);
  Buffer<T, 3> c = Stack<T>{kMembers, 3, 2}.on(device);
  gemm(a.on(device), b.on(device), c);
  require_close("the product", fetched(c).values, product_of(a, b).values);
}

template <class T>
std::vector<T> solution_on(int device, const Systems<T>& systems) {
  Buffer<T, 3> b = systems.b.on(device);
  solve(systems.a.on(device), b);
  return fetched(b).values;
}

template <class T, Index Members = kMembers, Index N = kSmallSize>
void check_solve(int device) {
  const Systems<T> systems(Members, N);
  require_close("the solution", solution_on(device, systems), systems.x.values,
                systems.tolerance());
}

void check_formula_and_sum(int device) {
  const Stack<double> a = integers<double>(1, 1, 1001);
  double expected = 0;
  for (const double value : a.values) expected += (3 * value + 1) * value;
  const Buffer<double, 3> x = a.on(device);
  Buffer<double, 3> y = a.on(device);
  double sum = 0;
  eval(y, "3*x + 1", {{"x", x}});
  dot(x, y, row_major(&sum));
  require_close<double>("the sum", {sum}, {expected});
}

constexpr Index kSingularMember = 20;
constexpr std::int32_t kZeroColumn = 2;

// The systems' x is what a solve in place must leave, so for the singular member it equals b.
Systems<double> with_singular_member() {
  Systems<double> systems;
  for (Index i = 0; i < kSmallSize; ++i) {
    systems.a(kSingularMember, i, kZeroColumn) = 0;
    systems.x(kSingularMember, i, 0) = systems.b(kSingularMember, i, 0);
  }
  return systems;
}

void check_singular_member(int device) {
  const Systems<double> systems = with_singular_member();
  Buffer<double, 3> b = systems.b.on(device);
  std::vector<std::int32_t> info(kMembers, -1);
  solve(systems.a.on(device), b, {.info = row_major(info.data(), kMembers)});
  std::vector<std::int32_t> expected(kMembers);
  expected[kSingularMember] = kZeroColumn + 1;
  require_close("info", info, expected);
  require_close("the solution", fetched(b).values, systems.x.values, systems.tolerance());
}

void check_queue(int device) {
  const Systems<double> systems = with_singular_member();
  const Buffer<double, 3> a = systems.a.on(device);
  Buffer<double, 3> b = systems.b.on(device);
  Queue queue(device);
  solve(a, b, {.queue = &queue});
  const ream_status status = ream_wait(queue.handle());
  if (status == REAM_SUCCESS) throw std::runtime_error("the wait missed a singular matrix");
  if (status != REAM_ERROR_SINGULAR) throw Error(status, ream_error_message());
  require_close("the solution", fetched(b).values, systems.x.values, systems.tolerance());
}

// Dividing by 7 fills the mantissas, so every operation rounds and a different order would show.
template <class T>
void check_equal_bits(int gpu) {
  Systems<T> systems;
  for (T& value : systems.a.values) value /= 7;
  const std::vector<T> ours = solution_on(gpu, systems);
  const std::vector<T> hosts = solution_on(kHost, systems);
  require_close("the GPU's solution", ours, hosts);
  if (std::memcmp(ours.data(), hosts.data(), ours.size() * sizeof(T)) != 0) {
    throw std::runtime_error("a zero has one sign on the GPU and the other on the CPU");
  }
}

// Only large matrices on a GPU need cuBLAS and cuSOLVER, so their absence is not a failure.
bool lacks_vendor_library(const std::exception& exception) {
  const auto* const error = dynamic_cast<const Error*>(&exception);
  return error != nullptr && error->status() == REAM_ERROR_DEVICE &&
         (std::strstr(error->what(), "libcublas") || std::strstr(error->what(), "libcusolver"));
}

struct Tally {
  // A check throws Error if a call fails, and another exception if an answer is wrong.
  void run(const char* name, void (*check)(int device), int device) {
    // If the check crashes or hangs, the output ends in its name.
    std::cout << "  " << name << ": " << std::flush;
    try {
      check(device);
      ++passed;
      std::cout << "ok\n";
    } catch (const std::exception& error) {
      ++(lacks_vendor_library(error) ? not_run : failed);
      std::cout << (lacks_vendor_library(error) ? "not run: " : "FAILED: ") << error.what() << '\n';
    }
  }

  void run_all(int device) {
    run("products in float32", check_product<float>, device);
    run("products in complex128", check_product<std::complex<double>>, device);
    run("solves in float64", check_solve<double>, device);
    run("solves in complex64", check_solve<std::complex<float>>, device);
    run("a formula and a sum", check_formula_and_sum, device);
    run("a singular member", check_singular_member, device);
    run("a queue", check_queue, device);
    if (device != kHost) {
      run("the CPU's bits in float64", check_equal_bits<double>, device);
      run("the CPU's bits in complex64", check_equal_bits<std::complex<float>>, device);
    }
    run(device == kHost ? "a large solve, through LAPACK"
                        : "a large solve, through cuSOLVER and cuBLAS",
        check_solve<double, 2, kLargeSize>, device);
  }

  int passed = 0;
  int failed = 0;
  int not_run = 0;
};

}  // namespace

bool run_self_test() {
  Tally tally;
  std::cout << "Checks of the settings\n";
  tally.run("the default device", [](int /*device*/) { device_for_rank(0); }, kHost);
  std::cout << "Checks on the CPU\n";
  tally.run_all(kHost);
  for (int gpu = 0; gpu < device_count(); ++gpu) {
    std::cout << "Checks on GPU " << gpu << '\n';
    tally.run_all(gpu);
  }
  if (device_count() == 0) std::cout << "No GPU was checked, since none is usable.\n";
  std::cout << "Checks: " << tally.passed << " passed, " << tally.failed << " failed";
  if (tally.not_run > 0)
    std::cout << ", " << tally.not_run << " not run for lack of cuBLAS or cuSOLVER";
  std::cout << '\n';
  return tally.failed == 0;
}

}  // namespace ream::cli
