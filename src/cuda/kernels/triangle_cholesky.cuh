// Cholesky factors, and solves with them, of mid-size matrices whose triangles fit in shared
// memory. A block has one member, or a few if they are interleaved.
#pragma once

#include "cuda/kernels/matrix.cuh"
#include "cuda/kernels/steps/strip_cholesky.cuh"

namespace ream::kernel {

// This is one of a block's members, as one of the threads that share it sees it.
template <class Plan>
class TriangleShare {
 public:
  using T = typename Plan::T;
  using Member = Matrix<T, Plan::kAligned>;
  static constexpr int kThreads = Plan::kThreads / Plan::kMembers;

  // Whole warps factor a member.
  static TriangleShare to_factor(const GeneralArguments& arguments) {
    return {arguments, threadIdx.x / kThreads, threadIdx.x % kThreads};
  }

  // Neighbouring threads move the same entry of neighbouring members.
  static TriangleShare to_move(const GeneralArguments& arguments) {
    return {arguments, threadIdx.x % Plan::kMembers, threadIdx.x / Plan::kMembers};
  }

  Member of(const Array& array) const { return {members_, array, member}; }

  template <bool Loads>
  __forceinline__ void move(Member a) const {
    a.is_row_major() ? move_rows<Loads, true>(a) : move_rows<Loads, false>(a);
  }

  int thread;
  int size;
  Index member;
  bool active;
  StripTriangle<T> triangle;

 private:
  TriangleShare(const GeneralArguments& arguments, unsigned place, unsigned index)
      : thread(index),
        size(static_cast<int>(arguments.a_sizes.rows)),
        member(block_range<Plan::kMembers>(arguments.members).first + place % Plan::kMembers),
        active(member < arguments.members.last && is_active(arguments.members, member)),
        triangle{Plan::Entries::data() + place % Plan::kMembers * Plan::kPitch},
        members_(arguments.members) {}

  // A warp takes the rows of a column, or in a row-major matrix a strip's width of a few rows,
  // which lie in different banks. It starts from the bottom, so that the rows left over are short.
  template <bool Loads, bool RowMajor>
  __forceinline__ void move_rows(Member a) const {
    constexpr int kAcross = RowMajor ? kStrip : 1;
    constexpr int kDown = kWarp / kAcross;
    constexpr int kRows = kThreads / kAcross;
    constexpr int kAtOnce = RowMajor ? 4 : 8;
    const int left = thread % kWarp / kDown;
#pragma unroll 1
    for (int row = size - kRows + thread / kWarp * kDown + thread % kDown; row >= 0; row -= kRows) {
      Member at = a.from(row, left).every_column_in(kAcross);
#pragma unroll 1
      for (int first = left; first <= row; first += kAtOnce * kAcross) {
        const auto own = triangle.row(row).from(0, first);
        const auto exists = [&](int i) { return i * kAcross <= row - first; };
        T values[kAtOnce];
#pragma unroll
        for (int i = 0; i < kAtOnce && !Loads; ++i) {
          if (!RowMajor || exists(i)) values[i] = own(0, i * kAcross);
        }
#pragma unroll
        for (int i = 0; i < kAtOnce; ++i) {
          char* const inner = reinterpret_cast<char*>(&own(0, i * kAcross));
          if (exists(i)) Loads ? at.start_copy_of(0, 0, inner) : at.set(0, 0, values[i]);
          at = at.one_column_on();
        }
      }
    }
  }

  const Members& members_;
};

// Beside an active member, an inactive one goes through the steps with whatever its triangle holds.
template <class Plan>
void triangle_cholesky(const GeneralArguments& arguments) {
  using Share = TriangleShare<Plan>;
  const Share own = Share::to_factor(arguments);
  if (Plan::kMembers == 1 && !own.active) return;
  const Share moved = Plan::kMembers == 1 ? own : Share::to_move(arguments);
  if (moved.active) moved.template move<true>(moved.of(arguments.a));
  finish_copies();
  const int info =
      StripCholesky<typename Plan::T, Share::kThreads>(own.triangle, own.size, own.size).run();
  if (own.active && own.thread == 0) report_info<true>(arguments, own.member, info);
  __syncthreads();
  if (moved.active) moved.template move<false>(moved.of(arguments.a));
}

// The right-hand side's conjugate is one more row of the triangle, so the factorisation does the
// forward substitution.
template <class Plan>
void triangle_solve(const GeneralArguments& arguments) {
  using T = typename Plan::T;
  using Share = TriangleShare<Plan>;
  const Share own = Share::to_factor(arguments);
  if (Plan::kMembers == 1 && !own.active) return;
  const Share moved = Plan::kMembers == 1 ? own : Share::to_move(arguments);
  if (moved.active) moved.template move<true>(moved.of(arguments.a));
  const bool conjugates = !arguments.a_sizes.conjugate;
  const auto vector = own.triangle.row(own.size);
  if (own.active) {
    const auto b = own.of(arguments.b);
#pragma unroll 1
    for (int i = own.thread; i < own.size; i += Share::kThreads) {
      vector(0, i) = b.get(i, 0, conjugates);
    }
  }
  finish_copies();
  StripCholesky<T, Share::kThreads> cholesky(own.triangle, own.size + 1, own.size);
  const int info = cholesky.run();
  cholesky.substitute_last_row();
  if (!own.active) return;
  if (own.thread == 0) report_info<true>(arguments, own.member, info);
  if (info != 0 && arguments.in_place) return;
  const auto x = own.of(arguments.x);
#pragma unroll 1
  for (int i = own.thread; i < own.size; i += Share::kThreads) {
    x.set(i, 0, info == 0 ? conjugate_if(conjugates, vector(0, i)) : not_a_number<T>());
  }
}

}  // namespace ream::kernel
