// The backend of a build without CUDA: there is no GPU, and every address is the host's.
#include "cuda/backend.hpp"

namespace ream::cuda {
namespace {

[[noreturn]] void refuse() {
  fail(REAM_ERROR_DEVICE, why_no_device());
}

}  // namespace

int device_count() {
  return 0;
}
std::string why_no_device() {
  return "this build of Ream is CPU-only: it was configured without CUDA's headers";
}
std::optional<int> current_device() {
  return {};
}
std::string report() {
  return concat("GPU: none usable: ", why_no_device(), '\n');
}

bool reads_host_memory(int /*device*/) {
  return false;
}

bool is_lost() {
  return false;
}
void* thread_context() {
  return nullptr;
}
bool context_exists(void* /*context*/) {
  return false;
}
offload::PrimaryContext primary_context(int /*device*/) {
  return offload::PrimaryContext::kUnknown;
}
void* legacy_stream() {
  refuse();
}

Locator::Locator() = default;

ProfilerRange::ProfilerRange(const char* /*name*/) {}
ProfilerRange::~ProfilerRange() = default;

void wait_if_managed(const Location& /*location*/) {}

std::shared_ptr<Warmup> make_warmup(int /*sm*/) {
  refuse();
}

std::shared_ptr<CsrIndexes> make_csr_indexes() {
  return {};
}

// Entry points reach none of these without a GPU.
Location Locator::ask_driver(const char* /*name*/, const void* /*address*/) {
  refuse();
}
int device_of_stream(void* /*stream*/) {
  refuse();
}
void* allocate(std::int64_t /*bytes*/, int /*device*/) {
  refuse();
}
void deallocate(void* /*address*/) {
  refuse();
}
void* allocate_pinned(std::int64_t /*bytes*/, int /*device*/) {
  refuse();
}
void deallocate_pinned(void* /*address*/) {
  refuse();
}
std::shared_ptr<Queue> make_queue(int /*device*/, void* /*stream*/) {
  refuse();
}
Outcome wait(Queue& /*queue*/) {
  refuse();
}
bool is_capturing(Queue& /*queue*/) {
  refuse();
}
Outcome fault_so_far(Queue& /*queue*/) {
  refuse();
}
std::shared_ptr<std::byte> keep_room(std::int64_t /*bytes*/, const Location& /*like*/,
                                     const char* /*purpose*/) {
  refuse();
}
void wait_for_scalar(Queue& /*queue*/, const char* /*name*/) {
  refuse();
}
std::shared_ptr<std::byte> keep_copy(std::span<const std::byte> /*table*/,
                                     const Target& /*target*/) {
  refuse();
}
void copy(const CopyProblem& /*problem*/, const Location& /*from*/, const Location& /*to*/,
          Queue* /*queue*/) {
  refuse();
}
CsrFindings inspect(const CsrPattern& /*pattern*/, const Target& /*target*/) {
  refuse();
}
void index_rows(const CsrPattern& /*pattern*/, CsrIndexes& /*indexes*/, const Target& /*target*/) {
  refuse();
}
void warm_up(const CopyProblem& /*problem*/, Warmup& /*warmup*/) {
  refuse();
}
void warm_up(const CsrPattern& /*pattern*/, Warmup& /*warmup*/) {
  refuse();
}

}  // namespace ream::cuda
