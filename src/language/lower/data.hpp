// What an expression is while it is lowered.
#pragma once

#include <memory>

#include "language/build/emitter.hpp"
#include "language/syntax/declarations.hpp"

namespace ream::language {

struct DataType {
  bool operator==(const DataType&) const = default;

  bool is(Category wanted) const { return category == wanted; }
  bool is_floating() const { return is(Category::kReal) || is(Category::kComplex); }
  bool is_number() const { return is_floating() || is(Category::kInteger); }
  DataType as(Category other) const { return {other, bytes}; }

  // Returns the type of its values, or of each part. A string is a number that stands for its text.
  Type part() const {
    if (is(Category::kLogical)) return Type::kBool;
    if (is_floating()) return bytes == 4 ? Type::kFloat32 : Type::kFloat64;
    return bytes == 8 ? Type::kInt64 : Type::kInt32;
  }

  std::string name() const {
    if (is(Category::kCharacter)) return bytes == 1 ? "character" : "a constant of bits";
    constexpr std::array kNames{"integer", "real", "complex", "logical"};
    return concat(kNames.at(static_cast<std::size_t>(category)), '(', bytes, ')');
  }

  Category category = Category::kInteger;
  int bytes = 4;  // This is its kind.
};

// A constant such as z'ff' has this type, until it meets an integer or is converted to one.
inline constexpr DataType kBitsType{Category::kCharacter, 8};

struct Scalar {
  DataType type;
  ValueId re = kNone;  // This is the whole value, unless it is complex.
  ValueId im = kNone;
};

// An array is a recipe for its elements, so that a whole expression becomes the body of one loop. A
// scalar has rank 0. Extents and indices are kInt32, and indices count from 0.
struct Array {
  int rank() const { return static_cast<int>(extents.size()); }
  Scalar scalar() const { return element({}); }

  DataType type;
  Indices extents;
  std::function<Scalar(const Indices&)> element;

  // These are for a variable or a part of one.
  VariableId variable = kNone;
  std::function<Place(const Indices&)> place;
  bool is_strided = false;  // Each index moves one subscript, by a fixed step.
  bool has_vector_subscript = false;
  bool is_transposed = false;  // It reads a variable in place, but is an expression.
  const char* why_read_only = "is not a variable";  // This is null if it can be assigned to.

  Indices lower;  // A whole array has its lower bounds here, and otherwise they are 1.
  // An array element can stand for the rest of its array, when it is an argument.
  std::shared_ptr<const Array> parent;
  Indices in_parent;

  bool is_absent = false;  // It is an optional argument that was not given.
  bool has_eye = false;    // It is an integer that comes from eye().
};

}  // namespace ream::language
