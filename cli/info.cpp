#include <ream/ream.h>

#include <iostream>
#include <string_view>

#include "commands.hpp"

namespace ream::cli {

void add_info(CLI::App& app) {
  app.add_subcommand("info", "Show the devices, the libraries found and the kernel cache")
      ->callback([] {
        const std::string_view report = ream_system_report();
        std::cout << report << (report.ends_with('\n') ? "" : "\n");
      });
}

}  // namespace ream::cli
