#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace ream::cuda {

// This names a function template in cuda/kernels, which takes a Plan and one struct of arguments.
struct EntryPoint {
  const char* header;  // The file's name is given without its folder and its ending.
  const char* function;
  const char* arguments;
};

// A plan is a kernel's instantiation, ready to compile, and says how to launch it.
struct KernelPlan {
  std::string name;
  std::string source;
  int threads = 0;
  int members = 0;  // This and the bytes are those of one block.
  int shared_bytes = 0;
  int optional_bytes = 0;      // Only some launches ask for this shared memory as well.
  bool is_persistent = false;  // Its blocks take turns with the members, so few of them are enough.
  int parts = 1;               // This many neighbouring blocks share the same members.
  std::string configuration;   // The trace prints these name=value pairs, which spaces separate.
  int scratch_bytes = 0;       // Each block needs this much global memory to work in.
};

// This is the GPU that a plan is for, and `sm` is its compute capability times ten.
struct Architecture {
  static constexpr int kOldest = 60;

  int sm = 0;
  // The GPU is a newer one that stands in for this, so its driver must finish the compilation.
  bool is_forced = false;

  // Returns the most shared memory that a block can ask for. An unknown GPU is taken to have what
  // all have had since Volta.
  int shared_capacity() const {
    switch (sm) {
      case 70:
      case 72:
        return 96 << 10;
      case 80:
      case 87:
        return 163 << 10;
      case 86:
      case 89:
      case 120:
      case 121:
        return 99 << 10;
      case 90:
      case 100:
      case 103:
        return 227 << 10;
      default:
        return (sm < 70 ? 48 : 64) << 10;
    }
  }

  // Returns what a block takes at most where it should leave room for others.
  int shared_limit() const { return std::min(shared_capacity(), (sm == 90 ? 200 : 64) << 10); }

  // Returns whether one member's operands of so many bytes leave room for a plan's padding and
  // tables.
  bool has_room_for(std::int64_t bytes) const { return bytes <= shared_limit() * 3 / 4; }

  // Only here has the tensor cores' order of roundings been seen to be Ream's.
  bool has_exact_tensor_cores() const { return sm == 90; }
};

}  // namespace ream::cuda
