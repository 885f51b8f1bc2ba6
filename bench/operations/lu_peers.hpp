// The peers' calls of getrf and getrs. An operation factors if it has an info, and solves if it has
// a b.
#pragma once

#include "libraries/magma.hpp"
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"

namespace ream::bench::lu {

template <const Positions& At>
void by_magma(const Magma& magma, const Call& call) {
  const int n = call.n();
  void* a = magma.table(call, At.a);
  void* pivots = magma.table(call, At.pivots);
  if constexpr (At.info != api::kNone) {
    magma.call(call.type(), "magma_?getrf_batched", n, n, a, n, pivots, call.at(At.info),
               call.members());
  }
  if constexpr (At.b != api::kNone) {
    magma.call(call.type(), "magma_?getrs_batched", magma_transpose(call.problem.variant.transa), n,
               call.sides(), a, n, pivots, magma.table(call, At.b), n, call.members());
  }
}

template <const Positions& At>
void by_cublas(const Cublas& cublas, const Call& call) {
  const int n = call.n();
  void* a = cublas.table(call, At.a);
  if constexpr (At.info != api::kNone) {
    cublas.call(call.type(), "getrfBatched", n, a, n, call.at(At.pivots), call.at(At.info),
                call.members());
  }
  if constexpr (At.b != api::kNone) {
    int info = 0;
    cublas.call(call.type(), "getrsBatched", cuda_transpose(call.problem.variant.transa), n,
                call.sides(), a, n, call.at(At.pivots), cublas.table(call, At.b), n, &info,
                call.members());
    if (info != 0) throw std::runtime_error("getrsBatched gave info " + std::to_string(info));
  }
}

template <const Positions& At>
Run by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([getrf = blas.fortran(whole.type(), "getrf"),
                          getrs = blas.fortran(whole.type(), "getrs")](const Call& call) {
    constexpr bool kFactors = At.info != api::kNone;
    constexpr bool kSolves = At.b != api::kNone;
    const int n = call.n();
    const int sides = call.sides();
    auto [a, pivots, b, info] =
        call.arrays(At.a, At.pivots, kSolves ? At.b : At.a, kFactors ? At.info : At.a);
    // solve has no use for its pivots afterwards, so one member's room serves them all.
    if (kFactors && kSolves) pivots.step = 0;
    for (int64_t i = 0; i < call.count; ++i) {
      const int64_t member = call.active_member(i);
      int bad_argument = 0;
      if (kFactors) getrf(&n, &n, a[member], &n, pivots[i], info[i]);
      if (kSolves) {
        getrs(&call.problem.variant.transa, &n, &sides, a[member], &n, pivots[i], b[member], &n,
              &bad_argument);
      }
    }
  });
}

// This is for one matrix, as CuPy and PyTorch call it.
template <const Positions& At>
Run by_cusolver(const Cusolver& cusolver, const Call& whole) {
  const int n = whole.n();
  return [&cusolver, n,
          work = cusolver.workspace(whole.type(), "getrf", n, n, whole.at(At.a), n).first,
          status = std::shared_ptr<std::byte>(cusolver.libraries.device.allocate(kIndexBytes))](
             const Call& call) {
    if constexpr (At.info != api::kNone) {
      cusolver.call(call.type(), "getrf", n, n, call.at(At.a), n, work.get(), call.at(At.pivots),
                    call.at(At.info));
    }
    if constexpr (At.b != api::kNone) {
      const auto columns = static_cast<int>(call.operands[At.b].extents[1]);
      cusolver.call(call.type(), "getrs", cuda_transpose(call.problem.variant.transa), n, columns,
                    call.at(At.a), n, call.at(At.pivots), call.at(At.b), n, status.get());
    }
  };
}

// A shared matrix cannot be factored in place for each member. A peer gets all the columns instead.
inline bool has_own_matrices(const Problem& problem) {
  return lies_packed(problem) && (problem.variant.shared == 0 || problem.batch == 1);
}

inline bool is_batch_of_own_matrices(const Problem& problem) {
  return has_own_matrices(problem) && problem.batch > 1;
}

template <const Positions& At>
std::vector<Peer> common_peers(std::initializer_list<Peer> others = {}) {
  std::vector<Peer> peers{{by_magma<At>, is_batch_of_own_matrices},
                          {by_cublas<At>, is_batch_of_own_matrices},
                          {by_cusolver<At>, is_one_member},
                          {by_openblas<At>, has_own_matrices}};
  peers.insert(peers.end(), others);
  return peers;
}

}  // namespace ream::bench::lu
