// A correct call of each routine, with views that a test can spoil one at a time.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/array.hpp"

namespace ream::test {

struct Operand {
  std::string name;
  bool is_output;
  bool is_optional;
  Array array;
  ream_view view;
  bool passed = true;  // else the call gets a null pointer
};

inline constexpr std::array kRoutines{"ream_gemm", "ream_lu", "ream_lu_solve", "ream_solve",
                                      "ream_copy"};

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
  std::string routine_;
  std::vector<Operand> operands_;
};

// `status` is as expected, and the message starts with the routine and has `culprit` as a word.
testing::AssertionResult is_error(ream_status status, ream_status expected,
                                  const std::string& routine, std::string_view culprit);

}  // namespace ream::test
