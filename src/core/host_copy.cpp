#include "core/host_copy.hpp"

#include <algorithm>
#include <cstring>

namespace ream {
namespace {

template <int Size>
void copy_run_of(const std::byte* from, std::int64_t from_stride, std::byte* to,
                 std::int64_t to_stride, std::int64_t count) {
  for (std::int64_t i = 0; i < count; ++i) {
    std::memcpy(to + i * to_stride, from + i * from_stride, Size);
  }
}

void copy_run(int size, const std::byte* from, std::int64_t from_stride, std::byte* to,
              std::int64_t to_stride, std::int64_t count) {
  if (from_stride == size && to_stride == size) {
    std::memcpy(to, from, count * size);
    return;
  }
  const auto copy = size == 4 ? copy_run_of<4> : size == 8 ? copy_run_of<8> : copy_run_of<16>;
  copy(from, from_stride, to, to_stride, count);
}

// Calls body(member, length) for each stretch of the range along the fastest axis.
template <class Body>
void for_each_run(const Batch& batch, std::int64_t first, std::int64_t count, const Body& body) {
  const std::int64_t line = batch.rank == 0 ? 1 : batch.extent[0];
  for (std::int64_t member = first; member < first + count;) {
    const std::int64_t length = std::min(first + count - member, line - member % line);
    body(member, length);
    member += length;
  }
}

}  // namespace

void copy_scalars(const Batch& batch, const Matrices& from, const Matrices& to, std::int64_t first,
                  std::int64_t count) {
  for_each_run(batch, first, count, [&](std::int64_t member, std::int64_t length) {
    copy_run(size_of(to.type), from.member(batch, member), from.batch_stride[0],
             to.member(batch, member), to.batch_stride[0], length);
  });
}

void gather_scalars(const Batch& batch, const Matrices& from, std::byte* buffer, std::int64_t first,
                    std::int64_t count) {
  const int size = size_of(from.type);
  for_each_run(batch, first, count, [&](std::int64_t member, std::int64_t length) {
    copy_run(size, from.member(batch, member), from.batch_stride[0],
             buffer + (member - first) * size, size, length);
  });
}

void scatter_scalars(const Batch& batch, const std::byte* buffer, const Matrices& to,
                     std::int64_t first, std::int64_t count) {
  const int size = size_of(to.type);
  for_each_run(batch, first, count, [&](std::int64_t member, std::int64_t length) {
    copy_run(size, buffer + (member - first) * size, size, to.member(batch, member),
             to.batch_stride[0], length);
  });
}

}  // namespace ream
