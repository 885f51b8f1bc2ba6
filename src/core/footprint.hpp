// The bytes that a list of matrices covers, for checks of overlap that cost a warm call nothing.
#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "core/operand.hpp"

namespace ream {

// A member of a batch object. Kernels read these too. A stride is 0 along an axis of extent 1.
struct ListedMatrix {
  std::byte* data = nullptr;
  std::int32_t rows = 0;
  std::int32_t cols = 0;
  std::int64_t row_stride = 0;
  std::int64_t col_stride = 0;
};

class Footprint {
 public:
  Footprint(std::span<const ListedMatrix> members, int element_bytes);

  // Whether two elements of the list have a byte in common.
  bool meets_itself() const { return meets_itself_; }

  bool meets(const Footprint& other) const;

  // This takes time for each stretch that lies between the array's first element and its last.
  bool meets(const Operand& array) const;

 private:
  struct Stretch {
    std::uintptr_t begin, end;
  };

  static void add_stretches(const ListedMatrix& member, int element_bytes,
                            std::vector<Stretch>& stretches);

  std::vector<Stretch> stretches_;  // ascending, with gaps between them
  bool meets_itself_ = false;
  std::uint64_t number_;
  // The numbers of the latest others that were found not to meet this one.
  mutable std::array<std::atomic<std::uint64_t>, 16> cleared_{};
  mutable std::atomic<std::size_t> comparisons_{0};
};

// As the functions of overlap.hpp, where either operand is a batch object.
void check_no_listed_overlap(const Operand& output, const Operand& other);
void check_no_listed_self_overlap(const Operand& output);

}  // namespace ream
