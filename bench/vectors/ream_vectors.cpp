// Ream's vector, formula and sparse operations, through its C ABI.
#include <stdexcept>

#include "vector_contender.hpp"

namespace ream::bench {
namespace {

ream_view list_of(const std::byte* array, ream_type type, int64_t count) {
  return ream_column_major(array, type, 1, &count);
}

// A value for each member. Here and below, a single member has no batch axis.
ream_view scalars_of(const VectorProblem& problem, const std::byte* array, Type type) {
  if (problem.batch == 1) return ream_scalar(array, ream_type_of(type));
  return list_of(array, ream_type_of(type), problem.batch);
}

ream_view vectors_of(const VectorProblem& problem, const std::byte* array, int64_t length) {
  const std::array extents{length, problem.batch};
  const bool batch_first = problem.layout == VectorCase::kBatchFirst;
  return (batch_first ? ream_row_major : ream_column_major)(
      array, ream_type_of(problem.type), problem.batch == 1 ? 1 : 2, extents.data());
}

struct Views {
  ream_view alpha, first, second, result;
};

Views views_of(const VectorCall& call) {
  const VectorProblem& problem = call.problem;
  return {
      scalars_of(problem, call.alpha, problem.type),
      vectors_of(problem, call.first, problem.op == VectorOp::kSpmv ? problem.entries : problem.n),
      vectors_of(problem, call.second, problem.n),
      problem.reduces() ? scalars_of(problem, call.result, problem.result_type())
                        : vectors_of(problem, call.result, problem.n)};
}

ream_status call_ream(const VectorProblem& problem, const Views& views, const ream_csr* matrix,
                      const ream_options* options) {
  const auto& [alpha, first, second, result] = views;
  const std::array<ream_named_view, 2> operands{{{"a", &first}, {"b", &second}}};
  switch (problem.op) {
    case VectorOp::kScal:
      return ream_scal(&alpha, &result, options);
    case VectorOp::kAxpy:
      return ream_axpy(&alpha, &first, &result, options);
    case VectorOp::kHadamard:
      return ream_hadamard(&first, &second, &result, options);
    case VectorOp::kDot:
      return ream_dot(REAM_CONJ_TRANS, &first, &second, &result, options);
    case VectorOp::kNrm2:
      return ream_nrm2(&first, &result, options);
    case VectorOp::kEval:
      return ream_eval("b + sqrt(a)", operands.data(), operands.size(), &result, options);
    case VectorOp::kSpmv:
      return ream_spmv(problem.transposed() ? REAM_TRANS : REAM_NO_TRANS, nullptr, matrix, &second,
                       nullptr, &result, options);
  }
  throw std::logic_error("unknown operation");
}

class ReamVectors final : public VectorContender {
 public:
  explicit ReamVectors(ReamQueue queue) : queue_(std::move(queue)) {}

  std::string name() const override { return "ream"; }
  bool supports(const VectorProblem& /*problem*/) const override { return true; }
  void finish() override { require_success(queue_.wait()); }

  Device::Action prepare(const VectorCall& call) override {
    const Views views = views_of(call);
    std::shared_ptr<ream_csr> matrix;
    if (call.problem.op == VectorOp::kSpmv) matrix = create_matrix(call, views.first);
    return [this, problem = call.problem, views, matrix] {
      require_success(call_ream(problem, views, matrix.get(), &options_));
    };
  }

 private:
  std::shared_ptr<ream_csr> create_matrix(const VectorCall& call, const ream_view& values) {
    const ream_type index = call.problem.index_bytes() == kIndexBytes ? REAM_INT32 : REAM_INT64;
    const ream_view row_start = list_of(call.row_start, index, call.problem.n + 1);
    const ream_view columns = list_of(call.columns, index, call.problem.entries);
    ream_csr* matrix = nullptr;
    require_success(
        ream_csr_create(&matrix, &row_start, &columns, &values, REAM_SQUARE, &options_));
    return {matrix, [this](ream_csr* done) {
              queue_.wait();
              ream_csr_destroy(done);
            }};
  }

  ReamQueue queue_;
  ream_options options_ = queue_.options(0);
};

}  // namespace

std::unique_ptr<VectorContender> ream_vectors(ReamQueue queue) {
  return std::make_unique<ReamVectors>(std::move(queue));
}

}  // namespace ream::bench
