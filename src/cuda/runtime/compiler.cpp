#include "cuda/runtime/compiler.hpp"

#include <dlfcn.h>
#include <nvrtc.h>

#include <filesystem>
#include <memory>

#include "cuda/runtime/library.hpp"
#include "cuda/tuning/plan.hpp"

namespace ream::cuda {

// clang-format off
#define REAM_NVRTC_FUNCTIONS(X) \
  X(nvrtcVersion) X(nvrtcGetErrorString) X(nvrtcCreateProgram) X(nvrtcDestroyProgram) \
  X(nvrtcCompileProgram) X(nvrtcGetProgramLogSize) X(nvrtcGetProgramLog) X(nvrtcGetCUBINSize) \
  X(nvrtcGetCUBIN)
// clang-format on

struct Nvrtc {
  explicit Nvrtc(const std::vector<std::string>& names) {
    const Library library(names, missing_library("GPU kernels need", names));
#define REAM_BIND(name) library.bind(name, #name);
    REAM_NVRTC_FUNCTIONS(REAM_BIND)
#undef REAM_BIND
    path = library.path();
    nvrtcVersion(&major, &minor);
    // NVRTC opens this by name alone, which fails if its own folder is not on the loader's path.
    const std::string builtins = concat("libnvrtc-builtins.so.", major, '.', minor);
    dlopen(std::filesystem::path(path).replace_filename(builtins).c_str(), RTLD_LAZY);
  }

  bool is_at_least(int want_major, int want_minor) const {
    return std::pair(major, minor) >= std::pair(want_major, want_minor);
  }

// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name takes none.
#define REAM_DECLARE(name) decltype(&::name) name = nullptr;
  REAM_NVRTC_FUNCTIONS(REAM_DECLARE)
#undef REAM_DECLARE

  std::string path;
  int major = 0;
  int minor = 0;
};

namespace {

std::vector<std::string> options_for(const Nvrtc& nvrtc, int sm) {
  std::vector<std::string> options{concat("--gpu-architecture=sm_", sm), "--std=c++20",
                                   "--fmad=false", "--device-as-default-execution-space"};
  if (nvrtc.is_at_least(12, 9)) {
    // Ream has its own cache, and the stack limit belongs to the whole process.
    options.insert(options.end(), {"--minimal", "--no-cache", "--modify-stack-limit=false"});
  }
  return options;
}

std::string log_of(const Nvrtc& nvrtc, nvrtcProgram program) {
  std::size_t size = 0;
  if (nvrtc.nvrtcGetProgramLogSize(program, &size) != NVRTC_SUCCESS || size == 0) return {};
  std::string log(size, '\0');
  nvrtc.nvrtcGetProgramLog(program, log.data());
  log.pop_back();
  return log;
}

const Nvrtc& nvrtc_for(int sm, int driver_version) {
  if (sm < Architecture::kOldest) {
    fail(REAM_ERROR_DEVICE, "the GPU is sm_", sm, ", but Ream's kernels need sm_",
         Architecture::kOldest, " or later");
  }
  return load_api<Nvrtc>(takes_cuda_13(sm, driver_version), "libnvrtc.so.13", "libnvrtc.so.12");
}

}  // namespace

Compiler::Compiler(int sm, int driver_version) : nvrtc_(&nvrtc_for(sm, driver_version)), sm_(sm) {}

std::string Compiler::describe() const {
  return concat(nvrtc_->major, '.', nvrtc_->minor, " at ", nvrtc_->path);
}

std::string Compiler::fingerprint() const {
  std::string text = concat("nvrtc ", nvrtc_->major, '.', nvrtc_->minor);
  for (const std::string& option : options_for(*nvrtc_, sm_)) text += ' ' + option;
  for (const KernelHeader& header : kernel_headers()) {
    text += ' ' + hex(std::hash<std::string_view>()(header.text));
  }
  return text;
}

std::string Compiler::compile(const std::string& name, const std::string& source,
                              std::string* log) const {
  const Nvrtc& nvrtc = *nvrtc_;
  nvrtcProgram program = nullptr;
  const auto check = [&](nvrtcResult result) {
    if (result == NVRTC_SUCCESS) return;
    fail(result == NVRTC_ERROR_OUT_OF_MEMORY ? REAM_ERROR_MEMORY : REAM_ERROR_DEVICE, "NVRTC ",
         describe(), " could not compile ", name, " for sm_", sm_, ": ",
         nvrtc.nvrtcGetErrorString(result), '\n', program != nullptr ? log_of(nvrtc, program) : "");
  };
  std::vector<const char*> names;
  std::vector<const char*> texts;
  for (const KernelHeader& header : kernel_headers()) {
    names.push_back(header.name);
    texts.push_back(header.text);
  }
  check(nvrtc.nvrtcCreateProgram(&program, source.c_str(), (name + ".cu").c_str(),
                                 static_cast<int>(names.size()), texts.data(), names.data()));
  const std::unique_ptr<nvrtcProgram, decltype(nvrtc.nvrtcDestroyProgram)> owner(
      &program, nvrtc.nvrtcDestroyProgram);

  const std::vector<std::string> options = options_for(nvrtc, sm_);
  std::vector<const char*> arguments;
  arguments.reserve(options.size() + 1);
  for (const std::string& option : options) arguments.push_back(option.c_str());
  if (log != nullptr) arguments.push_back("--ptxas-options=-v");
  check(nvrtc.nvrtcCompileProgram(program, static_cast<int>(arguments.size()), arguments.data()));
  if (log != nullptr) *log = log_of(nvrtc, program);

  std::size_t size = 0;
  check(nvrtc.nvrtcGetCUBINSize(program, &size));
  std::string cubin(size, '\0');
  check(nvrtc.nvrtcGetCUBIN(program, cubin.data()));
  return cubin;
}

}  // namespace ream::cuda
