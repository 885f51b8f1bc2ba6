#include "cpu/shared_matrix.hpp"

namespace ream::cpu {
namespace {

struct LuSolver {
  using Problem = LuSolveProblem;

  static double work(const Problem& /*problem*/) { return 0; }

  template <class T>
  static int open(const Problem& problem, const Panels<T>& as, std::int64_t member,
                  Factored<T>& system) {
    system.a = as.open(member);
    system.op = problem.op;
    return first_zero_on_diagonal(system.a);
  }
};

constexpr std::array<Path<LuSolveProblem>, 6> kLuSolvePaths{
    {kSharersPath<LuSolver>,
     kSimdPath<LaneKernels, LuSolveProblem>,
     kListedPath<LuSolveProblem>,
     kColumnsPath<LuSolver>,
     {"lapack", is_large, solve_each<LuSolver>},
     {"plain", nullptr, solve_each<LuSolver>}}};

}  // namespace

bool read_pivots(const LuSolveProblem& problem, std::int64_t member, int* pivots) {
  std::byte* const ipiv = problem.ipiv.member(problem.batch, member);
  const int base = problem.site.index_base;
  for (int j = 0; j < problem.a.rows; ++j) {
    const std::int32_t pivot = pivot_at(ipiv, problem.ipiv, j);
    if (pivot < base || pivot - base >= problem.a.rows) return false;
    pivots[j] = pivot - base + 1;
  }
  return true;
}

Outcome run(const LuSolveProblem& problem) {
  return run_solver<LuSolver>(kLuSolvePaths, problem);
}

}  // namespace ream::cpu
