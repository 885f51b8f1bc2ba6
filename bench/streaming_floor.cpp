#include "streaming_floor.hpp"

#include "cpu_threads.hpp"

#if defined(__x86_64__)
#define REAM_WIDEST_VECTORS [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define REAM_WIDEST_VECTORS
#endif

namespace ream::bench {
namespace {

// Every operand is a whole number of these.
using Word [[gnu::may_alias]] = uint32_t;
constexpr int64_t kWordBytes = sizeof(Word);

// The compiler cannot know this value, so it can neither drop a loop nor turn it into a library
// call.
const volatile uint32_t kOpaqueZero = 0;

REAM_WIDEST_VECTORS void combine(Word* to, const Word* left, const Word* right, int64_t count) {
#pragma omp simd
  for (int64_t i = 0; i < count; ++i) to[i] = left[i] ^ right[i];
}

REAM_WIDEST_VECTORS void transfer(Word* to, const Word* from, int64_t count) {
  const uint32_t zero = kOpaqueZero;
#pragma omp simd
  for (int64_t i = 0; i < count; ++i) to[i] = from[i] ^ zero;
}

REAM_WIDEST_VECTORS void poison(Word* to, int64_t count) {
  const uint32_t ones = ~kOpaqueZero;
#pragma omp simd
  for (int64_t i = 0; i < count; ++i) to[i] = ones;
}

REAM_WIDEST_VECTORS void read(const Word* from, int64_t count) {
  uint32_t sum = 0;
  for (int64_t i = 0; i < count; ++i) sum ^= from[i];
  [[maybe_unused]] const volatile uint32_t kept = sum;
}

void stream_packed(const Call& call) {
  const Op op = call.problem.op;
  const int64_t matrix_words = call.count * call.problem.matrix_bytes() / kWordBytes;
  const int64_t pivot_words = call.count * call.problem.n;
  auto* matrices = reinterpret_cast<Word*>(call.matrices());
  auto* vectors = reinterpret_cast<Word*>(call.vectors());
  auto* pivots = reinterpret_cast<Word*>(call.pivots());
  if (op == Op::kGemm) {
    const auto* a = reinterpret_cast<const Word*>(call.a());
    call.problem.layout == Case::kShared
        ? transfer(matrices, a, matrix_words)
        : combine(matrices, a, reinterpret_cast<const Word*>(call.b()), matrix_words);
    return;
  }
  if (op == Op::kLu) {
    transfer(matrices, matrices, matrix_words);
    poison(pivots, pivot_words);
  } else {
    read(matrices, matrix_words);
    transfer(vectors, vectors, matrix_words / call.problem.n);
  }
  op == Op::kLuSolve ? read(pivots, pivot_words)
                     : poison(reinterpret_cast<Word*>(call.info()), call.count);
}

}  // namespace

void stream_operands(const Call& call) {
  Call packed = call;
  if (call.problem.layout == Case::kBatchFirst) packed.problem.layout = Case::kPacked;
  split_over_threads(packed, stream_packed);
}

}  // namespace ream::bench
