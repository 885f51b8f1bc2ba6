// Addresses that lead nowhere, but lie as those of a program's arrays might.
#include <algorithm>

#include "call.hpp"

namespace ream::warmup {
namespace {

// The arrays from this number on move together, since each further one would triple the variants.
constexpr std::size_t kMostArraysApart = 7;

// A type with parts of 8 bytes cannot be 4 past a boundary.
std::uintptr_t offset_for(ream_type type, std::uintptr_t offset) {
  const bool words = type == REAM_FLOAT32 || type == REAM_COMPLEX64 || type == REAM_INT32;
  return offset == 4 && !words ? 8 : offset;
}

}  // namespace

void* imagined_address(std::size_t index, std::uintptr_t offset) {
  constexpr std::uintptr_t kApart = std::uintptr_t{1} << 48;
  return reinterpret_cast<void*>(kApart * index + offset);
}

std::vector<Call> in_every_alignment(const Call& call) {
  std::map<const void*, std::size_t> numbers;
  for (const auto& [name, view] : call.operands) numbers.emplace(view.data, numbers.size() + 1);
  std::vector<Call> calls{call};
  for (std::size_t group = 1; group <= std::min(numbers.size(), kMostArraysApart); ++group) {
    std::vector<Call> more;
    for (const std::uintptr_t offset : {0, 8, 4}) {
      for (Call variant : calls) {
        for (const auto& [name, view] : call.operands) {
          const std::size_t number = numbers.at(view.data);
          if (std::min(number, kMostArraysApart) != group) continue;
          variant.operands[name].data = imagined_address(number, offset_for(view.type, offset));
        }
        more.push_back(std::move(variant));
      }
    }
    calls = std::move(more);
  }
  return calls;
}

}  // namespace ream::warmup
