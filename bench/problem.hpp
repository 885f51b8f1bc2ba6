// What one row of the benchmark computes, and how its operands lie in memory.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace ream::bench {

enum class Op { kGemm, kLu, kLuSolve, kSolve, kInv, kCholesky, kGemv, kTrsm };
enum class Case { kPacked, kShared, kBatchFirst, kCached, kSingle };  // the last two lie packed
enum class Type { kS, kD, kC, kZ };

// As spelled on the command line and in the JSON, in the enumerators' order.
inline constexpr std::array<std::string_view, 8> kOpNames{"gemm", "lu",       "lu_solve", "solve",
                                                          "inv",  "cholesky", "gemv",     "trsm"};
inline constexpr std::array<std::string_view, 5> kCaseNames{"packed", "shared", "batch_first",
                                                            "cached", "single"};
inline constexpr std::array<std::string_view, 4> kTypeNames{"s", "d", "c", "z"};

inline constexpr int64_t kMegabyte = int64_t{1} << 20;
inline constexpr int64_t kIndexBytes = sizeof(int32_t);

// The small sizes, for each of which Ream compiles a kernel, end here.
inline constexpr int kLargestCompiledSize = 32;

std::string name(Op op);
std::string name(Case layout);
std::string name(Type type);

bool is_complex(Type type);
bool is_single(Type type);
int64_t element_bytes(Type type);

// In bytes. A matrix's elements are numbered down its columns.
struct Strides {
  int64_t element;
  int64_t member;
};

// A batch of n x n matrices, with one right-hand side each where the operation takes any. The
// inverse is out of place, and cholesky and trsm (from the left) use the lower triangle.
struct Problem {
  Op op;
  Case layout;
  Type type;
  int n;
  int64_t batch;

  int64_t vector_bytes() const { return n * element_bytes(type); }
  int64_t matrix_bytes() const { return n * vector_bytes(); }
  int64_t triangle_bytes() const { return (n + 1) * vector_bytes() / 2; }

  bool is_triangular() const { return op == Op::kCholesky || op == Op::kTrsm; }

  Strides matrix_strides() const;
  Strides b_strides() const;  // of gemm's b, which may be shared
  Strides vector_strides() const;
  Strides pivot_strides() const;

  // One member's part of the working set: of all its operands together.
  int64_t member_bytes() const;

  // Each input read once and each output written once.
  int64_t floor_bytes() const;

  Problem with(Op other) const { return {other, layout, type, n, batch}; }

  bool operator==(const Problem&) const = default;
};

}  // namespace ream::bench
