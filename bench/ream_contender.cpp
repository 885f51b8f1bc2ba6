#include "ream_contender.hpp"

#include "operation.hpp"
#include "random.hpp"

namespace ream::bench {
namespace {

using Views = std::array<ream_view, api::kMostOperands>;
using BatchObjects = std::array<std::shared_ptr<ream_batch>, api::kMostOperands>;

ream_view member_view(const Operand& operand, int64_t member) {
  const auto [rows, columns, layers] = operand.extents;
  const Strides& strides = operand.strides;
  return {operand.at(member),
          ream_type_of(operand.type),
          operand.rank,
          {rows, columns, layers},
          {strides.element, strides.column, strides.column * columns}};
}

// Mixed members are not sorted by size, and have the same order in each object.
BatchObjects batch_objects(const Call& call, const ream_options& options) {
  BatchObjects objects;
  for (size_t i = 0; i < objects.size(); ++i) {
    if (!call.operands[i].listed) continue;
    std::vector<ream_view> members;
    for (const Call& group : call.steps ? *call.steps : std::vector{call}) {
      for (int64_t member = group.first; member < group.first + group.count; ++member) {
        members.push_back(member_view(group.operands[i], member));
      }
    }
    if (call.steps) shuffle(members, 5);
    ream_batch* batch = nullptr;
    require_success(
        ream_batch_create(&batch, members[0].type, members.data(), call.count, &options));
    objects[i].reset(batch, ream_batch_destroy);
  }
  return objects;
}

// This is what a C loop over separate matrices would do: only the views' addresses change.
void call_for_each_member(const Call& call, const api::Arguments& arguments, Views& views) {
  const api::Callable& description = *call.problem.op->description;
  std::array<std::pair<void**, int64_t>, api::kMostOperands> moves;
  size_t given = 0;
  for (size_t i = 0; i < views.size(); ++i) {
    if (arguments.views[i] == nullptr) continue;
    moves[given++] = {&views[i].data, call.operands[i].strides.member};
  }
  for (int64_t left = call.count; left > 0; --left) {
    require_success(description.call(arguments));
    for (const auto& [data, step] : std::span(moves).first(given)) {
      *data = static_cast<std::byte*>(*data) + step;
    }
  }
}

void call_ream(const Call& call, api::Arguments arguments, const BatchObjects& objects) {
  const api::Callable& description = *call.problem.op->description;
  Views views;
  for (size_t i = 0; i < description.operands.size(); ++i) {
    if (call.operands[i].use == Use::kAbsent) continue;
    views[i] = objects[i] ? ream_batch_view(objects[i].get()) : view_of(call, call.operands[i]);
    arguments.views[i] = &views[i];
  }
  ream_view mask;
  if (call.problem.variant.inactive > 0) {
    mask = view_of(call, {.strides = {.member = kIndexBytes}, .data = call.active->mask.get()});
    arguments.options.mask = &mask;
  }
  if (call.problem.layout == kSingle) {
    call_for_each_member(call, arguments, views);
  } else {
    require_success(description.call(arguments));
  }
}

}  // namespace

ream_view view_of(const Call& call, const Operand& operand) {
  const Problem& problem = call.problem;
  ream_view view = member_view(operand, call.first);
  if (problem.batch == 1 || problem.layout == kSingle) return view;
  // A solver tells vectors from matrices by their rank beside a's, so there a keeps its axes.
  if (operand.is_shared && !problem.op->solves()) return view;
  const auto add_axis = [&](int64_t extent, int64_t members_a_step) {
    view.extent[view.rank] = operand.is_shared ? 1 : extent;
    view.stride[view.rank++] = members_a_step * operand.strides.member;
  };
  const int inner = problem.variant.inner_axis;
  const int step = inner + problem.variant.axis_gap;
  if (inner > 1) add_axis(inner, 1);
  add_axis(call.count / step, step);
  return view;
}

Contender ream_contender(const ReamQueue& queue) {
  const auto prepare = [queue](const Call& call) -> Run {
    if (call.problem.variant.keeps_factors) return {};
    const Operation& op = *call.problem.op;
    api::Arguments arguments;
    // Pivots count from 1, as the peers' do. A sparse matrix's indices count from 0.
    arguments.options = queue.options(op.is_vector ? 0 : 1);
    for (int i = 0; i < std::ssize(op.description->options); ++i) {
      arguments.letters.at(i) = static_cast<unsigned char>(call.problem.letter(i));
    }
    const auto kept = op.bind != nullptr ? op.bind(call, queue, arguments) : nullptr;
    return [queue, arguments, kept, objects = batch_objects(call, arguments.options)](
               const Call& part) { call_ream(part, arguments, objects); };
  };
  return {"ream", prepare, [queue] { require_success(queue.wait()); }};
}

}  // namespace ream::bench
