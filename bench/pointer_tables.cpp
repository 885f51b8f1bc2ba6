#include "pointer_tables.hpp"

#include <algorithm>

namespace ream::bench {
namespace {

constexpr int64_t kAddressBytes = sizeof(void*);
constexpr int64_t kUploadAddresses = int64_t{1} << 18;

}  // namespace

void* PointerTables::get(const Call& call, const std::byte* array, Strides strides) {
  Table& table = tables_[array];
  if (table.stride != strides.member || table.count < call.problem.batch) {
    build(table, array, strides.member, call.problem.batch);
  }
  return table.addresses.get() + call.first * kAddressBytes;
}

void PointerTables::build(Table& table, const std::byte* array, int64_t stride, int64_t count) {
  table.count = 0;
  if (table.capacity < count) {
    table.addresses = device_.allocate(count * kAddressBytes);
    table.capacity = count;
  }
  std::vector<const std::byte*> chunk(std::min(count, kUploadAddresses));
  for (int64_t done = 0; done < count; done += kUploadAddresses) {
    const int64_t size = std::min(kUploadAddresses, count - done);
    for (int64_t i = 0; i < size; ++i) chunk[i] = array + (done + i) * stride;
    device_.upload(table.addresses.get() + done * kAddressBytes, chunk.data(),
                   size * kAddressBytes);
  }
  table.count = count;
  table.stride = stride;
}

}  // namespace ream::bench
