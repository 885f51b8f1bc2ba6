// The routines as a user would write them with Ream's other calls, through temporaries.
#pragma once

#include <optional>

#include "members.hpp"
#include "ream_queue.hpp"

namespace ream::bench {

inline constexpr int kSubsteps = 16;  // of boris

// Makes the calls. Its views have a row, a column and a batch axis, some perhaps of extent 1.
class SeparateCalls {
 public:
  using View = const ream_view&;

  SeparateCalls(Device& device, const ReamQueue& queue, const RoutineCase& routine,
                const Members& members)
      : device_(device), options_(queue.options(1)), routine_(routine), members_(members) {}

  // The first run allocates the temporaries, and later ones reuse them.
  void run();

  // An argument's axes after the first are taken as one.
  ream_view argument(int position) const;
  ream_view temporary(int64_t rows = 1, int64_t columns = 1, Type type = Type::kD);
  ream_view identity(int64_t n, Type type = Type::kD);
  const ream_options* options() const { return &options_; }

  // The operands are called a, b, c and so on.
  void eval(View out, const char* formula, const std::vector<ream_view>& operands) const;

  // c = alpha op(a) op(b) + beta c, by ream_gemv if c has one column. alpha may differ by member.
  void product(View c, const char* transposes, View a, View b, double beta = 0,
               const std::optional<ream_view>& alpha = {}) const;

 private:
  Device& device_;
  ream_options options_;
  const RoutineCase& routine_;
  const Members& members_;
  std::vector<Buffer> buffers_;
  size_t used_ = 0;
};

void newton_in_calls(SeparateCalls& calls);
void rosenbrock_in_calls(SeparateCalls& calls);
void kalman_in_calls(SeparateCalls& calls);
void mix_column_in_calls(SeparateCalls& calls);
void green_in_calls(SeparateCalls& calls);
void advect_in_calls(SeparateCalls& calls);
void hexahedron_in_calls(SeparateCalls& calls);
void boris_in_calls(SeparateCalls& calls);

}  // namespace ream::bench
