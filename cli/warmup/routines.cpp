#include "routines.hpp"

#include <deque>
#include <nlohmann/json.hpp>
#include <ream/ream.hpp>
#include <span>

namespace ream::warmup {

std::shared_ptr<const ream_module> module_from(const nlohmann::json& arguments) {
  std::vector<ream_source> sources;
  for (const nlohmann::json& file : arguments.at("files")) {
    const auto& text = file.at("text").get_ref<const std::string&>();
    sources.push_back(
        {file.at("name").get_ref<const std::string&>().c_str(), text.data(), std::ssize(text)});
  }
  const ream_dialect dialect{sizeof(ream_dialect), arguments.at("real_bytes"),
                             arguments.at("integer_bytes"), arguments.at("truth")};
  detail::Owner<ream_module, ream_module_destroy> module;
  detail::create(module, ream_compile, sources.data(), static_cast<std::int32_t>(sources.size()),
                 &dialect);
  return module;
}

void make_routine_call(const Call& call, ream_queue* queue) {
  const ream_routine* routine = nullptr;
  detail::check(ream_module_find(call.module.get(), call.routine.c_str(), &routine));
  const auto find = [&](const std::string& name) {
    const auto found = call.operands.find(name);
    return found != call.operands.end() ? &found->second : nullptr;
  };
  std::vector<ream_view> views;
  std::deque<detail::RoutineArgument::Room> sizes;
  for (const ream_dummy& dummy : std::span(routine->dummies, routine->count)) {
    const auto size = call.settings.find(dummy.name);
    if (size != call.settings.end()) {
      views.push_back(detail::RoutineArgument(std::stoll(size->second))
                          .view_for(*routine, dummy, sizes.emplace_back()));
    } else if (const ream_view* const view = find(dummy.name)) {
      views.push_back(*view);
    }
  }
  ream_options options = REAM_OPTIONS_INIT;
  options.axis_order = call.axis_order;
  options.queue = queue;
  options.info = find("ream_info");
  options.mask = find("ream_mask");
  detail::check(ream_call(call.module.get(), call.routine.c_str(), views.data(),
                          static_cast<std::int32_t>(views.size()), &options));
}

}  // namespace ream::warmup
