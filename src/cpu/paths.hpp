// An operation lists its paths in order, and a call runs on the first that accepts its problem. The
// paths that several operations share are here.
#pragma once

#include "core/paths.hpp"
#include "cpu/backend.hpp"
#include "cpu/chunks.hpp"
#include "cpu/gathered.hpp"
#include "cpu/members.hpp"
#include "cpu/simd/kernels.hpp"

namespace ream::cpu {

template <class Problem>
struct Path {
  const char* name;
  bool (*accepts)(const Problem&);
  Outcome (*run)(const Problem&, double work);
};

// The vector kernels do so many multiply-adds in the time of one in a plain loop.
inline constexpr double kSimdSpeedUp = 4;

// Returns what a vector kernel's multiply-adds count as in run_split. That leaves larger items to
// the threads of the BLAS, which these kernels do not call.
inline double simd_work(double work) {
  return std::min(work / kSimdSpeedUp, kBlasThreadsFrom - 1);
}

// `work` is about how many multiply-adds a member takes, from which the number of threads follows.
template <class Problem, std::size_t kCount>
[[gnu::always_inline]] inline Outcome run_paths(const std::array<Path<Problem>, kCount>& paths,
                                                const Problem& problem, double work) {
  return choose_path(paths, problem).run(problem, work);
}

template <class Problem>
bool is_large(const Problem& problem) {
  return !problem.is_small();
}

template <class Family, class Problem>
[[gnu::noinline]] Outcome run_in_chunks(const Problem& problem, double work) {
  const auto body = [&](std::int64_t first, std::int64_t last) {
    return for_each_chunk(problem, first, last, [](const Problem& chunk) {
      return Family::run(chunk, 0, chunk.batch.count);
    });
  };
  return run_split(problem.batch.count, simd_work(work), RangeTask(body));
}

// Runs one family of cpu/simd/kernels.hpp. Those of the solvers know neither masks nor batch
// objects, and get such members as chunks.
template <class Family, class Problem>
Outcome run_simd(const Problem& problem, double work) {
  if constexpr (kHasSimd) {
    const Batch& batch = problem.batch;
    if (trace::is_on)
      trace_simd(Family::lanes(problem.a.type), threads_for(batch.count, simd_work(work)));
    if constexpr (requires { Problem::kOperands; }) {
      if (needs_chunks(problem)) return run_in_chunks<Family>(problem, work);
    }
    if (batch.count == 1 && !trace::is_on) return Family::run(problem, 0, 1);
    const auto body = [&](std::int64_t first, std::int64_t last) {
      return Family::run(problem, first, last);
    };
    return run_split(batch.count, simd_work(work), RangeTask(body));
  }
  fail(REAM_ERROR_INTERNAL, "this build has no vector kernels");
}

template <class Family, class Problem>
inline constexpr Path<Problem> kSimdPath{
    Family::kName, [](const Problem& problem) { return uses_simd() && Family::accepts(problem); },
    run_simd<Family, Problem>};

// Runs each member of a batch object as a problem of its own. Beside members whose sizes vary, it
// uses only the leading rows of an array's pivots and right-hand sides.
template <class Problem>
Outcome run_listed(const Problem& problem, double work) {
  return run_one_by_one(problem.batch, work, [&](std::int64_t member) {
    Problem one = problem;
    one.batch = {};
    for (const auto operand : Problem::kOperands) {
      one.*operand = only_member(problem.batch, problem.*operand, member);
    }
    bool is_empty = one.a.rows == 0 || one.a.cols == 0;
    if constexpr (requires { one.ipiv; }) one.ipiv.rows = std::min(one.a.rows, one.a.cols);
    if constexpr (requires { one.b; }) {
      one.b.rows = one.x.rows = one.a.rows;
      is_empty = is_empty || one.x.cols == 0;
    }
    if (!is_empty) return run(one);
    return one.info.data != nullptr ? run(EmptyMembersProblem{one.batch, one.info}) : Outcome{};
  });
}

template <class Problem>
inline constexpr Path<Problem> kListedPath{
    "listed", [](const Problem& problem) { return problem.is_listed(); }, run_listed<Problem>};

}  // namespace ream::cpu
