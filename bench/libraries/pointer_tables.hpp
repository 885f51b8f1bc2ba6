// The arrays of one address per member that cuBLAS, cuSOLVER and MAGMA take.
#pragma once

#include <map>

#include "call.hpp"

namespace ream::bench {

class PointerTables {
 public:
  explicit PointerTables(Device& device) : device_(device) {}

  // Returns an operand's table on the device, from the call's first member on, and of active
  // members alone. It is kept until the same array is asked for in another shape, so that repeats
  // of a call build nothing.
  void* get(const Call& call, int operand);

 private:
  struct Table {
    Buffer addresses;
    int64_t capacity = 0;
    int64_t count = 0;
    int64_t stride = 0;
    std::shared_ptr<const void> list;  // of the active members or the addresses, if it follows one
  };

  void build(Table& table, const Call& whole, int operand);

  Device& device_;
  std::map<const std::byte*, Table> tables_;
};

}  // namespace ream::bench
