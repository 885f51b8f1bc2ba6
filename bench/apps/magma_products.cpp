#include "magma.hpp"
#include "peers.hpp"
#include "product_peers.hpp"
#include "product_tables.hpp"

namespace ream::bench {
namespace {

// It takes the largest sizes from its caller, and so need not wait for the device to find them.
// The batch comes before them, as in its definition; some headers name them the other way round.
constexpr const char* kVbatched = "magmablas_dgemm_vbatched_max_nocheck";
using MagmaVbatched = void(int transa, int transb, void* m, void* n, void* k, double alpha,
                           void* a_table, void* lda, void* b_table, void* ldb, double beta,
                           void* c_table, void* ldc, int batch, int most_m, int most_n, int most_k,
                           void* queue);

// Not for one product, which MAGMA leaves to cuBLAS.
Device::Action magma_batched(const Magma& magma, Device& device, const std::string& prefix,
                             const Products& products) {
  const Type type = products.front().type;
  const std::string symbol = prefix + name(type) + "gemm_batched";
  if (is_one_product(products) || !magma.library.has(symbol)) return {};
  return [magma, type, symbol, &products, tables = ProductTables(device, products)] {
    with_one_and_zero(type, [&]<typename Scalar>(Scalar one, Scalar zero) {
      auto* gemm = magma.library.get<MagmaGemm<Scalar>>(symbol);
      for (size_t i = 0; i < products.size(); ++i) {
        const ProductShape& shape = products[i].shape;
        const ProductTables::Start start = tables.of_group(i);
        gemm(kMagmaNoTrans, shape.conjugate_b ? kMagmaConjTrans : kMagmaNoTrans, shape.m, shape.n,
             shape.k, one, start.a, shape.lda, start.b, shape.ldb, zero, start.c, shape.ldc,
             static_cast<int>(products[i].count), magma.queue);
      }
    });
  };
}

Device::Action magma_vbatched(const Magma& magma, Device& device, const Products& products) {
  if (!are_mixed_doubles(products) || !magma.library.has(kVbatched)) return {};
  int batch = 0;
  for (const ProductGroup& group : products) batch += static_cast<int>(group.count);
  // On the device, with one more element for MAGMA's own use.
  const auto each = [&](int ProductShape::* size) {
    std::vector<int> sizes;
    for (const ProductGroup& group : products)
      sizes.insert(sizes.end(), group.count, group.shape.*size);
    sizes.push_back(0);
    return std::shared_ptr<std::byte>(copy_to(device, sizes));
  };
  return [magma, batch, tables = ProductTables(device, products), m = each(&ProductShape::m),
          n = each(&ProductShape::n), k = each(&ProductShape::k), lda = each(&ProductShape::lda),
          ldb = each(&ProductShape::ldb), ldc = each(&ProductShape::ldc)] {
    constexpr int kMost = MixedProducts::kSizes.back();
    const auto [a, b, c] = tables.of_group(0);
    magma.library.get<MagmaVbatched>(kVbatched)(kMagmaNoTrans, kMagmaNoTrans, m.get(), n.get(),
                                                k.get(), 1, a, lda.get(), b, ldb.get(), 0, c,
                                                ldc.get(), batch, kMost, kMost, kMost, magma.queue);
  };
}

}  // namespace

void add_magma_products(const std::string& path, Device& device, ProductPeers& peers) {
  const Magma magma(path, device);
  for (const std::string prefix : {"magma_", "magmablas_"}) {
    peers.push_back({"magma", prefix + "gemm_batched",
                     std::bind_front(magma_batched, magma, std::ref(device), prefix)});
  }
  peers.push_back(
      {"magma", "gemm_vbatched", std::bind_front(magma_vbatched, magma, std::ref(device))});
}

}  // namespace ream::bench
