// Any text is refused with its place, or is a routine that stays within its arrays. The input is
// tried as a whole file, and as the statements of a routine.
#include <algorithm>
#include <array>
#include <complex>
#include <numeric>
#include <string>

#include "fuzz/target.hpp"

namespace ream::fuzz {
namespace {

constexpr std::string_view kHeader = R"(module m
use ream_math
integer, parameter :: dp = kind(1d0), table(3) = [3, 1, 2]
contains
elemental real(dp) function f(x)
real(dp), intent(in) :: x
f = 2*x
end
subroutine g(n, v)
real(dp) :: v(n)
v(n) = n
end
!$ream batch
subroutine r(a, x, k)
real(dp) :: a(:, :), x(0:), b(size(x), 2)
integer :: k
)";
constexpr int64_t kBatch = 3;
constexpr int64_t kSize = 3;
constexpr double kFence = 77;

void require_clear_refusal(ream_status status) {
  const std::string_view message = ream_error_message();
  require(status == REAM_ERROR_FORMAT || status == REAM_ERROR_UNSUPPORTED ||
              status == REAM_ERROR_LIMIT || status == REAM_ERROR_SHAPE,
          "a bad routine has one of four statuses");
  require(message.find(": error: ") != std::string_view::npos, "the message gives the place");
}

// Every other element of x is a fence.
void run(const ream_module* module) {
  std::array<double, kBatch * kSize * kSize> a{};
  std::iota(a.begin(), a.end(), -4.0);
  std::array<double, 2 * kBatch * kSize> x{};
  x.fill(kFence);
  std::array<int32_t, kBatch> k{2, -1, INT32_MAX};
  std::array<int32_t, kBatch> info{};
  const std::array shape{kBatch, kSize, kSize};
  std::array views{ream_row_major(a.data(), REAM_FLOAT64, 3, shape.data()),
                   ream_row_major(x.data(), REAM_FLOAT64, 2, shape.data()),
                   ream_row_major(k.data(), REAM_INT32, 1, shape.data())};
  for (int64_t& stride : views[1].stride) stride *= 2;
  const ream_view info_view = ream_row_major(info.data(), REAM_INT32, 1, shape.data());
  ream_options options = REAM_OPTIONS_INIT;
  options.info = &info_view;
  const ream_status status = ream_call(module, "r", views.data(), views.size(), &options);
  require(status != REAM_ERROR_INTERNAL && status != REAM_ERROR_MEMORY,
          "a call meets no fault of Ream's");
  for (std::size_t i = 1; i < x.size(); i += 2) require(x[i] == kFence, "nothing else is written");
}

void try_source(const std::string& text) {
  const ream_source source{"fuzz.f90", text.data(), std::ssize(text)};
  ream_module* module = nullptr;
  const ream_status status = ream_compile(&module, &source, 1, nullptr);
  if (status != REAM_SUCCESS) {
    require_clear_refusal(status);
    return;
  }
  run(module);
  ream_module_destroy(module);
}

}  // namespace

std::vector<std::string_view> words() {
  return {"x = x",
          "\nx(k) = 1",
          "\nk = k",
          "\nb(:, 1) = x",
          "\na = a",
          "\ncall g(k, x)",
          "\nif (k > 0) return",
          "+1",
          "*f(x)",
          "/k",
          "**k",
          "(k:)",
          "-sum(a, 1)",
          "+solve(a, x)",
          "+x(table - 1)",
          "+det(a(:k, :k))",
          "+[(i, i=1,3)]",
          "\ndo i = 1, 3\n",
          "\nend do",
          "\nexit",
          "\nwhere (x > 0) x = 0",
          "\nblock\n",
          "&\n",
          ";",
          "(",
          ")",
          ",",
          "'",
          "\n#if 1\n",
          "\ncontains\n",
          "\nend\n"};
}

}  // namespace ream::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text(data, data + size);
  ream::fuzz::try_source(text);
  ream::fuzz::try_source(std::string(ream::fuzz::kHeader) + text + "\nend\nend\n");
  return 0;
}
