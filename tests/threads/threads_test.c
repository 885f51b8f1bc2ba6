/* ream-test-threads SCENE RUNTIME: whose threads a call on the CPU uses, and what it loads.
 *
 * The program links nothing but Ream, and loads the OpenMP runtime that a scene is about. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <ream/ream.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(condition) require(condition, #condition, __LINE__)

enum { kSkipped = 77, kEnoughForThreads = 40000 };

static void require(int condition, const char* text, int line) {
  if (condition) return;
  printf("line %d: %s is false. The latest error: %s\n", line, text, ream_error_message());
  exit(1);
}

/* Solves 2 x = 6 in each row of `count` systems of size n. */
static void solve(int64_t count, int64_t n) {
  const int64_t extent[] = {count, n, n};
  double* const a = calloc(count * n * n, sizeof(double));
  double* const b = calloc(count * n, sizeof(double));
  for (int64_t i = 0; i < count * n; ++i) {
    a[i * n + i % n] = 2;
    b[i] = 6;
  }
  const ream_view a_view = ream_row_major(a, REAM_FLOAT64, 3, extent);
  const ream_view b_view = ream_row_major(b, REAM_FLOAT64, 2, extent);
  REQUIRE(ream_solve(REAM_NO_TRANS, &a_view, &b_view, NULL, NULL, NULL) == REAM_SUCCESS);
  for (int64_t i = 0; i < count * n; ++i) REQUIRE(b[i] == 3);
  free(a);
  free(b);
}

static int count_cpus(pid_t thread) {
  cpu_set_t cpus;
  REQUIRE(sched_getaffinity(thread, sizeof(cpus), &cpus) == 0);
  return CPU_COUNT(&cpus);
}

/* Of the process, that may run on at least so many CPUs. */
static int count_threads(int least_cpus) {
  DIR* const tasks = opendir("/proc/self/task");
  int count = 0;
  for (const struct dirent* task = readdir(tasks); task != NULL; task = readdir(tasks)) {
    if (task->d_name[0] != '.' && count_cpus(atoi(task->d_name)) >= least_cpus) ++count;
  }
  closedir(tasks);
  return count;
}

static int is_loaded(const char* part_of_path) {
  FILE* const maps = fopen("/proc/self/maps", "r");
  char line[4096];
  int found = 0;
  while (fgets(line, sizeof(line), maps) != NULL) found |= strstr(line, part_of_path) != NULL;
  fclose(maps);
  return found;
}

static void* load(const char* runtime, int scope) {
  void* const library = dlopen(runtime, RTLD_NOW | scope);
  if (library != NULL) return library;
  printf("Skipped: %s\n", dlerror());
  exit(kSkipped);
}

static void solve_in_a_child(void) {
  const pid_t child = fork();
  if (child == 0) {
    solve(kEnoughForThreads, 6);
    _exit(count_threads(1) == 1 ? 0 : 1);
  }
  int status = 1;
  REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

static void* solve_often(void* unused) {
  for (int i = 0; i < 20; ++i) solve(kEnoughForThreads, 6);
  return unused;
}

static void without_openmp(void) {
  solve(2, 6);
  REQUIRE(count_threads(1) == 1);
  solve(kEnoughForThreads, 6);
  REQUIRE(count_threads(1) == 3);
  REQUIRE(!is_loaded("/libgomp") && !is_loaded("/libomp") && !is_loaded("/libiomp"));
  solve_in_a_child();

  pthread_t other;
  REQUIRE(pthread_create(&other, NULL, solve_often, NULL) == 0);
  solve_often(NULL);
  REQUIRE(pthread_join(other, NULL) == 0);
}

static sem_t has_stalled;

static void stall(int signal) {
  (void)signal;
  sem_post(&has_stalled);
  for (;;) pause();
}

/* A signal stands in for another process that never gives the worker's core back. */
static void with_a_stalled_worker(void) {
  /* However the parts fall to the threads, only the first of these calls allocates scratch. */
  ream_counters cold = {.size = sizeof(cold)};
  ream_counters warm = cold;
  solve(100, 32);
  REQUIRE(ream_get_counters(&cold) == REAM_SUCCESS && count_threads(1) == 2);
  for (int i = 0; i < 50; ++i) solve(100, 32);
  REQUIRE(ream_get_counters(&warm) == REAM_SUCCESS && warm.allocations == cold.allocations);
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGUSR1);
  const struct sigaction action = {.sa_handler = stall};
  REQUIRE(sem_init(&has_stalled, 0, 0) == 0 && sigaction(SIGUSR1, &action, NULL) == 0);
  REQUIRE(pthread_sigmask(SIG_BLOCK, &blocked, NULL) == 0 && kill(getpid(), SIGUSR1) == 0);
  REQUIRE(sem_wait(&has_stalled) == 0);
  solve(kEnoughForThreads, 6);
}

static void with_the_blas(void) {
  solve(kEnoughForThreads, 6);
  REQUIRE(!is_loaded("lapack") && !is_loaded("blas") && !is_loaded("libgfortran"));
  /* Ream must find its plug-in all the same. */
  REQUIRE(chdir("/") == 0);
  solve(1, 200);
  REQUIRE(is_loaded("libream_lapack.so"));
  REQUIRE(dlsym(RTLD_DEFAULT, "dgemm_") == NULL);
}

static void in_a_region(void* unused) {
  (void)unused;
  solve(kEnoughForThreads, 6);
}

static void with_the_programs_openmp(const char* runtime) {
  /* Ream looks for a runtime here, and must look again once there is one. */
  REQUIRE(strstr(ream_system_report(), "Threads: Ream's own") != NULL);
  const int others = count_threads(1) - 1;
  void* const library = load(runtime, RTLD_GLOBAL);
  void (*set_threads)(int) = NULL;
  void (*set_levels)(int) = NULL;
  void (*parallel)(void (*)(void*), void*, unsigned, unsigned) = NULL;
  *(void**)&set_threads = dlsym(library, "omp_set_num_threads");
  *(void**)&set_levels = dlsym(library, "omp_set_max_active_levels");
  *(void**)&parallel = dlsym(library, "GOMP_parallel");

  /* Even where the program allows nested teams. */
  set_levels(2);
  parallel(in_a_region, NULL, 2, 0);
  REQUIRE(count_threads(1) - others == 2);
  solve(kEnoughForThreads, 6);
  REQUIRE(count_threads(1) - others == 3);
  set_threads(5);
  solve(kEnoughForThreads, 6);
  REQUIRE(count_threads(1) - others == 5);
  parallel(in_a_region, NULL, 5, 0);
  REQUIRE(count_threads(1) - others == 5);
  solve_in_a_child();
}

/* As when a Python extension has loaded a runtime of its own. */
static void on_a_bound_thread(const char* runtime) {
  const int cpus = count_cpus(0);
  load(runtime, RTLD_LOCAL);
  if (count_cpus(0) == cpus) {
    printf("Skipped: the process has only one core\n");
    exit(kSkipped);
  }
  const int bound_to = count_cpus(0);
  solve(kEnoughForThreads, 6);
  REQUIRE(count_threads(1) == 2 && count_threads(cpus) == 1);
  solve(1, 200);
  REQUIRE(count_cpus(0) == bound_to);
}

int main(int argc, char** argv) {
  REQUIRE(argc == 3);
  if (strcmp(argv[1], "own") == 0) {
    without_openmp();
  } else if (strcmp(argv[1], "stalled") == 0) {
    with_a_stalled_worker();
  } else if (strcmp(argv[1], "blas") == 0) {
    with_the_blas();
  } else if (strcmp(argv[1], "foreign") == 0) {
    load(argv[2], RTLD_GLOBAL);
    solve(1, 200);
  } else if (strcmp(argv[1], "borrowed") == 0) {
    with_the_programs_openmp(argv[2]);
  } else {
    REQUIRE(strcmp(argv[1], "bound") == 0);
    on_a_bound_thread(argv[2]);
  }
  return 0;
}
