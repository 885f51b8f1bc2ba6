#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace ream::test {
namespace {

void inherit_environment(std::vector<std::string>& settings) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    const std::string_view name = setting.substr(0, setting.find('=') + 1);
    const auto same_name = [name](const std::string& other) { return other.starts_with(name); };
    if (std::ranges::none_of(settings, same_name)) settings.emplace_back(setting);
  }
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

Process::Process(std::vector<std::string> command, std::vector<std::string> settings) {
  command[0] = std::filesystem::read_symlink("/proc/self/exe").parent_path() / command[0];
  inherit_environment(settings);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
  const int error = posix_spawn(&id_, command[0].c_str(), &actions, nullptr,
                                null_terminated(command).data(), null_terminated(settings).data());
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  output_ = ends[0];
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
}

Finished Process::wait() const {
  std::string output;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = read(output_, buffer.data(), buffer.size())) > 0;) {
    output.append(buffer.data(), count);
  }
  close(output_);
  int status = 0;
  waitpid(id_, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output};
}

}  // namespace ream::test
