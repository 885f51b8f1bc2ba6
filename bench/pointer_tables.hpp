// The arrays of one address per member that cuBLAS and MAGMA take.
#pragma once

#include <map>

#include "contender.hpp"
#include "device.hpp"

namespace ream::bench {

class PointerTables {
 public:
  explicit PointerTables(Device& device) : device_(device) {}

  // The table on the device, from the call's first member on, and of active members alone. It is
  // kept until the same array is asked for in another shape, so that repeats of a call build
  // nothing.
  void* get(const Call& call, const std::byte* array, Strides strides);

  void* matrices(const Call& call) {
    return get(call, call.operands.matrices, call.problem.matrix_strides());
  }

  void* vectors(const Call& call) {
    return get(call, call.operands.vectors, call.problem.vector_strides());
  }

  void* inverses(const Call& call) {
    return get(call, call.operands.inverses, call.problem.matrix_strides());
  }

 private:
  struct Table {
    Buffer addresses;
    int64_t capacity = 0;
    int64_t count = 0;
    int64_t stride = 0;
    int64_t active = 0;  // how many members it was narrowed to, if it was
  };

  void build(Table& table, const Call& call, const std::byte* array, int64_t stride);

  Device& device_;
  std::map<const std::byte*, Table> tables_;
};

}  // namespace ream::bench
