// The path on which a block takes each matrix of up to size 256.
#pragma once

#include "cuda/solver_paths.hpp"
#include "cuda/tuning/border_plan.hpp"
#include "cuda/tuning/mid_plan.hpp"
#include "cuda/tuning/triangle_plan.hpp"

namespace ream::cuda {

template <class Problem>
bool is_mid_size(const Problem& problem) {
  const std::int64_t size = std::max(problem.a.rows, problem.a.cols);
  return size > kMaxSmallSize && size <= kLargestMidSize &&
         !has_operand(problem, &Matrices::varies);
}

// Finds the longest run of batch axes along which neither a nor its pivots change.
kernel::Sharing sharing_of(const Batch& batch, const Matrices& a, const Matrices& ipiv, Span span);

template <class Problem>
kernel::Sharing sharing_of(const Problem& problem, Span span = {}) {
  if constexpr (requires { problem.ipiv; }) {
    return sharing_of(problem.batch, problem.a, problem.ipiv, span);
  } else {
    return sharing_of(problem.batch, problem.a, problem.a, span);
  }
}

// Returns how many right-hand sides each matrix has, counting all the members that share it.
template <class Problem>
std::int64_t columns_of_each_matrix(const Problem& problem) {
  return sharing_of(problem).count * problem.x.cols;
}

void launch_mid(Session& session, const MidShape& shape, kernel::GeneralArguments& arguments);

template <class Problem, MidShape (*kShapeOf)(const Problem&)>
constexpr Path<Problem> mid_size_path() {
  return {
      "mid_size",
      [](const Problem& problem, Architecture architecture) {
        return is_mid_size(problem) && fits(kShapeOf(problem), architecture);
      },
      [](const Problem& problem, Warmup& warmup) { warmup.prepare(kShapeOf(problem), plan_mid); },
      [](Session& session, const Problem& problem, Span span) {
        kernel::GeneralArguments arguments = arguments_of(session, problem, span);
        arguments.sharing = {.count = 1, .step = 1, .first = span.first, .last = span.last};
        if constexpr (requires { problem.b; }) arguments.sharing = sharing_of(problem, span);
        launch_mid(session, kShapeOf(problem), arguments);
      }};
}

// The small kernels serve a few sizes more, unless a matrix has many right-hand sides.
template <class Problem, KernelShape (*kShapeOf)(const Problem&),
          KernelPlan (*kPlanner)(const KernelShape&, Architecture)>
constexpr Path<Problem> bordered_path() {
  Path<Problem> path =
      small_path<Problem, kShapeOf, kPlanner>([](const Problem& problem, Architecture gpu) {
        const Matrices& a = problem.a;
        if (!is_mid_size(problem) || a.rows != a.cols || a.rows > kLargestBordered) return false;
        std::int64_t columns = 0;
        if constexpr (requires { problem.b; }) {
          columns = problem.x.cols;
          if (columns > kMaxSmallSize || sharing_of(problem).count > 1) return false;
        }
        return gpu.has_room_for(a.rows * (a.cols + columns) * size_of(a.type));
      });
  path.name = "bordered";
  return path;
}

// Cholesky's factorisation, with at most one right-hand side, keeps only a triangle on the chip.
template <class Problem>
constexpr Path<Problem> triangle_path() {
  return {"triangle",
          [](const Problem& problem, Architecture architecture) {
            if constexpr (requires { problem.b; }) {
              if (columns_of_each_matrix(problem) != 1) return false;
            }
            return is_mid_size(problem) && fits(triangle_shape_of(problem), architecture);
          },
          [](const Problem& problem, Warmup& warmup) {
            warmup.prepare(triangle_shape_of(problem), plan_triangle);
          },
          [](Session& session, const Problem& problem, Span span) {
            launch_blocks(session,
                          session.context().kernels.get(triangle_shape_of(problem), plan_triangle),
                          arguments_of(session, problem, span));
          }};
}

// This is the shape of a solve that factors its matrices too.
template <class Problem, Factors kFactors>
MidShape mid_solve_shape(const Problem& problem) {
  static constexpr EntryPoint kOne{"mid_solve_vector", "mid_solve_vector", "GeneralArguments"};
  static constexpr EntryPoint kMany{"mid_solve", "mid_solve", "GeneralArguments"};
  const std::int64_t columns = columns_of_each_matrix(problem);
  MidShape shape =
      columns == 1 ? mid_shape_of(kOne, problem) : mid_shape_of(kMany, problem, columns);
  shape.factors = kFactors;
  shape.has_vector = columns == 1;
  return shape;
}

}  // namespace ream::cuda
