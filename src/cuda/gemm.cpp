#include "cuda/paths.hpp"
#include "cuda/tuning/gemm_choice.hpp"
#include "cuda/tuning/gemm_plan.hpp"
#include "cuda/tuning/interleaved_plan.hpp"
#include "cuda/vendor/operations.hpp"

namespace ream::cuda {
namespace {

constexpr EntryPoint kGeneralGemm{"general_gemm", "general_gemm", "GeneralGemmArguments"};
constexpr EntryPoint kSumPieces{"general_gemm", "sum_pieces", "GeneralGemmArguments"};

void set_scalars(kernel::ScalarArray& scalars, const Matrices* each) {
  if (each == nullptr) return;
  scalars = {array_of(*each), real_type_of(each->type) == Dtype::kFloat64, is_complex(each->type)};
}

// A plain product's kernel reads only the start of these.
void set_arguments(kernel::ScaledGemmArguments& arguments, const GemmProblem& problem) {
  static_cast<kernel::GemmArguments&>(arguments) = {
      .members = members_of(problem.batch, {0, problem.batch.count}),
      .a = array_of(problem.a),
      .b = array_of(problem.b),
      .c = array_of(problem.c),
      .alpha = {problem.alpha.real(), problem.alpha.imag()},
      .beta = {problem.beta.real(), problem.beta.imag()},
      .reads_c = problem.reads_c()};
  set_scalars(arguments.alphas, problem.alphas);
  set_scalars(arguments.betas, problem.betas);
}

using Planner = KernelPlan (*)(const KernelShape&, Architecture);

template <Planner kPlanner = plan_gemm>
void prepare_specialised(const GemmProblem& problem, Warmup& warmup) {
  warmup.prepare(shape_of(problem), kPlanner);
}

// A product has no result on the host, so its span is always the whole batch.
template <Planner kPlanner = plan_gemm>
void multiply_specialised(Session& session, const GemmProblem& problem, Span /*all*/) {
  launch(session, session.context().kernels.get(shape_of(problem), kPlanner), problem);
}

void prepare_general(const GemmProblem& problem, Warmup& warmup) {
  GeneralShape shape = general_shape_of(kGeneralGemm, problem);
  warmup.prepare(shape, plan_general);
  shape.entry = &kSumPieces;
  if (depth_of_piece(problem) < problem.a.cols) warmup.prepare(shape, plan_general);
}

void multiply_general(Session& session, const GemmProblem& problem, Span /*all*/) {
  GeneralShape shape = general_shape_of(kGeneralGemm, problem);
  const Kernel& multiply = session.context().kernels.get(shape, plan_general);
  kernel::GeneralGemmArguments arguments{};
  set_arguments(arguments, problem);
  arguments.a_sizes = sizes_of(problem.a);
  arguments.b_sizes = sizes_of(problem.b);
  arguments.c_sizes = sizes_of(problem.c);
  const std::int64_t count = problem.batch.count;
  arguments.piece = depth_of_piece(problem);
  if (arguments.piece == problem.a.cols) {
    // Where sizes vary, most members would leave the later blocks idle.
    const std::int64_t most =
        problem.varies() ? ceil_div(Session::kBlocksToFill, count) : Session::kMaxGridY;
    const std::int64_t squares =
        ceil_div(problem.c.rows, shape.square) * ceil_div(problem.c.cols, shape.square);
    session.launch(multiply, {std::min(count, Session::kMaxGridX), std::min(squares, most)},
                   arguments);
    return;
  }
  shape.entry = &kSumPieces;
  const Kernel& sum = session.context().kernels.get(shape, plan_general);
  const std::int64_t elements = problem.c.rows * problem.c.cols;
  arguments.pieces = static_cast<int>(ceil_div(problem.a.cols, arguments.piece));
  arguments.partials = reinterpret_cast<char*>(session.workspace().scratch(
      count * elements * arguments.pieces * size_of(shape.type), "partial sums"));
  session.launch(multiply, {count, arguments.pieces}, arguments);
  session.launch(sum, {count, ceil_div(elements * kernel::kWarp, sum.threads)}, arguments);
}

void prepare_pieces(const GemmProblem& problem, Warmup& warmup) {
  const Pieces pieces = pieces_of(problem);
  prepare_specialised(pieces.whole, warmup);
  if (pieces.rest) prepare_general(*pieces.rest, warmup);
}

void multiply_pieces(Session& session, const GemmProblem& problem, Span all) {
  const Pieces pieces = pieces_of(problem);
  multiply_specialised(session, pieces.whole, all);
  if (pieces.rest) multiply_general(session, *pieces.rest, all);
}

}  // namespace

void launch(Session& session, const Kernel& kernel, const GemmProblem& problem) {
  kernel::ScaledGemmArguments arguments{};
  set_arguments(arguments, problem);
  launch_blocks(session, kernel, arguments, 1, arguments.reads_c);
}

Outcome run(const GemmProblem& problem, const Target& target) {
  static constexpr std::array<Path<GemmProblem>, 5> kPaths{{
      {"interleaved", suits_interleaved, prepare_specialised<plan_interleaved_gemm>,
       multiply_specialised<plan_interleaved_gemm>},
      {"small", suits_specialised, prepare_specialised<>, multiply_specialised<>},
      {"general", needs_general, prepare_general, multiply_general},
      {"pieces", suits_pieces, prepare_pieces, multiply_pieces},
      {"vendor", nullptr, vendor::prepare_gemm, vendor::gemm},
  }};
  return run_paths(kPaths, problem, target);
}

}  // namespace ream::cuda
