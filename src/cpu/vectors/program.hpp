#pragma once

#include "core/vector_problems.hpp"
#include "cpu/panel.hpp"
#include "cpu/vectors/steps.hpp"
#include "cpu/vectors/walk.hpp"

namespace ream::cpu {

// Contiguous runs of this length are worth using in place, one at a time.
inline constexpr std::int64_t kLongAxis = 128;

// A formula as one thread's list of steps. Nodes that are the same for every element are computed
// once, here. The others share as few blocks of scratch as their lifetimes allow.
class Program {
 public:
  explicit Program(const ElementwiseProblem& problem);

  // Computes elements [first, last).
  void run(std::int64_t first, std::int64_t last);

 private:
  // A node, or the copy that takes an input or a constant result to the output.
  struct Entry {
    alignas(64) std::array<std::byte, kCellBytes> cell;
    Source source;
    Sources arguments;
    StepKernel kernel;
    std::byte* block;
    Entry* next_step;
    Entry* next_free;
    std::int32_t slot;
    formula::NodeId last_use;
  };

  // An array that is read or written block by block.
  struct Stream {
    Walk walk;
    std::byte* data;
    Entry* entry;
  };

  void add_input(Entry& entry, const Input& input);
  void add_step(Entry& entry, const StepKind& kind);
  void add_operation(formula::NodeId id);
  void take_slot(Entry& entry);
  void place_blocks();
  void choose_lengths();

  std::int64_t length_at(std::int64_t position, std::int64_t last) const;
  static void open(const Stream& input, std::int64_t position, std::int64_t count);
  void run_block(std::int64_t position, std::int64_t count);

  std::span<Stream> inputs() { return {reinterpret_cast<Stream*>(streams_.data()), input_count_}; }

  Scratch entry_scratch_{Slot::kA};
  Scratch block_scratch_{Slot::kB};
  const ElementwiseProblem& problem_;
  Entry* entries_;
  Entry* first_step_ = nullptr;
  Entry* last_step_ = nullptr;
  Entry* free_ = nullptr;  // entries whose slots may be taken
  std::int32_t slots_ = 0;
  bool ends_with_axis_ = false;  // whether a block stops where the fastest axis does
  std::int64_t block_length_ = 0;
  Walk out_;
  Source out_source_{};
  std::size_t input_count_ = 0;
  // This is left unset, since clearing it would be much of a small call.
  alignas(Stream) std::array<std::byte, sizeof(Stream) * formula::kMaxInputs> streams_;
};

}  // namespace ream::cpu
