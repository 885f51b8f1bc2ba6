// Eigen's product of a row-major sparse matrix and a vector, on the benchmark's own arrays.
#include <algorithm>

#include "cpu_threads.hpp"
#include "eigen/interface.hpp"
#include "eigen_module.hpp"
#include "vector_contender.hpp"

namespace ream::bench {
namespace {

// The first row that starts at or after an entry.
template <typename Index>
int64_t row_from(const VectorCall& call, int64_t entry) {
  const auto* starts = reinterpret_cast<const Index*>(call.row_start);
  return std::lower_bound(starts, starts + call.problem.n, entry) - starts;
}

void multiply(EigenSpmv* kernel, const VectorCall& call, int64_t member, int64_t first_row,
              int64_t end_row) {
  const VectorProblem& problem = call.problem;
  const int64_t size = element_bytes(problem.type);
  kernel({end_row - first_row, problem.n, problem.index_bytes() != kIndexBytes,
          problem.transposed(), call.row_start + first_row * problem.index_bytes(), call.columns,
          call.first + member * problem.entries * size, call.second + member * problem.n * size,
          call.result + (member * problem.n + first_row) * size});
}

// Threads get equal shares of a batch's members, or of one matrix's entries. Eigen has no way to
// share a transposed product among them.
void multiply_on_threads(EigenSpmv* kernel, const VectorCall& call) {
  const VectorProblem& problem = call.problem;
  if (problem.batch > 1 || problem.transposed()) {
    split_over_threads(problem.batch, [&](int64_t first, int64_t end) {
      for (int64_t i = first; i < end; ++i) multiply(kernel, call, i, 0, problem.n);
    });
    return;
  }
  const auto row = problem.index_bytes() == kIndexBytes ? row_from<int32_t> : row_from<int64_t>;
  split_over_threads(problem.entries, [&](int64_t first, int64_t end) {
    multiply(kernel, call, 0, row(call, first), row(call, end));
  });
}

class EigenSparse final : public VectorContender {
 public:
  explicit EigenSparse(const SharedLibrary& library) : library_(library) {}

  std::string name() const override { return "eigen"; }
  bool supports(const VectorProblem& problem) const override {
    return problem.op == VectorOp::kSpmv;
  }

  Device::Action prepare(const VectorCall& call) override {
    auto* kernel = library_.get<EigenSpmv>("ream_eigen_spmv_" + bench::name(call.problem.type));
    return [=] { multiply_on_threads(kernel, call); };
  }

 private:
  SharedLibrary library_;
};

}  // namespace

std::string add_eigen_sparse(VectorPeers& peers) {
  const EigenModule module = best_eigen_module();
  peers.push_back(std::make_unique<EigenSparse>(module.library));
  return module.version;
}

}  // namespace ream::bench
