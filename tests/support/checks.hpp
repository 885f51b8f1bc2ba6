// Whole checks of one call, for EXPECT_TRUE. Each runs the operation and holds it to its error
// bound. Up to size 32 the result must also have the bits that the CPU gives for packed arrays.
#pragma once

#include <gtest/gtest.h>

#include "support/run.hpp"

namespace ream::test {

inline constexpr int64_t kLargestOwnSize = 32;

// From here on, every GPU leaves LU and solves of a few matrices of any type to its vendor.
inline constexpr int64_t kVendorSize = 257;

bool has_own_size(const Values& a);

// Packed, on the CPU.
Arrangement baseline(const Arrangement& how);

// Throws unless the bits are the same.
void require_same(const Values& actual, const Values& expected, const std::string& what);

// An operand's name and shape, after a space.
std::string describe(const char* name, const Values& values, ream_transpose trans = REAM_NO_TRANS);

// Fails if `check` throws, with the call, the arrangement and the reason.
testing::AssertionResult passes(const Arrangement& how, const std::string& call,
                                const std::function<void()>& check);

// Whether this thread's latest error message has the text.
testing::AssertionResult message_has(const std::string& text);

testing::AssertionResult same_bits(const Values& actual, const Values& expected);
testing::AssertionResult same_bits(const Factors& actual, const Factors& expected);

testing::AssertionResult gemm_is_right(const Arrangement& how, const Product& product);

// Pivots and info must be LAPACK's too, except a complex matrix's pivots from a GPU's vendor.
testing::AssertionResult lu_is_right(const Arrangement& how, const Values& a);

// From LAPACK's factors of system.a.
testing::AssertionResult lu_solve_is_right(const Arrangement& how, const System& system);

testing::AssertionResult solve_is_right(const Arrangement& how, const System& system);

// All four, on a batch of random matrices of size n with a vector each.
testing::AssertionResult all_are_right(const Arrangement& how, int64_t n, const Shape& batch);

}  // namespace ream::test
