#include "product_tables.hpp"

namespace ream::bench {
namespace {

Buffer table_of(Device& device, const Products& products, Places ProductGroup::* operand) {
  std::vector<std::byte*> addresses;
  for (const ProductGroup& group : products) {
    for (int64_t i = 0; i < group.count; ++i) addresses.push_back(group.at(group.*operand, i));
  }
  return copy_to(device, addresses);
}

}  // namespace

ProductTables::ProductTables(Device& device, const Products& products)
    : firsts_{0},
      a_(table_of(device, products, &ProductGroup::a)),
      b_(table_of(device, products, &ProductGroup::b)),
      c_(table_of(device, products, &ProductGroup::c)) {
  for (const ProductGroup& group : products) firsts_.push_back(firsts_.back() + group.count);
}

ProductTables::Start ProductTables::of_group(size_t group) const {
  const size_t offset = firsts_[group] * sizeof(void*);
  return {a_.get() + offset, b_.get() + offset, c_.get() + offset};
}

}  // namespace ream::bench
