// cuBLAS's level 1, with scalars and results on the device so that it never waits.
#include <cctype>

#include "cuda_libraries.hpp"
#include "vector_contender.hpp"

namespace ream::bench {
namespace {

constexpr int kPointersOnDevice = 1;  // CUBLAS_POINTER_MODE_DEVICE

class CublasVectors final : public VectorContender {
 public:
  explicit CublasVectors(void* stream) : handle_(create_cublas_handle(library_, stream)) {
    call_cuda(library_, "cublasSetPointerMode_v2", handle_, kPointersOnDevice);
  }

  std::string version() const { return cublas_version(library_, handle_); }

  std::string name() const override { return "cublas"; }

  bool supports(const VectorProblem& problem) const override {
    if (problem.layout == VectorCase::kPerMember) return problem.op == VectorOp::kScal;
    return problem.layout == VectorCase::kLong && problem.op != VectorOp::kEval;
  }

  // A product with a diagonal matrix stands in for what level 1 lacks.
  Device::Action prepare(const VectorCall& call) override {
    const auto& [problem, alpha, x, y, result, row_start, columns] = call;
    const auto n = static_cast<int>(problem.n);
    const auto batch = static_cast<int>(problem.batch);
    const std::string dgmm = bench::name(problem.type) + "dgmm";
    const std::string routine = blas_name(problem) + "_v2";
    if (problem.layout == VectorCase::kPerMember) {
      return action(dgmm, kCudaRight, n, batch, result, n, alpha, 1, result, n);
    }
    if (problem.op == VectorOp::kHadamard)
      return action(dgmm, kCudaLeft, n, 1, x, n, y, 1, result, n);
    if (problem.op == VectorOp::kScal) return action(routine, n, alpha, result, 1);
    if (problem.op == VectorOp::kAxpy) return action(routine, n, alpha, x, 1, result, 1);
    if (problem.op == VectorOp::kDot) return action(routine, n, x, 1, y, 1, result);
    return action(routine, n, x, 1, result);
  }

 private:
  // The prototype follows from the arguments.
  template <typename... Arguments>
  Device::Action action(std::string routine, Arguments... arguments) const {
    routine.front() = static_cast<char>(std::toupper(routine.front()));
    const std::string symbol = "cublas" + routine;
    auto* function = library_.get<int(void*, Arguments...)>(symbol);
    return [=, this] { require_zero(symbol, function(handle_, arguments...)); };
  }

  SharedLibrary library_ = load_cublas();
  void* handle_;
};

}  // namespace

std::string add_cublas_vectors(Device& device, VectorPeers& peers) {
  auto peer = std::make_unique<CublasVectors>(device.stream());
  const std::string version = peer->version();
  peers.push_back(std::move(peer));
  return version;
}

}  // namespace ream::bench
