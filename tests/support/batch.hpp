#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "support/memory.hpp"

namespace ream::test {

using BatchObject = std::unique_ptr<ream_batch, decltype(&ream_batch_destroy)>;

inline BatchObject list_of(ream_type type, const std::vector<ream_view>& members) {
  ream_batch* batch = nullptr;
  require_status(ream_batch_create(&batch, type, members.data(), std::ssize(members), nullptr));
  return {batch, ream_batch_destroy};
}

// Of an array whose first axis is its only batch axis.
inline BatchObject list_members(const ream_view& array) {
  ream_view member{array.data, array.type, array.rank - 1, {}, {}};
  std::copy_n(array.extent + 1, member.rank, member.extent);
  std::copy_n(array.stride + 1, member.rank, member.stride);
  std::vector<ream_view> members(array.extent[0], member);
  for (int64_t i = 0; i < array.extent[0] && array.data != nullptr; ++i) {
    members[i].data = static_cast<std::byte*>(array.data) + i * array.stride[0];
  }
  return list_of(array.type, members);
}

}  // namespace ream::test
