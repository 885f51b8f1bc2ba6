#include "product_peers.hpp"

#include <stdexcept>

namespace ream::bench {

ProductPeers load_product_peers(const Options& options, Device& device, Results& results) {
  ProductPeers peers;
  const auto load = [&](const std::string& library, const Device::Action& add) {
    try {
      if (options.peers) add();
    } catch (const std::runtime_error& error) {
      results.note_library(library + " gemm", std::string("left out: ") + error.what());
    }
  };
  if (options.gpu) {
    if (!options.magma.empty())
      load("magma", [&] { add_magma_products(options.magma, device, peers); });
    load("cublas", [&] { add_cublas_products(device, peers); });
  } else {
    load("openblas", [&] { add_openblas_products(peers); });
    load("libxsmm", [&] { add_libxsmm_products(peers); });
  }
  return peers;
}

}  // namespace ream::bench
