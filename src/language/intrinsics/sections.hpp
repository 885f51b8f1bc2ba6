#pragma once

#include "language/lower/context.hpp"

namespace ream::language {

// Returns a matrix as a part of its variable, if it has constant extents and steps, starts at the
// same place for every member, and is surely in bounds.
std::optional<routine::Section> section_of(Context& context, const Array& matrix);

// Returns a vector as a matrix of one column or one row. A matrix stays as it is.
Array as_matrix(Context& context, const Array& array, bool is_column);
// Returns a matrix of one column or one row as a vector.
Array as_vector(Context& context, const Array& matrix, bool is_column);

}  // namespace ream::language
