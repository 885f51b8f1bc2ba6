#include <optional>
#include <sstream>
#include <stdexcept>

#include "cpu_threads.hpp"
#include "eigen/interface.hpp"
#include "peers.hpp"
#include "shared_library.hpp"

#if !defined(REAM_EIGEN_ARCHS)
#define REAM_EIGEN_ARCHS ""
#define REAM_EIGEN_VERSION ""
#endif

namespace ream::bench {
namespace {

struct Module {
  SharedLibrary library;
  std::string arch;

  const EigenKernels* find(Type type, int n) const {
    for (int part = 0;; ++part) {
      const std::string symbol = "ream_eigen_" + name(type) + std::to_string(part);
      if (!library.has(symbol)) return nullptr;
      if (const EigenKernels* kernels = library.get<EigenLookup>(symbol)(n)) return kernels;
    }
  }
};

// The modules lie beside libream, so the program's run path finds them.
Module best_module() {
  std::optional<Module> best;
  int best_rank = 0;
  std::string reasons;
  std::istringstream archs(REAM_EIGEN_ARCHS);
  for (std::string arch; std::getline(archs, arch, ',');) {
    try {
      const SharedLibrary library({"libream_bench_eigen_" + arch + ".so"});
      const int rank = library.get<EigenRank>("ream_eigen_rank")();
      if (rank == 0) throw std::runtime_error("this processor cannot run -march=" + arch);
      if (rank > best_rank) best = Module{library, arch};
      best_rank = std::max(best_rank, rank);
    } catch (const std::runtime_error& error) {
      reasons += (reasons.empty() ? "" : "; ") + std::string(error.what());
    }
  }
  if (best) return *best;
  throw std::runtime_error(reasons.empty() ? "built without Eigen 3.4 (libeigen3-dev)" : reasons);
}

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
  EigenPeer(Module module, Op op, EigenKernel EigenKernels::* kernel)
      : module_(std::move(module)), op_(op), kernel_(kernel) {}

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
  const Module module = best_module();
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kGemm, &EigenKernels::product));
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kGemm, &EigenKernels::lazy_product));
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kLu, &EigenKernels::lu));
  peers.push_back(std::make_unique<EigenPeer>(module, Op::kSolve, &EigenKernels::solve));
  return REAM_EIGEN_VERSION " -march=" + module.arch + " (sizes: " + sizes_in(module) + ")";
}

}  // namespace ream::bench
