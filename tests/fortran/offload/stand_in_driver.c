/* Enough of libcuda.so.1 for GCC's own runtime to map arrays to one make-believe GPU. Its memory is
 * the host's, and Ream is told so, and computes there. Every other function succeeds and does
 * nothing. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { kInvalidContext = 201, kMaxDepth = 8, kWarpSize = 32, kPageableMemoryAccess = 88 };

static int the_context; /* whether it exists */
static _Thread_local void* stack[kMaxDepth];
static _Thread_local int depth;

int cuDeviceGetCount(int* count) {
  *count = 1;
  return 0;
}

int cuDeviceGet(int* device, int number) {
  *device = number;
  return 0;
}

/* The warp size is the only attribute that anyone insists on. */
int cuDeviceGetAttribute(int* value, int attribute, int device) {
  *value = attribute == kPageableMemoryAccess ? 0 : kWarpSize;
  return 0;
}

int cuDriverGetVersion(int* version) {
  *version = 13000;
  return 0;
}

int cuCtxPushCurrent_v2(void* context) {
  stack[depth++] = context;
  return 0;
}

int cuCtxPopCurrent_v2(void** context) {
  *context = stack[--depth];
  return 0;
}

int cuCtxCreate_v2(void** context, unsigned flags, int device) {
  the_context = 1;
  *context = &the_context;
  return cuCtxPushCurrent_v2(*context);
}

int cuCtxDestroy_v2(void* context) {
  the_context = depth = 0;
  return 0;
}

int cuCtxGetId(void* context, unsigned long long* id) {
  *id = 0;
  return the_context ? 0 : kInvalidContext;
}

int cuCtxGetCurrent(void** context) {
  *context = depth > 0 ? stack[depth - 1] : NULL;
  return 0;
}

int cuCtxGetDevice(int* device) {
  *device = 0;
  return depth > 0 ? 0 : kInvalidContext;
}

int cuStreamCreate(void** stream, unsigned flags) {
  static int the_stream;
  *stream = &the_stream;
  return 0;
}

int cuStreamGetCtx(void* stream, void** context) {
  *context = &the_context;
  return 0;
}

int cuMemAlloc_v2(void** address, size_t bytes) {
  *address = malloc(bytes);
  return 0;
}

int cuMemFree_v2(void* address) {
  free(address);
  return 0;
}

int cuMemGetAddressRange_v2(void** base, size_t* bytes, void* address) {
  *base = address;
  *bytes = INT32_MAX;
  return 0;
}

int cuMemcpyHtoD_v2(void* to, const void* from, size_t bytes) {
  memcpy(to, from, bytes);
  return 0;
}

int cuMemcpyDtoH_v2(void* to, const void* from, size_t bytes) {
  memcpy(to, from, bytes);
  return 0;
}
