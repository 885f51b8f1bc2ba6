// The arrays that every vector row reuses. An input's values follow from their positions, so a
// check needs no copy of them.
#pragma once

#include <cmath>

#include "device.hpp"
#include "random.hpp"
#include "vector_problem.hpp"

namespace ream::bench {

// Seeded values in (-1, 1), or for the last in (0, 1). They are never written.
enum class Input { kX, kY, kPositive };

// Complex elements have two parts each.
template <typename Real>
Real input_part(Input input, int64_t part) {
  const Real value = random_real<Real>(static_cast<uint64_t>(input) + 1, part);
  return input == Input::kPositive ? std::abs(value) : value;
}

// Where an operation's two operands come from: x and y, eval's a and b, or spmv's values and x.
// Scalars come from the positive input.
Input first_input(const VectorProblem& problem);
inline constexpr Input kSecondInput = Input::kY;

class VectorArrays {
 public:
  explicit VectorArrays(Device& device) : device_(device) {}

  // Gives each array `bytes` or more, and the inputs values of this type's precision.
  void provide(Type type, int64_t bytes);

  int64_t bytes() const { return bytes_; }
  const std::byte* input(Input which) const { return inputs_.at(static_cast<size_t>(which)).get(); }
  std::byte* result() const { return result_.get(); }

  // Restores the operand that scal and axpy overwrite, and spoils other results.
  void reset(const VectorProblem& problem) const;

 private:
  Device& device_;
  int64_t bytes_ = 0;
  bool single_ = false;
  std::array<Buffer, 3> inputs_;
  Buffer result_;
};

}  // namespace ream::bench
