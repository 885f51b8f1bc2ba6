// The paths that the factorisations and solves have in common. An operation that uses one
// specialises set_arguments() for its problem. cholesky.cpp is an example.
#pragma once

#include "cuda/paths.hpp"
#include "cuda/tuning/general_plan.hpp"
#include "cuda/tuning/solver_plan.hpp"

namespace ream::cuda {

// What the general kernel does with each matrix.
enum class Work { kFactorsInPlace, kFactorsACopy, kSubstitutes };

// The kernels that are compiled for one size read only the start of the arguments.
void launch_specialised(Session& session, const Kernel& kernel,
                        const kernel::SolverArguments& arguments);
void launch_general(Session& session, const Kernel& kernel, kernel::GeneralArguments& arguments,
                    const Matrices& a, Work work);

template <class Problem>
void set_arguments(kernel::GeneralArguments& arguments, Session& session, const Problem& problem);

// These are the parts from which set_arguments() is made.
void set_right_hand_sides(kernel::GeneralArguments& arguments, const Matrices& b,
                          const Matrices& x);
void set_sweeps(kernel::GeneralArguments& arguments, const Sweeps& sweeps);

template <class Problem>
void set_info(kernel::SolverArguments& arguments, Session& session, const Problem& problem) {
  arguments.index_base = problem.site.index_base;
  arguments.info = array_of(problem.info);
  arguments.latch = latch_unless_info(session, problem);
}

template <class Problem>
kernel::GeneralArguments arguments_of(Session& session, const Problem& problem, Span span) {
  kernel::GeneralArguments arguments{};
  arguments.members = members_of(problem.batch, span);
  arguments.a = array_of(problem.a);
  arguments.a_sizes = sizes_of(problem.a);
  arguments.alpha[0] = 1;
  set_arguments(arguments, session, problem);
  return arguments;
}

template <class Problem>
bool is_small(const Problem& problem, Architecture /*architecture*/) {
  return problem.is_small();
}

// A block must hold one member's matrix, and as many right-hand sides as it takes at a time.
template <class Problem>
bool is_small_system(const Problem& problem, Architecture architecture) {
  const Matrices& a = problem.a;
  const std::int64_t columns = a.cols + rhs_at_a_time(problem.x.cols);
  return problem.is_small() && !has_operand(problem, &Matrices::varies) &&
         architecture.has_room_for(a.rows * columns * size_of(a.type));
}

// A group of lanes takes each member, in a kernel for its size and layout.
template <class Problem, KernelShape (*kShapeOf)(const Problem&),
          KernelPlan (*kPlanner)(const KernelShape&, Architecture)>
constexpr Path<Problem> small_path(bool (*accepts)(const Problem&, Architecture)) {
  return {"small", accepts,
          [](const Problem& problem, Warmup& warmup) {
            KernelShape shape = kShapeOf(problem);
            warmup.prepare(shape, kPlanner);
            // An info on the host reaches the kernel packed, whatever its own layout.
            if (std::exchange(shape.nested_info, false)) warmup.prepare(shape, kPlanner);
          },
          [](Session& session, const Problem& problem, Span span) {
            const Kernel& kernel = session.context().kernels.get(kShapeOf(problem), kPlanner);
            launch_specialised(session, kernel, arguments_of(session, problem, span));
          }};
}

template <class Problem>
bool vendor_can_take(const Problem& problem) {
  return problem.a.rows > 0 && !problem.is_small() && !has_operand(problem, &Matrices::is_listed) &&
         problem.batch.mask == nullptr;
}

// A block to each member needs many of them to fill the GPU.
template <class Problem>
bool suits_vendor(const Problem& problem, Architecture /*architecture*/) {
  constexpr std::int64_t kLargestSize = 512;
  constexpr std::int64_t kLeastMembers = 32;
  const Matrices& a = problem.a;
  return vendor_can_take(problem) && (std::max(a.rows, a.cols) > kLargestSize ||
                                      problem.batch.count < kLeastMembers || a.is_shared());
}

// The vendor takes the matrices one after the other, while the general kernel takes them all at
// once.
template <class Problem>
bool suits_vendors_cholesky(const Problem& problem, Architecture /*architecture*/) {
  constexpr std::int64_t kRowsPerMember = 32;
  return vendor_can_take(problem) &&
         (problem.batch.count <= problem.a.rows / kRowsPerMember || problem.a.is_shared());
}

// A block takes each member, in a kernel that serves every size.
template <class Problem, const EntryPoint& kEntry, Work kWork>
constexpr Path<Problem> general_path() {
  return {"general", nullptr,
          [](const Problem& problem, Warmup& warmup) {
            warmup.prepare(general_shape_of(kEntry, problem), plan_general_solver);
          },
          [](Session& session, const Problem& problem, Span span) {
            const Kernel& kernel = session.context().kernels.get(general_shape_of(kEntry, problem),
                                                                 plan_general_solver);
            kernel::GeneralArguments arguments = arguments_of(session, problem, span);
            launch_general(session, kernel, arguments, problem.a, kWork);
          }};
}

// This is the last path of cholesky_solve and trsm, which takes no scratch.
const Path<TriangularProblem>& general_substitution();

}  // namespace ream::cuda
