// The subcommands. Each is defined in its own file, and one that wants a particular exit status
// throws CLI::RuntimeError.
#pragma once

#include <CLI/CLI.hpp>
#include <span>

namespace ream::cli {

void add_generate(CLI::App& app);
void add_info(CLI::App& app);
// `words` is the whole command line, which a null pointer follows.
void add_trace(CLI::App& app, std::span<char*> words);
void add_warmup(CLI::App& app);

// Prints a line for each check and then a summary. Returns whether none failed.
bool run_self_test();

}  // namespace ream::cli
