#include "ream_contender.hpp"

#include <stdexcept>

namespace ream::bench {
namespace {

constexpr std::array<ream_type, 4> kReamTypes{REAM_FLOAT32, REAM_FLOAT64, REAM_COMPLEX64,
                                              REAM_COMPLEX128};

void require_success(ream_status status) {
  if (status != REAM_SUCCESS) throw std::runtime_error(ream_error_message());
}

// `axes` axes of extent n, then the batch's unless the array is shared.
ream_view view_of(const Call& call, const std::byte* array, ream_type type, int axes,
                  Strides strides) {
  ream_view view{const_cast<std::byte*>(call.start(array, strides)), type, axes, {}, {}};
  int64_t stride = strides.element;
  for (int axis = 0; axis < axes; ++axis, stride *= call.problem.n) {
    view.extent[axis] = call.problem.n;
    view.stride[axis] = stride;
  }
  if (strides.member != 0) {
    view.extent[axes] = call.count;
    view.stride[axes] = strides.member;
    ++view.rank;
  }
  return view;
}

ream_status call_ream(const Call& call, const ream_options* options) {
  const Problem& problem = call.problem;
  const Operands& operands = call.operands;
  const ream_type type = kReamTypes.at(static_cast<size_t>(problem.type));
  const ream_view a = view_of(call, operands.a, type, 2, problem.matrix_strides());
  const ream_view b = view_of(call, operands.b, type, 2, problem.b_strides());
  const ream_view matrices = view_of(call, operands.matrices, type, 2, problem.matrix_strides());
  const ream_view vectors = view_of(call, operands.vectors, type, 1, problem.vector_strides());
  const ream_view pivots = view_of(call, operands.pivots, REAM_INT32, 1, problem.pivot_strides());
  const ream_view info = view_of(call, operands.info, REAM_INT32, 0, {kIndexBytes, kIndexBytes});
  switch (problem.op) {
    case Op::kGemm:
      return ream_gemm(REAM_NO_TRANS, REAM_NO_TRANS, nullptr, &a, &b, nullptr, &matrices, options);
    case Op::kLu:
      return ream_lu(&matrices, &pivots, &info, options);
    case Op::kLuSolve:
      return ream_lu_solve(REAM_NO_TRANS, &matrices, &pivots, &vectors, nullptr, options);
    case Op::kSolve:
      return ream_solve(REAM_NO_TRANS, &matrices, &vectors, nullptr, &info, options);
  }
  throw std::logic_error("unknown operation");
}

}  // namespace

ReamContender::ReamContender() {
  options_.axis_order = REAM_BATCH_LAST;
  options_.index_base = 1;
}

ReamContender::ReamContender(int32_t device, void* stream) : ReamContender() {
  require_success(ream_queue_create(&options_.queue, device, stream));
  queue_.reset(options_.queue);
}

void ReamContender::start(const Call& call) {
  require_success(call_ream(call, &options_));
}

void ReamContender::finish() {
  if (queue_) require_success(ream_wait(queue_.get()));
}

}  // namespace ream::bench
