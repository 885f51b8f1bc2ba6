// copier SCENARIO...
// Copies through the driver's API, real or stand-in, and prints what the report should say.
#include <cuda.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "expect.h"

// What the usual names mean in code compiled for per-thread default streams.
CUresult cuMemcpyHtoD_v2_ptds(CUdeviceptr to, const void* from, size_t bytes);
CUresult cuMemcpyAsync_ptsz(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream);

enum { kBytes = 1 << 16, kHalf = kBytes / 2, kThreads = 4, kPerThread = 5000 };

static char in[kBytes], out[kBytes];
static CUdeviceptr gpu;
static CUcontext context;
static CUstream stream;

static void linear(void) {
  COPY(11, UP, cuMemcpyHtoD(gpu, in, 11));
  COPY(12, UP, cuMemcpyHtoDAsync(gpu, in, 12, stream));
  COPY(13, UP, cuMemcpyHtoD_v2_ptds(gpu, in, 13));
  COPY(14, DOWN, cuMemcpyDtoH(out, gpu, 14));
  COPY(15, DOWN, cuMemcpyDtoHAsync(out, gpu, 15, stream));
  COPY(16, ACROSS, cuMemcpyDtoD(gpu + kHalf, gpu, 16));
  COPY(17, ACROSS, cuMemcpyPeer(gpu + kHalf, context, gpu, context, 17));
  COPY(18, UP, cuMemcpy(gpu, (CUdeviceptr)in, 18));
  COPY(19, DOWN, cuMemcpyAsync((CUdeviceptr)out, gpu, 19, stream));
  COPY(20, ACROSS, cuMemcpyAsync_ptsz(gpu + kHalf, gpu, 20, NULL));
  // Neither a copy within the host nor one that fails belongs in the report.
  MUST(cuMemcpy((CUdeviceptr)out, (CUdeviceptr)in, 21));
  MUST(cuMemcpyHtoD(0, in, 22) == CUDA_SUCCESS);
}

static void pitched(void) {
  const CUDA_MEMCPY2D plane = {.srcMemoryType = CU_MEMORYTYPE_HOST,
                               .srcHost = in,
                               .srcPitch = 64,
                               .dstMemoryType = CU_MEMORYTYPE_DEVICE,
                               .dstDevice = gpu,
                               .dstPitch = 512,
                               .WidthInBytes = 24,
                               .Height = 5};
  COPY(24 * 5, UP, cuMemcpy2D(&plane));
  const CUDA_MEMCPY3D box = {.srcMemoryType = CU_MEMORYTYPE_UNIFIED,
                             .srcDevice = gpu,
                             .srcPitch = 512,
                             .srcHeight = 8,
                             .dstMemoryType = CU_MEMORYTYPE_HOST,
                             .dstHost = out,
                             .dstPitch = 64,
                             .dstHeight = 8,
                             .WidthInBytes = 24,
                             .Height = 5,
                             .Depth = 3};
  COPY(24 * 5 * 3, DOWN, cuMemcpy3DAsync(&box, stream));
}

static void batches(void) {
#if CUDA_VERSION >= 13000
  CUdeviceptr to[] = {gpu, gpu + kHalf};
  CUdeviceptr from[] = {(CUdeviceptr)in, (CUdeviceptr)in + kHalf};
  size_t sizes[] = {100, 200}, first = 0;
  CUmemcpyAttributes order = {.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_ANY};
  COPIES(2, 300, UP, cuMemcpyBatchAsync(to, from, sizes, 2, &order, &first, 1, stream));
  CUDA_MEMCPY3D_BATCH_OP box = {.src = {CU_MEMCPY_OPERAND_TYPE_POINTER, .op.ptr.ptr = gpu},
                                .dst = {CU_MEMCPY_OPERAND_TYPE_POINTER, .op.ptr.ptr = gpu + kHalf},
                                .extent = {16, 3, 2},
                                .srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM};
  COPY(16 * 3 * 2, ACROSS, cuMemcpy3DBatchAsync(1, &box, 0, stream));
#endif
}

static void launch(void) {
  static const char kEmpty[] =
      ".version 7.0\n.target sm_50\n.address_size 64\n.visible .entry k() { ret; }\n";
  CUmodule module = NULL;
  CUfunction kernel = NULL;
  MUST(cuModuleLoadData(&module, kEmpty));
  MUST(cuModuleGetFunction(&kernel, module, "k"));
  MUST(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));
}

// Only the second upload makes a round trip: the first is of other data, and the third follows a
// kernel.
static void round_trip(void) {
  COPY(4096, DOWN, cuMemcpyDtoH(out, gpu, 4096));
  COPY(4096, UP, cuMemcpyHtoD(gpu, out + 4096, 4096));
  COPY(2048, UP, cuMemcpyHtoD(gpu, out + 2048, 2048));
  launch();
  COPY(4096, UP, cuMemcpyHtoD(gpu, out, 4096));
}

static void* copy_often(void* unused) {
  char value[8];
  MUST(cuCtxSetCurrent(context));
  for (int i = 0; i < kPerThread; ++i) MUST(cuMemcpyDtoH(value, gpu, 8));
  expect(kPerThread, 8 * kPerThread, DOWN, __LINE__ - 1);
  return unused;
}

static void threads(void) {
  pthread_t team[kThreads];
  for (int i = 0; i < kThreads; ++i) MUST(pthread_create(&team[i], NULL, copy_often, NULL));
  for (int i = 0; i < kThreads; ++i) MUST(pthread_join(team[i], NULL));
}

// Every path through the two calls is another call stack, and there are more than a log holds.
static void branch(int depth) {
  if (depth == 0) {
    MUST(cuMemcpyHtoD(gpu, in, 1));
    return;
  }
  branch(depth - 1);
  branch(depth - 1);
}

static void many_stacks(void) {
  branch(15);
}

static void managed(void) {
  CUdeviceptr address = 0;
  MUST(cuMemAllocManaged(&address, kBytes, CU_MEM_ATTACH_GLOBAL));
}

static void quit(void) {
  _exit(42);
}
static void die(void) {
  raise(SIGKILL);
}
static void hang(void) {
  sleep(60);
}

#define SCENARIO(name) {#name, name}
static const struct {
  const char* name;
  void (*run)(void);
} scenarios[] = {SCENARIO(linear),  SCENARIO(pitched),     SCENARIO(batches), SCENARIO(round_trip),
                 SCENARIO(threads), SCENARIO(many_stacks), SCENARIO(managed), SCENARIO(quit),
                 SCENARIO(die),     SCENARIO(hang)};

int main(int argc, char** argv) {
  MUST(cuInit(0));
  MUST(cuDevicePrimaryCtxRetain(&context, 0));
  MUST(cuCtxSetCurrent(context));
  MUST(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
  MUST(cuMemAlloc(&gpu, kBytes));
  for (int i = 1; i < argc; ++i) {
    for (size_t s = 0; s < sizeof(scenarios) / sizeof(*scenarios); ++s) {
      if (strcmp(argv[i], scenarios[s].name) == 0) scenarios[s].run();
    }
    MUST(cuStreamSynchronize(stream));
  }
}
