// The matrix of a Matrix Market file, in memory proportional to the file.
#pragma once

#include <complex>
#include <cstdint>
#include <vector>

#include "ream/ream.h"

namespace ream::io {

// Indices count from 0.
struct MtxEntry {
  std::int64_t row = 0;
  std::int64_t column = 0;
  std::complex<double> value;
};

// Shows either format as one list of entries, sorted by row and then column, with symmetry expanded
// and duplicates summed. Stored zeros are entries, as is every element of an array file.
class MtxMatrix {
 public:
  // Takes a coordinate file's entries, in the file's order.
  MtxMatrix(const ream_mtx_header& header, std::vector<MtxEntry> entries);

  // Takes an array file's numbers, in the file's order. A complex value is two numbers.
  MtxMatrix(const ream_mtx_header& header, std::vector<double> numbers);

  const ream_mtx_header& header() const { return header_; }
  MtxEntry entry(std::int64_t index) const;

 private:
  std::complex<double> array_element(std::int64_t row, std::int64_t column) const;

  ream_mtx_header header_;
  std::vector<MtxEntry> entries_;
  std::vector<double> numbers_;
};

// Reads and checks the whole file, in the current floating-point mode. Memory grows with what has
// been read, never with what the size line promises.
MtxMatrix read_mtx(const char* path);

}  // namespace ream::io
