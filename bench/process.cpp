#include "process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace ream::bench {
namespace {

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

void add_inherited(std::vector<std::string>& settings) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    const std::string_view key = setting.substr(0, setting.find('=') + 1);
    const auto has_key = [key](const std::string& other) { return other.starts_with(key); };
    if (std::ranges::none_of(settings, has_key)) settings.emplace_back(setting);
  }
}

void spawn(const char* program, std::vector<std::string> arguments,
           std::vector<std::string> settings) {
  add_inherited(settings);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program, nullptr, nullptr, null_terminated(arguments).data(),
                   null_terminated(settings).data());
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a process");
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace

void run_this_program(std::vector<std::string> arguments, std::vector<std::string> settings) {
  spawn("/proc/self/exe", std::move(arguments), std::move(settings));
}

void run_program(std::vector<std::string> arguments) {
  const std::string program = arguments.front();
  spawn(program.c_str(), std::move(arguments), {});
}

TemporaryFolder::TemporaryFolder()
    : path_(std::filesystem::temp_directory_path() / "ream-bench-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make " + path_);
  }
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace ream::bench
