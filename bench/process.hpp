// Child processes, and a private folder for their files.
#pragma once

#include <string>
#include <vector>

namespace ream::bench {

// Runs this program again and waits for it. `settings` are NAME=VALUE, and override the
// environment.
void run_this_program(std::vector<std::string> arguments, std::vector<std::string> settings);

// Runs a program that is on the path, and waits for it.
void run_program(std::vector<std::string> arguments);

// The destructor removes the folder with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace ream::bench
