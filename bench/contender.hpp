// A library whose calls are timed: Ream, or one of its peers.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "problem.hpp"
#include "workspace.hpp"

namespace ream::bench {

// The members of a batch that a solve is for.
struct Activity {
  std::vector<int64_t> members;  // rising
  Buffer mask;                   // 32-bit, with 1 for each of them and 0 for the rest
};

// A problem's members from `first` on, `count` of them.
struct Call {
  Problem problem;
  Operands operands;
  int64_t first = 0;
  int64_t count = problem.batch;

  // Only for solve. Ream takes the mask. A peer takes the list, and then `first`, `count` and its
  // info go by positions in that.
  const Activity* active = nullptr;

  int64_t member_at(int64_t position) const {
    return active != nullptr ? active->members[position] : position;
  }

  // Where the first of these members lies in one of the operands.
  template <typename Byte>
  Byte* start(Byte* array, Strides strides) const {
    return array + first * strides.member;
  }

  const std::byte* a() const { return start(operands.a, problem.matrix_strides()); }
  const std::byte* b() const { return start(operands.b, problem.b_strides()); }
  const std::byte* x() const { return start(operands.b, problem.vector_strides()); }  // of gemv
  std::byte* inverses() const { return start(operands.inverses, problem.matrix_strides()); }
  std::byte* matrices() const { return start(operands.matrices, problem.matrix_strides()); }
  std::byte* vectors() const { return start(operands.vectors, problem.vector_strides()); }
  std::byte* pivots() const { return start(operands.pivots, problem.pivot_strides()); }
  std::byte* info() const { return operands.info + first * kIndexBytes; }
};

// Failures throw.
class Contender {
 public:
  virtual ~Contender() = default;

  // Peers that share a name are ways to call one library, and the fastest counts.
  virtual std::string name() const = 0;

  virtual bool supports(const Problem& problem) const = 0;

  // Starts the work on the device's stream. A call's first occurrence is never timed, so it may
  // prepare what its repeats need.
  virtual void start(const Call& call) = 0;

  // Reports what went wrong after `start` returned.
  virtual void finish() {}
};

using Peers = std::vector<std::unique_ptr<Contender>>;

// Takes the step for each entrant that has no error yet, and keeps what it throws as that error.
template <typename Entrants, typename Step>
void for_each_sound(Entrants& entrants, const Step& step) {
  for (auto& entrant : entrants) {
    try {
      if (entrant.error.empty()) step(entrant);
    } catch (const std::runtime_error& error) {
      entrant.error = error.what();
    }
  }
}

}  // namespace ream::bench
