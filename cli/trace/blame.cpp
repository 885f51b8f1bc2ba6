#include "blame.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>

namespace ream::trace {
namespace {

// The copies of a runtime are blamed on its caller. The report leaves out a runtime with no name.
struct Runtime {
  std::string_view name;
  std::array<std::string_view, 8> prefixes;
};

constexpr Runtime kModules[] = {
    {"", {"libream-trace.so", "libcupti.so", "libcuda.so"}},
    {"", {"libc.so", "libc-2.", "libpthread", "libstdc++.so", "ld-linux", "ld-2."}},
    {"Ream", {"libream.so"}},
    {"the CUDA runtime", {"libcudart.so"}},
    {"libgomp", {"libgomp"}},
    {"LLVM's OpenMP", {"libomp.so", "libomptarget"}},
    {"NVIDIA's HPC runtime",
     {"libacchost", "libaccdev", "libacccuda", "libcudadevice", "libcudafor", "libnvomp",
      "libnvf.so", "libnvc.so"}},
    {"cuBLAS", {"libcublas"}},
    {"cuSOLVER", {"libcusolver"}},
    {"cuSPARSE", {"libcusparse"}},
    {"cuFFT", {"libcufft"}},
    {"cuRAND", {"libcurand"}},
    {"NCCL", {"libnccl"}},
    {"MPI", {"libmpi", "libopen-pal", "mca_", "libucp.so", "libuct", "libucs.so"}},
};

// Two runtimes are linked into the user's own program, and so are known by their functions' names:
// Ream's Fortran module, as gfortran, flang and ifx spell it, and the static CUDA runtime.
constexpr Runtime kReam{"Ream", {"__ream_part_", "_QMream_part_", "ream_part_"}};
constexpr Runtime kStaticCuda{"the CUDA runtime", {"libcudart_static_", "__cuda", "cudaMemcpy"}};

std::string_view file_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

bool has(const Runtime& runtime, std::string_view name) {
  return std::ranges::any_of(runtime.prefixes,
                             [&](auto start) { return !start.empty() && name.starts_with(start); });
}

const Runtime* runtime_of(const Frame& frame) {
  for (const Runtime& runtime : kModules) {
    if (has(runtime, file_name(frame.first))) return &runtime;
  }
  return nullptr;
}

const Runtime* runtime_of(const Source& source) {
  const bool is_ream = file_name(source.file) == "ream.f90" || has(kReam, file_name(source.file)) ||
                       source.file.find("include/ream/") != std::string::npos;
  if (is_ream || has(kReam, source.function)) return &kReam;
  return has(kStaticCuda, source.function) ? &kStaticCuda : nullptr;
}

std::string describe(const Frame& frame, const Source& source) {
  std::ostringstream text;
  if (source.line > 0) {
    text << source.file << ':' << source.line;
  } else {
    text << file_name(frame.first) << "+0x" << std::hex << frame.second;
    if (!source.function.empty()) text << " in " << source.function;
  }
  return text.str();
}

void pass_through(const Runtime& runtime, std::string& through) {
  if (through.find(runtime.name) != std::string::npos) return;
  through = std::string(runtime.name) + (through.empty() ? "" : ", then ") + through;
}

}  // namespace

Symbols symbols_for(const std::vector<Log>& logs) {
  Symbols symbols;
  for (const Log& log : logs) {
    for (const auto& [offset, site] : log.sites) {
      for (const Frame& frame : site.stack) {
        if (runtime_of(frame) == nullptr) symbols[frame];
      }
    }
  }
  look_up(symbols);
  return symbols;
}

Culprit blame(const Frames& stack, const Symbols& symbols) {
  std::string through;
  for (const Frame& frame : stack) {
    if (const Runtime* const module = runtime_of(frame)) {
      pass_through(*module, through);
      continue;
    }
    for (const Source& source : symbols.at(frame)) {
      const Runtime* const linked = runtime_of(source);
      if (linked == nullptr) return {describe(frame, source), through, source.line == 0};
      pass_through(*linked, through);
    }
  }
  return {stack.empty() ? "(unknown: the log was full)" : "(no caller in the program)", through};
}

}  // namespace ream::trace
