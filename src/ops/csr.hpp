#pragma once

#include <memory>

#include "core/registry.hpp"
#include "cuda/backend.hpp"

// A sparse matrix whose structure has been checked. Only its indexes change after its creation.
struct ream_csr {
  // The values are the caller's, and the indices are the matrix's own packed copies.
  ream::Operand row_start, columns, values;
  std::array<std::shared_ptr<std::byte>, 2> copies{};
  ream::AxisOrder order{};

  ream::CsrPattern pattern{};
  bool is_checked = false;  // unless it was made on a warm-up queue
  std::shared_ptr<ream::cuda::CsrIndexes> indexes = ream::cuda::make_csr_indexes();
};

namespace ream {

using LiveMatrices = Registry<std::shared_ptr<const ream_csr>>;

}  // namespace ream
