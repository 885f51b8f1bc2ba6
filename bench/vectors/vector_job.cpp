#include "vector_job.hpp"

#include <algorithm>

namespace ream::bench {
namespace {

// The 7-point stencil on 6 x 6 x 6 points, which has 216 rows.
constexpr int64_t kSharedPatternEntries = 1296;

int64_t enough_for(int64_t bytes, int64_t bytes_each) {
  return std::max<int64_t>(1, (bytes + bytes_each - 1) / bytes_each);
}

Pattern pattern_of(VectorCase layout, int64_t entries) {
  switch (layout) {
    case VectorCase::kStencil27:
      return stencil(Neighbours::kAll, entries);
    case VectorCase::kPowerRandom:
    case VectorCase::kPowerTransposed:
      return power_law(Spread::kUniform, entries);
    case VectorCase::kPowerLocal:
      return power_law(Spread::kNearDiagonal, entries);
    case VectorCase::kSharedPattern:
      return stencil(Neighbours::kFaces, kSharedPatternEntries);
    default:
      return stencil(Neighbours::kFaces, entries);
  }
}

Buffer upload_as(int64_t index_bytes, Device& device, const std::vector<int32_t>& indices) {
  if (index_bytes == kIndexBytes) return copy_to(device, indices);
  return copy_to(device, std::vector<int64_t>(indices.begin(), indices.end()));
}

}  // namespace

VectorJob::VectorJob(const VectorRequest& request, Device& device)
    : device_(device), problem_{request.op, request.layout, request.type, request.length, 1} {
  const int64_t size = element_bytes(request.type);
  Pattern pattern;
  if (request.op == VectorOp::kSpmv) {
    pattern = pattern_of(request.layout, enough_for(request.bytes, size + problem_.index_bytes()));
    problem_.n = pattern.rows();
    problem_.entries = pattern.entries();
    if (request.layout == VectorCase::kSharedPattern) {
      problem_.batch = enough_for(request.bytes, problem_.values_bytes());
    }
    device.bind_thread();
    row_start_ = upload_as(problem_.index_bytes(), device, pattern.row_start);
    columns_ = upload_as(problem_.index_bytes(), device, pattern.columns);
  } else if (request.layout == VectorCase::kLong) {
    problem_.n = enough_for(request.bytes, size);
  } else {
    problem_.batch = enough_for(request.bytes, problem_.vector_bytes());
  }
  samples_ = expected_samples(problem_, pattern);
}

int64_t VectorJob::array_bytes() const {
  return std::max(problem_.vector_bytes(), problem_.values_bytes());
}

VectorCall VectorJob::call_on(const VectorArrays& arrays) const {
  return {problem_,
          arrays.input(Input::kPositive),
          arrays.input(first_input(problem_)),
          arrays.input(kSecondInput),
          arrays.result(),
          row_start_.get(),
          columns_.get()};
}

void VectorJob::check(const VectorArrays& arrays) const {
  check_samples(device_, arrays.result(), problem_.result_type(), samples_);
}

}  // namespace ream::bench
