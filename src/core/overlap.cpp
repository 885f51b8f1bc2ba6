// Two strided arrays meet if some sum of stride * index lands in a small window. That is a bounded
// knapsack problem: hard in general, but a search from the largest stride down has only one or two
// choices a level for sections of real arrays.
#include "core/overlap.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace ream {
namespace {

enum class Answer { kNo, kYes, kUnknown };

// A sum of terms step * i, each i from 0 to its own limit.
class StrideSum {
 public:
  void add(std::int64_t stride, std::int64_t limit) {
    const std::int64_t step = std::abs(stride);
    if (step == 0 || limit == 0) return;
    Term* const end = terms_.data() + count_;
    Term* const at = std::find_if(terms_.data(), end, [&](Term t) { return t.step <= step; });
    if (at != end && at->step == step) {
      at->limit += limit;
    } else {
      std::move_backward(at, end, end + 1);
      *at = {.step = step, .limit = limit};
      ++count_;
    }
  }

  Answer reaches(std::int64_t low, std::int64_t high) {
    for (int i = count_ - 1; i >= 0; --i) {
      terms_[i].reach = terms_[i + 1].reach + terms_[i].step * terms_[i].limit;
      terms_[i].divisor = std::gcd(terms_[i + 1].divisor, terms_[i].step);
    }
    return falls_between_multiples(low, high) ? Answer::kNo : search(0, low, high);
  }

 private:
  struct Term {
    std::int64_t step = 0;
    std::int64_t limit = 0;
    std::int64_t reach = 0;    // the largest sum of this and the later terms
    std::int64_t divisor = 0;  // what all such sums are multiples of
  };

  // The larger terms add up to a multiple of their common divisor, which the rest may be too short
  // to bridge. This tells a(:,:,1::4) from a(:,:,2::6) without visiting every member.
  bool falls_between_multiples(std::int64_t low, std::int64_t high) const {
    std::int64_t divisor = 0;
    for (int i = 0; i < count_; ++i) {
      divisor = std::gcd(divisor, terms_[i].step);
      if (high / divisor * divisor + terms_[i + 1].reach < low) return true;
    }
    return false;
  }

  Answer search(int level, std::int64_t low, std::int64_t high) {
    const Term& term = terms_[level];
    if (high < 0 || low > term.reach) return Answer::kNo;
    if (low <= 0) return Answer::kYes;
    if (high / term.divisor * term.divisor < low) return Answer::kNo;
    const std::int64_t short_by = std::max<std::int64_t>(0, low - terms_[level + 1].reach);
    const std::int64_t last = std::min(term.limit, high / term.step);
    for (std::int64_t i = (short_by + term.step - 1) / term.step; i <= last; ++i) {
      if (--steps_left_ < 0) return Answer::kUnknown;
      const Answer answer = search(level + 1, low - i * term.step, high - i * term.step);
      if (answer != Answer::kNo) return answer;
    }
    return Answer::kNo;
  }

  std::array<Term, 2 * kMaxRank + 1> terms_{};  // by falling step, then an empty one
  int count_ = 0;
  int steps_left_ = 1 << 22;  // some tens of milliseconds
};

// Whether each axis steps past everything that the axes of smaller stride cover, as in any section.
bool is_nested(const Operand& array) {
  for (int axis = 0; axis < array.rank; ++axis) {
    if (array.extent[axis] == 1) continue;
    const std::int64_t step = std::abs(array.stride[axis]);
    std::int64_t covered = size_of(array.type);
    for (int other = 0; other < array.rank; ++other) {
      const std::int64_t other_step = std::abs(array.stride[other]);
      if (other != axis && other_step <= step) covered += other_step * (array.extent[other] - 1);
    }
    if (step < covered) return false;
  }
  return true;
}

// The same in one pass, for the usual arrays whose strides grow from one end to the other.
bool is_nested_in_order(const Operand& array, bool reversed) {
  std::int64_t covered = size_of(array.type);
#pragma GCC unroll 1
  for (int i = 0; i < array.rank; ++i) {
    const int axis = reversed ? array.rank - 1 - i : i;
    if (array.stride[axis] < covered && array.extent[axis] != 1) return false;
    covered += array.stride[axis] * (array.extent[axis] - 1);
  }
  return true;
}

// Whether two elements meet whose indices first differ along `first`.
Answer meets_itself(const Operand& array, int first) {
  StrideSum sum;
  sum.add(array.stride[first], array.extent[first] - 2);
  std::int64_t least = std::abs(array.stride[first]);
  for (int axis = first + 1; axis < array.rank; ++axis) {
    sum.add(array.stride[axis], 2 * (array.extent[axis] - 1));
    least -= std::abs(array.stride[axis]) * (array.extent[axis] - 1);
  }
  const int slack = size_of(array.type) - 1;
  return sum.reaches(-least - slack, -least + slack);
}

Answer meet(const Operand& a, const Operand& b) {
  const std::uintptr_t gap = gap_between(a, b);
  StrideSum sum;
  for (const Operand* array : {&a, &b}) {
    for (int axis = 0; axis < array->rank; ++axis) {
      sum.add(array->stride[axis], array->extent[axis] - 1);
    }
  }
  const auto high = static_cast<std::int64_t>(gap);
  return sum.reaches(high - (size_of(a.type) + size_of(b.type) - 2), high);
}

const char* verb(Answer answer) {
  return answer == Answer::kYes ? " overlaps " : " has strides too tangled to show it clear of ";
}

[[gnu::noinline]] void search_for_self_overlap(const Operand& output) {
  if (output.count == 0 || is_nested(output)) return;
  for (int axis = 0; axis < output.rank; ++axis) {
    if (output.extent[axis] == 1) continue;
    if (const Answer answer = meets_itself(output, axis); answer != Answer::kNo) {
      fail(REAM_ERROR_OVERLAP, "the output ", describe(output), verb(answer),
           "itself: the axis of extent ", output.extent[axis], " has a stride of ",
           output.stride[axis], " bytes");
    }
  }
}

}  // namespace

bool same_elements(const Operand& a, const Operand& b) {
  return a.data == b.data && a.rank == b.rank && a.extent == b.extent && a.stride == b.stride;
}

void check_no_self_overlap(const Operand& output) {
  if (is_nested_in_order(output, false) || is_nested_in_order(output, true)) return;
  search_for_self_overlap(output);
}

bool are_apart(const Operand& a, const Operand& b) {
  return meet(a, b) == Answer::kNo;
}

void check_interleaving(const Operand& output, const Operand& other) {
  if (const Answer answer = meet(output, other); answer != Answer::kNo) {
    fail(REAM_ERROR_OVERLAP, "the output ", describe(output), verb(answer), describe(other));
  }
}

}  // namespace ream
