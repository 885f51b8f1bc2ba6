// NVRTC, loaded when first needed. It needs no GPU.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ream::cuda {

struct KernelHeader {
  const char* name;
  const char* text;
};

// The files of cuda/kernels, embedded by the build.
std::span<const KernelHeader> kernel_headers();

struct Nvrtc;

class Compiler {
 public:
  // For compute capability `sm` under a driver of the given version, which decide between NVRTC 12
  // and 13.
  Compiler(int sm, int driver_version);

  // "13.0 at /path".
  std::string describe() const;

  // Everything besides a kernel's source that its machine code depends on.
  std::string fingerprint() const;

  // Fails if this NVRTC cannot compile for the architecture.
  void probe() const { compile("probe", "extern \"C\" __global__ void probe() {}"); }

  // Returns a cubin. `log` gets the compiler's report of registers and spills.
  std::string compile(const std::string& name, const std::string& source,
                      std::string* log = nullptr) const;

 private:
  const Nvrtc* nvrtc_;
  int sm_;
};

}  // namespace ream::cuda
