// The factorisations and solves that share a problem, or add to what their description says.
#include "ops/generated/runs.hpp"

namespace ream {
namespace {

void solve_general(Call<api::Solve>& call) {
  SolveProblem problem;
  call.bind(problem);
  call.run(problem);
}

// A Hermitian matrix is its own conjugate transpose, so its plain transpose is its conjugate.
void solve_definite(Call<api::Solve>& call) {
  using api::Solve;
  for (const int position : {Solve::kA, Solve::kB, Solve::kX}) {
    if (call[position].table == nullptr) continue;
    fail(REAM_ERROR_UNSUPPORTED, call[position].name,
         " is a batch object, which a definite solve does not take");
  }
  DefiniteSolveProblem problem;
  call.bind(problem);
  const bool is_upper = call.letter(Solve::kUplo) == 'U';
  if (problem.a.flipped != is_upper) problem.a = problem.a.transposed();
  problem.a.conjugate =
      is_upper != (call.letter(Solve::kTrans) == 'T') && is_complex(problem.a.type);
  call.run(problem);
}

}  // namespace

void run(Call<api::Solve>& call) {
  call.letter(api::Solve::kDefinite) == 'T' ? solve_definite(call) : solve_general(call);
}

void run(Call<api::LuSolve>& call) {
  LuSolveProblem problem;
  call.bind(problem);
  problem.op = transpose_for(call.letter(api::LuSolve::kTrans), problem.a.type);
  call.run(problem);
}

void run(Call<api::Det>& call) {
  DeterminantProblem problem;
  call.bind({&problem.a, &problem.value});
  call.run(problem);
}

void run(Call<api::Slogdet>& call) {
  DeterminantProblem problem;
  call.bind(problem);
  call.run(problem);
}

// The lower factor is the conjugate transpose of the upper one.
void run(Call<api::CholeskySolve>& call) {
  TriangularProblem problem;
  call.bind(problem);
  problem.a.conjugate = problem.a.flipped && is_complex(problem.a.type);
  problem.factors = Factors::kCholesky;
  call.run(problem);
}

// x op(a) = alpha b is solved as its transpose.
void run(Call<api::Trsm>& call) {
  using api::Trsm;
  TriangularProblem problem;
  call.bind({nullptr, &problem.a, &problem.b, &problem.x, &problem.info});
  if (call.letter(Trsm::kSide) == 'R') problem.a = problem.a.transposed();
  const bool is_lower = (call.letter(Trsm::kUplo) == 'L') != problem.a.flipped;
  problem.factors = is_lower ? Factors::kLower : Factors::kUpper;
  problem.unit = call.letter(Trsm::kDiag) == 'U';
  const Operand* const alpha = call.find(Trsm::kAlpha);
  if (alpha != nullptr && !read_value(*alpha, problem.a.type, problem.alpha, call.options())) {
    fail(REAM_ERROR_UNSUPPORTED, describe(*alpha), " must be one value on the host");
  }
  call.run(problem);
}

}  // namespace ream
