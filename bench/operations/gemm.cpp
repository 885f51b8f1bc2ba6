// c = op(a) op(b). In the case `shared`, all members have one b.
#include "libraries/eigen.hpp"
#include "libraries/libxsmm.hpp"
#include "libraries/magma.hpp"
#include "libraries/nvidia.hpp"
#include "libraries/openblas.hpp"
#include "operation.hpp"

namespace ream::bench::gemm {
namespace {

using api::Gemm;

constexpr Case kShared = "shared";

// No library writes to a, and none reads c, since beta is 0.
void adjust(const Problem& problem, Operands& operands) {
  operands[Gemm::kA].source = Source::kRandom;
  if (problem.layout == kShared) operands[Gemm::kB].is_shared = true;
  operands[Gemm::kC].use = Use::kWritten;
  operands[Gemm::kC].source = Source::kPoison;
}

ProductShape shape_of(const Call& call) {
  const auto extent = [&](char letter) { return static_cast<int>(call.problem.extent(letter)); };
  return {extent('m'),
          extent('n'),
          extent('k'),
          call.leading(Gemm::kA),
          call.leading(Gemm::kB),
          call.leading(Gemm::kC)};
}

void check(const Member& member) {
  const Problem& problem = member.call.problem;
  check_product(problem.type, shape_of(member.call).k,
                member.transposed(Gemm::kA, problem.variant.transa),
                member.transposed(Gemm::kB, problem.variant.transb), member.after(Gemm::kC));
  Operand padding = member.call.operands[Gemm::kC];
  if (padding.padding == 0) return;
  padding.data += padding.extents[0] * padding.strides.element;
  padding.extents[0] = padding.padding;
  if (!std::ranges::all_of(member.read(padding), [](Wide x) { return std::isnan(x.real()); })) {
    throw std::runtime_error("c's padding was written");
  }
}

bool has_one_shape(const Problem& problem) {
  return is_strided(problem) || (problem.layout == kListed && !problem.variant.is_mixed);
}

bool is_batch(const Problem& problem) {
  return has_one_shape(problem) && problem.batch > 1;
}

bool is_strided_batch(const Problem& problem) {
  return is_strided(problem) && problem.batch > 1;
}

bool is_one_product(const Problem& problem) {
  return is_strided(problem) && problem.batch == 1;
}

bool is_inner_product(const Problem& problem) {
  const Variant& variant = problem.variant;
  return lies_packed(problem) && problem.n == 1 && problem.extent('m') == 1 &&
         variant.transa != 'C' && variant.transb != 'C';
}

// The routines for differing sizes are called for these alone. None of them is transposed.
bool are_mixed_doubles(const Problem& problem) {
  return problem.variant.is_mixed && problem.type == Type::kD;
}

// Lists one of the sizes for each group of a mixed call, or for each member.
std::vector<int> sizes_of(const Call& call, int ProductShape::* size, bool of_members = false) {
  std::vector<int> sizes;
  for (const Call& group : *call.steps) {
    sizes.insert(sizes.end(), of_members ? group.count : 1, shape_of(group).*size);
  }
  return sizes;
}

// magma_?gemm_batched passes some sizes on to cuBLAS, and the other is always MAGMA's own kernel.
template <bool OwnKernel>
Run by_magma(const Magma& magma, const Call& whole) {
  const char* routine = OwnKernel ? "magmablas_?gemm_batched" : "magma_?gemm_batched";
  if (!magma.has(whole.type(), routine)) return {};
  return [&magma,
          gemm = magma.library.routine(Magma::symbol(whole.type(), routine))](const Call& call) {
    const ProductShape shape = shape_of(call);
    const Variant& variant = call.problem.variant;
    with_one_and_zero(call.type(), [&](auto one, auto zero) {
      gemm(magma_transpose(variant.transa), magma_transpose(variant.transb), shape.m, shape.n,
           shape.k, one, magma.table(call, Gemm::kA), shape.lda, magma.table(call, Gemm::kB),
           shape.ldb, zero, magma.table(call, Gemm::kC), shape.ldc, call.members(), magma.queue);
    });
  };
}

// This routine takes the largest sizes from its caller, and so need not wait for the device to find
// them. The batch comes before them, as in its definition; some headers have the other order.
Run by_magma_vbatched(const Magma& magma, const Call& whole) {
  static constexpr const char* kRoutine = "magmablas_?gemm_vbatched_max_nocheck";
  if (!magma.has(Type::kD, kRoutine)) return {};
  // The sizes are on the device, with one more element for MAGMA's own use.
  const auto each = [&](int ProductShape::* size) {
    std::vector<int> sizes = sizes_of(whole, size, true);
    sizes.push_back(0);
    return std::shared_ptr<std::byte>(copy_to(magma.libraries.device, sizes));
  };
  return [&magma, m = each(&ProductShape::m), n = each(&ProductShape::n),
          k = each(&ProductShape::k), lda = each(&ProductShape::lda),
          ldb = each(&ProductShape::ldb), ldc = each(&ProductShape::ldc)](const Call& call) {
    constexpr int kMost = kMixedSizes.back();
    magma.call_blas(Type::kD, kRoutine, kMagmaNoTrans, kMagmaNoTrans, m.get(), n.get(), k.get(),
                    1.0, magma.table(call, Gemm::kA), lda.get(), magma.table(call, Gemm::kB),
                    ldb.get(), 0.0, magma.table(call, Gemm::kC), ldc.get(), call.members(), kMost,
                    kMost, kMost);
  };
}

// cuBLAS's routines for one shape take the same arguments up to alpha.
void start_cublas(const Cublas& cublas, const char* stem, const Call& call, auto... rest) {
  const ProductShape shape = shape_of(call);
  const Variant& variant = call.problem.variant;
  cublas.call(call.type(), stem, cuda_transpose(variant.transa), cuda_transpose(variant.transb),
              shape.m, shape.n, shape.k, one_of(call.type()), rest...);
}

void by_cublas_single(const Cublas& cublas, const Call& call) {
  start_cublas(cublas, "gemm_v2", call, call.at(Gemm::kA), call.leading(Gemm::kA),
               call.at(Gemm::kB), call.leading(Gemm::kB), &kZero, call.at(Gemm::kC),
               call.leading(Gemm::kC));
}

void by_cublas_strided(const Cublas& cublas, const Call& call) {
  start_cublas(cublas, "gemmStridedBatched", call, call.at(Gemm::kA), call.leading(Gemm::kA),
               call.step(Gemm::kA), call.at(Gemm::kB), call.leading(Gemm::kB), call.step(Gemm::kB),
               &kZero, call.at(Gemm::kC), call.leading(Gemm::kC), call.step(Gemm::kC),
               call.members());
}

void by_cublas_listed(const Cublas& cublas, const Call& call) {
  start_cublas(cublas, "gemmBatched", call, cublas.table(call, Gemm::kA), call.leading(Gemm::kA),
               cublas.table(call, Gemm::kB), call.leading(Gemm::kB), &kZero,
               cublas.table(call, Gemm::kC), call.leading(Gemm::kC), call.members());
}

// The sweep's batches are so long that their pointer arrays would rival the matrices.
bool suits_cublas_listed(const Problem& problem) {
  return is_batch(problem) && problem.workload != nullptr;
}

// This routine came in cuBLAS 12.5. All its arrays but those of addresses are on the host.
Run by_cublas_grouped(const Cublas& cublas, const Call& whole) {
  if (!cublas.library.has("cublasDgemmGroupedBatched")) return {};
  const auto each = [&](int ProductShape::* size) { return sizes_of(whole, size); };
  std::vector<int> counts(whole.steps->size());
  std::ranges::transform(*whole.steps, counts.begin(), &Call::members);
  return [&cublas, counts, trans = std::vector<int>(counts.size(), kCudaNoTrans),
          ones = std::vector<double>(counts.size(), 1),
          zeros = std::vector<double>(counts.size(), 0), m = each(&ProductShape::m),
          n = each(&ProductShape::n), k = each(&ProductShape::k), lda = each(&ProductShape::lda),
          ldb = each(&ProductShape::ldb), ldc = each(&ProductShape::ldc)](const Call& call) {
    cublas.call(Type::kD, "gemmGroupedBatched", trans.data(), trans.data(), m.data(), n.data(),
                k.data(), ones.data(), cublas.table(call, Gemm::kA), lda.data(),
                cublas.table(call, Gemm::kB), ldb.data(), zeros.data(),
                cublas.table(call, Gemm::kC), ldc.data(), static_cast<int>(counts.size()),
                counts.data());
  };
}

Run by_openblas(const OpenBlas& blas, const Call& whole) {
  return blas.on_threads([gemm = blas.fortran(whole.type(), "gemm")](const Call& call) {
    const ProductShape shape = shape_of(call);
    const Variant& variant = call.problem.variant;
    const void* one = one_of(call.type());
    const auto [a, b, c] = call.arrays(Gemm::kA, Gemm::kB, Gemm::kC);
    for (int64_t i = 0; i < call.count; ++i) {
      gemm(&variant.transa, &variant.transb, &shape.m, &shape.n, &shape.k, one, a[i], &shape.lda,
           b[i], &shape.ldb, &kZero, c[i], &shape.ldc);
    }
  });
}

// NumPy does this with a row and a column.
Run by_openblas_dot(const OpenBlas& blas, const Call& call) {
  return blas.dots(call.type(), false, shape_of(call).k, {Gemm::kA, Gemm::kB, Gemm::kC});
}

template <EigenKernel EigenKernels::* Kernel>
Run by_eigen(const EigenDense& eigen, const Call& call) {
  return eigen.on_threads(call, Kernel, {.a = Gemm::kA, .b = Gemm::kB, .matrices = Gemm::kC});
}

template <bool Prefetch>
void run_libxsmm(Libxsmm::Kernel kernel, const Call& call) {
  const auto [a, b, c] = call.arrays(Gemm::kA, Gemm::kB, Gemm::kC);
  if (c.listed != nullptr) {
    for (int64_t i = 0; i < call.count; ++i) {
      const int64_t next = std::min(i + 1, call.count - 1);
      Prefetch ? kernel(a[i], b[i], c[i], a[next], b[next], c[next]) : kernel(a[i], b[i], c[i]);
    }
    return;
  }
  // A small kernel takes a nanosecond or two, so this loop only adds to pointers in registers.
  const std::byte* next_a = a.first;
  const std::byte* next_b = b.first;
  for (std::byte *next_c = c.first, *const end = c[call.count]; next_c != end; next_c += c.step) {
    Prefetch ? kernel(next_a, next_b, next_c, next_a + a.step, next_b + b.step, next_c + c.step)
             : kernel(next_a, next_b, next_c);
    next_a += a.step;
    next_b += b.step;
  }
}

template <bool Prefetch>
Run by_libxsmm(const Libxsmm& /*library*/, const Call& whole) {
  constexpr int kWidest = 64;  // It is a library for small matrices.
  const ProductShape shape = shape_of(whole);
  const Variant& variant = whole.problem.variant;
  const bool is_transposed = variant.transa != 'N' || variant.transb != 'N';
  if (is_complex(whole.type()) || is_transposed || shape.n > std::max(kWidest, shape.m)) return {};
  const Run work =
      std::bind_front(run_libxsmm<Prefetch>, Libxsmm::kernel(whole.type(), shape, Prefetch));
  return [work](const Call& call) { split_over_threads(call, work); };
}

void describe(Operation& op) {
  op.cases.insert(op.cases.begin() + 1, kShared);
  op.adjust = adjust;
  op.arithmetic = {0, 1};
  op.check = check;
  // MAGMA leaves one product to cuBLAS.
  op.peers = {{by_magma<false>, is_batch, "magma_gemm_batched"},
              {by_magma<true>, is_batch, "magmablas_gemm_batched"},
              {by_magma_vbatched, are_mixed_doubles, "gemm_vbatched"},
              {by_cublas_single, is_one_product, "gemm"},
              {by_cublas_strided, is_strided_batch, "gemmStridedBatched"},
              {by_cublas_listed, suits_cublas_listed, "gemmBatched"},
              {by_cublas_grouped, are_mixed_doubles, "gemmGroupedBatched"},
              {by_openblas, has_one_shape, "gemm"},
              {by_openblas_dot, is_inner_product, "dot"},
              {by_eigen<&EigenKernels::product>, is_plain},
              {by_eigen<&EigenKernels::lazy_product>, is_plain},
              {by_libxsmm<false>, has_one_shape, "kernel"},
              {by_libxsmm<true>, has_one_shape, "prefetching kernel"}};
}

const Registration kRegistration(Gemm::kOperation, describe);

}  // namespace
}  // namespace ream::bench::gemm
