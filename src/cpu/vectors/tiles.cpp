#include "cpu/vectors/tiles.hpp"

#include "core/integers.hpp"
#include "cpu/simd/instruction_set.hpp"
#include "cpu/simd/prefetcher.hpp"
#include "cpu/threads.hpp"
#include "cpu/transposition.hpp"
#include "cpu/vectors/program.hpp"

namespace ream::cpu {
namespace {

bool is_contiguous_along(const Matrices& array, int axis) {
  return array.batch_stride[axis] == size_of(array.type);
}

// Returns the first later axis along which some input is contiguous, or 0. An input that is shared
// along the first axis has no need of it.
int crossing_axis(const ElementwiseProblem& problem) {
  for (int axis = 1; axis < problem.batch.rank; ++axis) {
    for (const Input& input : problem.inputs) {
      if (is_contiguous_along(input.array, axis) && input.array.batch_stride[0] != 0) return axis;
    }
  }
  return 0;
}

// Memory takes long runs best. So this moves a few of the array's lines at a time, and those whole.
void transpose_back(const Transposition& inwards, int element_bytes) {
  constexpr std::int64_t kLeastBytes = 4 << 10;
  const std::int64_t line_bytes = inwards.cols * element_bytes;
  const std::int64_t step = round_up(ceil_div(kLeastBytes, line_bytes), kGroup / 2);
  for (std::int64_t member = 0; member < inwards.members; ++member) {
    std::byte* const scratch = inwards.to + member * inwards.to_member;
    for (std::int64_t row = 0; row < inwards.rows; row += step) {
      std::byte* const array = inwards.from + member * inwards.from_member + row * inwards.from_row;
      for (std::int64_t later = step; later < 2 * step && line_bytes < inwards.from_row; ++later) {
        for (std::int64_t i = 0; i < line_bytes; i += Prefetcher::kLineBytes) {
          prefetch_at<2>(array, later * inwards.from_row + i);
        }
      }
      transpose({scratch + row * element_bytes, array, inwards.cols,
                 std::min(step, inwards.rows - row), inwards.to_col, inwards.from_row},
                element_bytes);
    }
  }
}

// A tile is some lines, which follow each other `across`. They run `along` one axis, and if that is
// short, `onward` along another.
class Tiling {
 public:
  explicit Tiling(const ElementwiseProblem& problem)
      : problem_(problem), across_(crossing_axis(problem)), tiles_(problem.batch) {
    // The fewer arrays are transposed the better, and then the longer the lines.
    const auto merit = [&] { return std::pair(-turned_bytes(), problem.batch.extent[along_]); };
    const auto as_they_are = merit();
    std::swap(along_, across_);
    if (merit() <= as_they_are) std::swap(along_, across_);
    choose_size();
    tiles_.count = 1;
    for (int axis = 0; axis < tiles_.rank; ++axis) {
      tiles_.extent[axis] = ceil_div(tiles_.extent[axis], size_[axis]);
      tiles_.count *= tiles_.extent[axis];
    }
  }

  std::int64_t count() const { return tiles_.count; }

  void run(std::int64_t first, std::int64_t last) const {
    Scratch scratch(Slot::kC);
    auto* const room = scratch.get<std::byte>(turned_bytes() * room_elements());
    for (std::int64_t tile = first; tile < last; ++tile) run_tile(tile, room);
  }

 private:
  bool is_turned(const Matrices& array) const {
    return is_contiguous_along(array, across_) && array.batch_stride[along_] != 0;
  }

  template <class Term>
  std::int64_t sum_over_arrays(const Term& term) const {
    std::int64_t sum = term(problem_.out);
    for (const Input& input : problem_.inputs) sum += term(input.array);
    return sum;
  }

  std::int64_t turned_bytes() const {
    return sum_over_arrays(
        [&](const Matrices& array) { return is_turned(array) ? size_of(array.type) : 0; });
  }

  bool continues_lines(int axis) const {
    const auto breaks = [&](const Matrices& array) {
      return !is_turned(array) &&
             array.batch_stride[axis] != array.batch_stride[along_] * problem_.batch.extent[along_];
    };
    return axis != along_ && axis != across_ && sum_over_arrays(breaks) == 0;
  }

  // A tile takes much of the second cache, so that its runs in every array are long.
  void choose_size() {
    constexpr std::int64_t kTileBytes = 256 << 10;
    constexpr std::int64_t kLines = 64;
    const Axes& extent = problem_.batch.extent;
    const std::int64_t elements =
        kTileBytes / std::max<std::int64_t>(turned_bytes(), sizeof(float));
    const auto even_part = [&](int axis, std::int64_t most, std::int64_t unit) {
      const std::int64_t parts = ceil_div(extent[axis], std::max(most, unit));
      return std::min(extent[axis], round_up(ceil_div(extent[axis], parts), unit));
    };
    const std::int64_t longest =
        elements / (extent[across_] < 2 * kLines ? extent[across_] : kLines);
    size_.fill(1);
    size_[along_] = even_part(along_, longest, kGroup);
    for (int axis = 0; axis < tiles_.rank && !onward_ && 2 * extent[along_] <= longest; ++axis) {
      if (!continues_lines(axis)) continue;
      onward_ = axis;
      size_[axis] = even_part(axis, longest / extent[along_], 1);
    }
    size_[across_] = even_part(across_, elements / length_of(size_), kGroup);
  }

  std::int64_t length_of(const Axes& size) const {
    return size[along_] * (onward_ ? size[*onward_] : 1);
  }

  // Long lines are an odd number of groups apart in scratch, so that they fall in different sets of
  // the cache. Short ones have no gaps, and so count as one.
  static std::int64_t pitch_of(std::int64_t length) {
    return length < kLongAxis ? length : (ceil_div(length, kGroup) | 1) * kGroup;
  }
  std::int64_t room_elements() const {
    return round_up(pitch_of(length_of(size_)) * size_[across_], kGroup);
  }

  // Makes the array a tile. If that is in scratch, this takes its room and returns the way there.
  std::optional<Transposition> cut(Matrices& array, const Axes& corner, const Axes& size,
                                   std::byte*& room) const {
    constexpr std::int64_t kRowsAhead = 16;
    const bool turns = is_turned(array);
    const Axes stride = array.batch_stride;
    for (int axis = 0; axis < tiles_.rank; ++axis) array.data += corner[axis] * stride[axis];
    array.batch_stride = {stride[along_], stride[across_]};
    if (!turns) return {};
    const std::int64_t element = size_of(array.type);
    array.batch_stride = {element, pitch_of(length_of(size)) * element};
    std::byte* const scratch = std::exchange(room, room + element * room_elements());
    return Transposition{.from = std::exchange(array.data, scratch),
                         .to = scratch,
                         .rows = size[along_],
                         .cols = size[across_],
                         .from_row = stride[along_],
                         .to_col = array.batch_stride[1],
                         .ahead = kRowsAhead * stride[along_],
                         .members = length_of(size) / size[along_],
                         .from_member = stride[onward_.value_or(0)],
                         .to_member = size[along_] * element};
  }

  void run_tile(std::int64_t tile, std::byte* room) const {
    Axes corner{};
    Axes size{};
    for (int axis = 0; axis < tiles_.rank; ++axis) {
      corner[axis] = tile % tiles_.extent[axis] * size_[axis];
      size[axis] = std::min(size_[axis], problem_.batch.extent[axis] - corner[axis]);
      tile /= tiles_.extent[axis];
    }
    const std::int64_t length = length_of(size);
    std::array<Input, formula::kMaxInputs> inputs;
    ElementwiseProblem part{
        {.rank = 2, .extent = {length, size[across_]}, .count = length * size[across_]},
        problem_.out,
        std::span(inputs).first(problem_.inputs.size()),
        problem_.formula};
    for (std::size_t i = 0; i < part.inputs.size(); ++i) {
      Matrices& array = (inputs[i] = problem_.inputs[i]).array;
      if (const auto inwards = cut(array, corner, size, room))
        transpose(*inwards, size_of(array.type));
    }
    const std::optional<Transposition> inwards = cut(part.out, corner, size, room);
    Program(part).run(0, part.batch.count);
    if (inwards) transpose_back(*inwards, size_of(part.out.type));
  }

  const ElementwiseProblem& problem_;
  int along_ = 0;
  int across_;
  std::optional<int> onward_;
  Axes size_{};
  Batch tiles_;
};

}  // namespace

bool suits_tiles(const ElementwiseProblem& problem) {
  // A smaller plane is gathered in the time that it takes to start a tile.
  constexpr std::int64_t kLeastPlane = 512;
  const int axis = crossing_axis(problem);
  return axis != 0 && problem.batch.extent[0] * problem.batch.extent[axis] >= kLeastPlane &&
         uses_simd();
}

Outcome run_in_tiles(const ElementwiseProblem& problem, double work) {
  const Tiling tiling(problem);
  const auto body = [&](std::int64_t first, std::int64_t last) {
    tiling.run(first, last);
    return Outcome{};
  };
  const auto elements = static_cast<double>(ceil_div(problem.batch.count, tiling.count()));
  return run_stream(tiling.count(), work * elements, RangeTask(body));
}

}  // namespace ream::cpu
