#include "support/fixture.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "support/gpu.hpp"

namespace ream::test {
namespace {

// The variant runs fastest, so that shards, which are dealt tests in turn, get a mix of types.
std::vector<Target> each_variant(const std::vector<std::pair<int, std::string>>& variants) {
  std::vector<Target> targets;
  for (const Target& base : each_type()) {
    for (const auto& [variant, name] : variants) {
      targets.push_back({base.place, base.type, variant, base.name + "_" + name});
    }
  }
  return targets;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Target& target) {
  return stream << target.name;
}

std::vector<Target> gpu_only() {
  return {{Place::kGpu, REAM_FLOAT64, 0, "gpu"}};
}

std::vector<Target> each_device() {
  return {{Place::kHost, REAM_FLOAT64, 0, "cpu"}, gpu_only().front()};
}

std::vector<Target> each_type() {
  std::vector<Target> targets;
  for (const Target& device : each_device()) {
    targets.push_back({device.place, REAM_FLOAT32, 0, device.name + "_s"});
    targets.push_back({device.place, REAM_FLOAT64, 0, device.name + "_d"});
    targets.push_back({device.place, REAM_COMPLEX64, 0, device.name + "_c"});
    targets.push_back({device.place, REAM_COMPLEX128, 0, device.name + "_z"});
  }
  return targets;
}

std::vector<Target> each_size(const std::vector<int>& sizes) {
  std::vector<std::pair<int, std::string>> variants;
  variants.reserve(sizes.size());
  for (const int size : sizes) variants.emplace_back(size, std::to_string(size));
  return each_variant(variants);
}

std::vector<Target> each_size_up_to(int largest) {
  std::vector<int> sizes(largest);
  std::iota(sizes.begin(), sizes.end(), 1);
  return each_size(sizes);
}

std::vector<Target> each_layout() {
  std::vector<std::pair<int, std::string>> variants;
  variants.reserve(kLayoutCount);
  for (int layout = 0; layout < kLayoutCount; ++layout) {
    variants.emplace_back(layout, kLayoutNames.at(layout));
  }
  return each_variant(variants);
}

// A block holds up to 1024 of the smallest matrices and up to 8 of the largest.
int64_t several_blocks(int64_t n) {
  constexpr int64_t kMost = 3 * 1024 + 37;
  constexpr int64_t kElements = 28000;
  return std::min(kMost, kElements / (n * n)) | 1;
}

void OnTarget::SetUp() {
  if (on_gpu()) require_gpu();
  if (std::getenv("REAM_CPU") == nullptr) return;
  const std::string_view report = ream_system_report();
  const size_t refusal = report.find("REAM_CPU is");
  if (refusal != std::string_view::npos) GTEST_SKIP() << report.substr(refusal, 80);
}

Product OnTarget::random_product(const Shape& batch, int64_t m, int64_t n, int64_t k,
                                 ream_transpose transa, ream_transpose transb) {
  return {uniform(batch, transa == REAM_NO_TRANS ? Shape{m, k} : Shape{k, m}),
          uniform(batch, transb == REAM_NO_TRANS ? Shape{k, n} : Shape{n, k}),
          uniform(batch, {m, n}),
          rounded(type(), {0.7, -0.4}),
          rounded(type(), {-1.3, 0.2}),
          transa,
          transb};
}

}  // namespace ream::test
