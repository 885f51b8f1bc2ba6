// A correct call of each routine, with views that a test can spoil one at a time.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/fixture.hpp"
#include "support/sparse.hpp"

namespace ream::test {

struct Operand {
  std::string name;
  bool is_output;
  bool is_optional;
  Array array;
  ream_view view;
  bool passed = true;  // else the call gets a null pointer
};

using Routines = std::span<const char* const>;

inline constexpr std::array kRoutines{
    "ream_gemm",           "ream_lu",   "ream_lu_solve", "ream_solve",   "ream_copy",
    "ream_gemv",           "ream_inv",  "ream_det",      "ream_slogdet", "ream_cholesky",
    "ream_cholesky_solve", "ream_trsm", "ream_scal",     "ream_axpy",    "ream_hadamard",
    "ream_fill",           "ream_eval", "ream_dot",      "ream_nrm2",    "ream_spmv"};
inline constexpr Routines kDenseRoutines = Routines(kRoutines).first(12);
inline constexpr Routines kVectorRoutines = Routines(kRoutines).subspan(kDenseRoutines.size());

// A member is an n x n array, or in ream_spmv a vector as long. alpha and beta are per member.
class ValidCall {
 public:
  static constexpr int64_t kMembers = 6;

  ValidCall(std::string routine, Place place, ream_type type, int64_t n = 4);

  Operand& operator[](std::string_view name);
  std::vector<std::string> names() const;
  ream_status operator()() const;

  // The call gives this status and a message with the routine and `culprit`, and writes nothing.
  testing::AssertionResult is_refused(ream_status expected, std::string_view culprit) const;

  ream_transpose trans = REAM_NO_TRANS;
  ream_options options = REAM_OPTIONS_INIT;

 private:
  struct Matrix {
    CsrArrays arrays;
    Csr handle;
  };

  void add_vectors(Place place, ream_type type, int64_t n, int64_t bytes);
  const ream_view* nth(size_t position) const;
  ream_status call_on_vectors() const;

  std::string routine_;
  std::vector<Operand> operands_;
  std::shared_ptr<Matrix> matrix_;
};

// Spoils each operand of each routine in turn, save those for which `spoil` returns false.
void expect_refused(const Target& target, Routines routines, ream_status expected,
                    const std::function<bool(Operand&)>& spoil);

// `status` is as expected, and the message starts with the routine and has `culprit` as a word.
testing::AssertionResult is_error(ream_status status, ream_status expected,
                                  const std::string& routine, std::string_view culprit);

}  // namespace ream::test
