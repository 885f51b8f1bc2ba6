#include "workloads.hpp"

#include <algorithm>
#include <cmath>

#include "operation.hpp"

namespace ream::bench {

std::vector<Problem> workloads(double scale) {
  std::vector<Problem> rows;
  // A count is two at least, so that each stays a batch.
  const auto scaled = [scale](int count) { return std::max(2L, std::lround(count * scale)); };
  const auto add_product = [&](const char* name, Type type, std::array<int64_t, 3> mnk,
                               int64_t batch, Variant variant) {
    variant.m = mnk[0];
    variant.k = mnk[2];
    const Case layout = variant.is_mixed ? kListed : kPacked;
    rows.push_back({&operation("gemm"), layout, type, mnk[1], batch, 0, variant, name});
  };
  const auto add_wide = [&](const char* name, int m, int k) {
    add_product(name, Type::kD, {m, scaled(1'000'000), k}, 1, {.shared = 'a'});
  };
  const auto add_systems = [&](const char* name, Type type, int n, int batch, Variant variant,
                               Case layout = kPacked) {
    rows.push_back({&operation("solve"), layout, type, n, scaled(batch), 0, variant, name});
  };

  // These are the three derivatives of u(8,8,8,elements).
  const int64_t elements = scaled(32'768);
  add_product("neko", Type::kD, {8, 64, 8}, elements, {.shared = 'a'});
  add_product("neko", Type::kD, {8, 8, 8}, 8 * elements, {.shared = 'b', .inner_axis = 8});
  add_product("neko", Type::kD, {64, 8, 8}, elements, {.shared = 'b'});

  // The first product is with an element's own 9 x 9 matrix. The others are with shared matrices,
  // to a face and back, and pad 21 rows to 24.
  const int64_t cells = scaled(50'000);
  add_product("seissol", Type::kS, {56, 9, 9}, cells, {});
  add_product("seissol", Type::kS, {21, 9, 56}, cells, {.shared = 'a', .row_multiple = 8});
  add_product("seissol", Type::kS, {56, 9, 21}, cells, {.shared = 'a', .row_multiple = 8});

  add_wide("libceed", 10, 11);
  add_wide("libceed", 20, 24);
  add_wide("libceed", 35, 24);
  add_wide("thornado", 4, 8);
  add_wide("thornado", 9, 27);
  constexpr int kLargest = kMixedSizes.back();
  add_product("cp2k", Type::kD, {kLargest, kLargest, kLargest}, scaled(30'000), {.is_mixed = true});
  for (const int n : {5, 7}) {
    add_product("abinit", Type::kZ, {n, n, n}, scaled(4096), {.shared = 'b', .transb = 'C'});
  }

  // The factors are kept, as for the later steps of a Newton iteration.
  for (const auto& [n, batch] : {std::pair{10, 32'768}, {22, 32'768}, {54, 8192}, {144, 1024}}) {
    add_systems("pele", Type::kD, n, batch, {.k = 1, .keeps_factors = true});
  }
  for (const int n : {14, 16, 47, 160}) add_systems("xnet", Type::kD, n, 1024, {.inactive = 25});
  for (const auto& [n, batch] : {std::pair{140, 384}, {210, 192}, {512, 64}}) {
    add_systems("gene", Type::kZ, n, batch, {.k = 16, .keeps_factors = true});
  }
  add_systems("weather", Type::kD, 5, 1'000'000, {}, kBatchFirst);
  return rows;
}

}  // namespace ream::bench
