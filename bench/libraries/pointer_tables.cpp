#include "pointer_tables.hpp"

namespace ream::bench {
namespace {

constexpr int64_t kAddressBytes = sizeof(void*);
constexpr int64_t kUploadAddresses = int64_t{1} << 18;

}  // namespace

void* PointerTables::get(const Call& call, int operand) {
  const Operand& array = call.operands.at(operand);
  Table& table = tables_[array.data];
  std::shared_ptr<const void> list = call.active;
  if (array.listed) list = array.listed;
  const int64_t count = call.active ? std::ssize(call.active->members) : call.problem.batch;
  if (table.stride != array.strides.member || table.list != list || table.count < count) {
    build(table, call.part(0, count), operand);
    table.list = list;
  }
  return table.addresses.get() + call.first * kAddressBytes;
}

void PointerTables::build(Table& table, const Call& whole, int operand) {
  const int64_t count = whole.count;
  const Array array = whole.arrays(operand).front();
  table.count = 0;
  if (table.capacity < count) {
    table.addresses = device_.allocate(count * kAddressBytes);
    table.capacity = count;
  }
  std::vector<const std::byte*> chunk(std::min(count, kUploadAddresses));
  for (int64_t done = 0; done < count; done += kUploadAddresses) {
    const int64_t size = std::min(kUploadAddresses, count - done);
    for (int64_t i = 0; i < size; ++i) chunk[i] = array[whole.active_member(done + i)];
    device_.upload(table.addresses.get() + done * kAddressBytes, chunk.data(),
                   size * kAddressBytes);
  }
  table.count = count;
  table.stride = array.step;
}

}  // namespace ream::bench
