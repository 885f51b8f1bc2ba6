// Fortran's operators and conversions on scalars. docs/routines.md fixes the roundings.
#pragma once

#include "language/lower/context.hpp"

namespace ream::language {

// Returns the type in which two numbers are combined.
DataType common_type(DataType x, DataType y);

// Returns a number in any type of number.
Scalar number(Context& context, double value, DataType type);
Scalar logical(const Context& context, ValueId value);
// Returns a kInt32 as an integer of this kind, or of the default one.
Scalar integer(Context& context, ValueId value, std::optional<DataType> type = {});

// Converts between numbers, or between logicals. A real that no integer can hold fails the member.
Scalar convert(Context& context, Scalar x, DataType to);
Scalar choose(Context& context, ValueId condition, Scalar yes, Scalar no);

// These take any numbers.
Scalar negate(Context& context, Scalar x);
Scalar add(Context& context, Scalar x, Scalar y);
Scalar subtract(Context& context, Scalar x, Scalar y);
Scalar multiply(Context& context, Scalar x, Scalar y);
Scalar divide(Context& context, Scalar x, Scalar y);
Scalar power(Context& context, Scalar x, Scalar y);
Scalar conjugate(Context& context, Scalar x);
ValueId are_equal(Context& context, Scalar x, Scalar y);

// Returns a b + c as a matrix product rounds it. All three have one type.
Scalar multiply_add(Context& context, Scalar a, Scalar b, Scalar c);

// Returns the quotient of two integers of one type, or with kRemainder what is left.
ValueId divide_integers(Context& context, Op op, ValueId x, ValueId y);

// Applies a function of one argument to a real or a complex number. These two are in functions.cpp.
Scalar apply_function(Context& context, Function function, Scalar x);
Scalar square_root(Context& context, Scalar x);

// These check the types, and apply the operator that the token is.
Scalar apply_prefix(Context& context, const Token& symbol, Scalar x);
Scalar apply_operator(Context& context, const Token& symbol, Scalar x, Scalar y);

}  // namespace ream::language
