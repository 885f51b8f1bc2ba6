// LIBXSMM 1.x. It generates its kernels for the processor at run time, so needs no flags of ours.
#include <stdexcept>

#include "apps/product_peers.hpp"
#include "peers.hpp"

#if defined(REAM_HAS_LIBXSMM)

#include <libxsmm.h>

#include <algorithm>
#include <optional>

#include "cpu_threads.hpp"

namespace ream::bench {
namespace {

template <typename Real, typename Dispatch>
auto kernel_for(Dispatch* dispatch, const ProductShape& shape, bool prefetch) {
  const int strategy = prefetch ? LIBXSMM_GEMM_PREFETCH_AL2BL2_VIA_C : LIBXSMM_GEMM_PREFETCH_NONE;
  const Real one = 1;
  const Real zero = 0;
  const auto kernel = dispatch(shape.m, shape.n, shape.k, &shape.lda, &shape.ldb, &shape.ldc, &one,
                               &zero, nullptr, &strategy);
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
    const ProductShape shape{problem.n, problem.n, problem.n};
    single_ = kernel_for<float>(libxsmm_smmdispatch, shape, prefetch_);
    double_ = kernel_for<double>(libxsmm_dmmdispatch, shape, prefetch_);
    prepared_ = problem;
  }

  bool prefetch_;
  std::optional<Problem> prepared_;
  libxsmm_smmfunction single_ = nullptr;
  libxsmm_dmmfunction double_ = nullptr;
};

template <typename Real>
void multiply(void (*kernel)(const Real*, const Real*, Real*, ...), bool prefetch,
              const ProductGroup& group) {
  const auto at = [&](const Places& places, int64_t i) {
    return reinterpret_cast<Real*>(group.at(places, i));
  };
  split_over_threads(group.count, [&](int64_t first, int64_t end) {
    for (int64_t i = first; i < end; ++i) {
      const int64_t next = std::min(i + 1, end - 1);
      prefetch ? kernel(at(group.a, i), at(group.b, i), at(group.c, i), at(group.a, next),
                        at(group.b, next), at(group.c, next))
               : kernel(at(group.a, i), at(group.b, i), at(group.c, i));
    }
  });
}

template <typename Real, typename Dispatch>
Device::Action prepare_groups(Dispatch* dispatch, bool prefetch, const Products& products) {
  std::vector<decltype(kernel_for<Real>(dispatch, products.front().shape, prefetch))> kernels;
  for (const ProductGroup& group : products)
    kernels.push_back(kernel_for<Real>(dispatch, group.shape, prefetch));
  return [kernels, prefetch, &products] {
    for (size_t i = 0; i < kernels.size(); ++i) multiply(kernels[i], prefetch, products[i]);
  };
}

Device::Action prepare_products(bool prefetch, const Products& products) {
  constexpr int kWidest = 64;  // it is a library for small matrices
  const ProductGroup& group = products.front();
  if (is_complex(group.type) || group.shape.n > kWidest) return {};
  return is_single(group.type) ? prepare_groups<float>(libxsmm_smmdispatch, prefetch, products)
                               : prepare_groups<double>(libxsmm_dmmdispatch, prefetch, products);
}

}  // namespace

void add_libxsmm_products(ProductPeers& peers) {
  libxsmm_init();
  peers.push_back({"libxsmm", "kernel", std::bind_front(prepare_products, false)});
  peers.push_back({"libxsmm", "prefetching kernel", std::bind_front(prepare_products, true)});
}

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

// add_libxsmm says why it is missing.
void ream::bench::add_libxsmm_products(ProductPeers& /*peers*/) {}

#endif
