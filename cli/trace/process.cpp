#include "process.hpp"

#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace ream::trace {
namespace {

// With OMP_PROC_BIND set, libgomp pins this process to one core as it loads, and the traced program
// would inherit that. Only .preinit_array runs early enough to see the cores that we were given.
std::array<cpu_set_t, 8> given_cores;

void remember_cores() {
  sched_getaffinity(0, sizeof(given_cores), given_cores.data());
}

[[gnu::section(".preinit_array"), gnu::used]] void (*before_libraries)() = remember_cores;

std::atomic<pid_t> foreground = 0;
std::atomic<int> early_signal = 0;

// A signal from the terminal is not forwarded, since the terminal sends it to the program as well.
void forward(int signal, siginfo_t* origin, void* /*context*/) {
  const int saved = errno;
  if (const pid_t program = foreground; program == 0) {
    early_signal = signal;
  } else if (program > 0 && origin->si_code != SI_KERNEL) {
    kill(program, signal);
  }
  errno = saved;
}

void forward_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2}) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    // What nohup ignores must stay ignored in the program.
    if (action.sa_handler == SIG_IGN) continue;
    action.sa_sigaction = forward;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

int run_in_foreground(Command command) {
  sched_setaffinity(0, sizeof(given_cores), given_cores.data());
  forward_signals();
  // While this signal is ignored, children leave no status.
  std::signal(SIGCHLD, SIG_DFL);
  pid_t child = 0;
  if (const int error = posix_spawnp(&child, *command, nullptr, nullptr, command, environ)) {
    throw std::system_error(error, std::generic_category(), std::string("cannot run ") + *command);
  }
  foreground = child;
  if (early_signal != 0) kill(child, early_signal);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  foreground = -1;
  return status;
}

int pass_on(int status) {
  if (!WIFSIGNALED(status)) return WEXITSTATUS(status);
  // A core of this process would overwrite the program's.
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  std::signal(WTERMSIG(status), SIG_DFL);
  std::raise(WTERMSIG(status));
  return 128 + WTERMSIG(status);
}

}  // namespace ream::trace
