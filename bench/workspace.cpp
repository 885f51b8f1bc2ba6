#include "workspace.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "random.hpp"

namespace ream::bench {
namespace {

constexpr int64_t kUploadValues = int64_t{1} << 18;
constexpr int64_t kSampleSize = 8;
constexpr int64_t kLargeSampleSize = 3;

int64_t bytes_for(const std::vector<Problem>& problems, int64_t least_bytes) {
  int64_t bytes = least_bytes;
  for (const Problem& problem : problems) {
    bytes = std::max(bytes, problem.batch * problem.matrix_bytes());
  }
  return bytes;
}

template <typename Real>
void fill_random(Device& device, std::byte* array, int64_t bytes, uint64_t seed) {
  constexpr int64_t kChunkBytes = kUploadValues * sizeof(Real);
  std::vector<Real> chunk(kUploadValues);
  int64_t index = 0;
  for (int64_t done = 0; done < bytes; done += kChunkBytes) {
    for (Real& value : chunk) value = random_real<Real>(seed, index++);
    device.upload(array + done, chunk.data(), std::min(kChunkBytes, bytes - done));
  }
}

std::set<int64_t> sample_of(const Problem& problem, int64_t first, int64_t count) {
  const int64_t size = problem.n <= kLargestCompiledSize ? kSampleSize : kLargeSampleSize;
  std::set<int64_t> members{first, first + count - 1};
  for (int64_t i = 0; i < size - 2; ++i) members.insert(first + random_below(count, problem.n, i));
  return members;
}

// Fetches one member's part of an array.
struct MemberReader {
  Device& device;
  const Problem& problem;
  int64_t member;

  template <typename Part>
  std::vector<Part> read(const std::byte* array, Strides strides, int64_t count, int parts) const {
    std::vector<Part> values(count * parts);
    device.download(values.data(), array + member * strides.member, parts * sizeof(Part), count,
                    strides.element);
    return values;
  }

  template <typename Real>
  Values widened(const std::byte* array, Strides strides, int64_t count) const {
    const bool complex = is_complex(problem.type);
    const std::vector<Real> parts = read<Real>(array, strides, count, complex ? 2 : 1);
    Values values(count);
    for (int64_t i = 0; i < count; ++i) {
      values[i] = complex ? Wide(parts[2 * i], parts[2 * i + 1]) : Wide(parts[i]);
    }
    return values;
  }

  Values values(const std::byte* array, Strides strides, int64_t count) const {
    return is_single(problem.type) ? widened<float>(array, strides, count)
                                   : widened<double>(array, strides, count);
  }

  Values matrix(const std::byte* array) const {
    return values(array, problem.matrix_strides(), problem.n * problem.n);
  }

  Values vector(const std::byte* array) const {
    return values(array, problem.vector_strides(), problem.n);
  }

  Pivots pivots(const std::byte* array) const {
    return read<int32_t>(array, problem.pivot_strides(), problem.n, 1);
  }

  void require_regular(const std::byte* info) const {
    const int32_t value = read<int32_t>(info, {kIndexBytes, kIndexBytes}, 1, 1).front();
    if (value != 0) throw std::runtime_error("info is " + std::to_string(value));
  }
};

}  // namespace

Workspace::Workspace(Device& device, const std::vector<Problem>& problems, int64_t least_bytes)
    : device_(device), array_bytes_(bytes_for(problems, least_bytes)) {}

std::byte* Workspace::add_array() {
  return arrays_.emplace_back(device_.allocate(array_bytes_)).get();
}

void Workspace::randomise(Type type) {
  if (holds_single_ == is_single(type)) return;
  const auto fill = is_single(type) ? fill_random<float> : fill_random<double>;
  fill(device_, a_, array_bytes_, 1);
  fill(device_, b_, array_bytes_, 2);
  holds_single_ = is_single(type);
}

void Workspace::draw_other_matrices(const Problem& problem) {
  const int64_t bytes = problem.batch * problem.matrix_bytes();
  drawn_offset_ += bytes;
  if (drawn_offset_ + bytes > array_bytes_) drawn_offset_ = 0;
}

// An offset that an earlier problem left may not suit this one.
const std::byte* Workspace::originals(const Problem& problem) const {
  const int64_t offset = drawn_offset_ - drawn_offset_ % element_bytes(problem.type);
  return offset + problem.batch * problem.matrix_bytes() <= array_bytes_ ? a_ + offset : a_;
}

void Workspace::reset(const Problem& problem) {
  const int64_t matrices = problem.batch * problem.matrix_bytes();
  const int64_t info = problem.batch * kIndexBytes;
  if (problem.op == Op::kGemm) device_.poison(operands_.matrices, matrices);
  if (problem.op == Op::kLu) device_.poison(operands_.pivots, problem.n * info);
  if (problem.op == Op::kLu || problem.op == Op::kSolve) {
    device_.copy(operands_.matrices, originals(problem), matrices);
    device_.poison(operands_.info, info);
  }
  if (problem.op == Op::kLuSolve || problem.op == Op::kSolve) {
    device_.copy(operands_.vectors, b_, problem.batch * problem.vector_bytes());
  }
}

void Workspace::invent_factors(const Problem& problem) {
  const Pivots pivots(problem.batch * problem.n, problem.n);
  device_.copy(operands_.matrices, a_, problem.batch * problem.matrix_bytes());
  device_.upload(operands_.pivots, pivots.data(), problem.batch * problem.n * kIndexBytes);
}

void Workspace::check(const Problem& problem, int64_t first, int64_t count) {
  device_.wait();
  for (const int64_t member : sample_of(problem, first, count)) {
    try {
      check_member(problem, member);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error("member " + std::to_string(member) + ": " + error.what());
    }
  }
}

void Workspace::check_member(const Problem& problem, int64_t member) {
  const MemberReader read{device_, problem, member};
  switch (problem.op) {
    case Op::kGemm:
      check_gemm(problem, read.matrix(a_),
                 read.values(b_, problem.b_strides(), problem.n * problem.n),
                 read.matrix(operands_.matrices));
      break;
    case Op::kLu:
      read.require_regular(operands_.info);
      check_lu(problem, read.matrix(originals(problem)), read.matrix(operands_.matrices),
               read.pivots(operands_.pivots));
      break;
    case Op::kLuSolve:
      check_lu_solve(problem, read.matrix(operands_.matrices), read.pivots(operands_.pivots),
                     read.vector(b_), read.vector(operands_.vectors));
      break;
    case Op::kSolve:
      read.require_regular(operands_.info);
      check_solve(problem, read.matrix(originals(problem)), read.vector(b_),
                  read.vector(operands_.vectors));
      break;
  }
}

}  // namespace ream::bench
