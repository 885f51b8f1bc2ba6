// What a batch object knows about its members. Nothing here changes after it is made.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/footprint.hpp"

namespace ream {

// The members' rows, or their columns. Equal lists are one object, so a call compares two of any
// length at once.
class Sizes {
 public:
  explicit Sizes(std::int64_t all) : most_(all) {}
  explicit Sizes(std::vector<std::int32_t> each);

  std::int64_t most() const { return most_; }
  bool vary() const { return each_ != nullptr; }

  bool operator==(const Sizes&) const = default;

  // Returns words such as "member 3 has 4 against 5", or nothing if neither varies.
  std::string first_difference(const Sizes& other, int index_base) const;

 private:
  std::int64_t most_ = 0;
  std::shared_ptr<const std::vector<std::int32_t>> each_;
};

struct MemberTable {
  MemberTable(std::vector<ListedMatrix> listed, Dtype element_type);

  std::vector<ListedMatrix> members;
  Dtype type;
  Sizes rows, cols;
  Footprint footprint;
  bool is_uniform = true;               // the members differ in nothing but their addresses
  std::intptr_t address_bits = 0;       // the union of all addresses, and of strides that differ
  std::optional<std::int64_t> spacing;  // the bytes to each next member, if those are all alike
  std::vector<std::int64_t> offsets;    // the bytes from the first member, if uniform but uneven
  std::int64_t elements = 0;
  std::int32_t longest_diagonal = 0;
};

}  // namespace ream
