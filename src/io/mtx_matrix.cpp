#include "io/mtx_matrix.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace ream::io {
namespace {

// Returns the value that the file's symmetry implies for the entry across the diagonal.
std::complex<double> mirrored(std::complex<double> value, const ream_mtx_header& header) {
  if (header.field != REAM_MTX_COMPLEX) {
    return header.symmetry == REAM_MTX_SKEW_SYMMETRIC ? -value.real() : value.real();
  }
  if (header.symmetry == REAM_MTX_SKEW_SYMMETRIC) return -value;
  return header.symmetry == REAM_MTX_HERMITIAN ? std::conj(value) : value;
}

void add_mirror_images(std::vector<MtxEntry>& entries, const ream_mtx_header& header) {
  const std::size_t stored = entries.size();
  entries.reserve(2 * stored);
  for (std::size_t k = 0; k < stored; ++k) {
    const MtxEntry entry = entries[k];
    if (entry.row == entry.column) continue;
    entries.push_back({entry.column, entry.row, mirrored(entry.value, header)});
  }
}

bool precedes(const MtxEntry& a, const MtxEntry& b) {
  return a.row != b.row ? a.row < b.row : a.column < b.column;
}

// The sort is stable so that duplicates add up in the file's order, and so round alike everywhere
// and in both triangles.
void sort_and_sum_duplicates(std::vector<MtxEntry>& entries) {
  if (!std::ranges::is_sorted(entries, precedes)) {
    std::ranges::stable_sort(entries,
                             [](const MtxEntry& a, const MtxEntry& b) { return precedes(a, b); });
  }
  std::size_t kept = 0;
  for (const MtxEntry& entry : entries) {
    if (kept > 0 && !precedes(entries[kept - 1], entry)) {
      entries[kept - 1].value += entry.value;
    } else {
      entries[kept++] = entry;
    }
  }
  entries.resize(kept);
}

// Returns an element's position in a lower triangle of that order, stored column by column.
std::int64_t packed_position(std::int64_t row, std::int64_t column, std::int64_t order) {
  return column * order - column * (column - 1) / 2 + (row - column);
}

}  // namespace

MtxMatrix::MtxMatrix(const ream_mtx_header& header, std::vector<MtxEntry> entries)
    : header_(header), entries_(std::move(entries)) {
  if (header.symmetry != REAM_MTX_GENERAL) add_mirror_images(entries_, header);
  sort_and_sum_duplicates(entries_);
  header_.entries = std::ssize(entries_);
}

MtxMatrix::MtxMatrix(const ream_mtx_header& header, std::vector<double> numbers)
    : header_(header), numbers_(std::move(numbers)) {
  header_.entries = header.rows * header.columns;
}

MtxEntry MtxMatrix::entry(std::int64_t index) const {
  if (header_.format == REAM_MTX_COORDINATE) return entries_[index];
  const std::int64_t row = index / header_.columns;
  const std::int64_t column = index % header_.columns;
  return {row, column, array_element(row, column)};
}

std::complex<double> MtxMatrix::array_element(std::int64_t row, std::int64_t column) const {
  std::int64_t position = column * header_.rows + row;
  if (header_.symmetry != REAM_MTX_GENERAL) {
    if (row < column) return mirrored(array_element(column, row), header_);
    // A skew-symmetric file leaves out the diagonal, so its triangle is one smaller.
    const int gap = header_.symmetry == REAM_MTX_SKEW_SYMMETRIC ? 1 : 0;
    if (row - gap < column) return 0;
    position = packed_position(row - gap, column, header_.rows - gap);
  }
  if (header_.field != REAM_MTX_COMPLEX) return numbers_[position];
  return {numbers_[2 * position], numbers_[2 * position + 1]};
}

}  // namespace ream::io
