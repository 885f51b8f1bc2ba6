// Runs the traced program.
#pragma once

namespace ream::trace {

// This is a program and its arguments, and ends in a null pointer, as argv does.
using Command = char* const*;

// Runs the program as a shell would, and returns its wait status. From here on, signals that ask
// this process to end go to the program instead. Throws std::system_error if it cannot start.
int run_in_foreground(Command command);

// If the wait status shows a signal, this process dies of it too. Otherwise returns the exit code.
int pass_on(int status);

}  // namespace ream::trace
