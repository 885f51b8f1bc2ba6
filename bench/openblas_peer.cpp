#include <optional>

#include "cpu_threads.hpp"
#include "openblas.hpp"
#include "peers.hpp"

namespace ream::bench {
namespace {

// OpenBLAS writes these entry points in C, so they take no hidden string lengths.
using OpenBlasGemm = void(const char* transa, const char* transb, const int* m, const int* n,
                          const int* k, const void* alpha, const void* a, const int* lda,
                          const void* b, const int* ldb, const void* beta, void* c, const int* ldc);
using OpenBlasGetrf = int(const int* m, const int* n, void* a, const int* lda, void* pivots,
                          void* info);
using OpenBlasGetrs = int(const char* trans, const int* n, const int* nrhs, const void* a,
                          const int* lda, const void* pivots, void* b, const int* ldb, int* info);

class OpenBlasPeer final : public Contender {
 public:
  std::string version() const { return library_.version(); }

  std::string name() const override { return "openblas"; }

  bool supports(const Problem& problem) const override {
    return problem.layout != Case::kBatchFirst;
  }

  void start(const Call& call) override {
    if (type_ != call.problem.type) look_up(call.problem.type);
    library_.with_threads(1, [&] {
      split_over_threads(call, [this](const Call& part) {
        part.problem.op == Op::kGemm ? multiply(part) : factor_and_solve(part);
      });
    });
  }

 private:
  void look_up(Type type) {
    gemm_ = library_.get<OpenBlasGemm>(bench::name(type) + "gemm_");
    getrf_ = library_.get<OpenBlasGetrf>(bench::name(type) + "getrf_");
    getrs_ = library_.get<OpenBlasGetrs>(bench::name(type) + "getrs_");
    type_ = type;
  }

  void multiply(const Call& call) const {
    const int n = call.problem.n;
    const int64_t step = call.problem.matrix_bytes();
    const int64_t b_step = call.problem.b_strides().member;
    const std::byte* a = call.a();
    const std::byte* b = call.b();
    std::byte* c = call.matrices();
    with_one_and_zero(call.problem.type, [&](auto one, auto zero) {
      for (int64_t i = 0; i < call.count; ++i) {
        gemm_("N", "N", &n, &n, &n, &one, a + i * step, &n, b + i * b_step, &n, &zero, c + i * step,
              &n);
      }
    });
  }

  void factor_and_solve(const Call& call) const {
    const Op op = call.problem.op;
    const int n = call.problem.n;
    const int columns = 1;
    const int64_t vector_step = call.problem.vector_bytes();
    // A solve has no use for its pivots afterwards, so one member's room serves them all.
    const int64_t pivot_step = op == Op::kSolve ? 0 : n * kIndexBytes;
    std::byte* a = call.matrices();
    std::byte* b = call.vectors();
    std::byte* pivots = call.pivots();
    std::byte* info = call.info();
    for (int64_t i = 0; i < call.count; ++i) {
      int bad_argument = 0;
      if (op != Op::kLuSolve) getrf_(&n, &n, a, &n, pivots, info + i * kIndexBytes);
      if (op != Op::kLu) getrs_("N", &n, &columns, a, &n, pivots, b, &n, &bad_argument);
      a += n * vector_step;
      b += vector_step;
      pivots += pivot_step;
    }
  }

  OpenBlas library_;
  std::optional<Type> type_;
  OpenBlasGemm* gemm_ = nullptr;
  OpenBlasGetrf* getrf_ = nullptr;
  OpenBlasGetrs* getrs_ = nullptr;
};

}  // namespace

std::string add_openblas(Peers& peers) {
  auto peer = std::make_unique<OpenBlasPeer>();
  std::string version = peer->version();
  peers.push_back(std::move(peer));
  return version;
}

}  // namespace ream::bench
