// What the stand-in driver offers the stand-in CUPTI.
#pragma once

#include <cupti.h>

// X(function) for each function that the stand-in reports. It numbers them from 1.
// clang-format off
#define REPORTED(X) \
  X(cuMemcpy) X(cuMemcpyAsync) X(cuMemcpyAsync_ptsz) X(cuMemcpyHtoD_v2) X(cuMemcpyHtoD_v2_ptds) \
  X(cuMemcpyHtoDAsync_v2) X(cuMemcpyDtoH_v2) X(cuMemcpyDtoHAsync_v2) X(cuMemcpyDtoD_v2) \
  X(cuMemcpyPeer) X(cuMemcpy2D_v2) X(cuMemcpy3DAsync_v2) X(cuMemcpyBatchAsync_v2) \
  X(cuMemcpy3DBatchAsync_v2) X(cuLaunchKernel) X(cuMemAllocManaged)
// clang-format on

#define AS_ID(function) ID_##function,
enum { ID_NONE, REPORTED(AS_ID) ID_COUNT };

typedef void Listener(CUpti_CallbackId id, const CUpti_CallbackData* call);

void stand_in_listen(Listener* listener);
