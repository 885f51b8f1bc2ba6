// A constant takes the precision of the term that it meets, which means is combined with. So a part
// of a formula that is made of constants alone is built in both precisions, and the first term with
// a precision of its own chooses between them. The builder drops the other version in the end.
#pragma once

#include <algorithm>

#include "language/formula/terms.hpp"

namespace ream::formula {

// A part of a formula that has been read, and whose precision may not be known yet.
struct Part {
  // One version is used if the part meets a single, and the other if it meets a double. They differ
  // only if the part is open.
  Term as_single;
  Term as_double;
  // An open part has no precision of its own.
  bool is_open = false;
  // If a constant in the part is outside the range of a single, this is its column, and else 0.
  std::size_t column_beyond_single = 0;
};

class Precisions {
 public:
  explicit Precisions(Builder& builder)
      : singles_(builder, Dtype::kFloat32), doubles_(builder, Dtype::kFloat64) {}

  Part input(int index, Dtype type) { return closed(doubles_.input(index, type)); }
  Part as_double(const Token& at, const Part& x) {
    return closed(doubles_.to_double(at, x.as_double));
  }
  Part number(int single_index, int double_index, Dtype type);
  Part literal(const Token& number);
  Part truth(bool value) { return closed(singles_.truth(value)); }

  // Applies operation(terms, x, y) to two parts that meet. The result is open if both are.
  template <class Operation>
  Part meet(const Part& x, const Part& y, const Operation& operation) {
    if (x.is_open && y.is_open) {
      const Term as_double = operation(doubles_, x.as_double, y.as_double);
      return {.as_single = operation(singles_, x.as_single, y.as_single),
              .as_double = as_double,
              .is_open = true,
              .column_beyond_single = std::max(x.column_beyond_single, y.column_beyond_single)};
    }
    if (is_double(x) || is_double(y)) return closed(operation(doubles_, x.as_double, y.as_double));
    return closed(operation(singles_, single_of(x), single_of(y)));
  }

  // Applies operation(terms, x). The result is open if x is.
  template <class Operation>
  Part apply(const Part& x, const Operation& operation) {
    return meet(x, x,
                [&](Terms& terms, Term term, Term /*same*/) { return operation(terms, term); });
  }

  Part compare(const Token& at, const Part& x, const Part& y);

  // Returns the node of the whole formula. If that is still open, it takes the precision of out.
  NodeId result(const Token& at, const Part& x, Dtype out);

 private:
  static Part closed(Term term) { return {.as_single = term, .as_double = term}; }
  static Term single_of(const Part& x);
  bool is_double(const Part& x) const;

  Terms singles_;
  Terms doubles_;
};

}  // namespace ream::formula
