#include "cpu_threads.hpp"

namespace ream::bench {

int thread_count() {
  static const int kThreads = [] {
    int threads = 0;
#pragma omp parallel reduction(+ : threads)
    threads += 1;
    return threads;
  }();
  return kThreads;
}

void split_over_threads(const Call& call, const std::function<void(const Call&)>& work) {
  const int threads = thread_count();
  // Even a team of one takes time to start.
  if (threads == 1) {
    work(call);
    return;
  }
#pragma omp parallel for schedule(static) num_threads(threads)
  for (int thread = 0; thread < threads; ++thread) {
    const int64_t begin = call.count * thread / threads;
    const int64_t end = call.count * (thread + 1) / threads;
    work({call.problem, call.operands, call.first + begin, end - begin});
  }
}

}  // namespace ream::bench
