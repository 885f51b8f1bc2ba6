// Chooses the path of a decomposition.
#include "cpu/decompositions/paths.hpp"
#include "cpu/paths.hpp"
#include "cpu/simd/decomposition_kernels.hpp"
#include "cpu/unsolved.hpp"

namespace ream::cpu {
namespace {

constexpr std::array<Path<DecompositionProblem>, 2> kDecompositionPaths{
    {kSimdPath<DecompositionKernels, DecompositionProblem>,
     {"plain", nullptr, decompose_in_loops}}};

// Returns about how many multiply-adds take as long as a member. At the smallest sizes, its square
// roots and divisions count for more than its products.
double work_of(const DecompositionProblem& problem) {
  using enum decompositions::Kind;
  constexpr double kRootsAsRows = 4;
  constexpr double kIterations = 6;
  const auto shorter = static_cast<double>(std::min(problem.a.rows, problem.a.cols));
  const auto longer = static_cast<double>(std::max(problem.a.rows, problem.a.cols));
  const double sweep = shorter * (shorter + kRootsAsRows) * (longer + kRootsAsRows);
  return problem.kind == kQr || problem.kind == kLstsq ? sweep : kIterations * sweep;
}

}  // namespace

void leave_undecomposed(const DecompositionProblem& problem, std::int64_t member) {
  for (const Matrices* output : {&problem.values, &problem.left, &problem.right}) {
    if (output->data != nullptr)
      leave_unsolved(problem.batch, *output, member, replaces_input(problem, *output));
  }
  if (problem.rank.data != nullptr)
    *reinterpret_cast<std::int32_t*>(problem.rank.member(problem.batch, member)) = 0;
}

Outcome run(const DecompositionProblem& problem) {
  return run_paths(kDecompositionPaths, problem, work_of(problem));
}

}  // namespace ream::cpu
