// What a row of the vector, formula and sparse operations computes.
#pragma once

#include "problem.hpp"

namespace ream::bench {

enum class VectorOp { kScal, kAxpy, kHadamard, kDot, kNrm2, kEval, kSpmv };
enum class VectorCase {
  kLong,
  kPacked,
  kBatchFirst,
  kPerMember,
  kStencil7,  // the cases of spmv, from here on
  kStencil27,
  kPowerRandom,
  kPowerLocal,
  kStencil7Transposed,
  kPowerTransposed,
  kStencil7Int64,
  kSharedPattern
};

// As spelled on the command line and in the JSON, in the enumerators' order.
inline constexpr std::array<std::string_view, 7> kVectorOpNames{"scal", "axpy", "hadamard", "dot",
                                                                "nrm2", "eval", "spmv"};
inline constexpr std::array<std::string_view, 12> kVectorCaseNames{
    "long",         "packed",      "batch_first", "per_member", "stencil7",     "stencil27",
    "power_random", "power_local", "stencil7_t",  "power_t",    "stencil7_i64", "shared_pattern"};

std::string name(VectorOp op);
std::string name(VectorCase layout);

bool has_case(VectorOp op, VectorCase layout);

// Whether the case is a batch of vectors whose length the user chooses.
bool takes_length(VectorCase layout);

struct VectorRequest {
  VectorOp op;
  VectorCase layout;
  Type type;
  int length;     // where the case takes one
  int64_t bytes;  // the least size of each operand, or of a matrix's columns and values together
};

// A batch of vectors of length n, and for spmv of n x n matrices.
struct VectorProblem {
  VectorOp op;
  VectorCase layout;
  Type type;
  int64_t n;
  int64_t batch;
  int64_t entries = 0;  // of one sparse matrix

  bool reduces() const { return op == VectorOp::kDot || op == VectorOp::kNrm2; }
  bool transposed() const;
  int64_t index_bytes() const;

  int64_t vector_bytes() const { return n * batch * element_bytes(type); }
  int64_t values_bytes() const { return entries * batch * element_bytes(type); }

  // In elements.
  int64_t element_stride() const { return layout == VectorCase::kBatchFirst ? batch : 1; }
  int64_t member_stride() const { return layout == VectorCase::kBatchFirst ? 1 : n; }

  Type result_type() const;
  int64_t result_count() const { return reduces() ? batch : n * batch; }
  int64_t result_bytes() const { return result_count() * element_bytes(result_type()); }

  // Each input read once and each output written once.
  int64_t floor_bytes() const;
};

// As in "daxpy", "zdotc" and "dznrm2".
std::string blas_name(const VectorProblem& problem);

}  // namespace ream::bench
