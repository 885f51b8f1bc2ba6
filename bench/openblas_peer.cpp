#include <cstring>
#include <optional>

#include "cpu_threads.hpp"
#include "openblas.hpp"
#include "peers.hpp"

namespace ream::bench {
namespace {

using OpenBlasGetrf = int(const int* m, const int* n, void* a, const int* lda, void* pivots,
                          void* info);
using OpenBlasGetrs = int(const char* trans, const int* n, const int* nrhs, const void* a,
                          const int* lda, const void* pivots, void* b, const int* ldb, int* info);
using OpenBlasGetri = void(const int* n, void* a, const int* lda, const void* pivots, void* work,
                           const int* work_size, void* info);
using OpenBlasPotrf = int(const char* uplo, const int* n, void* a, const int* lda, void* info);
using OpenBlasGemv = void(const char* trans, const int* m, const int* n, const void* alpha,
                          const void* a, const int* lda, const void* x, const int* incx,
                          const void* beta, void* y, const int* incy);
using OpenBlasTrsv = void(const char* uplo, const char* trans, const char* diag, const int* n,
                          const void* a, const int* lda, void* x, const int* incx);

constexpr int kOne = 1;
constexpr int kGetriBlock = 64;  // LAPACK's choice

class OpenBlasPeer final : public Contender {
 public:
  // With `identity`, it only inverts, and does so by solving for the columns of the identity.
  explicit OpenBlasPeer(bool identity) : identity_(identity) {}

  std::string name() const override { return "openblas"; }

  bool supports(const Problem& problem) const override {
    return problem.layout != Case::kBatchFirst && (!identity_ || problem.op == Op::kInv);
  }

  void start(const Call& call) override {
    if (type_ != call.problem.type) look_up(call.problem.type);
    library_.with_threads(
        1, [&] { split_over_threads(call, [this](const Call& part) { run(part); }); });
  }

 private:
  void look_up(Type type) {
    gemm_ = library_.get<OpenBlasGemm>(bench::name(type) + "gemm_");
    getrf_ = library_.get<OpenBlasGetrf>(bench::name(type) + "getrf_");
    getrs_ = library_.get<OpenBlasGetrs>(bench::name(type) + "getrs_");
    getri_ = library_.get<OpenBlasGetri>(bench::name(type) + "getri_");
    potrf_ = library_.get<OpenBlasPotrf>(bench::name(type) + "potrf_");
    gemv_ = library_.get<OpenBlasGemv>(bench::name(type) + "gemv_");
    trsv_ = library_.get<OpenBlasTrsv>(bench::name(type) + "trsv_");
    type_ = type;
  }

  void run(const Call& call) const {
    const Op op = call.problem.op;
    if (op == Op::kGemm) multiply(call);
    if (op == Op::kLu || op == Op::kLuSolve || op == Op::kSolve) factor_and_solve(call);
    if (op == Op::kInv) identity_ ? solve_for_identity(call) : invert(call);
    if (op == Op::kGemv) multiply_vectors(call);
    if (call.problem.is_triangular()) use_triangles(call);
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
    const int64_t vector_step = call.problem.vector_bytes();
    // A solve has no use for its pivots afterwards, so one member's room serves them all.
    const int64_t pivot_step = op == Op::kSolve ? 0 : n * kIndexBytes;
    std::byte* pivots = call.pivots();
    std::byte* info = call.info();
    for (int64_t i = 0; i < call.count; ++i) {
      const int64_t member = call.member_at(call.first + i);
      std::byte* a = call.operands.matrices + member * n * vector_step;
      std::byte* b = call.operands.vectors + member * vector_step;
      int bad_argument = 0;
      if (op != Op::kLuSolve) getrf_(&n, &n, a, &n, pivots, info + i * kIndexBytes);
      if (op != Op::kLu) getrs_("N", &n, &kOne, a, &n, pivots, b, &n, &bad_argument);
      pivots += pivot_step;
    }
  }

  // LAPACK inverts in place, so each matrix is first copied to where its inverse belongs.
  void invert(const Call& call) const {
    const int n = call.problem.n;
    const int work_size = n * kGetriBlock;
    const int64_t step = call.problem.matrix_bytes();
    std::vector<std::byte> work(kGetriBlock * call.problem.vector_bytes());
    const std::byte* a = call.matrices();
    std::byte* x = call.inverses();
    std::byte* pivots = call.pivots();
    std::byte* info = call.info();
    for (int64_t i = 0; i < call.count; ++i, a += step, x += step, info += kIndexBytes) {
      std::memcpy(x, a, step);
      getrf_(&n, &n, x, &n, pivots, info);
      getri_(&n, x, &n, pivots, work.data(), &work_size, info);
    }
  }

  void solve_for_identity(const Call& call) const {
    const int n = call.problem.n;
    const int64_t step = call.problem.matrix_bytes();
    std::vector<std::byte> identity(step);
    with_one_and_zero(call.problem.type, [&](auto one, auto /*zero*/) {
      for (int i = 0; i < n; ++i)
        std::memcpy(&identity[i * (n + 1) * sizeof one], &one, sizeof one);
    });
    std::byte* a = call.matrices();
    std::byte* x = call.inverses();
    std::byte* pivots = call.pivots();
    std::byte* info = call.info();
    for (int64_t i = 0; i < call.count; ++i, a += step, x += step, info += kIndexBytes) {
      int bad_argument = 0;
      std::memcpy(x, identity.data(), step);
      getrf_(&n, &n, a, &n, pivots, info);
      getrs_("N", &n, &n, a, &n, pivots, x, &n, &bad_argument);
    }
  }

  void multiply_vectors(const Call& call) const {
    const int n = call.problem.n;
    const int64_t step = call.problem.vector_bytes();
    const std::byte* a = call.a();
    const std::byte* x = call.x();
    std::byte* y = call.vectors();
    with_one_and_zero(call.problem.type, [&](auto one, auto zero) {
      for (int64_t i = 0; i < call.count; ++i, a += n * step, x += step, y += step) {
        gemv_("N", &n, &n, &one, a, &n, x, &kOne, &zero, y, &kOne);
      }
    });
  }

  void use_triangles(const Call& call) const {
    const int n = call.problem.n;
    const int64_t step = call.problem.vector_bytes();
    std::byte* a = call.matrices();
    std::byte* x = call.vectors();
    std::byte* info = call.info();
    for (int64_t i = 0; i < call.count; ++i, a += n * step, x += step, info += kIndexBytes) {
      if (call.problem.op == Op::kCholesky) {
        potrf_("L", &n, a, &n, info);
      } else {
        trsv_("L", "N", "N", &n, a, &n, x, &kOne);
      }
    }
  }

  bool identity_;
  OpenBlas library_;
  std::optional<Type> type_;
  OpenBlasGemm* gemm_ = nullptr;
  OpenBlasGetrf* getrf_ = nullptr;
  OpenBlasGetrs* getrs_ = nullptr;
  OpenBlasGetri* getri_ = nullptr;
  OpenBlasPotrf* potrf_ = nullptr;
  OpenBlasGemv* gemv_ = nullptr;
  OpenBlasTrsv* trsv_ = nullptr;
};

}  // namespace

std::string add_openblas(Peers& peers) {
  for (const bool identity : {false, true})
    peers.push_back(std::make_unique<OpenBlasPeer>(identity));
  return OpenBlas().version();
}

}  // namespace ream::bench
