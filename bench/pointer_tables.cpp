#include "pointer_tables.hpp"

#include <algorithm>

namespace ream::bench {
namespace {

constexpr int64_t kAddressBytes = sizeof(void*);
constexpr int64_t kUploadAddresses = int64_t{1} << 18;

int64_t count_of(const Call& call) {
  return call.active != nullptr ? std::ssize(call.active->members) : call.problem.batch;
}

}  // namespace

void* PointerTables::get(const Call& call, const std::byte* array, Strides strides) {
  Table& table = tables_[array];
  const int64_t active = call.active != nullptr ? std::ssize(call.active->members) : 0;
  if (table.stride != strides.member || table.active != active || table.count < count_of(call)) {
    build(table, call, array, strides.member);
    table.active = active;
  }
  return table.addresses.get() + call.first * kAddressBytes;
}

void PointerTables::build(Table& table, const Call& call, const std::byte* array, int64_t stride) {
  const int64_t count = count_of(call);
  table.count = 0;
  if (table.capacity < count) {
    table.addresses = device_.allocate(count * kAddressBytes);
    table.capacity = count;
  }
  std::vector<const std::byte*> chunk(std::min(count, kUploadAddresses));
  for (int64_t done = 0; done < count; done += kUploadAddresses) {
    const int64_t size = std::min(kUploadAddresses, count - done);
    for (int64_t i = 0; i < size; ++i) chunk[i] = array + call.member_at(done + i) * stride;
    device_.upload(table.addresses.get() + done * kAddressBytes, chunk.data(),
                   size * kAddressBytes);
  }
  table.count = count;
  table.stride = stride;
}

}  // namespace ream::bench
