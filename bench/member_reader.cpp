#include "member_reader.hpp"

#include <set>
#include <stdexcept>

#include "random.hpp"

namespace ream::bench {
namespace {

constexpr int64_t kSampleSize = 8;
constexpr int64_t kLargeSampleSize = 3;

template <typename Part>
Values read_widened(Device& device, bool complex, const std::byte* first, int64_t count,
                    int64_t stride) {
  const int64_t parts_each = complex ? 2 : 1;
  std::vector<Part> parts(count * parts_each);
  device.download(parts.data(), first, parts_each * int64_t{sizeof(Part)}, count, stride);
  Values values(count);
  for (int64_t i = 0; i < count; ++i) {
    values[i] = complex ? Wide(parts[2 * i], parts[2 * i + 1]) : Wide(parts[i]);
  }
  return values;
}

}  // namespace

void check_sample(int n, int64_t first, int64_t count, const std::function<void(int64_t)>& check) {
  const int64_t size = n <= kLargestCompiledSize ? kSampleSize : kLargeSampleSize;
  std::set<int64_t> members{first, first + count - 1};
  for (int64_t i = 0; i < size - 2; ++i) members.insert(first + random_below(count, n, i));
  for (const int64_t member : members) {
    try {
      check(member);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error("member " + std::to_string(member) + ": " + error.what());
    }
  }
}

Values read_values(Device& device, Type type, const std::byte* first, int64_t count,
                   int64_t stride) {
  const auto fetch = is_single(type) ? read_widened<float> : read_widened<double>;
  return fetch(device, is_complex(type), first, count, stride);
}

Pivots MemberReader::pivots(const std::byte* array) const {
  const Strides strides = problem.pivot_strides();
  Pivots rows(problem.n);
  device.download(rows.data(), array + member * strides.member, kIndexBytes, problem.n,
                  strides.element);
  return rows;
}

void MemberReader::require_regular(const std::byte* info) const {
  int32_t value = 0;
  device.download(&value, info + member * kIndexBytes, kIndexBytes, 1, kIndexBytes);
  if (value != 0) throw std::runtime_error("info is " + std::to_string(value));
}

}  // namespace ream::bench
