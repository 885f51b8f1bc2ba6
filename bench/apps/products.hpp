// Where the members of a workload's products lie, and other ways to ask for the same result.
#pragma once

#include <string>
#include <vector>

#include "workloads.hpp"
#include "workspace.hpp"

namespace ream::bench {

// One operand of each member: evenly spaced, or listed.
struct Places {
  std::byte* first = nullptr;
  int64_t step = 0;  // in elements; 0 if the operand is shared
  std::vector<std::byte*> listed;
};

// Members of one shape.
struct ProductGroup {
  Type type;
  ProductShape shape;
  int64_t count;
  Places a, b, c;

  bool is_strided() const { return c.listed.empty(); }

  std::byte* at(const Places& places, int64_t member) const {
    return is_strided() ? places.first + member * places.step * element_size
                        : places.listed[member];
  }

  int64_t element_size = element_bytes(type);
};

using Products = std::vector<ProductGroup>;

inline bool is_one_product(const Products& products) {
  return products.size() == 1 && products.front().count == 1;
}

// What the peers' routines for differing sizes are called for. None of these is conjugated.
inline bool are_mixed_doubles(const Products& products) {
  return !products.front().is_strided() && products.front().type == Type::kD;
}

// The most that any of the three operands takes.
int64_t array_bytes(Type type, const UniformProducts& work);
int64_t array_bytes(Type type, const MixedProducts& work);

// In the workspace's a, b and matrices.
Products lay_out(Type type, const UniformProducts& work, const Operands& operands);
Products lay_out(Type type, const MixedProducts& work, const Operands& operands);

// Without the padding.
int64_t floor_bytes(const Products& products);

struct ProductForm {
  std::string name;  // empty for the products as they are
  Products products;
};

// The products as they are. Where a is shared and the members' columns follow one another, also one
// product of all the columns, and batches of blocks of them.
std::vector<ProductForm> forms_of(const Products& products);

// With no more than `piece` members in a strided group.
Products in_pieces(const Products& products, int64_t piece);

// Checks a sample of each group's members, or of a lone member's columns, and that c's padding is
// still poisoned.
void check_products(Device& device, const Products& products);

}  // namespace ream::bench
