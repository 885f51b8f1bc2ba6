// Runs a program that lies beside the test's own.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace ream::test {

struct Finished {
  int exit_code;       // 128 + the signal's number if one ended it
  std::string output;  // standard output and standard error
};

// The constructor starts the program, so that several can run at once.
class Process {
 public:
  // `settings` are NAME=value, and override this process's environment.
  explicit Process(std::vector<std::string> command, std::vector<std::string> settings = {});

  // Call once.
  Finished wait() const;

 private:
  pid_t id_ = 0;
  int output_ = -1;
};

}  // namespace ream::test
