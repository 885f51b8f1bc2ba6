#include "cpu_threads.hpp"

#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ream::bench {
namespace {

bool has_crowd = false;

}  // namespace

int thread_count() {
  static const int kThreads = [] {
    int threads = 0;
#pragma omp parallel reduction(+ : threads)
    threads += 1;
    return threads;
  }();
  return has_crowd ? 1 : kThreads;
}

// A child also ends once it has lost its parent, so that a killed run leaves none behind.
Crowd::Crowd(bool on_one_thread) {
  const pid_t parent = getpid();
  for (int i = 0; i < threads_; ++i) {
    const pid_t child = fork();
    while (child == 0) {
      if (getppid() != parent) _exit(0);
    }
    if (child > 0) processes_.push_back(child);
  }
  if (on_one_thread) omp_set_num_threads(1);
  has_crowd = true;
}

Crowd::~Crowd() {
  has_crowd = false;
  omp_set_num_threads(threads_);
  for (const pid_t child : processes_) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
}

void split_over_threads(int64_t count, const std::function<void(int64_t, int64_t)>& work) {
  const int threads = thread_count();
  // Even a team of one takes time to start.
  if (threads == 1 || count == 1) {
    work(0, count);
    return;
  }
#pragma omp parallel for schedule(static) num_threads(threads)
  for (int thread = 0; thread < threads; ++thread) {
    work(count * thread / threads, count * (thread + 1) / threads);
  }
}

void split_over_threads(const Call& call, const std::function<void(const Call&)>& work) {
  split_over_threads(call.count, [&](int64_t first, int64_t end) {
    work(call.part(call.first + first, end - first));
  });
}

}  // namespace ream::bench
