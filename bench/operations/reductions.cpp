// dot, with x conjugated, and nrm2. OpenBLAS is called through CBLAS, which leaves no doubt about
// how a result is returned.
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"
#include "parallel.hpp"
#include "streaming_floor.hpp"

namespace ream::bench::reductions {
namespace {

using api::Dot;
using api::Nrm2;

// The lengths are odd, even and powers of two, spread evenly on a logarithmic scale.
void add_batches(Operation& op) {
  op.cases = {kLong, kPacked, kBatchFirst};
  op.lengths = {3, 4, 6, 8, 11, 16, 27, 32, 50, 64, 100, 128, 255, 384, 512, 729, 1000};
}

Sum inner_product(const Inputs& in, int x, int y, int64_t member) {
  constexpr int64_t kTermsATask = int64_t{1} << 20;
  const Problem& problem = in.call.problem;
  const bool batch_first = problem.layout == kBatchFirst;
  std::vector<Sum> pieces(problem.n / kTermsATask + 1);
  for_each_piece(problem.n, kTermsATask, [&](int64_t first, int64_t end) {
    Sum sum;
    for (int64_t i = first; i < end; ++i) {
      const int64_t index = batch_first ? member + i * problem.batch : member * problem.n + i;
      const Wide left = in(x, index);
      sum.add(std::conj(left) * (x == y ? left : in(y, index)));
    }
    pieces[first / kTermsATask] = sum;
  });
  Sum total;
  for (const Sum& piece : pieces) total.merge(piece);
  return total;
}

void dot_by_cublas(const CublasOnDevice& cublas, const Call& call) {
  cublas.call(call.type(), is_complex(call.type()) ? "dotc_v2" : "dot_v2", call.n(),
              call.at(Dot::kX), 1, call.at(Dot::kY), 1, call.at(Dot::kR));
}

Run dot_by_openblas(const OpenBlas& blas, const Call& call) {
  return blas.dots(call.type(), true, call.n(), {Dot::kX, Dot::kY, Dot::kR});
}

void describe_dot(Operation& op) {
  add_batches(op);
  op.bind = [](const Call& /*call*/, const ReamQueue& /*queue*/, api::Arguments& arguments) {
    arguments.letters[Dot::kTrans] = REAM_CONJ_TRANS;
    return std::shared_ptr<void>();
  };
  op.floor = [](const Call& call) { return stream_sums(call, {Dot::kX, Dot::kY}); };
  op.expect = [](const Inputs& in, int64_t member) {
    return in.sample(member, inner_product(in, Dot::kX, Dot::kY, member));
  };
  op.peers = {{dot_by_cublas, is_long}, dot_by_openblas};
}

// This is what follows the letter of the result's type in a name such as dnrm2 or dznrm2.
std::string nrm2_stem(Type type) {
  return is_complex(type) ? name(type) + "nrm2" : "nrm2";
}

void nrm2_by_cublas(const CublasOnDevice& cublas, const Call& call) {
  cublas.call(real_type(call.type()), nrm2_stem(call.type()) + "_v2", call.n(), call.at(Nrm2::kX),
              1, call.at(Nrm2::kR));
}

template <typename Real>
Run cblas_nrm2(const OpenBlas& blas, const std::string& symbol) {
  return blas.on_threads([nrm2 = blas.library.routine<Real>(symbol)](const Call& call) {
    const int n = call.n();
    const auto [x, r] = call.arrays(Nrm2::kX, Nrm2::kR);
    for (int64_t i = 0; i < call.count; ++i) *reinterpret_cast<Real*>(r[i]) = nrm2(n, x[i], 1);
  });
}

Run nrm2_by_openblas(const OpenBlas& blas, const Call& call) {
  const Type type = call.type();
  const std::string symbol = "cblas_" + name(real_type(type)) + nrm2_stem(type);
  if (is_single(type)) return cblas_nrm2<float>(blas, symbol);
  return cblas_nrm2<double>(blas, symbol);
}

// A norm's terms are all positive, so its error grows as the root of their number.
Sample expect_norm(const Inputs& in, int64_t member) {
  const long double norm = std::sqrt(inner_product(in, Nrm2::kX, Nrm2::kX, member).value.real());
  const long double growth = std::sqrt(static_cast<long double>(in.call.problem.n)) + 2;
  return {member, norm, growth * in.epsilon() * norm};
}

void describe_nrm2(Operation& op) {
  add_batches(op);
  op.floor = [](const Call& call) { return stream_sums(call, {Nrm2::kX}); };
  op.expect = expect_norm;
  op.peers = {{nrm2_by_cublas, is_long}, nrm2_by_openblas};
}

const Registration kDot(Dot::kOperation, describe_dot);
const Registration kNrm2(Nrm2::kOperation, describe_nrm2);

}  // namespace
}  // namespace ream::bench::reductions
