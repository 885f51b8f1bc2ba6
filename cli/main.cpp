// The ream program. It exits with 0 on success, 1 on a failure and 2 on a wrong command line.
// `ream trace` passes on the status of the program that it ran.
#include <ream/ream.h>

#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>

#include "commands.hpp"

namespace {

constexpr int kExitUsage = 2;

int run(int argc, char** argv) {
  CLI::App app("Ream: batched linear algebra that runs where your arrays are", "ream");
  app.set_version_flag("--version", std::string("ream ") + ream_version());
  // Requiring one would answer a misspelt subcommand with "required" instead of naming it.
  app.require_subcommand(0, 1);
  ream::cli::add_generate(app);
  ream::cli::add_info(app);
  ream::cli::add_trace(app, {argv, argv + argc});
  ream::cli::add_warmup(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::RuntimeError& status) {
    return status.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? EXIT_SUCCESS : kExitUsage;
  }
  if (!app.get_subcommands().empty()) return EXIT_SUCCESS;
  std::cerr << app.help();
  return kExitUsage;
}

}  // namespace

int main(int argc, char** argv) try {
  const int exit_code = run(argc, argv);
  if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
  return exit_code;
} catch (const std::exception& error) {
  std::cerr << "ream: " << error.what() << '\n';
  return EXIT_FAILURE;
}
