// What a fuzz target defines, and how it reports a find.
#pragma once

#include <ream/ream.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

namespace ream::fuzz {

// Pieces that the seeded run strings together. With none, it uses random bytes.
std::vector<std::string_view> words();

inline void require(bool condition, const char* promise) {
  if (condition) return;
  std::fprintf(stderr, "broken: %s\nlast message: %s\n", promise, ream_error_message());
  std::abort();
}

}  // namespace ream::fuzz
