// A second chance for a peer that cannot take a long batch in one call.
#pragma once

#include <algorithm>
#include <stdexcept>

#include "contender.hpp"

namespace ream::bench {

// A CUDA grid's second and third axes end here, which is where a peer's batch limit comes from.
inline constexpr int64_t kGridLimit = 65535;

inline void start_in_pieces(Contender& contender, Call call, int64_t piece) {
  for (const int64_t end = call.first + call.count; call.first < end; call.first += piece) {
    call.count = std::min(piece, end - call.first);
    contender.start(call);
  }
}

// What `time(piece)` gives: whole if it can be, since every extra launch counts against the peer.
template <typename Time>
double whole_or_in_pieces(int64_t batch, const Time& time) {
  try {
    return time(batch);
  } catch (const std::runtime_error&) {
    if (batch <= kGridLimit) throw;
  }
  return time(kGridLimit);
}

}  // namespace ream::bench
