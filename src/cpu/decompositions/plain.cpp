// Runs the decompositions' shared steps on one member at a time, in any layout.
#include "core/decompositions/rooms.hpp"
#include "core/decompositions/scalars.hpp"
#include "cpu/decompositions/paths.hpp"
#include "cpu/members.hpp"
#include "cpu/panel.hpp"

#define REAM_UNROLL

namespace ream::decompositions::scalars {
namespace {
namespace numbers = scalars;
// clang-format off
#include "cpu/decompositions/team-inl.hpp"
#include "core/decompositions/decompose-inl.hpp"
// clang-format on
}  // namespace
}  // namespace ream::decompositions::scalars

namespace ream::cpu {
namespace {

using decompositions::Kind, decompositions::Room, decompositions::Shape;
using decompositions::scalars::Matrix, decompositions::scalars::Member;

// Calls move(inside, outside) for each entry of an operand's member, or of its lower triangle.
template <class Outside, class T, class Move>
void transfer(const Matrices& operand, std::byte* first, Matrix<T> matrix, bool lower,
              const Move& move) {
  const std::int64_t rows = operand.rows;
  const std::int64_t row_stride = operand.row_stride;
  for (int col = 0; col < operand.cols; ++col, first += operand.col_stride) {
    for (int row = lower ? col : 0; row < rows; ++row)
      move(matrix(row, col), *reinterpret_cast<Outside*>(first + row * row_stride));
  }
}

template <class T>
[[gnu::noinline]] void load(const Batch& batch, const Matrices& input, std::int64_t member,
                            Matrix<T> to, bool lower = false) {
  const bool conjugated = input.conjugate;
  transfer<T>(input, input.member(batch, member), to, lower,
              [&](T& inside, T outside) { inside = conjugated ? conjugate(outside) : outside; });
}

template <class Outside, class T>
[[gnu::noinline]] void store(const Batch& batch, const Matrices& output, std::int64_t member,
                             Matrix<T> from) {
  transfer<Outside>(output, output.member(batch, member), from, false,
                    [](T inside, Outside& outside) { outside = static_cast<Outside>(inside); });
}

template <Kind kKind, class T>
int run_steps(const Shape& shape, const Member<T>& member) {
  using decompositions::scalars::decompose, decompositions::scalars::OneThread;
  return static_cast<int>(with_fma([&] { return decompose<kKind>(OneThread{}, shape, member); }));
}

template <class T>
Outcome decompose_members(const DecompositionProblem& problem, std::int64_t first,
                          std::int64_t last) {
  using Real = RealOf<T>;
  const Batch& batch = problem.batch;
  const Shape shape = problem.shape();
  const Room room = room_of(shape);
  Scratch elements(Slot::kA);
  Scratch reals(Slot::kB);
  const Member<T> member{elements.get<T>(room.elements), reals.get<Real>(room.reals),
                         static_cast<Real>(problem.rcond)};
  const auto steps = with_kind(shape.kind, []<Kind kKind>() { return &run_steps<kKind, T>; });
  Outcome outcome;
  for (std::int64_t i = first; i < last; ++i) {
    if (!is_active(batch, i)) continue;
    load(batch, problem.a, i, member.elements_at(room.a), shape.kind == Kind::kEigh);
    if (problem.b.data != nullptr) load(batch, problem.b, i, member.elements_at(room.b));
    const int info = steps(shape, member);
    report_info(problem, i, info, outcome);
    if (info != 0) {
      leave_undecomposed(problem, i);
      continue;
    }
    if (problem.values.data != nullptr)
      store<Real>(batch, problem.values, i, member.reals_at(room.values));
    if (problem.left.data != nullptr)
      store<T>(batch, problem.left, i, member.elements_at(room.left));
    if (problem.right.data != nullptr)
      store<T>(batch, problem.right, i, member.elements_at(room.right));
    if (problem.rank.data != nullptr)
      store<std::int32_t>(batch, problem.rank, i, member.reals_at(room.rank));
  }
  return outcome;
}

}  // namespace

Outcome decompose_in_loops(const DecompositionProblem& problem, double work) {
  const auto body = [&]<class T>(std::int64_t first, std::int64_t last) {
    return decompose_members<T>(problem, first, last);
  };
  // No BLAS is called, so even the largest members are shared out.
  return run_split(problem.a.type, problem.batch.count, std::min(work, kBlasThreadsFrom - 1), body);
}

}  // namespace ream::cpu
