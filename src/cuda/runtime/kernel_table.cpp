#include "cuda/runtime/kernel_table.hpp"

#include "cuda/runtime/compiler.hpp"
#include "cuda/runtime/cubins.hpp"

namespace ream::cuda {

Kernel load_kernel(const KernelPlan& plan, const std::string& cubin) {
  const std::string action = "load the kernel " + plan.name;
  Kernel kernel{nullptr,           plan.threads,        plan.members,
                plan.shared_bytes, plan.optional_bytes, plan.is_persistent,
                plan.parts,        plan.name,           plan.configuration,
                plan.scratch_bytes};
  CUmodule module = nullptr;
  check(driver().cuModuleLoadData(&module, cubin.data()), action);
  check(driver().cuModuleGetFunction(&kernel.function, module, plan.name.c_str()), action);
  check(
      driver().cuFuncSetAttribute(kernel.function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                  plan.shared_bytes + plan.optional_bytes),
      action);
  return kernel;
}

KernelTable::Entry& KernelTable::find(const KernelKey& key, std::string_view more) {
  {
    const std::shared_lock lock(mutex_);
    const auto found = entries_.find(std::tie(key, more));
    if (found != entries_.end()) return found->second;
  }
  const std::scoped_lock lock(mutex_);
  return entries_[{key, std::string(more)}];
}

Kernel KernelTable::build(const KernelPlan& plan) const {
  // Under REAM_GPU_ARCH, a kernel must also fit the older GPU that the real one stands in for.
  if (const int bytes = plan.shared_bytes + plan.optional_bytes;
      bytes > architecture_.shared_capacity()) {
    fail(REAM_ERROR_INTERNAL, "the kernel ", plan.name, " needs ", bytes,
         " bytes of shared memory, which sm_", architecture_.sm, " does not have");
  }
  const std::string code = cubin_of(plan, architecture_, driver().version).code;
  try {
    return load_kernel(plan, code);
  } catch (const Failure& failure) {
    if (failure.status() != REAM_ERROR_DEVICE) throw;
    fail(failure.status(), failure.what(),
         Compiler(architecture_, driver().version).advice_if_refused());
  }
}

}  // namespace ream::cuda
