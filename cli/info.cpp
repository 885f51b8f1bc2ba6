#include <ream/ream.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>

#include "commands.hpp"

namespace ream::cli {
namespace {

std::string distribution() {
  constexpr std::string_view kKey = "PRETTY_NAME=";
  std::ifstream file("/etc/os-release");
  for (std::string line; std::getline(file, line);) {
    std::erase(line, '"');
    if (line.starts_with(kKey)) return line.substr(kKey.size());
  }
  return "an unknown distribution";
}

// Prints what a bug report needs beside the library's own report.
void print_surroundings() {
  utsname kernel{};
  uname(&kernel);
  std::cout << "System: " << distribution() << ", " << kernel.sysname << ' ' << kernel.release
            << " on " << kernel.machine << "\nCompiler: " << REAM_COMPILER << '\n';
  // Other variables may hold secrets.
  constexpr std::array kShown{
      "REAM_", "CUDA_", "OMP_", "OPENBLAS_", "LD_LIBRARY_PATH=", "LD_PRELOAD="};
  std::set<std::string_view> settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const auto begins = [&](const char* prefix) {
      return std::string_view(*entry).starts_with(prefix);
    };
    if (std::ranges::any_of(kShown, begins)) settings.insert(*entry);
  }
  std::cout << (settings.empty() ? "Settings: none\n" : "Settings:\n");
  for (const std::string_view setting : settings) std::cout << "  " << setting << '\n';
}

}  // namespace

void add_info(CLI::App& app) {
  CLI::App* const info =
      app.add_subcommand("info", "Show the devices, the libraries found and the kernel cache");
  const CLI::Option* const check = info->add_flag("--check")->description(
      "Also test each device against known answers, and show what a bug report needs");
  info->callback([check] {
    const std::string_view report = ream_system_report();
    std::cout << report << (report.ends_with('\n') ? "" : "\n");
    if (check->count() == 0) return;
    print_surroundings();
    if (!run_self_test()) throw CLI::RuntimeError(EXIT_FAILURE);
  });
}

}  // namespace ream::cli
