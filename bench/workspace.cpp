#include "workspace.hpp"

#include <algorithm>
#include <stdexcept>

#include "definite_matrices.hpp"
#include "member_reader.hpp"
#include "random.hpp"

namespace ream::bench {
namespace {

constexpr int64_t kUploadValues = int64_t{1} << 18;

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
  if (problem.is_triangular()) return definite_.get();
  const int64_t offset = drawn_offset_ - drawn_offset_ % element_bytes(problem.type);
  return offset + problem.batch * problem.matrix_bytes() <= array_bytes_ ? a_ + offset : a_;
}

void Workspace::provide_definite(const Problem& problem) {
  if (definite_for_ == problem) return;
  if (!definite_) definite_ = device_.allocate(array_bytes_);
  fill_definite(device_, problem, definite_.get());
  definite_for_ = problem;
}

void Workspace::reset(const Problem& problem) {
  const auto is_for = [&](auto... ops) { return ((problem.op == ops) || ...); };
  const int64_t matrices = problem.batch * problem.matrix_bytes();
  const int64_t vectors = problem.batch * problem.vector_bytes();
  const int64_t info = problem.batch * kIndexBytes;
  if (problem.is_triangular()) provide_definite(problem);
  if (!is_for(Op::kGemm, Op::kGemv, Op::kLuSolve)) {
    device_.copy(operands_.matrices, originals(problem), matrices);
  }
  if (is_for(Op::kLuSolve, Op::kSolve, Op::kTrsm)) device_.copy(operands_.vectors, b_, vectors);
  if (is_for(Op::kGemm)) device_.poison(operands_.matrices, matrices);
  // Not with NaNs, which would survive a peer that multiplies y by its beta of 0.
  if (is_for(Op::kGemv)) device_.copy(operands_.vectors, a_, vectors);
  if (is_for(Op::kInv)) device_.poison(operands_.inverses, matrices);
  if (is_for(Op::kLu)) device_.poison(operands_.pivots, problem.n * info);
  if (is_for(Op::kLu, Op::kSolve, Op::kInv, Op::kCholesky)) device_.poison(operands_.info, info);
}

void Workspace::invent_factors(const Problem& problem) {
  const Pivots pivots(problem.batch * problem.n, problem.n);
  device_.copy(operands_.matrices, a_, problem.batch * problem.matrix_bytes());
  device_.upload(operands_.pivots, pivots.data(), problem.batch * problem.n * kIndexBytes);
}

void Workspace::check(const Problem& problem, int64_t first, int64_t count) {
  device_.wait();
  check_sample(problem.n, first, count, [&](int64_t member) { check_member(problem, member); });
}

void Workspace::check_member(const Problem& problem, int64_t member) {
  const MemberReader read{device_, problem, member};
  switch (problem.op) {
    case Op::kGemm:
      check_product(problem.type, problem.n, read.matrix(a_),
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
    case Op::kInv:
      read.require_regular(operands_.info);
      check_inv(problem, read.matrix(originals(problem)), read.matrix(operands_.inverses));
      break;
    case Op::kCholesky:
      read.require_regular(operands_.info);
      check_cholesky(problem, read.matrix(originals(problem)), read.matrix(operands_.matrices));
      break;
    case Op::kGemv:
      check_product(problem.type, problem.n, read.matrix(a_), read.vector(b_),
                    read.vector(operands_.vectors));
      break;
    case Op::kTrsm:
      check_trsm(problem, read.matrix(originals(problem)), read.vector(b_),
                 read.vector(operands_.vectors));
      break;
  }
}

}  // namespace ream::bench
