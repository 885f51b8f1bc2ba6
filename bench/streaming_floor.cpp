#include "streaming_floor.hpp"

#include "cpu_threads.hpp"
#include "operation.hpp"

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

// One loop, over operands whose members have one size. Any of them may be missing.
struct Loop {
  const Operand& first() const { return to.use != Use::kAbsent ? to : left; }

  // Moves `count` words, from `offset` bytes into each operand.
  void run(int64_t offset, int64_t count) const {
    const auto at = [offset](const Operand& operand) {
      return reinterpret_cast<Word*>(operand.data + offset);
    };
    if (to.use == Use::kAbsent) {
      read(at(left), count);
    } else if (left.use == Use::kAbsent) {
      poison(at(to), count);
    } else if (right.use == Use::kAbsent) {
      transfer(at(to), at(left), count);
    } else {
      combine(at(to), at(left), at(right), count);
    }
  }

  Operand to, left, right;
};

// Each output is written in one loop with the reading of up to two inputs of its shape and type,
// among which it may be itself. Other inputs are only read, and those loops come first.
std::vector<Loop> loops_for(const Call& call) {
  std::vector<Operand> inputs;
  std::ranges::copy_if(call.operands, std::back_inserter(inputs), [](const Operand& operand) {
    return operand.use == Use::kRead && !operand.is_shared;
  });
  const auto take_input_like = [&](const Operand& output) {
    const auto found = std::ranges::find_if(inputs, [&](const Operand& input) {
      return input.rank == output.rank && input.extents == output.extents &&
             input.type == output.type;
    });
    if (found == inputs.end()) return Operand();
    Operand input = std::move(*found);
    inputs.erase(found);
    return input;
  };
  std::vector<Loop> loops;
  for (const Operand& output : call.operands) {
    if (!output.is_written()) continue;
    // What a matrix operation updates must keep its values, so nothing is combined with it.
    const bool stays = output.is_read() && !call.problem.op->is_vector;
    const Operand left = stays ? Operand() : take_input_like(output);
    const Operand right = output.is_read() ? output : take_input_like(output);
    loops.push_back(left.use == Use::kAbsent ? Loop{output, right, {}} : Loop{output, left, right});
  }
  for (size_t i = inputs.size(); i-- > 0;) loops.insert(loops.begin(), Loop{{}, inputs[i], {}});
  return loops;
}

// Members are taken as packed, since the order of the bytes does not matter here.
Run stream_members(const Call& call, int64_t (Operand::*moved_bytes)() const) {
  return [loops = loops_for(call), moved_bytes](const Call& whole) {
    split_over_threads(whole.count, [&](int64_t first, int64_t end) {
      for (const Loop& loop : loops) {
        const int64_t offset = (whole.first + first) * loop.first().member_bytes();
        loop.run(offset, (end - first) * (loop.first().*moved_bytes)() / kWordBytes);
      }
    });
  };
}

// Operands of different sizes advance together, as they do in a kernel: by this many words of the
// largest at a time, and the others in proportion.
constexpr int64_t kStepWords = 1024;

// An operand's words, dealt out to the steps in whole cache lines.
class Stream {
 public:
  Stream(const Operand& operand, int64_t batch, int64_t steps)
      : array_(reinterpret_cast<Word*>(operand.data)),
        words_(operand.bytes(batch) / kWordBytes),
        words_a_step_(static_cast<double>(words_) / static_cast<double>(steps)),
        steps_(steps) {}

  Word* at(int64_t step) const { return array_ + start(step); }
  int64_t count(int64_t step) const { return start(step + 1) - start(step); }

  int64_t start(int64_t step) const {
    constexpr int64_t kLineWords = 16;
    if (step == steps_) return words_;
    return static_cast<int64_t>(static_cast<double>(step) * words_a_step_) & -kLineWords;
  }

 private:
  Word* array_;
  int64_t words_;
  double words_a_step_;
  int64_t steps_;
};

int64_t steps_for(const Call& call) {
  return call.count * call.largest_member_bytes() / (kStepWords * kWordBytes) + 1;
}

Run stream_elementwise(const Call& call) {
  const int64_t steps = steps_for(call);
  std::vector<std::pair<Loop, Stream>> loops;
  for (const Loop& loop : loops_for(call)) {
    loops.emplace_back(loop, Stream(loop.first(), call.count, steps));
  }
  return [loops, steps](const Call& /*whole*/) {
    split_over_threads(steps, [&](int64_t first, int64_t end) {
      for (int64_t i = first; i < end; ++i) {
        for (const auto& [loop, stream] : loops) {
          if (stream.count(i) > 0) loop.run(stream.start(i) * kWordBytes, stream.count(i));
        }
      }
    });
  };
}

// The first two inputs are read in one loop as far as both go, which is faster than in turns.
void read_step(const std::vector<Stream>& inputs, int64_t i) {
  const int64_t both = inputs.size() > 1 ? std::min(inputs[0].count(i), inputs[1].count(i)) : 0;
  if (both > 0) read_both(inputs[0].at(i), inputs[1].at(i), both);
  for (size_t k = 0; k < inputs.size(); ++k) {
    const int64_t done = k < 2 ? both : 0;
    if (inputs[k].count(i) > done) read(inputs[k].at(i) + done, inputs[k].count(i) - done);
  }
}

}  // namespace

Run prepare_floor(const Call& call) {
  const Operation& op = *call.problem.op;
  if (op.floor != nullptr) return op.floor(call);
  return op.is_vector ? stream_elementwise(call) : stream_members(call, &Operand::needed_bytes);
}

Run stream_whole_members(const Call& call) {
  return stream_members(call, &Operand::member_bytes);
}

Run stream_sums(const Call& call, const std::vector<int>& inputs) {
  const int64_t steps = steps_for(call);
  std::vector<Stream> streams;
  streams.reserve(inputs.size());
  for (const int input : inputs) streams.emplace_back(call.operands.at(input), call.count, steps);
  return [streams, steps, result = Stream(call.result(), call.count, steps)](const Call& /*all*/) {
    split_over_threads(steps, [&](int64_t first, int64_t end) {
      for (int64_t i = first; i < end; ++i) {
        read_step(streams, i);
        if (result.count(i) > 0) poison(result.at(i), result.count(i));
      }
    });
  };
}

}  // namespace ream::bench
