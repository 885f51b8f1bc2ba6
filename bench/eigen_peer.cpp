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
    if (problem.op != op_ || problem.layout == Case::kBatchFirst) return false;
    const EigenKernels* kernels = module_.find(problem.type, problem.n);
    return kernels != nullptr && kernels->*kernel_ != nullptr;
  }

  void start(const Call& call) override {
    if (prepared_ != call.problem) run_ = module_.find(call.problem.type, call.problem.n)->*kernel_;
    prepared_ = call.problem;
    split_over_threads(call, [this](const Call& part) {
      if (part.active == nullptr) run(part, part.info());
      for (int64_t i = 0; part.active != nullptr && i < part.count; ++i) {
        run({part.problem, part.operands, part.member_at(part.first + i), 1},
            part.info() + i * kIndexBytes);
      }
    });
  }

 private:
  void run(const Call& call, std::byte* info) const {
    const Strides b = call.problem.b_strides();
    run_({call.count, call.a(), call.b(), b.member / b.element, call.matrices(), call.vectors(),
          reinterpret_cast<int32_t*>(call.pivots()), reinterpret_cast<int32_t*>(info),
          call.inverses()});
  }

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
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kInv, &EigenKernels::inverse));
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kCholesky, &EigenKernels::cholesky));
  return best.version + " (sizes: " + sizes_in(module) + ")";
}

}  // namespace ream::bench
