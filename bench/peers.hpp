// The other libraries that are timed beside Ream.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "contender.hpp"
#include "options.hpp"
#include "pointer_tables.hpp"
#include "results.hpp"

namespace ream::bench {

// The peers that the options allow and that load. The results note each one's version, or why it
// is absent.
Peers load_peers(const Options& options, Device& device, Results& results);

// Notes the version that `add` returns, or why it failed.
void try_library(const std::string& name, Results& results,
                 const std::function<std::string()>& add);

// Each adds its library's contenders and returns its version, or throws.
std::string add_cublas(Device& device, const std::shared_ptr<PointerTables>& tables, Peers& peers);
std::string add_cusolver(Device& device, const std::shared_ptr<PointerTables>& tables,
                         Peers& peers);
std::string add_magma(const std::string& path, Device& device,
                      const std::shared_ptr<PointerTables>& tables, Peers& peers);
std::string add_openblas(Peers& peers);
std::string add_eigen(Peers& peers);
std::string add_libxsmm(Peers& peers);

// As in cublasDgemm, from "cublas" and "gemm".
inline std::string cuda_routine(const char* library, Type type, const char* stem) {
  return std::string(library) + "SDCZ"[static_cast<int>(type)] + stem;
}

// CUDA's vector types, in which cuBLAS and MAGMA take complex scalars. BLAS lays them out alike.
template <typename Real>
struct alignas(2 * sizeof(Real)) CudaComplex {
  Real real = 0;
  Real imag = 0;
};

// Calls `function(one, zero)` with scalars of the given type.
template <typename Function>
void with_one_and_zero(Type type, const Function& function) {
  if (type == Type::kS) function(1.0F, 0.0F);
  if (type == Type::kD) function(1.0, 0.0);
  if (type == Type::kC) function(CudaComplex<float>{1}, CudaComplex<float>{});
  if (type == Type::kZ) function(CudaComplex<double>{1}, CudaComplex<double>{});
}

}  // namespace ream::bench
