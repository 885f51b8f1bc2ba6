// Runs other programs.
#pragma once

#include <string>
#include <vector>

namespace ream::trace {

using Command = std::vector<std::string>;

// Runs the program as a shell would, and returns its wait status. From here on, signals that ask
// this process to end go to the program instead. Throws std::system_error if it cannot start.
int run_in_foreground(const Command& command);

// The standard output of a tool, or nothing if it cannot start.
std::string output_of(const Command& command);

// Dies of the signal that a wait status shows, or else returns its exit code.
int pass_on(int status);

}  // namespace ream::trace
