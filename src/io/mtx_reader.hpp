// The grammar of a Matrix Market file.
#pragma once

#include "io/mtx_matrix.hpp"

namespace ream::io {

// Reads and checks the whole file, in the current floating-point mode. Memory grows with what has
// been read, never with what the size line promises.
MtxMatrix read_mtx(const char* path);

}  // namespace ream::io
