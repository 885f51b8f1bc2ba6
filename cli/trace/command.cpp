// `ream trace -- PROGRAM`: runs a program, and reports its copies by the line that caused them.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <memory>
#include <system_error>

#include "../commands.hpp"
#include "libraries.hpp"
#include "log_reader.hpp"
#include "process.hpp"
#include "report.hpp"

namespace ream::trace {
namespace {

namespace fs = std::filesystem;

// The commands env and timeout use the same exit statuses, which programs seldom use themselves.
constexpr int kExitCannotTrace = 125;
constexpr int kExitCannotRun = 126;
constexpr int kExitNotFound = 127;

[[noreturn]] void fail_with_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

struct LogFolder {
  LogFolder() {
    const char* const chosen = std::getenv("TMPDIR");
    const fs::path parent = fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
    path = parent / "ream-trace-XXXXXX";
    if (mkdtemp(path.data()) == nullptr)
      fail_with_errno("cannot make a folder in " + parent.string());
  }
  LogFolder(const LogFolder&) = delete;
  LogFolder& operator=(const LogFolder&) = delete;
  ~LogFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  std::string path;
};

// The report is opened before the program runs, so that a long job is not wasted on a wrong path.
std::FILE* open_report(std::string path) {
  if (path.empty()) return stderr;
  if (const std::size_t mark = path.find("%p"); mark != std::string::npos) {
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);
    path.replace(mark, 2, std::string(host.data()) + '.' + std::to_string(getpid()));
  }
  std::FILE* const file = std::fopen(path.c_str(), "we");
  if (file == nullptr) fail_with_errno("cannot write " + path);
  return file;
}

[[noreturn]] void give_up(const std::exception& error, int exit_code) {
  std::cerr << "ream trace: " << error.what() << '\n';
  throw CLI::RuntimeError(exit_code);
}

int run_program(Command command) try {
  return run_in_foreground(command);
} catch (const std::system_error& error) {
  give_up(error, error.code().value() == ENOENT ? kExitNotFound : kExitCannotRun);
}

// Once the program has run, its status is the one to pass on, whatever becomes of the report.
std::string report_from(const LogFolder& folder) try {
  return report_on(read_logs(folder.path));
} catch (const std::exception& error) {
  return std::string("ream trace: the program ran, but there is no report: ") + error.what() + '\n';
}

// Returns the program's wait status.
int trace(Command command, const std::string& output) try {
  setenv("CUDA_INJECTION64_PATH", find_injection().c_str(), 1);
  setenv(kCuptiVariable, find_cupti().c_str(), 1);
  const LogFolder folder;
  setenv(kFolderVariable, folder.path.c_str(), 1);
  std::FILE* const file = open_report(output);
  const int status = run_program(command);
  const std::string report = report_from(folder);
  if (std::fputs(report.c_str(), file) < 0 || std::fflush(file) != 0) {
    std::cerr << "ream trace: cannot write " << output << ", so the report follows\n" << report;
  }
  return status;
} catch (const CLI::RuntimeError&) {
  throw;
} catch (const std::exception& error) {
  give_up(error, kExitCannotTrace);
}

// The words are taken as they were typed, because CLI11 reads one such as "[1,2]" as a list.
Command command_in(std::span<char*> words, const CLI::Option& parsed) {
  const auto dashes = std::ranges::find(words, std::string_view("--"));
  if (words.end() - dashes < 2 || parsed.results().front() != dashes[1]) {
    throw CLI::ValidationError("Put -- before the program: ream trace -- ./program");
  }
  return &dashes[1];
}

}  // namespace
}  // namespace ream::trace

void ream::cli::add_trace(CLI::App& app, std::span<char*> words) {
  CLI::App* const command = app.add_subcommand(
      "trace", "Run a program, and report its copies between host and GPU by source line");
  const auto output = std::make_shared<std::string>();
  command
      ->add_option("-o,--output", *output,
                   "Write the report here, not to standard error; %p becomes HOST.PID")
      ->type_name("FILE");
  const CLI::Option* const program =
      command->add_option("program", "The program and its arguments, after --")
          ->required()
          ->expected(1, -1)
          ->allow_extra_args();
  command->callback([=] {
    throw CLI::RuntimeError(
        trace::pass_on(trace::trace(trace::command_in(words, *program), *output)));
  });
}
