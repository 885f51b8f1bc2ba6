#include <vector>

#include "ops/copy.hpp"

namespace ream {
namespace {

// Bounds the host memory that writing takes, however large the array is.
constexpr std::int64_t kBlockElements = std::int64_t{1} << 18;

// An array of rank 1 as a matrix of one row, which has the same elements in row-major order.
ream_view as_matrix(const Operand& array) {
  const int last = array.rank - 1;
  return {.data = array.data,
          .type = static_cast<ream_type>(array.type),
          .rank = 2,
          .extent = {last == 1 ? array.extent[0] : 1, array.extent[last]},
          .stride = {last == 1 ? array.stride[0] : 0, array.stride[last]}};
}

// The buffer takes the block's axis order, so that a packed array goes over in one plain copy.
void write_block(const Operand& block, std::byte* buffer, const Producer& produce,
                 std::int64_t index) {
  const auto packed =
      std::abs(block.stride[0]) < std::abs(block.stride[1]) ? ream_column_major : ream_row_major;
  const ream_view staged =
      packed(buffer, static_cast<ream_type>(block.type), 2, block.extent.data());
  for (std::int64_t row = 0; row < staged.extent[0]; ++row) {
    for (std::int64_t column = 0; column < staged.extent[1]; ++column) {
      produce(buffer + row * staged.stride[0] + column * staged.stride[1], index++);
    }
  }
  copy(check_view("the file's matrix", &staged), block);
}

}  // namespace

// A block is some whole rows, or else part of one row, so the order stays row-major.
void write_array(const Operand& array, const Producer& produce) {
  if (array.count == 0) return;
  const ream_view whole = as_matrix(array);
  const std::int64_t width = std::min(whole.extent[1], kBlockElements);
  const std::int64_t height = std::min(whole.extent[0], kBlockElements / width);
  std::vector<std::byte> buffer(height * width * size_of(array.type));
  for (std::int64_t row = 0; row < whole.extent[0]; row += height) {
    for (std::int64_t column = 0; column < whole.extent[1]; column += width) {
      ream_view block = whole;
      block.data = array.data + row * whole.stride[0] + column * whole.stride[1];
      block.extent[0] = std::min(height, whole.extent[0] - row);
      block.extent[1] = std::min(width, whole.extent[1] - column);
      write_block(check_view(array.name, &block), buffer.data(), produce,
                  row * whole.extent[1] + column);
    }
  }
}

}  // namespace ream
