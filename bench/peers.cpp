#include "peers.hpp"

#include <algorithm>
#include <stdexcept>

namespace ream::bench {

void try_library(const std::string& name, Results& results,
                 const std::function<std::string()>& add) {
  try {
    results.note_library(name, add());
  } catch (const std::runtime_error& error) {
    results.note_library(name, std::string("left out: ") + error.what());
  }
}

Peers load_peers(const Options& options, Device& device, Results& results) {
  Peers peers;
  if (!options.peers) return peers;
  if (!options.gpu) {
    try_library("openblas", results, [&] { return add_openblas(peers); });
    try_library("eigen", results, [&] { return add_eigen(peers); });
    try_library("libxsmm", results, [&] { return add_libxsmm(peers); });
    return peers;
  }
  const auto tables = std::make_shared<PointerTables>(device);
  // MAGMA comes first: a process holds one cuBLAS, and MAGMA's library may need the one it ships.
  if (!options.magma.empty()) {
    try_library("magma", results, [&] { return add_magma(options.magma, device, tables, peers); });
  }
  try_library("cublas", results, [&] { return add_cublas(device, tables, peers); });
  if (std::ranges::count(options.problems, Op::kCholesky, &Problem::op) > 0) {
    try_library("cusolver", results, [&] { return add_cusolver(device, tables, peers); });
  }
  return peers;
}

}  // namespace ream::bench
