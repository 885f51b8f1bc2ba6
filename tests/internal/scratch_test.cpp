// A thread's scratch on the CPU.
#include <gtest/gtest.h>

#include "cpu/panel.hpp"
#include "cpu/scratch_sizes.hpp"

namespace ream::test {
namespace {

// A solver keeps its factors in scratch while its threads take the right-hand sides, and the team's
// scratch may be levelled in between.
TEST(Scratch, IsNotMovedWhileItIsHeld) {
  constexpr std::int64_t kCount = 1 << 16;
  cpu::ScratchSizes larger{};
  larger.at(static_cast<std::size_t>(cpu::Slot::kA)) = 8 * kCount * sizeof(double);
  const auto allocations = [] { return totals.allocations.load(); };
  {
    cpu::Scratch scratch(cpu::Slot::kA);
    scratch.get<double>(kCount);
    const auto before = allocations();
    cpu::reserve_scratch(larger);
    EXPECT_EQ(allocations(), before);
  }
  const auto before = allocations();
  cpu::reserve_scratch(larger);
  EXPECT_EQ(allocations(), before + 1);
}

}  // namespace
}  // namespace ream::test
