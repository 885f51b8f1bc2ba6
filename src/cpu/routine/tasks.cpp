// The tasks that go through their lanes one at a time.
#include "cpu/routine/plan.hpp"

namespace ream::cpu::interpreter {
namespace {

constexpr int kIndexBytes = sizeof(std::int32_t);

using LaneArray = std::array<std::byte, std::size_t{kMostMembers} * kWordBytes>;

// Calls body(cell, offset) for the cells that hold the members, and their offsets in a LaneArray.
template <class Body>
void for_each_cell(const TypedOperand& operand, const Machine& machine, const Body& body) {
  constexpr int kPiece = 16;  // Every cell is made of these, and a constant size needs no call.
  std::byte* cell = machine.view.at(operand.place);
  const int bytes = machine.count * bytes_of(operand.type);
  for (int offset = 0; offset < bytes; offset += machine.cell_bytes, cell += machine.view.pitch) {
    for (int i = 0; i < machine.cell_bytes; i += kPiece)
      body(std::span<std::byte, kPiece>(cell + i, kPiece), offset + i);
  }
}

void unpack(const TypedOperand& from, const Machine& machine, int count, std::byte* to) {
  const std::byte* const word = machine.view.at(from.place);
  if (from.has_cells) {
    for_each_cell(from, machine, [&](auto piece, int offset) {
      std::memcpy(to + offset, piece.data(), piece.size());
    });
  } else if (from.type == Type::kBool) {
    const auto bits = read<Mask>(word);
    for (int i = 0; i < count; ++i) write(to + i * kWordBytes, 0 - (bits >> i & 1));
  } else {
    with_type(from.type, [&]<class T>() {
      const auto value = read<T>(word);
      for (int i = 0; i < count; ++i) write(to + i * sizeof(T), value);
    });
  }
}

void run(const ElementwiseTask& task, Machine& machine) {
  std::array<LaneArray, 3> arguments;
  LaneArray out{};
  const bool varies = task.out.has_cells || task.out.type == Type::kBool;
  const int count = varies ? machine.count : 1;
  for (std::size_t i = 0; i < task.arguments.size(); ++i)
    unpack(task.arguments[i], machine, count, arguments[i].data());
  task.kernel(out.data(), arguments[0].data(), arguments[1].data(), arguments[2].data(), count,
              machine.view.mask(task.mask));
  std::byte* const word = machine.view.at(task.out.place);
  if (task.out.has_cells) {
    for_each_cell(task.out, machine, [&](auto piece, int offset) {
      std::memcpy(piece.data(), &out[offset], piece.size());
    });
  } else if (varies) {
    Mask bits = 0;
    for (int i = 0; i < count; ++i) bits |= read<Mask>(&out[i * kWordBytes]) & Mask{1} << i;
    write(word, bits);
  } else {
    std::memcpy(word, out.data(), kWordBytes);
  }
}

void run(const IndexedTask& task, Machine& machine) {
  const View view = machine.view;
  const int bytes = bytes_of(task.array.type);
  const std::ptrdiff_t unit = task.array.has_cells ? machine.cell_bytes : bytes;
  std::byte* const array = view.at(task.array.place);
  std::byte* const value = view.at(task.value.place);
  std::byte* const scalars = view.at(task.scalars);
  for_each_lane(view.mask(task.mask), [&](int lane) {
    std::byte* to = task.value.has_cells ? machine.lane_of(value, lane, bytes) : value;
    std::byte* from =
        array + unit * read<std::int32_t>(machine.lane_of(scalars, lane, kIndexBytes));
    if (task.array.has_cells) from = machine.lane_of(from, lane, bytes);
    if (task.is_store) std::swap(to, from);
    if (task.array.type == Type::kBool) {
      const Mask bit = Mask{1} << lane;
      write(to, (read<Mask>(to) & ~bit) | (read<Mask>(from) & bit));
    } else {
      bytes == kWordBytes ? write(to, read<std::int64_t>(from))
                          : write(to, read<std::int32_t>(from));
    }
  });
}

void run(const FirstLaneTask& task, Machine& machine) {
  const View view = machine.view;
  const int lane = std::countr_zero(view.mask(task.mask));
  write(view.at(task.out),
        read<std::int32_t>(machine.lane_of(view.at(task.from), lane, kIndexBytes)));
}

}  // namespace

void run_task(std::int64_t index, Machine& machine) {
  std::visit([&](const auto& task) { run(task, machine); }, machine.plan.tasks[index]);
}

void note_failures(Mask lanes, std::int64_t site, Machine& machine) {
  std::byte* const failed = machine.view.words + kFailedWord;
  write(failed, read<Mask>(failed) | lanes);
  for_each_lane(lanes, [&](int lane) { machine.failures[lane] = static_cast<std::int32_t>(site); });
}

}  // namespace ream::cpu::interpreter
