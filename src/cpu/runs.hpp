// Copies many short runs of bytes, for each of which a call to memcpy would cost more than the
// copy.
#pragma once

#include <cstdint>
#include <cstring>

namespace ream::cpu {

// Copies a run in `Moves` moves of `Width` bytes, of which the last may overlap the one before.
template <std::int64_t Width, int Moves>
struct RunCopier {
  void operator()(std::byte* to, const std::byte* from) const {
    const std::int64_t last = Moves == 1 ? 0 : bytes - Width;
    std::memcpy(to, from, (Moves - 1) * Width);
    std::memcpy(to + last, from + last, Width);
  }

  std::int64_t bytes;
};

// Calls body(copy), where copy(to, from) moves so many bytes, which are a multiple of 4.
template <int Moves = 1, class Body>
void with_copier(std::int64_t bytes, const Body& body) {
  constexpr std::int64_t kWidth = 16;
  constexpr int kMostMoves = 8;
  if constexpr (Moves == 1) {
    if (bytes == 4) return body(RunCopier<4, 1>{bytes});
    if (bytes == 8) return body(RunCopier<8, 1>{bytes});
    if (bytes < kWidth) return body(RunCopier<8, 2>{bytes});
  }
  if constexpr (Moves > kMostMoves) {
    body([bytes](std::byte* to, const std::byte* from) { std::memcpy(to, from, bytes); });
  } else {
    bytes <= Moves* kWidth ? body(RunCopier<kWidth, Moves>{bytes})
                           : with_copier<Moves + 1>(bytes, body);
  }
}

}  // namespace ream::cpu
