/* Enough of libcuda.so.1 for Ream to use one make-believe H100, from one thread. Its memory is the
 * host's and its kernels do nothing. A test can make it run out of memory or capture its streams.
 * STAND_IN_GPUS=2 adds a second, and with STAND_IN_UNIFIED set they read the host's memory. */
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { kOutOfMemory = 2, kNotInitialized = 3, kNoDevice = 100, kInvalidContext = 201 };
enum { kHostMemory = 1, kDeviceMemory = 2, kManagedMemory = 3, kMostBlocks = 256 };

static struct Block {
  char* start;
  size_t bytes;
  int kind, device;
} blocks[kMostBlocks];

static int contexts[2] = {0, 1}; /* each GPU's context, which is its streams and modules too */
static int* stack[8];
static int started, depth, active[2], capturing;
static int waits, launched_on = -1;
static int grants_left = INT_MAX;

/* After this many more requests that take memory, all of them fail. */
int stand_in_grant(int count) {
  grants_left = count;
  return 0;
}

int stand_in_capture(int is_on) {
  capturing = is_on;
  return 0;
}

int stand_in_count_blocks(int* count) {
  *count = 0;
  for (int i = 0; i < kMostBlocks; ++i) *count += blocks[i].start != NULL;
  return 0;
}

int stand_in_count_waits(int* count) {
  *count = waits;
  return 0;
}

/* The GPU of the latest launch since the last such question, or -1. */
int stand_in_take_launch(int* device) {
  *device = launched_on;
  launched_on = -1;
  return 0;
}

static int current(void) {
  return depth > 0 ? *stack[depth - 1] : 0;
}

static int make(void** handle) {
  if (grants_left == 0) return kOutOfMemory;
  --grants_left;
  *handle = &contexts[current()];
  return 0;
}

static int allocate(void** address, size_t bytes, int kind) {
  void* granted = NULL;
  if (depth == 0) return kInvalidContext;
  if (make(&granted) != 0) return kOutOfMemory;
  for (struct Block* block = blocks; block < blocks + kMostBlocks; ++block) {
    if (block->start != NULL) continue;
    if (posix_memalign(address, 256, bytes) != 0) break;
    *block = (struct Block){*address, bytes, kind, current()};
    return 0;
  }
  return kOutOfMemory;
}

static struct Block* block_of(const void* address) {
  for (struct Block* block = blocks; block < blocks + kMostBlocks; ++block) {
    if ((uintptr_t)address - (uintptr_t)block->start < block->bytes) return block;
  }
  return NULL;
}

static int release(void* address) {
  *block_of(address) = (struct Block){0};
  free(address);
  return 0;
}

int cuInit(unsigned flags) {
  const char* visible = getenv("CUDA_VISIBLE_DEVICES");
  started = visible == NULL || *visible != '\0';
  return started ? 0 : kNoDevice;
}

int cuPointerGetAttributes(unsigned count, const int* attributes, void** values, void* address) {
  enum { kContext = 1, kMemoryType = 2, kIsManaged = 8, kDevice = 9 };
  const struct Block* block = block_of(address);
  if (!started) return kNotInitialized;
  for (unsigned i = 0; i < count && block != NULL; ++i) {
    if (attributes[i] == kContext) *(void**)values[i] = &contexts[block->device];
    if (attributes[i] == kMemoryType) *(int*)values[i] = block->kind;
    if (attributes[i] == kIsManaged) *(int*)values[i] = block->kind == kManagedMemory;
    if (attributes[i] == kDevice) *(int*)values[i] = block->device;
  }
  return 0;
}

int cuDevicePrimaryCtxRetain(void** context, int device) {
  if (!active[device] && make(context) != 0) return kOutOfMemory;
  *context = &contexts[device];
  active[device] = 1;
  return 0;
}

int cuDevicePrimaryCtxGetState(int device, unsigned* flags, int* is_active) {
  *is_active = active[device];
  return started ? 0 : kNotInitialized;
}

int cuDeviceGetAttribute(int* value, int which, int device) {
  enum { kMultiprocessors = 16, kMajorVersion = 75, kPageableMemoryAccess = 88 };
  *value = 0;
  if (which == kMultiprocessors) *value = 1;
  if (which == kMajorVersion) *value = 9;
  if (which == kPageableMemoryAccess) *value = getenv("STAND_IN_UNIFIED") != NULL;
  return 0;
}

/* A function that always succeeds. */
#define CALL(name, parameters, effect) \
  int name parameters {                \
    effect;                            \
    return 0;                          \
  }

/* clang-format off */
CALL(cuDriverGetVersion, (int* version), *version = 13000)
CALL(cuGetErrorName, (int error, const char** name), *name = "CUDA_ERROR")
CALL(cuGetErrorString, (int error, const char** text), *text = "refused")
CALL(cuDeviceGetCount, (int* count), *count = getenv("STAND_IN_GPUS") != NULL ? 2 : 1)
CALL(cuDeviceGetName, (char* name, int room, int device), strncpy(name, "stand-in", room))
CALL(cuDeviceTotalMem_v2, (size_t* bytes, int device), *bytes = INT_MAX)
CALL(cuCtxGetCurrent, (void** context), *context = depth > 0 ? stack[depth - 1] : NULL)
CALL(cuCtxGetDevice, (int* device), *device = current())
#ifndef BEFORE_CUDA_12
CALL(cuCtxGetId, (void* context, unsigned long long* id), *id = 1 + *(int*)context)
#endif
CALL(cuCtxPushCurrent_v2, (void* context), stack[depth++] = context)
CALL(cuCtxPopCurrent_v2, (void** context), --depth)
CALL(cuMemHostGetDevicePointer_v2, (void** mapped, void* address, unsigned flags), *mapped = address)
CALL(cuMemcpyAsync, (void* to, const void* from, size_t bytes, void* stream), memcpy(to, from, bytes))
CALL(cuMemsetD8Async, (void* to, unsigned char value, size_t bytes, void* stream), memset(to, value, bytes))
CALL(cuStreamGetCtx, (void* stream, void** context), *context = stream)
CALL(cuStreamIsCapturing, (void* stream, int* status), *status = capturing)
CALL(cuStreamDestroy_v2, (void), )
CALL(cuStreamSynchronize, (void), ++waits)
CALL(cuModuleGetFunction, (void), )
CALL(cuFuncSetAttribute, (void), )
CALL(cuLaunchKernel, (void), launched_on = current())

int cuMemAlloc_v2(void** address, size_t bytes) { return allocate(address, bytes, kDeviceMemory); }
int cuMemHostAlloc(void** address, size_t bytes, unsigned flags) { return allocate(address, bytes, kHostMemory); }
int cuMemAllocHost_v2(void** address, size_t bytes) { return allocate(address, bytes, kHostMemory); }
int cuMemAllocManaged(void** address, size_t bytes, unsigned flags) { return allocate(address, bytes, kManagedMemory); }
int cuMemFree_v2(void* address) { return release(address); }
int cuMemFreeHost(void* address) { return release(address); }
int cuStreamCreate(void** stream, unsigned flags) { return make(stream); }
int cuModuleLoadData(void** module, const void* image) { return make(module); }
/* clang-format on */
