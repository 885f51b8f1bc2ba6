#include <stdexcept>

#include "cuda_libraries.hpp"
#include "peers.hpp"

namespace ream::bench {
namespace {

constexpr int kLargestMatinvSize = 32;

using CublasGemm = int(void* handle, int transa, int transb, int m, int n, int k, const void* alpha,
                       const void* a, int lda, long long stride_a, const void* b, int ldb,
                       long long stride_b, const void* beta, void* c, int ldc, long long stride_c,
                       int batch);
using CublasGetrf = int(void* handle, int n, void* a_table, int lda, void* pivots, void* info,
                        int batch);
using CublasGetrs = int(void* handle, int trans, int n, int nrhs, void* a_table, int lda,
                        void* pivots, void* b_table, int ldb, int* host_info, int batch);
using CublasGetri = int(void* handle, int n, void* a_table, int lda, void* pivots, void* x_table,
                        int ldx, void* info, int batch);
using CublasMatinv = int(void* handle, int n, void* a_table, int lda, void* x_table, int ldx,
                         void* info, int batch);
using CublasGemv = int(void* handle, int trans, int m, int n, const void* alpha, const void* a,
                       int lda, long long stride_a, const void* x, int incx, long long stride_x,
                       const void* beta, void* y, int incy, long long stride_y, int batch);
using CublasTrsm = int(void* handle, int side, int uplo, int trans, int diag, int m, int n,
                       const void* alpha, void* a_table, int lda, void* b_table, int ldb,
                       int batch);

class CublasPeer final : public Contender {
 public:
  // With `matinv`, it has that one routine.
  CublasPeer(SharedLibrary library, void* handle, std::shared_ptr<PointerTables> tables,
             bool matinv)
      : library_(library), handle_(handle), tables_(std::move(tables)), matinv_(matinv) {}

  std::string name() const override { return "cublas"; }

  bool supports(const Problem& problem) const override {
    if (problem.layout == Case::kBatchFirst || problem.op == Op::kCholesky) return false;
    return !matinv_ || (problem.op == Op::kInv && problem.n <= kLargestMatinvSize);
  }

  void start(const Call& call) override {
    const Op op = call.problem.op;
    if (op == Op::kGemm) gemm(call);
    if (op == Op::kLu || op == Op::kSolve) getrf(call);
    if (op == Op::kLuSolve || op == Op::kSolve) getrs(call);
    if (op == Op::kInv) matinv_ ? matinv(call) : getrf_and_getri(call);
    if (op == Op::kGemv) gemv(call);
    if (op == Op::kTrsm) trsm(call);
  }

 private:
  template <typename Function, typename... Args>
  void invoke(const std::string& symbol, Args... args) const {
    require_zero(symbol, library_.get<Function>(symbol)(args...));
  }

  static std::string routine(const Call& call, const char* stem) {
    return cuda_routine("cublas", call.problem.type, stem);
  }

  void gemm(const Call& call) const {
    const int n = call.problem.n;
    const Strides strides = call.problem.matrix_strides();
    const Strides b_strides = call.problem.b_strides();
    with_one_and_zero(call.problem.type, [&](auto one, auto zero) {
      invoke<CublasGemm>(
          routine(call, "gemmStridedBatched"), handle_, kCudaNoTrans, kCudaNoTrans, n, n, n, &one,
          call.start(call.operands.a, strides), n, n * n, call.start(call.operands.b, b_strides), n,
          b_strides.member / b_strides.element, &zero, call.start(call.operands.matrices, strides),
          n, n * n, static_cast<int>(call.count));
    });
  }

  void getrf(const Call& call) const {
    const int n = call.problem.n;
    invoke<CublasGetrf>(routine(call, "getrfBatched"), handle_, n, tables_->matrices(call), n,
                        call.pivots(), call.info(), static_cast<int>(call.count));
  }

  void getrs(const Call& call) const {
    const int n = call.problem.n;
    int info = 0;
    invoke<CublasGetrs>(routine(call, "getrsBatched"), handle_, kCudaNoTrans, n, 1,
                        tables_->matrices(call), n, call.pivots(), tables_->vectors(call), n, &info,
                        static_cast<int>(call.count));
    if (info != 0) throw std::runtime_error("getrsBatched gave info " + std::to_string(info));
  }

  void getrf_and_getri(const Call& call) const {
    const int n = call.problem.n;
    getrf(call);
    invoke<CublasGetri>(routine(call, "getriBatched"), handle_, n, tables_->matrices(call), n,
                        call.pivots(), tables_->inverses(call), n, call.info(),
                        static_cast<int>(call.count));
  }

  void matinv(const Call& call) const {
    const int n = call.problem.n;
    invoke<CublasMatinv>(routine(call, "matinvBatched"), handle_, n, tables_->matrices(call), n,
                         tables_->inverses(call), n, call.info(), static_cast<int>(call.count));
  }

  void gemv(const Call& call) const {
    const int n = call.problem.n;
    with_one_and_zero(call.problem.type, [&](auto one, auto zero) {
      invoke<CublasGemv>(routine(call, "gemvStridedBatched"), handle_, kCudaNoTrans, n, n, &one,
                         call.a(), n, n * n, call.x(), 1, n, &zero, call.vectors(), 1, n,
                         static_cast<int>(call.count));
    });
  }

  void trsm(const Call& call) const {
    const int n = call.problem.n;
    with_one_and_zero(call.problem.type, [&](auto one, auto /*zero*/) {
      invoke<CublasTrsm>(routine(call, "trsmBatched"), handle_, kCudaLeft, kCudaLower, kCudaNoTrans,
                         kCudaNonUnit, n, 1, &one, tables_->matrices(call), n,
                         tables_->vectors(call), n, static_cast<int>(call.count));
    });
  }

  SharedLibrary library_;
  void* handle_;
  std::shared_ptr<PointerTables> tables_;
  bool matinv_;
};

}  // namespace

std::string add_cublas(Device& device, const std::shared_ptr<PointerTables>& tables, Peers& peers) {
  const SharedLibrary library = load_cublas();
  void* handle = create_cublas_handle(library, device.stream());
  for (const bool matinv : {false, true}) {
    peers.push_back(std::make_unique<CublasPeer>(library, handle, tables, matinv));
  }
  return cublas_version(library, handle);
}

}  // namespace ream::bench
