// What a sparse matrix keeps on a GPU. Each part is made once, and then only read.
#pragma once

#include <list>

#include "cuda/runtime/session.hpp"
#include "cuda/sparse/pattern.hpp"

namespace ream::cuda {

struct SparseTiles {
  kernel::Tiling tiling{};
  bool splits_a_row = false;
  Buffer starts;
};

// A pattern or its transpose, cut into tiles.
struct SparseIndex {
  kernel::Pattern pattern{};
  SparseTiles tiles;
  Buffer starts, columns, positions;  // Only a transpose has these.
  SparseTiles bands;                  // Only a transpose with scattered entries has the rest.
  kernel::Bands band_entries{};
  Buffer band_memory;
};

class CsrIndexes {
 public:
  CsrIndexes() = default;
  CsrIndexes(const CsrIndexes&) = delete;
  CsrIndexes& operator=(const CsrIndexes&) = delete;
  ~CsrIndexes();

  // Returns the index for the session's context. The first call makes it, and waits for the stream.
  // That of the transpose depends on the type of the values.
  const SparseIndex& get(Session& session, const CsrPattern& pattern,
                         std::optional<Dtype> transposed);

 private:
  struct Entry {
    Context* context = nullptr;
    bool transposed = false;
    std::mutex making;  // Each entry has a lock, so products that use another do not wait.
    std::unique_ptr<SparseIndex> index;
  };

  Entry& entry_for(Context& context, bool transposed);

  std::mutex mutex_;
  std::list<Entry> entries_;
};

}  // namespace ream::cuda
