// ream-test-scene SCENE cpu|gpu: what process_test.cpp needs a fresh process for. A scene that goes
// wrong says why and exits with a status other than 0.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <thread>

#include "support/checks.hpp"
#include "support/driver.hpp"

namespace ream::test {
namespace {

constexpr unsigned kSecondsUntilHung = 120;

void require(bool condition, const std::string& complaint) {
  if (condition) return;
  std::cerr << complaint << '\n';
  std::_Exit(1);
}

void compute(Place place, int64_t n, int64_t members) {
  const auto result = all_are_right({.place = place}, n, {members});
  require(result, result.message());
}

// Enough to start Ream's threads, and then the vendors' libraries.
void work(Place place) {
  compute(place, 8, 2001);
  compute(place, 130, 2);
}

Product small_product() {
  Random random(REAM_FLOAT64);
  return {random.uniform({9}, {3, 3}), random.uniform({9}, {3, 3}), Values({9}, {3, 3})};
}

void leave_things_allocated(Place place) {
  const int32_t device = place == Place::kGpu ? 0 : REAM_HOST;
  void* address = nullptr;
  ream_queue* queue = nullptr;
  require_status(ream_allocate(&address, 1024, device));
  require_status(ream_queue_create(&queue, device, nullptr));
  work(place);
}

void exit_from_a_thread(Place place) {
  leave_things_allocated(place);
  std::thread([] { std::exit(0); }).join();
}

// Objects that are older than the first call are destroyed after whatever that call set up.
void free_from_a_static_destructor(Place place) {
  static Memory memory;
  work(place);
  void* address = nullptr;
  require_status(ream_allocate(&address, 1024, place == Place::kGpu ? 0 : REAM_HOST));
  memory.reset(static_cast<std::byte*>(address), ream_deallocate);
}

void end_a_thread_late(Place place) {
  static std::promise<void> leave;
  static std::thread late;
  const int failed = std::atexit([] {
    leave.set_value();
    late.join();
  });
  require(failed == 0, "atexit failed");
  static std::promise<void> worked;
  late = std::thread([place] {
    work(place);
    worked.set_value();
    leave.get_future().wait();
  });
  worked.get_future().wait();
}

// As cudaDeviceReset does, followed by the runtime's next start.
void reset_the_device(Place place) {
  work(place);
  call_driver("cuDevicePrimaryCtxReset_v2", 0);
  work(place);
  call_driver("cuDevicePrimaryCtxReset_v2", 0);
  const ScopedContext restarted(ScopedContext::kPrimary);
  work(place);
}

void require_gpu_error(ream_status status) {
  const std::string message = ream_error_message();
  require(status == REAM_ERROR_DEVICE && message.find("fork") != std::string::npos,
          "in the child, status " + std::to_string(status) + ": " + message);
}

void use_after_fork(Place place) {
  work(place);
  work(Place::kHost);
  const Array a(place, REAM_FLOAT64, small_product().a);
  const Array c(place, REAM_FLOAT64, small_product().c);
  const pid_t child = fork();
  if (child == 0) {
    alarm(kSecondsUntilHung / 2);
    work(Place::kHost);
    if (place == Place::kGpu) {
      void* address = nullptr;
      require_gpu_error(ream_allocate(&address, 8, 0));
      const ream_view a_view = a.view();
      const ream_view c_view = c.view();
      require_gpu_error(ream_gemm('N', 'N', nullptr, &a_view, &a_view, nullptr, &c_view, nullptr));
    }
    std::exit(0);
  }
  int status = -1;
  waitpid(child, &status, 0);
  require(status == 0, "the child's wait status is " + std::to_string(status));
  work(place);
}

void load_nothing_of_cuda(Place /*place*/) {
  leave_things_allocated(Place::kHost);
  std::ifstream maps("/proc/self/maps");
  require(maps.good(), "/proc/self/maps cannot be read");
  for (std::string line; std::getline(maps, line);) {
    for (const char* library : {"libcuda.", "libnvrtc", "libcublas", "libcusolver"}) {
      require(line.find(library) == std::string::npos, line);
    }
  }
}

void print_hash_of_results(Place place) {
  const Arrangement how{.place = place, .type = REAM_COMPLEX64};
  Random random(how.type);
  std::string bytes;
  for (const int64_t n : {3, 8, 21}) {
    const Shape batch{200'000 / (n * n)};
    const System system{random.uniform(batch, {n, n}), random.uniform(batch, {n, 2})};
    const Factors factors = run_lu(how, system.a);
    const System wide{member_of(system.a, 0), random.uniform({}, {n, batch[0]})};
    for (const Values& result :
         {run_gemm(how, {system.a, system.b, system.b}), factors.lu, factors.pivots,
          run_lu_solve(how, factors, system.b), run_solve(how, system).x, run_solve(how, wide).x}) {
      bytes.append(reinterpret_cast<const char*>(result.data.data()),
                   result.data.size() * sizeof(Value));
    }
  }
  std::cout << std::hash<std::string>()(bytes);
}

void use_one_kernel(Place place) {
  const auto result = gemm_is_right({.place = place}, small_product());
  require(result, result.message());
  std::cout << "compiled " << counters().kernels_compiled << ", loaded "
            << counters().kernels_loaded;
}

// A limit on the size of files makes writes fail part-way, as on a full disk.
void use_one_kernel_on_a_full_disk(Place place) {
  const Memory started = allocate(place, 64);
  const rlimit tiny{100, 100};
  require(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &tiny) == 0,
          "the size of files cannot be limited");
  use_one_kernel(place);
}

}  // namespace
}  // namespace ream::test

int main(int argc, char** argv) try {
  using namespace ream::test;
  const std::map<std::string, void (*)(Place)> scenes{
      {"return", leave_things_allocated},
      {"exit", exit_from_a_thread},
      {"static-destructor", free_from_a_static_destructor},
      {"late-thread", end_a_thread_late},
      {"reset", reset_the_device},
      {"fork", use_after_fork},
      {"host-only", load_nothing_of_cuda},
      {"hash", print_hash_of_results},
      {"one-kernel", use_one_kernel},
      {"full-disk", use_one_kernel_on_a_full_disk}};
  require(argc == 3 && scenes.contains(argv[1]), "usage: ream-test-scene SCENE cpu|gpu");
  alarm(kSecondsUntilHung);
  scenes.at(argv[1])(std::string(argv[2]) == "gpu" ? Place::kGpu : Place::kHost);
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
