// Routines from C++, and the checks of the C functions under them.
#include <gtest/gtest.h>

#include <array>
#include <ream/ream.hpp>
#include <thread>
#include <vector>

namespace ream::test {
namespace {

constexpr const char* kConstants = "module constants; real(8), parameter :: offset = 10; end";
constexpr const char* kShifts = R"(module shifts
  use constants
contains
  !$ream batch shared(n, factor, negates)
  subroutine shift(n, factor, negates, k, x, is_large)
    real(8) :: factor, x(n)
    logical :: negates, is_large
    x(k) = merge(-factor, factor, negates)*x(k) + offset
    is_large = any(x > 11)
  end subroutine
end module)";

Module shifts() {
  return Module({{"constants.f90", kConstants}, {"shifts.f90", kShifts}});
}

std::string refusal_of(ream_status status, const auto& body) {
  try {
    body();
  } catch (const Error& error) {
    return error.status() == status ? error.what() : "another status";
  }
  return "no error";
}

class CppRoutines : public testing::Test {
 protected:
  Module module = shifts();
  std::array<double, 4> x{1, 2, 3, 4};
  std::array<std::int32_t, 2> k{1, 3};
  std::array<bool, 2> is_large{};
  View<double, 2> xs = row_major(x.data(), 2, 2);
  View<std::int32_t, 1> ks = row_major(k.data(), 2);
  View<bool, 1> flags = row_major(is_large.data(), 2);
};

TEST_F(CppRoutines, NumbersTakeTheirDummiesTypes) {
  std::array<std::int32_t, 2> info{};
  module.call("Shifts.SHIFT", {2, 3, false, ks, xs, flags}, {.info = row_major(info.data(), 2)});
  EXPECT_EQ(x, (std::array<double, 4>{13, 2, 3, 4}));
  EXPECT_EQ(is_large, (std::array{true, false}));
  EXPECT_EQ(info, (std::array{0, 8}));
}

TEST_F(CppRoutines, WrongCallsAreRefused) {
  const auto expect = [&](ream_status status, const char* words, const char* name,
                          std::initializer_list<detail::RoutineArgument> given) {
    const std::string message = refusal_of(status, [&] { module.call(name, given); });
    EXPECT_NE(message.find(words), std::string::npos) << message;
  };
  const double* const fixed = x.data();
  expect(REAM_ERROR_ARGUMENT, "there are shift", "shove", {});
  expect(REAM_ERROR_ARGUMENT, "6 arguments (n, factor,", "shift", {2, 3});
  expect(REAM_ERROR_ARGUMENT, "x is written", "shift",
         {2, 3, true, 1, row_major(fixed, 2, 2), flags});
  expect(REAM_ERROR_TYPE, "n is given a number", "shift", {2.0, 3, true, 1, xs, flags});
  expect(REAM_ERROR_TYPE, "n is given a number", "shift", {1L << 33, 3, true, 1, xs, flags});
  expect(REAM_ERROR_TYPE, "k is float64", "shift", {2, 3, true, xs, xs, flags});
  EXPECT_EQ(x, (std::array<double, 4>{1, 2, 3, 4}));
  expect(REAM_ERROR_MEMBER, "member 1 failed at shifts.f90:8", "shift",
         {2, 3, true, ks, xs, flags});
}

TEST_F(CppRoutines, AQueueReportsAFailureAfterItsModuleIsGone) {
  Queue queue(REAM_HOST);
  shifts().call("shift", {2, 3, true, ks, xs, flags}, {.queue = &queue});
  EXPECT_NE(refusal_of(REAM_ERROR_MEMBER, [&] { queue.wait(); }).find("shifts.f90:8"),
            std::string::npos);
}

TEST_F(CppRoutines, ThreadsShareAModule) {
  std::vector<std::vector<double>> results(4, std::vector<double>(30));
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (std::vector<double>& own : results) {
      threads.emplace_back([&] {
        bool flag = false;
        for (int n = 1; n <= 30; ++n)
          module.call("shift", {n, 1, false, n, row_major(own.data(), 1, n), row_major(&flag, 1)});
      });
    }
  }
  for (const std::vector<double>& own : results) EXPECT_EQ(own, std::vector<double>(30, 10));
}

TEST_F(CppRoutines, TheCFunctionsRefuseWhatIsNotAModule) {
  const ream_source source{"constants.f90", kConstants, -1};
  const ream_dialect dialect{sizeof(ream_dialect), 16, 0, 0};
  ream_module* made = nullptr;
  EXPECT_EQ(ream_compile(&made, &source, 1, nullptr), REAM_ERROR_FORMAT);
  EXPECT_EQ(ream_compile(&made, &source, 1, &dialect), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_compile(&made, nullptr, 1, nullptr), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(made, nullptr);
  const ream_module* const gone = shifts().handle();
  EXPECT_EQ(ream_call(gone, "shift", nullptr, 0, nullptr), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_module_destroy(const_cast<ream_module*>(gone)), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_module_destroy(nullptr), REAM_SUCCESS);
}

}  // namespace
}  // namespace ream::test
