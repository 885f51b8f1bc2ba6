#include <optional>

#include "cpu_threads.hpp"
#include "eigen/interface.hpp"
#include "eigen_module.hpp"
#include "peers.hpp"

namespace ream::bench {
namespace {

struct Module {
  SharedLibrary library;

  const EigenKernels* find(Type type, int n) const {
    for (int part = 0;; ++part) {
      const std::string symbol = "ream_eigen_" + name(type) + std::to_string(part);
      if (!library.has(symbol)) return nullptr;
      if (const EigenKernels* kernels = library.get<EigenLookup>(symbol)(n)) return kernels;
    }
  }
};

// As in "s none, d 2:32, c 4 8, z none".
std::string sizes_in(const Module& module) {
  std::string text;
  for (const Type type : {Type::kS, Type::kD, Type::kC, Type::kZ}) {
    std::string sizes;
    for (int n = 1; n <= kLargestCompiledSize; ++n) {
      if (module.find(type, n) == nullptr) continue;
      if (module.find(type, n - 1) == nullptr) {
        sizes.append(" ").append(std::to_string(n));
      } else if (module.find(type, n + 1) == nullptr) {
        sizes.append(":").append(std::to_string(n));
      }
    }
    text += (text.empty() ? "" : ", ") + name(type) + (sizes.empty() ? " none" : sizes);
  }
  return text;
}

class EigenPeer final : public Contender {
 public:
  EigenPeer(const Module& module, Op op, EigenKernel EigenKernels::* kernel)
      : module_(module), op_(op), kernel_(kernel) {}

  std::string name() const override { return "eigen"; }

  bool supports(const Problem& problem) const override {
    return problem.op == op_ && problem.layout != Case::kBatchFirst &&
           module_.find(problem.type, problem.n) != nullptr;
  }

  void start(const Call& call) override {
    if (prepared_ != call.problem) run_ = module_.find(call.problem.type, call.problem.n)->*kernel_;
    prepared_ = call.problem;
    split_over_threads(call, [this](const Call& part) {
      const Strides b = part.problem.b_strides();
      run_({part.count, part.a(), part.b(), b.member / b.element, part.matrices(), part.vectors(),
            reinterpret_cast<int32_t*>(part.pivots()), reinterpret_cast<int32_t*>(part.info())});
    });
  }

 private:
  Module module_;
  Op op_;
  EigenKernel EigenKernels::* kernel_;
  std::optional<Problem> prepared_;
  EigenKernel run_ = nullptr;
};

}  // namespace

std::string add_eigen(Peers& peers) {
  const EigenModule best = best_eigen_module();
  const Module module{best.library};
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kGemm, &EigenKernels::product));
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kGemm, &EigenKernels::lazy_product));
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kLu, &EigenKernels::lu));
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kSolve, &EigenKernels::solve));
  return best.version + " (sizes: " + sizes_in(module) + ")";
}

}  // namespace ream::bench
