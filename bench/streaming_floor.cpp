#include "streaming_floor.hpp"

#include <algorithm>
#include <vector>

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

REAM_WIDEST_VECTORS void read_both(const Word* left, const Word* right, int64_t count) {
  uint32_t sum = 0;
  for (int64_t i = 0; i < count; ++i) sum ^= left[i] ^ right[i];
  [[maybe_unused]] const volatile uint32_t kept = sum;
}

// Moves `member_bytes` of each matrix.
void stream_packed(const Call& call, int64_t member_bytes) {
  const auto words = [](const std::byte* array) {
    return reinterpret_cast<Word*>(const_cast<std::byte*>(array));
  };
  const Op op = call.problem.op;
  const int64_t matrix_words = call.count * member_bytes / kWordBytes;
  const int64_t vector_words = call.count * call.problem.vector_bytes() / kWordBytes;
  const int64_t pivot_words = call.count * call.problem.n;
  Word* matrices = words(call.matrices());
  Word* vectors = words(call.vectors());
  switch (op) {
    case Op::kGemm:
      call.problem.layout == Case::kShared
          ? transfer(matrices, words(call.a()), matrix_words)
          : combine(matrices, words(call.a()), words(call.b()), matrix_words);
      return;
    case Op::kGemv:
      read(words(call.a()), matrix_words);
      transfer(vectors, words(call.x()), vector_words);
      return;
    case Op::kLu:
    case Op::kCholesky:
    case Op::kInv:
      transfer(op == Op::kInv ? words(call.inverses()) : matrices, matrices, matrix_words);
      break;
    case Op::kLuSolve:
    case Op::kSolve:
    case Op::kTrsm:
      read(matrices, matrix_words);
      transfer(vectors, vectors, vector_words);
      break;
  }
  if (op == Op::kLu) poison(words(call.pivots()), pivot_words);
  if (op == Op::kLuSolve) read(words(call.pivots()), pivot_words);
  if (op != Op::kLuSolve && op != Op::kTrsm) poison(words(call.info()), call.count);
}

void stream_as_packed(Call call, int64_t member_bytes) {
  if (call.problem.layout == Case::kBatchFirst) call.problem.layout = Case::kPacked;
  split_over_threads(call, [member_bytes](const Call& part) { stream_packed(part, member_bytes); });
}

// Operands of different sizes advance together, as they do in a kernel: by this many words of the
// largest at a time, and the others in proportion.
constexpr int64_t kStepWords = 1024;

// An operand's words, dealt out to the steps in whole cache lines.
class Stream {
 public:
  Stream(const std::byte* array, int64_t bytes, int64_t steps)
      : array_(reinterpret_cast<Word*>(const_cast<std::byte*>(array))),
        words_(bytes / kWordBytes),
        words_a_step_(static_cast<double>(words_) / static_cast<double>(steps)),
        steps_(steps) {}

  Word* at(int64_t step) const { return array_ + start(step); }
  int64_t count(int64_t step) const { return start(step + 1) - start(step); }

 private:
  int64_t start(int64_t step) const {
    constexpr int64_t kLineWords = 16;
    if (step == steps_) return words_;
    return static_cast<int64_t>(static_cast<double>(step) * words_a_step_) & -kLineWords;
  }

  Word* array_;
  int64_t words_;
  double words_a_step_;
  int64_t steps_;
};

void stream_elementwise(const VectorCall& call, int64_t steps) {
  const VectorProblem& problem = call.problem;
  const bool in_place = problem.op == VectorOp::kScal || problem.op == VectorOp::kAxpy;
  const Stream alpha(call.alpha, in_place ? problem.batch * element_bytes(problem.type) : 0, steps);
  const Stream x(call.first, problem.vector_bytes(), steps);
  const Stream y(in_place ? call.result : call.second, problem.vector_bytes(), steps);
  const Stream result(call.result, problem.vector_bytes(), steps);
  split_over_threads(steps, [&](int64_t first, int64_t end) {
    for (int64_t i = first; i < end; ++i) {
      if (alpha.count(i) > 0) read(alpha.at(i), alpha.count(i));
      problem.op == VectorOp::kScal ? transfer(result.at(i), y.at(i), result.count(i))
                                    : combine(result.at(i), x.at(i), y.at(i), result.count(i));
    }
  });
}

// The two largest inputs are read in one loop as far as both go, which is faster than in turns.
void stream_sums(const VectorCall& call, int64_t first_bytes, int64_t steps) {
  const VectorProblem& problem = call.problem;
  std::vector<Stream> inputs{{call.first, first_bytes, steps}};
  if (problem.op == VectorOp::kSpmv) {
    inputs.emplace_back(call.columns, problem.entries * problem.index_bytes(), steps);
    inputs.emplace_back(call.row_start, (problem.n + 1) * problem.index_bytes(), steps);
  }
  inputs.emplace_back(call.second, problem.op == VectorOp::kNrm2 ? 0 : problem.vector_bytes(),
                      steps);
  const Stream result(call.result, problem.result_bytes(), steps);
  split_over_threads(steps, [&](int64_t first, int64_t end) {
    for (int64_t i = first; i < end; ++i) {
      const int64_t both = std::min(inputs[0].count(i), inputs[1].count(i));
      if (both > 0) read_both(inputs[0].at(i), inputs[1].at(i), both);
      for (size_t k = 0; k < inputs.size(); ++k) {
        const int64_t done = k < 2 ? both : 0;
        if (inputs[k].count(i) > done) read(inputs[k].at(i) + done, inputs[k].count(i) - done);
      }
      if (result.count(i) > 0) poison(result.at(i), result.count(i));
    }
  });
}

}  // namespace

void stream_operands(const Call& call) {
  const Problem& problem = call.problem;
  stream_as_packed(call,
                   problem.is_triangular() ? problem.triangle_bytes() : problem.matrix_bytes());
}

void stream_whole_operands(const Call& call) {
  stream_as_packed(call, call.problem.matrix_bytes());
}

void stream_operands(const VectorCall& call) {
  const int64_t bytes = std::max(call.problem.vector_bytes(), call.problem.values_bytes());
  const int64_t steps = bytes / (kStepWords * kWordBytes) + 1;
  if (call.problem.reduces() || call.problem.op == VectorOp::kSpmv) {
    stream_sums(call, bytes, steps);
  } else {
    stream_elementwise(call, steps);
  }
}

}  // namespace ream::bench
