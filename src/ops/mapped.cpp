#include "ops/mapped.hpp"

#include <dlfcn.h>

#include <bit>
#include <span>
#include <utility>

#include "core/member_table.hpp"
#include "core/process.hpp"
#include "ops/queue.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

using offload::Model;

enum class Policy { kRefuse, kFollow, kSilent };

Policy read_policy() {
  const std::string_view setting = environment("REAM_MAPPED_OPERANDS");
  if (setting.empty() || setting == "refuse") return Policy::kRefuse;
  if (setting == "follow") return Policy::kFollow;
  if (setting == "silent") return Policy::kSilent;
  fail(REAM_ERROR_ARGUMENT, "REAM_MAPPED_OPERANDS is \"", setting,
       "\", but must be refuse, follow or silent");
}

Policy policy() {
  static const Policy kPolicy = read_policy();
  return kPolicy;
}

// What a table says of an array's first and last elements.
struct Mapping {
  // The array lies in [begin, end).
  Mapping(const offload::Table& table, std::byte* begin, std::byte* end)
      : low(begin + 1),
        high(end - 1),
        low_on_gpu(table.address_on_gpu(low)),
        high_on_gpu(table.address_on_gpu(high)) {}

  bool is_separate() const {
    return (low_on_gpu != nullptr && low_on_gpu != low) ||
           (high_on_gpu != nullptr && high_on_gpu != high);
  }
  bool is_whole() const {
    return low_on_gpu != nullptr && low_on_gpu + (high - low) == high_on_gpu;
  }

  std::byte *low, *high, *low_on_gpu, *high_on_gpu;
};

Mapping mapping_of(const offload::Table& table, const Operand& array) {
  return {table, array.data + array.begin, array.data + array.end};
}

Operand array_of(const ListedMatrix& member, Dtype type) {
  const std::int64_t down = (member.rows - 1) * member.row_stride;
  const std::int64_t across = (member.cols - 1) * member.col_stride;
  const std::int64_t first = std::min<std::int64_t>(down, 0) + std::min<std::int64_t>(across, 0);
  return {.data = member.data,
          .type = type,
          .rank = 2,
          .extent = {member.rows, member.cols},
          .stride = {member.row_stride, member.col_stride},
          .count = std::int64_t{member.rows} * member.cols,
          .begin = first,
          .end = down + across - first + size_of(type)};
}

// The element that has this place in the order of their addresses.
std::byte* element_at(const Operand& array, std::int64_t place) {
  std::byte* address = array.data + array.begin;
  const int size = size_of(array.type);
  if (array.end - array.begin == array.count * size) return address + place * size;
  for (int axis = 0; axis < array.rank; ++axis) {
    const std::int64_t stride = std::abs(array.stride[axis]);
    std::int64_t faster = 1;
    for (int other = 0; other < array.rank; ++other) {
      if (std::abs(array.stride[other]) < stride) faster *= array.extent[other];
    }
    address += place / faster % array.extent[axis] * stride;
  }
  return address;
}

// No runtime says whether some part of a range is mapped, and a question takes as long as a hundred
// elements' arithmetic. So evenly spaced elements are tried, whose number grows as a square root.
bool is_separate_inside(const offload::Table& table, const Operand& array) {
  constexpr int kSpareBits = 4;
  if (array.count <= 2) return false;
  const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(array.count)));
  const int halvings = std::max(1, (bits - kSpareBits) / 2);
  const std::int64_t step = array.count >> halvings;
  for (std::int64_t place = step; place + step <= array.count; place += step) {
    std::byte* const inside = element_at(array, place) + 1;
    const std::byte* const on_gpu = table.address_on_gpu(inside);
    if (on_gpu != nullptr && on_gpu != inside) return true;
  }
  return false;
}

const char* directive_of(Model model) {
  if (model == Model::kOpenacc) return "OpenACC's `host_data use_device`";
  if (model == Model::kOpenmp) return "OpenMP's `target data use_device_addr`";
  return "OpenACC's `host_data use_device` or OpenMP's `target data use_device_addr`";
}

[[noreturn]] void refuse_host_copy(const offload::Table& table, const Operand& operand) {
  const bool is_listed = operand.table != nullptr;
  const char* const way_out = operand.rank == 0 ? "an unmapped copy of it" : "a host queue";
  fail(REAM_ERROR_PLACEMENT, is_listed ? "a member of " : "", operand.name,
       " is mapped to a GPU, but the call got the host's copy; ",
       is_listed ? "create the batch object" : "make the call", " inside ",
       directive_of(table.model), " with ", operand.rank == 0 ? "it" : "the array",
       " in its list, or pass ", way_out, " if the host's copy is meant");
}

// Whether the host and the table's GPU share the operand.
bool check_shared(const offload::Table& table, const Operand& operand) {
  const auto is_shared = [&](const Operand& array) {
    const Mapping mapping = mapping_of(table, array);
    if (mapping.is_separate() || is_separate_inside(table, array)) refuse_host_copy(table, operand);
    return mapping.is_whole();
  };
  if (operand.table == nullptr) return is_shared(operand);
  // The members of a batch object may have been mapped since it was made.
  bool any = false;
  for (const ListedMatrix& member : operand.table->members) {
    if (member.data != nullptr) any |= is_shared(array_of(member, operand.type));
  }
  return any;
}

// The program may offload before it first calls Ream.
[[gnu::constructor]] void watch_from_the_start() {
  if (dlsym(RTLD_DEFAULT, "GOACC_data_start") != nullptr) {
    offload::watch_gcc_openacc(cuda::thread_context);
  }
}

std::string take_word(std::string_view& words) {
  const std::size_t length = std::min(words.find(' '), words.size());
  std::string word(words.substr(0, length));
  words.remove_prefix(std::min(length + 1, words.size()));
  return word;
}

void follow_mappings(std::string_view names, std::span<ream_view> views, ream_view* info,
                     const ream_queue* queue) {
  const cuda::Locator locator;
  Mappings mappings(locator, queue);
  if (mappings.are_none()) return;
  const auto follow = [&](const std::string& name, ream_view& view) {
    if (view.data == nullptr || view.type == REAM_BATCH_OBJECT) return false;
    const Operand operand = check_view_or_bools(name.c_str(), view);
    if (operand.count == 0) return false;
    std::byte* const copy = mappings.follow(operand, locator.locate(operand.name, operand.data));
    if (copy != nullptr) view.data = copy;
    return copy != nullptr;
  };
  bool followed = false;
  for (ream_view& view : views) followed |= follow(take_word(names), view);
  // A caller who gave device addresses for the rest may read either copy of info, so the operation
  // is left to refuse it.
  if (followed && info != nullptr) follow("info", *info);
}

}  // namespace

bool Mappings::is_silenced() {
  return policy() == Policy::kSilent;
}

// Counting the loaded libraries would add a tenth to a small call. Without a driver the locator has
// just done it, and with one, a thread that has mapped an array has a context.
void Mappings::find_tables() {
  const bool has_context = driver_is_loaded_ && cuda::thread_context() != nullptr;
  if (has_context) count_library_loads();
  // After a fork that loses CUDA, the host's copies are all that is left.
  if (!offload::is_absent() && !cuda::is_lost()) {
    offload::watch_gcc_openacc(cuda::thread_context);
    const auto unknown = [](int /*gpu*/) { return offload::PrimaryContext::kUnknown; };
    tables_.find(
        {has_context, driver_is_loaded_ ? cuda::primary_context : +unknown, cuda::context_exists});
  }
  state_ = tables_.empty() ? State::kNone : State::kSome;
}

int Mappings::look_up(const Operand& operand) {
  int gpu = kHost;
  for (const offload::Table& table : tables_) {
    if (check_shared(table, operand)) gpu = table.gpu;
  }
  return gpu;
}

std::byte* Mappings::follow(const Operand& operand, const Location& location) {
  if (location.memory == Memory::kDevice || are_none()) return nullptr;
  for (const offload::Table& table : tables_) {
    const Mapping mapping = mapping_of(table, operand);
    if (!mapping.is_separate()) continue;
    if (!mapping.is_whole()) {
      fail(REAM_ERROR_PLACEMENT, "only a part of ", operand.name,
           " is mapped to the GPU, so REAM_MAPPED_OPERANDS=follow cannot use the GPU's copy");
    }
    return mapping.low_on_gpu + (operand.data - mapping.low);
  }
  return nullptr;
}

void Mappings::note_context(const void* context) {
  thread_local const void* latest = nullptr;
  if (context != nullptr && std::exchange(latest, context) != context) are_none();
}

}  // namespace ream

ream_status ream_check_mapped(const char* routine, const char* names, ream_view* views,
                              int32_t count, ream_view* info, const ream_options* options) {
  using namespace ream;
  return traced_if_refused(routine != nullptr ? routine : "ream_check_mapped", [&] {
    require_pointer("routine", routine);
    require_pointer("names", names);
    require_pointer("views", views);
    if (count < 0) fail(REAM_ERROR_ARGUMENT, "count is ", count, ", but must not be negative");
    const ream_queue* const queue = check_options(options, ~api::Extras{0}).queue;
    // Refusing is left to the operation, so that the runtimes are asked once.
    if (policy() == Policy::kFollow) follow_mappings(names, std::span(views, count), info, queue);
  });
}
