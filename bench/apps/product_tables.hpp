// The addresses of all members' a, b and c on the device, one group after another.
#pragma once

#include "products.hpp"

namespace ream::bench {

class ProductTables {
 public:
  struct Start {
    void* a;
    void* b;
    void* c;
  };

  ProductTables(Device& device, const Products& products);

  Start of_group(size_t group) const;

 private:
  std::vector<int64_t> firsts_;
  std::shared_ptr<std::byte> a_, b_, c_;
};

}  // namespace ream::bench
