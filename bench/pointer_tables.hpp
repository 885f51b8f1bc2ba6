// The arrays of one address per member that cuBLAS and MAGMA take.
#pragma once

#include <map>

#include "contender.hpp"
#include "device.hpp"

namespace ream::bench {

class PointerTables {
 public:
  explicit PointerTables(Device& device) : device_(device) {}

  // The table on the device, from the call's first member on. It is kept until the same array is
  // asked for in another shape, so that repeats of a call build nothing.
  void* get(const Call& call, const std::byte* array, Strides strides);

  void* matrices(const Call& call) {
    return get(call, call.operands.matrices, call.problem.matrix_strides());
  }

  void* vectors(const Call& call) {
    return get(call, call.operands.vectors, call.problem.vector_strides());
  }

 private:
  struct Table {
    Buffer addresses;
    int64_t capacity = 0;
    int64_t count = 0;
    int64_t stride = 0;
  };

  void build(Table& table, const std::byte* array, int64_t stride, int64_t count);

  Device& device_;
  std::map<const std::byte*, Table> tables_;
};

}  // namespace ream::bench
