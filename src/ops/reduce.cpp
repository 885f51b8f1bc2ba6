// dot and nrm2.
#include "ops/generated/runs.hpp"

namespace ream {
namespace {

// The first member of `operand`, as an array of its own.
Operand first_member(const Operand& operand, int rank, AxisOrder order) {
  const int first = order == AxisOrder::kBatchLast ? 0 : operand.rank - rank;
  Operand member{.name = operand.name, .data = operand.data, .type = operand.type, .rank = rank};
  for (int axis = 0; axis < rank; ++axis) {
    member.extent[axis] = operand.extent[first + axis];
    member.stride[axis] = operand.stride[first + axis];
    // Only whether it is 0 matters, and an empty batch may have members too large to count.
    if (member.extent[axis] == 0) member.count = 0;
  }
  return member;
}

// Merges the axes of a member, in the memory order of x.
void find_elements(ReductionProblem& problem, const Operand& x_member, const Operand& y_member,
                   AxisOrder order) {
  Matrices x;
  Matrices y;
  const std::array arguments{Argument{&x_member, Holds::kScalars, Access::kRead, &x},
                             Argument{&y_member, Holds::kScalars, Access::kRead, &y}};
  problem.elements = broadcast(arguments, order);
  problem.x_stride = x.batch_stride;
  if (problem.kind != Reduction::kNorm) problem.y_stride = y.batch_stride;
}

// A norm has x for y.
void reduce(Reduction kind, const Operand& x, const Operand& y, const Operand& r,
            const Options& options) {
  const Operand& larger = y.rank > x.rank ? y : x;
  const int inner = larger.rank - r.rank;
  if (inner < 0) fail(REAM_ERROR_SHAPE, describe(r), " has more axes than ", describe(larger));
  const auto refuse_members = [&] {
    if (r.rank == 0) {
      fail(REAM_ERROR_SHAPE, describe(x), " and ", describe(y),
           " differ in shape, and a scalar r sums the whole of each");
    }
    fail(REAM_ERROR_SHAPE, "the members of ", describe(x), " and ", describe(y),
         " differ in shape, given that ", describe(r), " has ", r.rank, " of their axes");
  };
  if (std::min(x.rank, y.rank) < inner) refuse_members();
  const Operand x_member = first_member(x, inner, options.order);
  const Operand y_member = first_member(y, inner, options.order);
  if (x_member.extent != y_member.extent) refuse_members();

  ReductionProblem problem;
  problem.kind = kind;
  problem.x = {.data = x.data, .type = x.type};
  problem.y = {.data = kind == Reduction::kNorm ? nullptr : y.data, .type = y.type};
  problem.result = matrices_of(r, Holds::kScalars, options.order);
  const auto holds = static_cast<Holds>(inner);
  const std::array arguments{
      Argument{&r, Holds::kScalars, Access::kResult, &problem.result},
      Argument{&x, holds, Access::kRead, &problem.x},
      Argument{kind == Reduction::kNorm ? nullptr : &y, holds, Access::kRead, &problem.y}};
  problem.batch = broadcast(arguments, options.order);
  if (problem.batch.count == 0) return;

  find_elements(problem, x_member, y_member, options.order);
  if (problem.elements.count > kMaxSpan / problem.batch.count) {
    fail(REAM_ERROR_LIMIT, "the sums for ", describe(r), " have over 2^58 terms in all");
  }
  dispatch(problem, arguments, options);
}

}  // namespace

void run(Call<api::Dot>& call) {
  using api::Dot;
  const bool conjugates = call.letter(Dot::kTrans) == 'C' && is_complex(call[Dot::kX].type);
  reduce(conjugates ? Reduction::kConjugatedDot : Reduction::kDot, call[Dot::kX], call[Dot::kY],
         call[Dot::kR], call.options());
}

void run(Call<api::Nrm2>& call) {
  const Operand& x = call[api::Nrm2::kX];
  reduce(Reduction::kNorm, x, x, call[api::Nrm2::kR], call.options());
}

}  // namespace ream
