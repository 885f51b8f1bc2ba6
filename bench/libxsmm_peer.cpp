// LIBXSMM 1.x. It generates its kernels for the processor at run time, so needs no flags of ours.
#include <stdexcept>

#include "peers.hpp"

#if defined(REAM_HAS_LIBXSMM)

#include <libxsmm.h>

#include <optional>

#include "cpu_threads.hpp"

namespace ream::bench {
namespace {

template <typename Real, typename Dispatch>
auto kernel_for(Dispatch* dispatch, int n, int prefetch) {
  const Real one = 1;
  const Real zero = 0;
  const auto kernel = dispatch(n, n, n, nullptr, nullptr, nullptr, &one, &zero, nullptr, &prefetch);
  if (kernel == nullptr) throw std::runtime_error("LIBXSMM made no kernel");
  return kernel;
}

template <typename Real>
void multiply(void (*kernel)(const Real*, const Real*, Real*, ...), bool prefetch,
              const Call& call) {
  const int64_t step = call.problem.n * call.problem.n;
  const int64_t b_step = call.problem.layout == Case::kShared ? 0 : step;
  const auto* a = reinterpret_cast<const Real*>(call.a());
  const auto* b = reinterpret_cast<const Real*>(call.b());
  auto* c = reinterpret_cast<Real*>(call.matrices());
  for (const Real* const end = a + call.count * step; a != end; a += step, b += b_step, c += step) {
    prefetch ? kernel(a, b, c, a + step, b + b_step, c + step) : kernel(a, b, c);
  }
}

class LibxsmmPeer final : public Contender {
 public:
  explicit LibxsmmPeer(bool prefetch) : prefetch_(prefetch) {}

  std::string name() const override { return "libxsmm"; }

  bool supports(const Problem& problem) const override {
    return problem.op == Op::kGemm && problem.layout != Case::kBatchFirst &&
           !is_complex(problem.type);
  }

  void start(const Call& call) override {
    if (prepared_ != call.problem) prepare(call.problem);
    split_over_threads(call, [this](const Call& part) {
      is_single(part.problem.type) ? multiply(single_, prefetch_, part)
                                   : multiply(double_, prefetch_, part);
    });
  }

 private:
  void prepare(const Problem& problem) {
    const int strategy =
        prefetch_ ? LIBXSMM_GEMM_PREFETCH_AL2BL2_VIA_C : LIBXSMM_GEMM_PREFETCH_NONE;
    single_ = kernel_for<float>(libxsmm_smmdispatch, problem.n, strategy);
    double_ = kernel_for<double>(libxsmm_dmmdispatch, problem.n, strategy);
    prepared_ = problem;
  }

  bool prefetch_;
  std::optional<Problem> prepared_;
  libxsmm_smmfunction single_ = nullptr;
  libxsmm_dmmfunction double_ = nullptr;
};

}  // namespace

std::string add_libxsmm(Peers& peers) {
  libxsmm_init();
  for (const bool prefetch : {false, true})
    peers.push_back(std::make_unique<LibxsmmPeer>(prefetch));
  return std::string(LIBXSMM_VERSION " for ") + libxsmm_get_target_arch();
}

}  // namespace ream::bench

#else

std::string ream::bench::add_libxsmm(Peers& /*peers*/) {
  throw std::runtime_error("built without LIBXSMM 1.x (libxsmm-dev)");
}

#endif
