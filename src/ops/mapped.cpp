// Finds the host arrays that a call got where their copies on a GPU were probably meant.
#include <atomic>
#include <cstdio>
#include <span>

#include "core/offload.hpp"
#include "core/process.hpp"
#include "cuda/backend.hpp"
#include "ops/queue.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

using offload::Model;

enum class Policy { kWarn, kFollow, kSilent };

std::atomic<bool> warned{false};

Policy read_policy() {
  const std::string_view setting = environment("REAM_MAPPED_OPERANDS");
  if (setting.empty() || setting == "warn") return Policy::kWarn;
  if (setting == "follow") return Policy::kFollow;
  if (setting == "silent") return Policy::kSilent;
  fail(REAM_ERROR_ARGUMENT, "REAM_MAPPED_OPERANDS is \"", setting,
       "\", but must be warn, follow or silent");
}

bool is_on_host(const ream_view& view) {
  return view.data == nullptr || cuda::Locator().locate("an operand", view.data).device == kHost;
}

std::string take_word(std::string_view& words) {
  const std::size_t length = std::min(words.find(' '), words.size());
  std::string word(words.substr(0, length));
  words.remove_prefix(std::min(length + 1, words.size()));
  return word;
}

struct Mapping {
  bool exists = false;
  std::byte* data = nullptr;  // of the GPU's copy, if that holds the whole array
};

Mapping mapping_of(Model model, const std::string& name, const ream_view& view) {
  if (view.data == nullptr || view.type == REAM_BATCH_OBJECT || !is_on_host(view)) return {};
  const Operand operand = check_view(name.c_str(), &view);
  if (operand.count == 0) return {};
  const std::int64_t low = operand.begin + 1;
  const std::int64_t high = operand.end - 1;
  std::byte* const low_copy = offload::device_copy_of(model, operand.data + low);
  std::byte* const high_copy = offload::device_copy_of(model, operand.data + high);
  const bool whole = low_copy != nullptr && low_copy + (high - low) == high_copy;
  return {.exists = low_copy != nullptr || high_copy != nullptr,
          .data = whole ? low_copy - low : nullptr};
}

// Whether the view was changed.
bool follow(Model model, const std::string& name, ream_view& view) {
  const Mapping mapping = mapping_of(model, name, view);
  if (!mapping.exists) return false;
  if (mapping.data == nullptr) {
    fail(REAM_ERROR_PLACEMENT, "only a part of ", name,
         " is mapped to the GPU, so REAM_MAPPED_OPERANDS=follow cannot use the GPU's copy");
  }
  view.data = mapping.data;
  return true;
}

void warn(Model model, const char* routine, const std::string& name) {
  if (warned.exchange(true)) return;
  const bool openacc = model == Model::kOpenacc;
  const std::string text = concat(
      routine, ": warning: ", name, " is mapped to a GPU by ", openacc ? "OpenACC" : "OpenMP",
      ", but the call got the host's copy and will not use the GPU's. Put the call inside `",
      openacc ? "!$acc host_data use_device" : "!$omp target data use_device_addr",
      "(...)`. Or set REAM_MAPPED_OPERANDS to follow, which uses the GPU's copies, or to silent. "
      "This is said only once.\n");
  std::fputs(text.c_str(), stderr);
}

void check_mapped(const char* routine, std::string_view names, std::span<ream_view> views,
                  ream_view* info, const ream_queue* queue) {
  static const Policy kPolicy = read_policy();
  if (kPolicy == Policy::kSilent || warned.load(std::memory_order_relaxed)) return;
  // On a GPU's queue or beside an array on a GPU, one on the host is an error of the call's own.
  if (kPolicy == Policy::kWarn && queue != nullptr && queue->device != kHost) return;
  if (views.empty() || !cuda::has_current_context()) return;
  if (kPolicy == Policy::kWarn && !is_on_host(views.front())) return;
  const std::optional<Model> model = offload::model_in_use();
  if (!model) return;

  bool followed = false;
  for (ream_view& view : views) {
    const std::string name = take_word(names);
    if (kPolicy == Policy::kFollow) {
      followed |= follow(*model, name, view);
    } else if (mapping_of(*model, name, view).exists) {
      warn(*model, routine, name);
    }
  }
  // A caller who gave device addresses for the rest meant the host's info.
  if (followed && info != nullptr) follow(*model, "info", *info);
}

}  // namespace
}  // namespace ream

ream_status ream_check_mapped(const char* routine, const char* names, ream_view* views,
                              int32_t count, ream_view* info, const ream_options* options) {
  using namespace ream;
  return traced_if_refused(routine != nullptr ? routine : "ream_check_mapped", [&] {
    require_pointer("routine", routine);
    require_pointer("names", names);
    require_pointer("views", views);
    if (count < 0) fail(REAM_ERROR_ARGUMENT, "count is ", count, ", but must not be negative");
    check_mapped(routine, names, std::span(views, count), info,
                 check_options_with_mask(options).queue);
  });
}
