#include "cuda_libraries.hpp"
#include "magma.hpp"
#include "peers.hpp"

namespace ream::bench {
namespace {

constexpr int kLargestSmallSize = 32;

using MagmaGetrf = int(int m, int n, void* a_table, int lda, void* pivot_table, void* info,
                       int batch, void* queue);
using SmallGetrf = int(int n, void* a_table, int lda, void* pivot_table, void* info, int batch,
                       void* queue);
using MagmaGetrs = int(int trans, int n, int nrhs, void* a_table, int lda, void* pivot_table,
                       void* b_table, int ldb, int batch, void* queue);
using MagmaPotrf = int(int uplo, int n, void* a_table, int lda, void* info, int batch, void* queue);
template <typename Scalar>
using MagmaGemv = void(int trans, int m, int n, Scalar alpha, void* a_table, int lda, void* x_table,
                       int incx, Scalar beta, void* y_table, int incy, int batch, void* queue);
template <typename Scalar>
using MagmaTrsm = void(int side, int uplo, int trans, int diag, int m, int n, Scalar alpha,
                       void* a_table, int lda, void* b_table, int ldb, int batch, void* queue);

// magma_?gemm_batched passes some sizes on to cuBLAS, while magmablas_?gemm_batched is always
// MAGMA's own kernel. Up to size 32, magma_?getrf_batched goes straight to its smallsq_noshfl
// kernel, with no allocation and no wait, so only smallsq_shfl is worth calling directly.
enum class Entry { kUsual, kAlternative };

class MagmaPeer final : public Contender {
 public:
  MagmaPeer(SharedLibrary library, void* queue, std::shared_ptr<PointerTables> tables, Entry entry)
      : library_(library), queue_(queue), tables_(std::move(tables)), entry_(entry) {}

  std::string name() const override { return "magma"; }

  // Not the inverse, for which MAGMA allocates a workspace of many times the batch's size.
  bool supports(const Problem& problem) const override {
    if (problem.layout == Case::kBatchFirst || problem.op == Op::kInv) return false;
    if (entry_ == Entry::kUsual) return true;
    if (problem.op == Op::kGemm) return library_.has(gemm_symbol(problem));
    return problem.op == Op::kLu && problem.n <= kLargestSmallSize &&
           library_.has(getrf_symbol(problem));
  }

  void start(const Call& call) override {
    const Op op = call.problem.op;
    if (op == Op::kGemm) gemm(call);
    if (op == Op::kLu || op == Op::kSolve) getrf(call);
    if (op == Op::kLuSolve || op == Op::kSolve) getrs(call);
    if (op == Op::kCholesky) potrf(call);
    if (op == Op::kGemv) gemv(call);
    if (op == Op::kTrsm) trsm(call);
  }

 private:
  std::string gemm_symbol(const Problem& problem) const {
    return (entry_ == Entry::kUsual ? "magma_" : "magmablas_") + bench::name(problem.type) +
           "gemm_batched";
  }

  std::string getrf_symbol(const Problem& problem) const {
    return "magma_" + bench::name(problem.type) +
           (entry_ == Entry::kUsual ? "getrf_batched" : "getrf_batched_smallsq_shfl");
  }

  void* pivot_table(const Call& call) const {
    return tables_->get(call, call.operands.pivots, call.problem.pivot_strides());
  }

  void gemm(const Call& call) const {
    const int n = call.problem.n;
    void* a = tables_->get(call, call.operands.a, call.problem.matrix_strides());
    void* b = tables_->get(call, call.operands.b, call.problem.b_strides());
    void* c = tables_->matrices(call);
    with_one_and_zero(call.problem.type, [&]<typename Scalar>(Scalar one, Scalar zero) {
      library_.get<MagmaGemm<Scalar>>(gemm_symbol(call.problem))(
          kMagmaNoTrans, kMagmaNoTrans, n, n, n, one, a, n, b, n, zero, c, n,
          static_cast<int>(call.count), queue_);
    });
  }

  void getrf(const Call& call) const {
    const int n = call.problem.n;
    const auto batch = static_cast<int>(call.count);
    const std::string symbol = getrf_symbol(call.problem);
    void* a = tables_->matrices(call);
    void* pivots = pivot_table(call);
    const int status =
        entry_ == Entry::kUsual
            ? library_.get<MagmaGetrf>(symbol)(n, n, a, n, pivots, call.info(), batch, queue_)
            : library_.get<SmallGetrf>(symbol)(n, a, n, pivots, call.info(), batch, queue_);
    require_zero("getrf_batched", status);
  }

  void getrs(const Call& call) const {
    const int n = call.problem.n;
    auto* routine =
        library_.get<MagmaGetrs>("magma_" + bench::name(call.problem.type) + "getrs_batched");
    require_zero("getrs_batched",
                 routine(kMagmaNoTrans, n, 1, tables_->matrices(call), n, pivot_table(call),
                         tables_->vectors(call), n, static_cast<int>(call.count), queue_));
  }

  void potrf(const Call& call) const {
    const int n = call.problem.n;
    auto* routine =
        library_.get<MagmaPotrf>("magma_" + bench::name(call.problem.type) + "potrf_batched");
    require_zero("potrf_batched", routine(kMagmaLower, n, tables_->matrices(call), n, call.info(),
                                          static_cast<int>(call.count), queue_));
  }

  void gemv(const Call& call) const {
    const int n = call.problem.n;
    void* a = tables_->get(call, call.operands.a, call.problem.matrix_strides());
    void* x = tables_->get(call, call.operands.b, call.problem.vector_strides());
    with_one_and_zero(call.problem.type, [&]<typename Scalar>(Scalar one, Scalar zero) {
      library_.get<MagmaGemv<Scalar>>("magmablas_" + bench::name(call.problem.type) +
                                      "gemv_batched")(kMagmaNoTrans, n, n, one, a, n, x, 1, zero,
                                                      tables_->vectors(call), 1,
                                                      static_cast<int>(call.count), queue_);
    });
  }

  void trsm(const Call& call) const {
    const int n = call.problem.n;
    with_one_and_zero(call.problem.type, [&]<typename Scalar>(Scalar one, Scalar /*zero*/) {
      library_.get<MagmaTrsm<Scalar>>("magmablas_" + bench::name(call.problem.type) +
                                      "trsm_batched")(
          kMagmaLeft, kMagmaLower, kMagmaNoTrans, kMagmaNonUnit, n, 1, one, tables_->matrices(call),
          n, tables_->vectors(call), n, static_cast<int>(call.count), queue_);
    });
  }

  SharedLibrary library_;
  void* queue_;
  std::shared_ptr<PointerTables> tables_;
  Entry entry_;
};

}  // namespace

std::string add_magma(const std::string& path, Device& device,
                      const std::shared_ptr<PointerTables>& tables, Peers& peers) {
  const Magma magma(path, device);
  for (const Entry entry : {Entry::kUsual, Entry::kAlternative}) {
    peers.push_back(std::make_unique<MagmaPeer>(magma.library, magma.queue, tables, entry));
  }
  return magma.version();
}

}  // namespace ream::bench
