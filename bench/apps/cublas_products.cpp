#include <tuple>

#include "cuda_libraries.hpp"
#include "peers.hpp"
#include "product_peers.hpp"
#include "product_tables.hpp"

namespace ream::bench {
namespace {

struct CublasProducts {
  Device& device;
  SharedLibrary library = load_cublas();
  void* handle = create_cublas_handle(library, device.stream());

  // The routines for one shape begin alike, up to alpha. `rest` gives their other arguments.
  template <typename Rest>
  void call(const char* stem, const ProductGroup& group, const Rest& rest) const {
    const ProductShape& shape = group.shape;
    const int transb = shape.conjugate_b ? kCudaConjTrans : kCudaNoTrans;
    with_one_and_zero(group.type, [&](auto one, auto zero) {
      const auto with = [&](auto... arguments) {
        call_cuda(library, cuda_routine("cublas", group.type, stem), handle, kCudaNoTrans, transb,
                  shape.m, shape.n, shape.k, &one, arguments...);
      };
      std::apply(with, rest(static_cast<const void*>(&zero)));
    });
  }

  Device::Action single(const Products& products) const {
    const ProductGroup& group = products.front();
    if (!is_one_product(products)) return {};
    return [*this, &group] {
      call("gemm_v2", group, [&](const void* beta) {
        return std::tuple(group.at(group.a, 0), group.shape.lda, group.at(group.b, 0),
                          group.shape.ldb, beta, group.at(group.c, 0), group.shape.ldc);
      });
    };
  }

  Device::Action strided(const Products& products) const {
    if (!products.front().is_strided() || is_one_product(products)) return {};
    return [*this, &products] {
      for (const ProductGroup& group : products) {
        call("gemmStridedBatched", group, [&](const void* beta) {
          return std::tuple(group.a.first, group.shape.lda, group.a.step, group.b.first,
                            group.shape.ldb, group.b.step, beta, group.c.first, group.shape.ldc,
                            group.c.step, static_cast<int>(group.count));
        });
      }
    };
  }

  Device::Action listed(const Products& products) const {
    if (is_one_product(products)) return {};
    return [*this, &products, tables = ProductTables(device, products)] {
      for (size_t i = 0; i < products.size(); ++i) {
        const ProductGroup& group = products[i];
        const ProductTables::Start start = tables.of_group(i);
        call("gemmBatched", group, [&](const void* beta) {
          return std::tuple(start.a, group.shape.lda, start.b, group.shape.ldb, beta, start.c,
                            group.shape.ldc, static_cast<int>(group.count));
        });
      }
    };
  }

  // From cuBLAS 12.5 on. All its arrays but those of addresses are on the host.
  Device::Action grouped(const Products& products) const {
    const char* const symbol = "cublasDgemmGroupedBatched";
    if (!are_mixed_doubles(products) || !library.has(symbol)) return {};
    const auto each = [&](int ProductShape::* size) {
      std::vector<int> sizes(products.size());
      for (size_t i = 0; i < sizes.size(); ++i) sizes[i] = products[i].shape.*size;
      return sizes;
    };
    std::vector<int> counts;
    for (const ProductGroup& group : products) counts.push_back(static_cast<int>(group.count));
    return [*this, symbol, counts, tables = ProductTables(device, products),
            trans = std::vector<int>(counts.size(), kCudaNoTrans),
            ones = std::vector<double>(counts.size(), 1),
            zeros = std::vector<double>(counts.size(), 0), m = each(&ProductShape::m),
            n = each(&ProductShape::n), k = each(&ProductShape::k), lda = each(&ProductShape::lda),
            ldb = each(&ProductShape::ldb), ldc = each(&ProductShape::ldc)] {
      const auto [a, b, c] = tables.of_group(0);
      call_cuda(library, symbol, handle, trans.data(), trans.data(), m.data(), n.data(), k.data(),
                ones.data(), a, lda.data(), b, ldb.data(), zeros.data(), c, ldc.data(),
                static_cast<int>(counts.size()), counts.data());
    };
  }
};

}  // namespace

void add_cublas_products(Device& device, ProductPeers& peers) {
  const CublasProducts cublas{device};
  peers.push_back({"cublas", "gemm", std::bind_front(&CublasProducts::single, cublas)});
  peers.push_back(
      {"cublas", "gemmStridedBatched", std::bind_front(&CublasProducts::strided, cublas)});
  peers.push_back({"cublas", "gemmBatched", std::bind_front(&CublasProducts::listed, cublas)});
  peers.push_back(
      {"cublas", "gemmGroupedBatched", std::bind_front(&CublasProducts::grouped, cublas)});
}

}  // namespace ream::bench
