#include <stdexcept>

#include "cuda_libraries.hpp"
#include "peers.hpp"

namespace ream::bench {
namespace {

constexpr int kCublasNoTrans = 0;  // CUBLAS_OP_N

using CublasGemm = int(void* handle, int transa, int transb, int m, int n, int k, const void* alpha,
                       const void* a, int lda, long long stride_a, const void* b, int ldb,
                       long long stride_b, const void* beta, void* c, int ldc, long long stride_c,
                       int batch);
using CublasGetrf = int(void* handle, int n, void* a_table, int lda, void* pivots, void* info,
                        int batch);
using CublasGetrs = int(void* handle, int trans, int n, int nrhs, void* a_table, int lda,
                        void* pivots, void* b_table, int ldb, int* host_info, int batch);

class CublasPeer final : public Contender {
 public:
  CublasPeer(void* stream, std::shared_ptr<PointerTables> tables)
      : tables_(std::move(tables)), handle_(create_cublas_handle(library_, stream)) {}

  std::string version() const { return cublas_version(library_, handle_); }

  std::string name() const override { return "cublas"; }

  bool supports(const Problem& problem) const override {
    return problem.layout != Case::kBatchFirst;
  }

  void start(const Call& call) override {
    const Op op = call.problem.op;
    if (op == Op::kGemm) gemm(call);
    if (op == Op::kLu || op == Op::kSolve) getrf(call);
    if (op == Op::kLuSolve || op == Op::kSolve) getrs(call);
  }

 private:
  template <typename Function, typename... Args>
  void invoke(const std::string& symbol, Args... args) const {
    require_zero(symbol, library_.get<Function>(symbol)(args...));
  }

  static std::string routine(const Call& call, const char* stem) {
    return std::string("cublas") + "SDCZ"[static_cast<int>(call.problem.type)] + stem;
  }

  void gemm(const Call& call) const {
    const int n = call.problem.n;
    const Strides strides = call.problem.matrix_strides();
    const Strides b_strides = call.problem.b_strides();
    with_one_and_zero(call.problem.type, [&](auto one, auto zero) {
      invoke<CublasGemm>(
          routine(call, "gemmStridedBatched"), handle_, kCublasNoTrans, kCublasNoTrans, n, n, n,
          &one, call.start(call.operands.a, strides), n, n * n,
          call.start(call.operands.b, b_strides), n, b_strides.member / b_strides.element, &zero,
          call.start(call.operands.matrices, strides), n, n * n, static_cast<int>(call.count));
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
    invoke<CublasGetrs>(routine(call, "getrsBatched"), handle_, kCublasNoTrans, n, 1,
                        tables_->matrices(call), n, call.pivots(), tables_->vectors(call), n, &info,
                        static_cast<int>(call.count));
    if (info != 0) throw std::runtime_error("getrsBatched gave info " + std::to_string(info));
  }

  SharedLibrary library_ = load_cublas();
  std::shared_ptr<PointerTables> tables_;
  void* handle_;
};

}  // namespace

std::string add_cublas(Device& device, const std::shared_ptr<PointerTables>& tables, Peers& peers) {
  auto peer = std::make_unique<CublasPeer>(device.stream(), tables);
  std::string version = peer->version();
  peers.push_back(std::move(peer));
  return version;
}

}  // namespace ream::bench
