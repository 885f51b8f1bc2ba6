#include "cpu_threads.hpp"
#include "openblas.hpp"
#include "peers.hpp"
#include "product_peers.hpp"

namespace ream::bench {
namespace {

void loop_over_members(OpenBlasGemm* gemm, const ProductGroup& group, int64_t first, int64_t end) {
  const ProductShape shape = group.shape;
  with_one_and_zero(group.type, [&](auto one, auto zero) {
    for (int64_t i = first; i < end; ++i) {
      gemm("N", shape.conjugate_b ? "C" : "N", &shape.m, &shape.n, &shape.k, &one,
           group.at(group.a, i), &shape.lda, group.at(group.b, i), &shape.ldb, &zero,
           group.at(group.c, i), &shape.ldc);
    }
  });
}

// One product gets OpenBLAS's own threads.
Device::Action openblas_loop(const OpenBlas& library, const Products& products) {
  auto* gemm = library.get<OpenBlasGemm>(name(products.front().type) + "gemm_");
  return [library, gemm, &products] {
    library.with_threads(is_one_product(products) ? thread_count() : 1, [&] {
      for (const ProductGroup& group : products) {
        split_over_threads(group.count, [&](int64_t first, int64_t end) {
          loop_over_members(gemm, group, first, end);
        });
      }
    });
  };
}

}  // namespace

void add_openblas_products(ProductPeers& peers) {
  peers.push_back({"openblas", "gemm", std::bind_front(openblas_loop, OpenBlas())});
}

}  // namespace ream::bench
