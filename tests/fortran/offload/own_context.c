/* Plays a library that has started CUDA by itself, before the program's offload has. */
#include <dlfcn.h>
#include <stddef.h>

/* 0 if the thread now has a context. */
int start_own_context(void) {
  void* const driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (driver == NULL) return 1;
  int (*init)(unsigned) = (int (*)(unsigned))dlsym(driver, "cuInit");
  int (*create)(void**, unsigned, int) =
      (int (*)(void**, unsigned, int))dlsym(driver, "cuCtxCreate_v2");
  void* context = NULL;
  return init(0) != 0 || create(&context, 0, 0) != 0;
}
