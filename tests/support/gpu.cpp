#include "support/gpu.hpp"

#include <gtest/gtest.h>
#include <ream/ream.h>

#include <cstdlib>
#include <string_view>

namespace ream::test {
namespace {

void report_missing_gpu() {
  const char* required = std::getenv("REAM_REQUIRE_GPU");
  if (required != nullptr && std::string_view(required) == "1") {
    FAIL() << "REAM_REQUIRE_GPU=1, but no GPU is usable:\n" << ream_system_report();
  }
  GTEST_SKIP() << "no GPU is usable (`ream info` says why)";
}

}  // namespace

bool require_gpu() {
  if (ream_device_count() > 0) return true;
  report_missing_gpu();
  return false;
}

}  // namespace ream::test
