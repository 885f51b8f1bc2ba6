// cusparseSpMV, by its repeatable algorithm and by its default one.
#include <algorithm>

#include "cuda_libraries.hpp"
#include "peers.hpp"
#include "vector_contender.hpp"

namespace ream::bench {
namespace {

constexpr int kDefaultAlgorithm = 0;     // CUSPARSE_SPMV_ALG_DEFAULT
constexpr int kRepeatableAlgorithm = 3;  // CUSPARSE_SPMV_CSR_ALG2
constexpr int kIndex32 = 2;              // CUSPARSE_INDEX_32I
constexpr int kIndex64 = 3;
constexpr int kBaseZero = 0;
constexpr std::array<int, 4> kDataTypes{0, 1, 4, 5};  // CUDA_R_32F, R_64F, C_32F and C_64F

// cusparseSpMV and its two preparations. The last parameter is the buffer, or where its size goes.
using Spmv = int(void* handle, int transpose, const void* alpha, void* matrix, void* x,
                 const void* beta, void* y, int type, int algorithm, void* last);

using Descriptor = std::shared_ptr<void>;

struct Product {
  VectorProblem problem;
  int type;
  Buffer buffer;  // first, so that it outlasts the matrix that was prepared in it
  Descriptor matrix;
  Descriptor x;
  Descriptor y;
};

class CusparsePeer final : public VectorContender {
 public:
  CusparsePeer(const SharedLibrary& library, void* handle, Device& device, int algorithm,
               bool preprocess)
      : library_(library),
        handle_(handle),
        device_(device),
        algorithm_(algorithm),
        preprocess_(preprocess) {}

  std::string name() const override {
    return algorithm_ == kRepeatableAlgorithm ? "cusparse_alg2" : "cusparse";
  }

  bool supports(const VectorProblem& problem) const override {
    return problem.op == VectorOp::kSpmv && problem.batch == 1;
  }

  Device::Action prepare(const VectorCall& call) override {
    const auto product = std::make_shared<Product>(describe(call));
    size_t bytes = 0;
    run("cusparseSpMV_bufferSize", *product, &bytes);
    product->buffer = device_.allocate(std::max<int64_t>(static_cast<int64_t>(bytes), 1));
    if (preprocess_) run("cusparseSpMV_preprocess", *product, product->buffer.get());
    return [this, product] { run("cusparseSpMV", *product, product->buffer.get()); };
  }

 private:
  template <typename... Arguments>
  Descriptor create(const char* creator, const char* destroyer, Arguments... arguments) const {
    auto* destroy = library_.get<int(void*)>(destroyer);
    void* descriptor = nullptr;
    call_cuda(library_, creator, &descriptor, arguments...);
    return {descriptor, destroy};
  }

  Product describe(const VectorCall& call) const {
    const int64_t n = call.problem.n;
    const int type = kDataTypes.at(static_cast<size_t>(call.problem.type));
    const int index = call.problem.index_bytes() == kIndexBytes ? kIndex32 : kIndex64;
    return {call.problem,
            type,
            nullptr,
            create("cusparseCreateCsr", "cusparseDestroySpMat", n, n, call.problem.entries,
                   call.row_start, call.columns, call.first, index, index, kBaseZero, type),
            create("cusparseCreateDnVec", "cusparseDestroyDnVec", n, call.second, type),
            create("cusparseCreateDnVec", "cusparseDestroyDnVec", n, call.result, type)};
  }

  void run(const char* symbol, const Product& product, void* last) const {
    with_one_and_zero(product.problem.type, [&](auto one, auto zero) {
      require_zero(symbol,
                   library_.get<Spmv>(symbol)(handle_, product.problem.transposed() ? 1 : 0, &one,
                                              product.matrix.get(), product.x.get(), &zero,
                                              product.y.get(), product.type, algorithm_, last));
    });
  }

  SharedLibrary library_;
  void* handle_;
  Device& device_;
  int algorithm_;
  bool preprocess_;
};

}  // namespace

// The handle lasts until the process ends.
std::string add_cusparse(Device& device, VectorPeers& peers) {
  const SharedLibrary library = load_cusparse();
  void* handle = nullptr;
  int number = 0;
  call_cuda(library, "cusparseCreate", &handle);
  call_cuda(library, "cusparseSetStream", handle, device.stream());
  call_cuda(library, "cusparseGetVersion", handle, &number);
  for (const int algorithm : {kRepeatableAlgorithm, kDefaultAlgorithm}) {
    for (const bool preprocess : {false, true}) {
      if (preprocess && !library.has("cusparseSpMV_preprocess")) continue;  // before CUDA 12.4
      peers.push_back(
          std::make_unique<CusparsePeer>(library, handle, device, algorithm, preprocess));
    }
  }
  return std::to_string(number / 1000) + "." + std::to_string(number / 100 % 10) + "." +
         std::to_string(number % 100);
}

}  // namespace ream::bench
