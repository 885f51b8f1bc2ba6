// OpenBLAS's level 1: one call on its own threads for a long vector, and a loop for a batch.
#include "cpu_threads.hpp"
#include "openblas.hpp"
#include "vector_contender.hpp"

namespace ream::bench {
namespace {

constexpr int kOne = 1;

using Scal = void(const int* n, const void* alpha, void* x, const int* incx);
using Axpy = void(const int* n, const void* alpha, const void* x, const int* incx, void* y,
                  const int* incy);
using ComplexDot = void(int n, const void* x, int incx, const void* y, int incy, void* result);

class OpenBlasVectors final : public VectorContender {
 public:
  std::string version() const { return library_.version(); }

  std::string name() const override { return "openblas"; }

  // With the batch first, each member would be a pass over the whole array.
  bool supports(const VectorProblem& problem) const override {
    return problem.layout != VectorCase::kBatchFirst &&
           (problem.reduces() || problem.op == VectorOp::kScal || problem.op == VectorOp::kAxpy);
  }

  Device::Action prepare(const VectorCall& call) override {
    if (!call.problem.reduces()) return update(call);
    return is_single(call.problem.type) ? reduce<float>(call) : reduce<double>(call);
  }

 private:
  template <typename Member>
  Device::Action for_each_member(int64_t batch, Member member) const {
    return [=, this] {
      library_.with_threads(batch == 1 ? thread_count() : 1, [&] {
        split_over_threads(batch, [&](int64_t first, int64_t end) {
          for (int64_t i = first; i < end; ++i) member(i);
        });
      });
    };
  }

  Device::Action update(const VectorCall& call) const {
    const auto n = static_cast<int>(call.problem.n);
    const int64_t size = element_bytes(call.problem.type);
    const std::string symbol = blas_name(call.problem) + "_";
    if (call.problem.op == VectorOp::kScal) {
      return for_each_member(call.problem.batch, [=, scal = library_.get<Scal>(symbol)](int64_t i) {
        scal(&n, call.alpha + i * size, call.result + i * n * size, &kOne);
      });
    }
    return for_each_member(call.problem.batch, [=, axpy = library_.get<Axpy>(symbol)](int64_t i) {
      axpy(&n, call.alpha + i * size, call.first + i * n * size, &kOne, call.result + i * n * size,
           &kOne);
    });
  }

  // Through CBLAS, which leaves no doubt about how a result is returned.
  template <typename Real>
  Device::Action reduce(const VectorCall& call) const {
    const auto n = static_cast<int>(call.problem.n);
    const int64_t step = n * element_bytes(call.problem.type);
    const std::string symbol = "cblas_" + blas_name(call.problem);
    auto* results = reinterpret_cast<Real*>(call.result);
    if (call.problem.op == VectorOp::kNrm2) {
      auto* nrm2 = library_.get<Real(int, const void*, int)>(symbol);
      return for_each_member(call.problem.batch,
                             [=](int64_t i) { results[i] = nrm2(n, call.first + i * step, 1); });
    }
    if (is_complex(call.problem.type)) {
      auto* dot = library_.get<ComplexDot>(symbol + "_sub");
      return for_each_member(call.problem.batch, [=](int64_t i) {
        dot(n, call.first + i * step, 1, call.second + i * step, 1, results + 2 * i);
      });
    }
    auto* dot = library_.get<Real(int, const void*, int, const void*, int)>(symbol);
    return for_each_member(call.problem.batch, [=](int64_t i) {
      results[i] = dot(n, call.first + i * step, 1, call.second + i * step, 1);
    });
  }

  OpenBlas library_;
};

}  // namespace

std::string add_openblas_vectors(VectorPeers& peers) {
  auto peer = std::make_unique<OpenBlasVectors>();
  const std::string version = peer->version();
  peers.push_back(std::move(peer));
  return version;
}

}  // namespace ream::bench
