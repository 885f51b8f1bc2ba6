#include "cuda/runtime/cubins.hpp"

#include "core/activity.hpp"
#include "cuda/runtime/compiler.hpp"
#include "cuda/runtime/disk_cache.hpp"

namespace ream::cuda {

Cubin cubin_of(const KernelPlan& plan, Architecture architecture, int driver_version) {
  const trace::Seconds start = trace::now();
  const auto note = [&](Counter& counter, trace::Kind kind, const char* reason) {
    ++counter;
    trace::add(
        {.kind = kind, .what = plan.name, .reason = reason, .seconds = trace::now() - start});
  };
  const Compiler compiler(architecture, driver_version);
  const DiskCache cache;
  const std::string key = concat(compiler.fingerprint(), '\n', plan.source);
  if (std::optional<std::string> code = cache.load(key)) {
    note(totals.kernels_loaded, trace::Kind::kLoad,
         "a new shape or layout, found in the disk cache");
    return {.code = std::move(*code), .is_cached = true};
  }
  Cubin cubin{.code = compiler.compile(plan.name, plan.source)};
  cubin.is_cached = cache.store(key, cubin.code);
  note(totals.kernels_compiled, trace::Kind::kCompile,
       cubin.is_cached ? "a new shape or layout, not in the disk cache"
                       : "a new shape or layout, and the disk cache cannot be written");
  return cubin;
}

}  // namespace ream::cuda
