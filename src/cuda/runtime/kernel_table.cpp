#include "cuda/runtime/kernel_table.hpp"

#include "core/counters.hpp"
#include "cuda/runtime/compiler.hpp"
#include "cuda/runtime/disk_cache.hpp"

namespace ream::cuda {

Kernel load_kernel(const KernelPlan& plan, const std::string& cubin) {
  const std::string action = "load the kernel " + plan.name;
  Kernel kernel{nullptr, plan.threads, plan.members, plan.shared_bytes, plan.optional_bytes};
  CUmodule module = nullptr;
  check(driver().cuModuleLoadData(&module, cubin.data()), action);
  check(driver().cuModuleGetFunction(&kernel.function, module, plan.name.c_str()), action);
  check(
      driver().cuFuncSetAttribute(kernel.function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                  plan.shared_bytes + plan.optional_bytes),
      action);
  return kernel;
}

KernelTable::Entry& KernelTable::find(const Key& key) {
  {
    const std::shared_lock lock(mutex_);
    if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
  }
  const std::scoped_lock lock(mutex_);
  return entries_[key];
}

Kernel KernelTable::build(const KernelPlan& plan) const {
  const Compiler compiler(architecture_.sm, driver().version);
  const DiskCache cache;
  const std::string key = concat(compiler.fingerprint(), '\n', plan.source);
  if (const auto cubin = cache.load(key)) {
    totals.kernels_loaded.add();
    return load_kernel(plan, *cubin);
  }
  const std::string cubin = compiler.compile(plan.name, plan.source);
  totals.kernels_compiled.add();
  cache.store(key, cubin);
  return load_kernel(plan, cubin);
}

}  // namespace ream::cuda
