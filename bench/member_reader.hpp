// Fetches a sample of a batch's members from a device, for the checks.
#pragma once

#include <functional>

#include "check.hpp"
#include "device.hpp"
#include "problem.hpp"

namespace ream::bench {

// Calls `check` for the first of these members, the last and a few between: fewer if the size n is
// large. What it throws is passed on with the member's number.
void check_sample(int n, int64_t first, int64_t count, const std::function<void(int64_t)>& check);

// `count` elements that lie `stride` bytes apart.
Values read_values(Device& device, Type type, const std::byte* first, int64_t count,
                   int64_t stride);

// Fetches one member's part of an array.
struct MemberReader {
  Device& device;
  const Problem& problem;
  int64_t member;

  Values values(const std::byte* array, Strides strides, int64_t count) const {
    return read_values(device, problem.type, array + member * strides.member, count,
                       strides.element);
  }

  Values matrix(const std::byte* array) const {
    return values(array, problem.matrix_strides(), problem.n * problem.n);
  }

  Values vector(const std::byte* array) const {
    return values(array, problem.vector_strides(), problem.n);
  }

  Pivots pivots(const std::byte* array) const;
  void require_regular(const std::byte* info) const;
};

}  // namespace ream::bench
