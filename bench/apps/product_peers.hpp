// The ways in which other libraries can compute a workload's products.
#pragma once

#include "options.hpp"
#include "products.hpp"
#include "results.hpp"

namespace ream::bench {

struct ProductPeer {
  std::string library;
  std::string routine;

  // Builds what the calls need, and returns them; or nothing, if the routine is not for such
  // products. These must outlive the result. Failures throw.
  std::function<Device::Action(const Products&)> prepare;
};

using ProductPeers = std::vector<ProductPeer>;

// Those that the options allow and that load. Only why one does not is noted.
ProductPeers load_product_peers(const Options& options, Device& device, Results& results);

// Each adds its library's routines, or throws.
void add_cublas_products(Device& device, ProductPeers& peers);
void add_magma_products(const std::string& path, Device& device, ProductPeers& peers);
void add_openblas_products(ProductPeers& peers);
void add_libxsmm_products(ProductPeers& peers);

}  // namespace ream::bench
