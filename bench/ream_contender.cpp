#include "ream_contender.hpp"

#include <stdexcept>

namespace ream::bench {
namespace {

// `axes` axes of extent n, then the batch's unless the array is shared.
ream_view view_of(const Call& call, const std::byte* array, ream_type type, int axes,
                  Strides strides) {
  ream_view view{const_cast<std::byte*>(call.start(array, strides)), type, axes, {}, {}};
  int64_t stride = strides.element;
  for (int axis = 0; axis < axes; ++axis, stride *= call.problem.n) {
    view.extent[axis] = call.problem.n;
    view.stride[axis] = stride;
  }
  if (strides.member != 0 && call.problem.layout != Case::kSingle) {
    view.extent[axes] = call.count;
    view.stride[axes] = strides.member;
    ++view.rank;
  }
  return view;
}

struct Views {
  ream_view a, b, matrices, vectors, pivots, info, x, inverses;
};

Views views_of(const Call& call) {
  const Problem& problem = call.problem;
  const Operands& operands = call.operands;
  const ream_type type = ream_type_of(problem.type);
  return {view_of(call, operands.a, type, 2, problem.matrix_strides()),
          view_of(call, operands.b, type, 2, problem.b_strides()),
          view_of(call, operands.matrices, type, 2, problem.matrix_strides()),
          view_of(call, operands.vectors, type, 1, problem.vector_strides()),
          view_of(call, operands.pivots, REAM_INT32, 1, problem.pivot_strides()),
          view_of(call, operands.info, REAM_INT32, 0, {kIndexBytes, kIndexBytes}),
          view_of(call, operands.b, type, 1, problem.vector_strides()),
          view_of(call, operands.inverses, type, 2, problem.matrix_strides())};
}

ream_status call_ream(Op op, const Views& views, const ream_options* options) {
  const auto& [a, b, matrices, vectors, pivots, info, x, inverses] = views;
  switch (op) {
    case Op::kGemm:
      return ream_gemm(REAM_NO_TRANS, REAM_NO_TRANS, nullptr, &a, &b, nullptr, &matrices, options);
    case Op::kLu:
      return ream_lu(&matrices, &pivots, &info, options);
    case Op::kLuSolve:
      return ream_lu_solve(REAM_NO_TRANS, &matrices, &pivots, &vectors, nullptr, options);
    case Op::kSolve:
      return ream_solve(REAM_NO_TRANS, &matrices, &vectors, nullptr, &info, options);
    case Op::kInv:
      return ream_inv(&matrices, &inverses, &info, options);
    case Op::kCholesky:
      return ream_cholesky(REAM_LOWER, &matrices, &info, options);
    case Op::kGemv:
      return ream_gemv(REAM_NO_TRANS, nullptr, &a, &x, nullptr, &vectors, options);
    case Op::kTrsm:
      return ream_trsm(REAM_LEFT, REAM_LOWER, REAM_NO_TRANS, REAM_NON_UNIT, nullptr, &matrices,
                       &vectors, nullptr, options);
  }
  throw std::logic_error("unknown operation");
}

void advance(ream_view& view, int64_t bytes) {
  view.data = static_cast<std::byte*>(view.data) + bytes;
}

// As a C loop over separate matrices would: the views have no batch axis, and only their addresses
// change.
void call_for_each_member(const Call& call, const ream_options* options) {
  const int64_t vector_bytes = call.problem.vector_bytes();
  const int n = call.problem.n;
  Views views = views_of(call);
  for (int64_t i = 0; i < call.count; ++i) {
    require_success(call_ream(call.problem.op, views, options));
    for (ream_view* view : {&views.a, &views.b, &views.matrices, &views.inverses}) {
      advance(*view, n * vector_bytes);
    }
    advance(views.x, vector_bytes);
    advance(views.vectors, vector_bytes);
    advance(views.pivots, n * kIndexBytes);
    advance(views.info, kIndexBytes);
  }
}

}  // namespace

void ReamContender::start(const Call& call) {
  if (call.problem.layout == Case::kSingle) {
    call_for_each_member(call, &options_);
  } else if (call.active != nullptr) {
    const ream_view mask =
        view_of(call, call.active->mask.get(), REAM_INT32, 0, {kIndexBytes, kIndexBytes});
    ream_options masked = options_;
    masked.mask = &mask;
    require_success(call_ream(call.problem.op, views_of(call), &masked));
  } else {
    require_success(call_ream(call.problem.op, views_of(call), &options_));
  }
}

void ReamContender::finish() {
  require_success(queue_.wait());
}

}  // namespace ream::bench
