// NVTX is a header that calls into a profiler if one has attached, and else tests a null pointer.
#include "cuda/backend.hpp"

#if __has_include(<nvtx3/nvToolsExt.h>)
#include <nvtx3/nvToolsExt.h>

namespace ream::cuda {
namespace {

nvtxDomainHandle_t domain() {
  static auto* const kDomain = nvtxDomainCreateA("Ream");
  return kDomain;
}

}  // namespace

ProfilerRange::ProfilerRange(const char* name) {
  nvtxEventAttributes_t attributes{};
  attributes.version = NVTX_VERSION;
  attributes.size = sizeof(attributes);
  attributes.messageType = NVTX_MESSAGE_TYPE_ASCII;
  attributes.message.ascii = name;
  nvtxDomainRangePushEx(domain(), &attributes);
}

ProfilerRange::~ProfilerRange() {
  nvtxDomainRangePop(domain());
}

}  // namespace ream::cuda
#else
ream::cuda::ProfilerRange::ProfilerRange(const char* /*name*/) {}
ream::cuda::ProfilerRange::~ProfilerRange() = default;
#endif
