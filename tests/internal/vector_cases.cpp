#include "internal/vector_cases.hpp"

#include "cuda/tuning/elementwise_plan.hpp"
#include "cuda/tuning/reduction_plan.hpp"
#include "cuda/tuning/sparse_plan.hpp"
#include "internal/kernel_cases.hpp"
#include "language/formula/reader.hpp"

namespace ream::test {
namespace {

using cuda::KernelPlan;
using formula::Op;
using kernel::Flow;

// With a dense output and first input, a uniform second, and strided others.
KernelPlan elementwise(formula::Formula formula, Dtype type, bool dense) {
  const auto vector = static_cast<std::int8_t>(dense ? 16 / size_of(type) : 1);
  const auto part = static_cast<char>(alignment_of(type));
  cuda::ElementwiseShape shape{.rank = 3, .vector = vector, .out = {Flow::kStrided, part}};
  if (dense) shape.out = {Flow::kDense, 16};
  shape.inputs.fill({Flow::kStrided, part});
  shape.inputs[0] = shape.out;
  shape.inputs[1] = {Flow::kUniform, part};
  return cuda::plan_elementwise(shape, formula);
}

KernelPlan parsed(std::string_view text, Dtype type, bool dense) {
  const std::array variables{formula::Variable{"a", type}, formula::Variable{"b", type},
                             formula::Variable{"c", real_type_of(type)}};
  formula::Builder builder;
  return elementwise(builder.finish(formula::parse(text, variables, type, builder)), type, dense);
}

KernelPlan scaled(Dtype type) {
  formula::Builder builder;
  const formula::NodeId x = builder.input(0, type);
  const formula::NodeId alpha = builder.input(1, type);
  const formula::NodeId y = builder.add(Op::kScale, type, alpha, x);
  return elementwise(builder.finish(builder.add(Op::kScaleAdd, type, alpha, x, y)), type, true);
}

void add_elementwise(std::vector<KernelPlan>& plans, Dtype type, bool dense) {
  plans.push_back(scaled(type));
  plans.push_back(
      parsed("tan(a) + atan2(c, erf(c)) + modulo(nint(c), 2.5) + floor(c)", type, dense));
  plans.push_back(
      parsed("sqrt(a) + exp(b) - log(c) * sin(a) / cos(b) + tanh(a)**b + log(a)", type, dense));
  plans.push_back(
      parsed("merge(-a / c, c * conjg(b), a == b .or. abs(a) <= min(c, 1d0) .and. real(a) < max(c, "
             "aimag(b)))",
             type, !dense));
}

void add_reductions(std::vector<KernelPlan>& plans, Dtype type, bool across) {
  const auto vector = static_cast<std::int8_t>(16 / size_of(type));
  const auto part = static_cast<std::int8_t>(alignment_of(type));
  const Reduction dot = is_complex(type) ? Reduction::kConjugatedDot : Reduction::kDot;
  for (const cuda::ReductionShape& shape : {cuda::ReductionShape{.type = type,
                                                                 .kind = Reduction::kNorm,
                                                                 .vector = vector,
                                                                 .loads = 8,
                                                                 .alignment = 16,
                                                                 .dense = true,
                                                                 .chunked = true},
                                            cuda::ReductionShape{.type = type,
                                                                 .kind = dot,
                                                                 .batch_rank = 2,
                                                                 .rank = 2,
                                                                 .loads = 2,
                                                                 .alignment = part,
                                                                 .across = across,
                                                                 .chunked = across}}) {
    plans.push_back(cuda::plan_reduction(shape, kHopper));
  }
}

void add_sparse(std::vector<KernelPlan>& plans, Dtype type, bool plain) {
  for (const cuda::EntryPoint* entry : {&cuda::kSpmvTiles, &cuda::kSpmvJoin, &cuda::kSpmvRows}) {
    const Dtype index = plain ? Dtype::kInt32 : Dtype::kInt64;
    const int alignment = plain ? size_of(type) : alignment_of(type);
    const cuda::SparseShape shape{entry,         type,  index,  index,  alignment,
                                  plain ? 0 : 2, plain, !plain, !plain, !plain};
    plans.push_back(cuda::plan_sparse(shape, kHopper));
  }
}

}  // namespace

std::vector<KernelPlan> vector_plans(Dtype type) {
  std::vector<KernelPlan> plans;
  const bool plain = type == Dtype::kFloat64 || type == Dtype::kComplex64;
  add_elementwise(plans, type, plain);
  add_reductions(plans, type, plain);
  add_sparse(plans, type, plain);
  return plans;
}

std::vector<KernelPlan> vector_plans() {
  std::vector<KernelPlan> plans{parsed("(1, -2.5)", Dtype::kComplex64, true)};
  for (const Dtype type : kFloatingTypes) {
    std::ranges::move(vector_plans(type), std::back_inserter(plans));
  }
  return plans;
}

}  // namespace ream::test
