#include "vector_arrays.hpp"

#include "parallel.hpp"

namespace ream::bench {
namespace {

constexpr int64_t kUploadParts = int64_t{1} << 18;

template <typename Real>
void fill(Device& device, std::byte* array, int64_t bytes, Input input) {
  constexpr int64_t kPartBytes = sizeof(Real);
  for_each_piece(bytes / kPartBytes, kUploadParts, [&](int64_t first, int64_t end) {
    std::vector<Real> parts(end - first);
    for (int64_t i = first; i < end; ++i) parts[i - first] = input_part<Real>(input, i);
    device.bind_thread();
    device.upload(array + first * kPartBytes, parts.data(), (end - first) * kPartBytes);
  });
}

}  // namespace

// The root of a negative real would be a NaN.
Input first_input(const VectorProblem& problem) {
  return problem.op == VectorOp::kEval && !is_complex(problem.type) ? Input::kPositive : Input::kX;
}

void VectorArrays::provide(Type type, int64_t bytes) {
  if (bytes <= bytes_ && single_ == is_single(type)) return;
  if (bytes > bytes_) {
    // In whole megabytes, so that the next type's last vector is likely to fit too.
    bytes_ = (bytes + kMegabyte - 1) / kMegabyte * kMegabyte;
    for (Buffer& array : inputs_) array = device_.allocate(bytes_);
    result_ = device_.allocate(bytes_);
  }
  single_ = is_single(type);
  for (size_t i = 0; i < inputs_.size(); ++i) {
    (single_ ? fill<float> : fill<double>)(device_, inputs_[i].get(), bytes_,
                                           static_cast<Input>(i));
  }
}

void VectorArrays::reset(const VectorProblem& problem) const {
  if (problem.op == VectorOp::kScal || problem.op == VectorOp::kAxpy) {
    device_.copy(result(), input(kSecondInput), problem.result_bytes());
  } else if (problem.op == VectorOp::kSpmv) {
    // Not NaNs, since a peer may multiply y by its beta of 0.
    device_.copy(result(), input(Input::kPositive), problem.result_bytes());
  } else {
    device_.poison(result(), problem.result_bytes());
  }
}

}  // namespace ream::bench
