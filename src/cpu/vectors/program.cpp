#include "cpu/vectors/program.hpp"

#include <cstring>

#include "core/integers.hpp"
#include "cpu/simd/vector_kernels.hpp"

namespace ream::cpu {
namespace {

using formula::Node;
using formula::NodeId;

constexpr std::int64_t kVaries = -1;
constexpr std::int32_t kNoSlot = -1;

// The blocks of a usual formula fit Scratch's stack, and so the first-level cache.
constexpr std::int64_t kAllBlocksBytes = 16 * 1024;
// Shorter blocks spend more on entering steps, and from 4 KiB on, memory idles between them.
constexpr std::int64_t kBlockBytes = 1536;

void fill(std::byte* elements, int element_bytes, std::int64_t bytes, const std::byte* element) {
  with_element_bytes(element_bytes, [&]<int kBytes>() {
    std::array<std::byte, kBytes> value;
    std::memcpy(value.data(), element, kBytes);
    for (std::int64_t i = 0; i < bytes; i += kBytes) std::memcpy(elements + i, &value, kBytes);
  });
}

void fill_cell(std::byte* cell, int element_bytes, const std::byte* element) {
  fill(cell, element_bytes, kCellBytes, element);
}

void fill_cell(std::byte* cell, Dtype type, Scalar value) {
  with_floating_type(type, [&]<class T>() {
    std::fill_n(reinterpret_cast<T*>(cell), kCellBytes / sizeof(T), narrow<T>(value));
  });
}

std::span<const NodeId> arguments_of(const Node& node) {
  return std::span(node.arguments).first(formula::arity_of(node.op));
}

}  // namespace

Program::Program(const ElementwiseProblem& problem)
    : problem_(problem),
      entries_(entry_scratch_.get<Entry>(std::ssize(problem.formula) + 1)),
      out_(problem.batch, problem.out.batch_stride, size_of(problem.out.type)) {
  const auto count = static_cast<NodeId>(problem.formula.size());
  for (NodeId id = 0; id < count; ++id) {
    for (const NodeId argument : arguments_of(problem.formula[id])) {
      entries_[argument].last_use = id;
    }
  }
  for (NodeId id = 0; id < count; ++id) {
    const Node& node = problem.formula[id];
    Entry& entry = entries_[id];
    entry.source = {entry.cell.data(), 0};
    entry.slot = kNoSlot;
    if (node.op == Op::kInput) {
      add_input(entry, problem.inputs[node.input()]);
    } else if (node.op == Op::kConstant) {
      fill_cell(entry.cell.data(), node.type, node.value());
    } else {
      add_operation(id);
    }
  }
  if (last_step_ == nullptr) {
    const Dtype type = problem.out.type;
    entries_[count].arguments = {&entries_[count - 1].source};
    add_step(entries_[count], {Op::kConvert, type, type, type});
  }
  place_blocks();
  choose_lengths();
}

// Every input is opened before the first step runs, so it cannot take over a step's slot.
void Program::add_input(Entry& entry, const Input& input) {
  const Matrices& array = input.array;
  if (input.is_value()) {
    fill_cell(entry.cell.data(), array.type, input.value);
  } else if (array.is_shared()) {
    fill_cell(entry.cell.data(), size_of(array.type), array.data);
  } else {
    entry.source.mask = kVaries;
    entry.slot = slots_++;
    new (streams_.data() + sizeof(Stream) * input_count_++)
        Stream{{problem_.batch, array.batch_stride, size_of(array.type)}, array.data, &entry};
  }
}

void Program::add_step(Entry& entry, const StepKind& kind) {
  const StepKernel vector = vector_step(kind);
  entry.kernel = vector != nullptr ? vector : plain_step(kind);
  entry.source.mask = kVaries;
  entry.next_step = nullptr;
  (last_step_ == nullptr ? first_step_ : last_step_->next_step) = &entry;
  last_step_ = &entry;
  take_slot(entry);
}

void Program::add_operation(NodeId id) {
  const Node& node = problem_.formula[id];
  const std::span<const NodeId> arguments = arguments_of(node);
  Entry& entry = entries_[id];
  entry.arguments.fill(&out_source_);
  bool varies = false;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    entry.arguments[i] = &entries_[arguments[i]].source;
    varies = varies || entry.arguments[i]->mask == kVaries;
  }
  const StepKind kind{node.op, node.type, problem_.formula[arguments[0]].type,
                      problem_.formula[arguments[arguments.size() > 1 ? 1 : 0]].type,
                      node.function};
  if (!varies) {
    // This takes the kernel that an array would get, so that one argument always has one result.
    const StepKernel vector = vector_step(kind);
    std::array<Scalar, kGroup> results;
    auto* const bytes = reinterpret_cast<std::byte*>(results.data());
    vector != nullptr ? vector(entry.arguments, bytes, kGroup)
                      : plain_step(kind)(entry.arguments, bytes, 1);
    fill_cell(entry.cell.data(), size_of(node.type), bytes);
    return;
  }
  // The arguments' slots are freed afterwards, since a wider result would overrun its own argument.
  add_step(entry, kind);
  for (const NodeId argument : arguments) {
    Entry& used = entries_[argument];
    if (used.last_use != id || used.slot == kNoSlot) continue;
    used.last_use = 0;
    used.next_free = std::exchange(free_, &used);
  }
}

void Program::take_slot(Entry& entry) {
  entry.slot = free_ == nullptr ? slots_++ : std::exchange(free_, free_->next_free)->slot;
}

void Program::place_blocks() {
  constexpr std::int64_t kPadding = 64;
  static_assert(kPadding >= Walk::kOverrun);
  int widest = sizeof(float);
  for (const Node& node : problem_.formula) widest = std::max(widest, size_of(node.type));
  const std::int64_t room = std::min(kBlockBytes, kAllBlocksBytes / slots_ - kPadding);
  block_length_ = std::max(room / widest / kGroup, std::int64_t{1}) * kGroup;
  const std::int64_t slot_bytes = block_length_ * widest + kPadding;
  auto* const blocks = block_scratch_.get<std::byte>(slots_ * slot_bytes);
  for (const Stream& input : inputs()) input.entry->block = blocks + input.entry->slot * slot_bytes;
  for (Entry* step = first_step_; step != nullptr; step = step->next_step) {
    step->source.data = step->block = blocks + step->slot * slot_bytes;
    if (step->arguments[1] != &out_source_) continue;
    for (const Stream& input : inputs()) {
      if (&input.entry->source != step->arguments[0]) step->arguments[2] = &input.entry->source;
    }
  }
}

void Program::choose_lengths() {
  const auto any_array = [&](const auto& test) {
    return test(out_) || std::ranges::any_of(inputs(), test, &Stream::walk);
  };
  ends_with_axis_ = problem_.batch.extent[0] >= kLongAxis && any_array([](const Walk& walk) {
                      return walk.stride() == walk.element_bytes() && !walk.is_contiguous();
                    });
  // A single step on contiguous runs needs its blocks only for the last few elements.
  const auto is_gathered = [&](const Walk& walk) {
    return ends_with_axis_ ? walk.stride() != walk.element_bytes() : !walk.is_contiguous();
  };
  if (first_step_ == last_step_ && !any_array(is_gathered)) block_length_ = problem_.batch.count;
}

// Works on whole groups, or on the few elements that are left after them.
std::int64_t Program::length_at(std::int64_t position, std::int64_t last) const {
  std::int64_t length = std::min(block_length_, last - position);
  const std::int64_t axis = problem_.batch.extent[0];
  if (ends_with_axis_) length = std::min(length, axis - position % axis);
  return length < kGroup ? length : length / kGroup * kGroup;
}

void Program::open(const Stream& input, std::int64_t position, std::int64_t count) {
  Entry& entry = *input.entry;
  const int element_bytes = input.walk.element_bytes();
  const Walk::Run run = input.walk.run_at(position);
  if (run.length >= count && count >= kGroup && input.walk.stride() == element_bytes) {
    entry.source = {input.data + run.offset, kVaries};
  } else if (run.length >= count && input.walk.stride() == 0) {
    fill_cell(entry.cell.data(), element_bytes, input.data + run.offset);
    entry.source = {entry.cell.data(), 0};
  } else {
    input.walk.gather(input.data, position, count, entry.block);
    // Lanes past the end repeat an element, since leftovers might be slow to compute on.
    fill(entry.block + count * element_bytes, element_bytes, (kGroup - count) * element_bytes,
         entry.block);
    entry.source = {entry.block, kVaries};
  }
}

void Program::run_block(std::int64_t position, std::int64_t count) {
  for (const Stream& input : inputs()) open(input, position, count);
  const Walk::Run run = out_.run_at(position);
  out_source_ = {problem_.out.data + run.offset, kVaries};
  const std::int64_t padded = std::max(count, kGroup);
  const Entry* step = first_step_;
  for (; step != last_step_; step = step->next_step) {
    step->kernel(step->arguments, step->block, padded);
  }
  if (run.length >= count && count >= kGroup && out_.stride() == out_.element_bytes()) {
    step->kernel(step->arguments, problem_.out.data + run.offset, count);
  } else {
    step->kernel(step->arguments, step->block, padded);
    out_.scatter(step->block, position, count, problem_.out.data);
  }
}

void Program::run(std::int64_t first, std::int64_t last) {
  const bool is_in_place = std::ranges::any_of(
      inputs(), [&](const Stream& input) { return input.data == problem_.out.data; });
  for (std::int64_t position = first; position < last;) {
    const std::int64_t count = length_at(position, last);
    position += count;
    // To compute a few elements again is quicker than to gather the last ones into a group.
    const bool overlaps = count < kGroup && position - first >= kGroup && !is_in_place;
    const std::int64_t length = overlaps ? kGroup : count;
    run_block(position - length, length);
  }
}

}  // namespace ream::cpu
