#include "cpu/crosswise.hpp"
#include "cpu/lapack.hpp"
#include "cpu/long_products.hpp"
#include "cpu/paths.hpp"
#include "cpu/scalar_arrays.hpp"
#include "cpu/simd/product_kernels.hpp"
#include "cpu/transposing.hpp"

namespace ream::cpu {
namespace {

template <class T>
void multiply_small(T alpha, const Panel<T>& a, const Panel<T>& b, T beta, const Panel<T>& c) {
  std::array<T, kMaxSmallSize> sums;
  for (int col = 0; col < c.cols; ++col) {
    std::fill_n(sums.begin(), c.rows, T{});
    for (int k = 0; k < a.cols; ++k) {
      const T operand = b(k, col);
      for (int i = 0; i < c.rows; ++i) sums[i] = multiply_add(a(i, k), operand, sums[i]);
    }
    for (int i = 0; i < c.rows; ++i) {
      const T product = scale(alpha, sums[i]);
      c(i, col) = beta == T{} ? product : scale_add(beta, c(i, col), product);
    }
  }
}

// Returns an operand for the BLAS, which can also take a transpose in place.
template <class T>
std::pair<const T*, BlasLayout> blas_input(const Batch& batch, const Matrices& matrices,
                                           std::int64_t member, Scratch& scratch) {
  if (const auto layout = blas_layout(matrices, 1)) {
    return {reinterpret_cast<const T*>(matrices.member(batch, member)), *layout};
  }
  const Panel<T> panel = Panels<T>(batch, matrices, scratch, true).duplicate(member);
  return {panel.data, {.leading = panel.rows}};
}

template <class T>
void multiply_members(const GemmProblem& problem, bool small, std::int64_t first,
                      std::int64_t last) {
  const T alpha = narrow<T>(problem.alpha);
  const T beta = narrow<T>(problem.beta);
  Scratch a_scratch(Slot::kA);
  Scratch b_scratch(Slot::kB);
  Scratch c_scratch(Slot::kC);
  const Panels<T> as(problem.batch, problem.a, a_scratch, false);
  const Panels<T> bs(problem.batch, problem.b, b_scratch, false);
  const Panels<T> cs(problem.batch, problem.c, c_scratch, !small);
  for (std::int64_t member = first; member < last; ++member) {
    const Panel<T> c = cs.open(member, beta == T{} ? Contents::kDiscard : Contents::kKeep);
    if (small) {
      const Panel<T> a = as.open(member);
      const Panel<T> b = bs.open(member);
      with_fma([&] { multiply_small(alpha, a, b, beta, c); });
    } else {
      const auto [a, a_layout] = blas_input<T>(problem.batch, problem.a, member, a_scratch);
      const auto [b, b_layout] = blas_input<T>(problem.batch, problem.b, member, b_scratch);
      Lapack<T>::gemm(static_cast<int>(problem.a.cols), alpha, a, a_layout, b, b_layout, beta, c);
    }
    cs.close(member, c);
  }
}

Outcome multiply_each(const GemmProblem& problem, bool small) {
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    multiply_members<T>(problem, small, first, last);
    return Outcome{};
  };
  return run_split(problem.c.type, problem.batch.count, problem.multiply_adds(), body);
}

Outcome multiply_plainly(const GemmProblem& problem, double /*work*/) {
  return multiply_each(problem, true);
}

Outcome multiply_by_blas(const GemmProblem& problem, double /*work*/) {
  const GemmBlocks blocks(problem, 1);
  for (std::int64_t block = 0; block < blocks.count(); ++block) multiply_each(blocks[block], false);
  return {};
}

std::int64_t member_bytes(const GemmProblem& problem) {
  const Matrices& c = problem.c;
  return ((c.rows + c.cols) * problem.a.cols + c.rows * c.cols) * size_of(c.type);
}

// Says whether a kernel takes the members where they lie, however they are spaced.
bool follows_members(const GemmProblem& problem) {
  return !has_scalar_arrays(problem) &&
         (RectangleKernels::accepts(problem) || PermutedKernels::accepts(problem) ||
          RowKernels::accepts(problem) || DotKernels::accepts(problem));
}

bool reads_tables(const GemmProblem& problem) {
  return problem.batch.rank == 1 &&
         (follows_members(problem) || (!has_scalar_arrays(problem) && suits_transposing(problem)));
}

bool needs_one_by_one(const GemmProblem& problem) {
  if (!problem.is_listed() && !has_scalar_arrays(problem)) return false;
  if (problem.a.cols == 0 || (!problem.is_small() && !reads_tables(problem))) return true;
  return problem.is_listed() && (problem.varies() || problem.alpha == 0.0 || !uses_simd() ||
                                 problem.c.rows == 0 || problem.c.cols == 0);
}

bool has_even_spacing(const GemmProblem& problem) {
  const auto is_even = [](const Matrices& operand) {
    return operand.is_listed() && operand.table->spacing.has_value();
  };
  return is_even(problem.a) || is_even(problem.b) || is_even(problem.c);
}

Outcome multiply_as_arrays(const GemmProblem& problem, double /*work*/) {
  GemmProblem arrays = problem;
  for (Matrices* const operand : {&arrays.a, &arrays.b, &arrays.c}) *operand = as_array(*operand);
  run(arrays);
  return name_path("arrays");
}

bool needs_gathering(const GemmProblem& problem) {
  return problem.is_listed() && !reads_tables(problem);
}

Outcome multiply_gathered(const GemmProblem& problem, double work) {
  const auto body = [&](std::int64_t first, std::int64_t last) {
    ProductPart chunk(problem);
    const std::array<GatheredOperand, 5> operands{{{&chunk.a},
                                                   {&chunk.b},
                                                   {&chunk.c, problem.reads_c(), true},
                                                   {&chunk.own_alphas},
                                                   {&chunk.own_betas}}};
    const auto run_chunk = [&](std::int64_t /*first*/, std::int64_t /*last*/) {
      return run(chunk);
    };
    return run_gathered(chunk.batch, operands, first, last, RangeTask(run_chunk));
  };
  return run_split(problem.batch.count, simd_work(work), RangeTask(body));
}

bool suits_crosswise(const GemmProblem& problem) {
  if (problem.batch.rank < 2 || !problem.is_small()) return false;
  // Only the tiniest members do not pay for a list of offsets.
  constexpr std::int64_t kTinyBytes = 64;
  if ((follows_members(problem) && member_bytes(problem) > kTinyBytes) ||
      (!has_scalar_arrays(problem) && LaneProductKernels::masks_gaps(problem)))
    return false;
  // With a member to a lane, a short axis would leave lanes idle whatever the members' size.
  const bool idles_lanes = !RectangleKernels::suits_layout(problem) &&
                           !suits_transposing(problem) &&
                           problem.batch.extent[0] <= vector_lanes(problem.c.type) / 2;
  return Crosswise::suits(problem.batch, idles_lanes ? 0 : member_bytes(problem));
}

Outcome multiply_crosswise(const GemmProblem& problem, double work) {
  const auto multiply_line = [&](const Line& line) {
    ProductPart part(problem);
    part.batch = line.as_batch();
    for (Matrices* const operand : {&part.a, &part.b, &part.c, &part.own_alphas, &part.own_betas}) {
      line.cut(*operand);
    }
    run(part);
  };
  return Crosswise(problem.batch, member_bytes(problem)).run(simd_work(work), multiply_line);
}

constexpr std::array<Path<GemmProblem>, 18> kGemmPaths{
    {{"listed", needs_one_by_one, multiply_one_by_one},
     {"arrays", has_even_spacing, multiply_as_arrays},
     {"gathered", needs_gathering, multiply_gathered},
     kSimdPath<PermutedKernels, GemmProblem>,
     {"folded", suits_folding, multiply_folded},
     {"crosswise", suits_crosswise, multiply_crosswise},
     {"scalar_arrays", has_scalar_arrays, multiply_with_scalar_arrays},
     kSimdPath<SquareKernels, GemmProblem>,
     {"reduction", suits_reduction, multiply_by_reduction},
     {"dots", suits_dots, multiply_by_dots},
     kSimdPath<RowKernels, GemmProblem>,
     {"transposing", suits_transposing, multiply_transposing},
     kSimdPath<RectangleKernels, GemmProblem>,
     {"pieces", suits_pieces, multiply_in_pieces},
     {"slices", suits_slices, multiply_in_slices},
     kSimdPath<LaneProductKernels, GemmProblem>,
     {"blas", is_large, multiply_by_blas},
     {"plain", nullptr, multiply_plainly}}};

}  // namespace

Outcome run(const GemmProblem& problem) {
  return run_paths(kGemmPaths, problem, problem.multiply_adds());
}

}  // namespace ream::cpu
