#include "ops/elementwise.hpp"

#include <memory_resource>
#include <vector>

#include "ops/dispatch.hpp"
#include "ops/scalars.hpp"

namespace ream {
namespace {

// broadcast() would call a vector's own axis a batch.
void check_extents(const Operand& input, const Operand& out, AxisOrder order) {
  for (int level = 0; level < std::min(input.rank, out.rank); ++level) {
    const auto extent = [&](const Operand& operand) {
      return operand.extent[order == AxisOrder::kBatchLast ? level : operand.rank - 1 - level];
    };
    if (extent(input) == extent(out) || extent(input) == 1 || extent(out) == 1) continue;
    fail(REAM_ERROR_SHAPE, "the shapes of ", describe(input), " and ", describe(out),
         " differ: extent ", extent(input), " against ", extent(out));
  }
}

bool is_in_place(const Matrices& input, const Matrices& out) {
  return input.data == out.data && input.type == out.type && input.batch_stride == out.batch_stride;
}

}  // namespace

void evaluate(formula::Builder& builder, formula::NodeId result, std::span<const Operand> operands,
              const Operand& out, const Options& options) {
  ElementwiseProblem problem;
  problem.formula = builder.finish(result);
  problem.out = matrices_of(out, Holds::kScalars, options.order);
  const std::size_t count = builder.operands().size();
  // Clearing room for the most inputs would be a good part of a short call.
  std::array<std::byte, formula::kMaxInputs * sizeof(Input) + alignof(Input)> room;
  std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
  std::pmr::vector<Input> inputs(count, &memory);
  std::array<Argument, formula::kMaxInputs + 1> arguments;
  arguments[0] = {&out, Holds::kScalars, Access::kWrite, &problem.out};
  for (std::size_t i = 0; i < count; ++i) {
    const Operand& operand = operands[builder.operands()[i]];
    check_extents(operand, out, options.order);
    inputs[i].array = matrices_of(operand, Holds::kScalars, options.order);
    arguments[i + 1] = {&operand, Holds::kScalars, Access::kRead, &inputs[i].array};
  }
  const std::span used(arguments.data(), count + 1);
  problem.batch = broadcast(used, options.order);
  if (problem.batch.count == 0) return;

  for (std::size_t i = 0; i < count; ++i) {
    if (is_in_place(inputs[i].array, problem.out)) {
      used[i + 1].access = Access::kInPlace;
    } else {
      take_if_value(used[i + 1], inputs[i], options);
    }
  }
  problem.inputs = inputs;
  dispatch(problem, used, options);
}

}  // namespace ream
