// scal, axpy, hadamard and eval. Where cuBLAS's level 1 lacks one, its product with a diagonal
// matrix, dgmm, stands in.
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"
#include "ream_contender.hpp"

namespace ream::bench::elementwise {
namespace {

using api::Axpy;
using api::Eval;
using api::Hadamard;
using api::Scal;

// In this case the vectors are a packed batch, with a scalar for each member.
constexpr Case kPerMember = "per_member";

void add_per_member(Operation& op) {
  op.cases.push_back(kPerMember);
  op.lengths = {3, 32, 100, 1000};
}

void scal_by_cublas(const CublasOnDevice& cublas, const Call& call) {
  const int n = call.n();
  std::byte* alpha = call.at(Scal::kAlpha);
  std::byte* x = call.at(Scal::kX);
  is_long(call.problem)
      ? cublas.call(call.type(), "scal_v2", n, alpha, x, 1)
      : cublas.call(call.type(), "dgmm", kCudaRight, n, call.members(), x, n, alpha, 1, x, n);
}

Run scal_by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([scal = blas.fortran(whole.type(), "scal")](const Call& call) {
    const int n = call.n();
    const auto [alpha, x] = call.arrays(Scal::kAlpha, Scal::kX);
    for (int64_t i = 0; i < call.count; ++i) scal(&n, alpha[i], x[i], &OpenBlas::kOne);
  });
}

void describe_scal(Operation& op) {
  add_per_member(op);
  op.expect = [](const Inputs& in, int64_t i) {
    return in.sample(i, Sum().add(in(Scal::kAlpha, i / in.call.problem.n) * in(Scal::kX, i)));
  };
  op.peers = {scal_by_cublas, scal_by_openblas};
}

void axpy_by_cublas(const CublasOnDevice& cublas, const Call& call) {
  cublas.call(call.type(), "axpy_v2", call.n(), call.at(Axpy::kAlpha), call.at(Axpy::kX), 1,
              call.at(Axpy::kY), 1);
}

Run axpy_by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([axpy = blas.fortran(whole.type(), "axpy")](const Call& call) {
    const int n = call.n();
    const auto [alpha, x, y] = call.arrays(Axpy::kAlpha, Axpy::kX, Axpy::kY);
    for (int64_t i = 0; i < call.count; ++i) {
      axpy(&n, alpha[i], x[i], &OpenBlas::kOne, y[i], &OpenBlas::kOne);
    }
  });
}

void describe_axpy(Operation& op) {
  add_per_member(op);
  op.expect = [](const Inputs& in, int64_t i) {
    const Wide alpha = in(Axpy::kAlpha, i / in.call.problem.n);
    return in.sample(i, Sum().add(alpha * in(Axpy::kX, i)).add(in(Axpy::kY, i)));
  };
  op.peers = {{axpy_by_cublas, is_long}, axpy_by_openblas};
}

void hadamard_by_cublas(const CublasOnDevice& cublas, const Call& call) {
  const int n = call.n();
  cublas.call(call.type(), "dgmm", kCudaLeft, n, 1, call.at(Hadamard::kX), n, call.at(Hadamard::kY),
              1, call.at(Hadamard::kZ), n);
}

void describe_hadamard(Operation& op) {
  op.expect = [](const Inputs& in, int64_t i) {
    return in.sample(i, Sum().add(in(Hadamard::kX, i) * in(Hadamard::kY, i)));
  };
  op.peers = {hadamard_by_cublas};
}

// The formula's operands are not in eval's description.
constexpr int kEvalA = Eval::kOperands.size();
constexpr int kEvalB = kEvalA + 1;

// In this case the inputs are batch-first, and the result is packed.
constexpr Case kTransposing = "transposing";

// The root of a negative real number would be a NaN.
void adjust_eval(const Problem& problem, Operands& operands) {
  operands[kEvalA] = random_vector(problem, is_complex(problem.type) ? 1 : kPositivePool);
  operands[kEvalB] = random_vector(problem, 2);
  for (const int input : {kEvalA, kEvalB})
    operands[input].is_batch_first = problem.layout == kTransposing;
}

std::shared_ptr<void> bind_eval(const Call& call, const ReamQueue& /*queue*/,
                                api::Arguments& arguments) {
  struct Named {
    ream_view a, b;
    std::array<ream_named_view, 2> list{{{"a", &a}, {"b", &b}}};
  };
  auto named = std::make_shared<Named>();
  named->a = view_of(call, call.operands[kEvalA]);
  named->b = view_of(call, call.operands[kEvalB]);
  const char* other = call.problem.variant.formula;
  arguments.formula = other != nullptr ? other : "b + sqrt(a)";
  arguments.operands = named->list.data();
  arguments.count = static_cast<int32_t>(named->list.size());
  return named;
}

void describe_eval(Operation& op) {
  op.adjust = adjust_eval;
  op.bind = bind_eval;
  op.expect = [](const Inputs& in, int64_t i) {
    const Problem& problem = in.call.problem;
    const int64_t from =
        problem.layout == kTransposing ? i % problem.n * problem.batch + i / problem.n : i;
    return in.sample(i, Sum().add(std::sqrt(in(kEvalA, from))).add(in(kEvalB, from)));
  };
}

const Registration kScal(Scal::kOperation, describe_scal);
const Registration kAxpy(Axpy::kOperation, describe_axpy);
const Registration kHadamard(Hadamard::kOperation, describe_hadamard);
const Registration kEval(Eval::kOperation, describe_eval);

}  // namespace
}  // namespace ream::bench::elementwise
