// A libcuda for machines with no GPU. It moves no data, but loads the injected library and reports
// calls as the real one does, with their arguments in CUPTI's structs.
#include <dlfcn.h>
#include <stdlib.h>

#include "stand_in.h"

// Above every address of a process.
static const CUdeviceptr kFirstAddress = 1ULL << 60;

static Listener* listener;

void stand_in_listen(Listener* new_listener) {
  listener = new_listener;
}

static CUresult report(CUpti_CallbackId id, const void* arguments, CUresult result) {
  CUpti_CallbackData call = {.callbackSite = CUPTI_API_ENTER, .functionParams = arguments};
  if (listener) listener(id, &call);
  call.callbackSite = CUPTI_API_EXIT;
  call.functionReturnValue = &result;
  if (listener) listener(id, &call);
  return result;
}

#define REPORT(function, ...) report(ID_##function, &(function##_params){__VA_ARGS__}, CUDA_SUCCESS)

CUresult cuInit(unsigned flags) {
  const char* const path = getenv("CUDA_INJECTION64_PATH");
  void* const library = path ? dlopen(path, RTLD_NOW) : NULL;
  int (*initialize)(void) = library ? dlsym(library, "InitializeInjection") : NULL;
  return !path || (initialize && initialize()) ? CUDA_SUCCESS : CUDA_ERROR_UNKNOWN;
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute* attributes, void** answers,
                                CUdeviceptr address) {
  *(unsigned*)answers[0] = address >= kFirstAddress ? CU_MEMORYTYPE_DEVICE : 0;
  return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr* address, size_t bytes) {
  *address = kFirstAddress;
  return CUDA_SUCCESS;
}

CUresult cuMemAllocManaged(CUdeviceptr* address, size_t bytes, unsigned flags) {
  return REPORT(cuMemAllocManaged, address, bytes, flags);
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice device) {
  return CUDA_SUCCESS;
}
CUresult cuCtxSetCurrent(CUcontext context) {
  return CUDA_SUCCESS;
}
CUresult cuStreamCreate(CUstream* stream, unsigned flags) {
  return CUDA_SUCCESS;
}
CUresult cuStreamSynchronize(CUstream stream) {
  return CUDA_SUCCESS;
}
CUresult cuModuleLoadData(CUmodule* module, const void* image) {
  return CUDA_SUCCESS;
}
CUresult cuModuleGetFunction(CUfunction* f, CUmodule module, const char* name) {
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction f, unsigned gx, unsigned gy, unsigned gz, unsigned bx,
                        unsigned by, unsigned bz, unsigned shared, CUstream stream,
                        void** arguments, void** extra) {
  return REPORT(cuLaunchKernel, f);
}

CUresult cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t bytes) {
  return REPORT(cuMemcpy, to, from, bytes);
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
  return REPORT(cuMemcpyAsync, to, from, bytes, stream);
}

CUresult cuMemcpyAsync_ptsz(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream) {
  return REPORT(cuMemcpyAsync_ptsz, to, from, bytes, stream);
}

CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, size_t bytes) {
  return report(ID_cuMemcpyHtoD_v2, &(cuMemcpyHtoD_v2_params){to, from, bytes},
                to ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE);
}

CUresult cuMemcpyHtoD_v2_ptds(CUdeviceptr to, const void* from, size_t bytes) {
  return REPORT(cuMemcpyHtoD_v2_ptds, to, from, bytes);
}

CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void* from, size_t bytes, CUstream stream) {
  return REPORT(cuMemcpyHtoDAsync_v2, to, from, bytes, stream);
}

CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, size_t bytes) {
  return REPORT(cuMemcpyDtoH_v2, to, from, bytes);
}

CUresult cuMemcpyDtoHAsync(void* to, CUdeviceptr from, size_t bytes, CUstream stream) {
  return REPORT(cuMemcpyDtoHAsync_v2, to, from, bytes, stream);
}

CUresult cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t bytes) {
  return REPORT(cuMemcpyDtoD_v2, to, from, bytes);
}

CUresult cuMemcpyPeer(CUdeviceptr to, CUcontext to_context, CUdeviceptr from,
                      CUcontext from_context, size_t bytes) {
  return REPORT(cuMemcpyPeer, to, to_context, from, from_context, bytes);
}

CUresult cuMemcpy2D(const CUDA_MEMCPY2D* shape) {
  return REPORT(cuMemcpy2D_v2, shape);
}

CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D* shape, CUstream stream) {
  return REPORT(cuMemcpy3DAsync_v2, shape, stream);
}

#if CUDA_VERSION >= 13000
CUresult cuMemcpyBatchAsync(CUdeviceptr* to, CUdeviceptr* from, size_t* sizes, size_t count,
                            CUmemcpyAttributes* attributes, size_t* starts, size_t attribute_count,
                            CUstream stream) {
  return REPORT(cuMemcpyBatchAsync_v2, to, from, sizes, count, attributes, starts, attribute_count,
                stream);
}

CUresult cuMemcpy3DBatchAsync(size_t count, CUDA_MEMCPY3D_BATCH_OP* list, unsigned long long flags,
                              CUstream stream) {
  return REPORT(cuMemcpy3DBatchAsync_v2, count, list, flags, stream);
}
#endif
