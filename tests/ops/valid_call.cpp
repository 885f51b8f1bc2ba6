#include "ops/valid_call.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <utility>

namespace ream::test {
namespace {

bool has_word(std::string_view text, std::string_view word) {
  const auto is_letter = [text](size_t at) {
    return at < text.size() && std::isalnum(text[at]) != 0;
  };
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if (!is_letter(at - 1) && !is_letter(at + word.size())) return true;
  }
  return false;
}

}  // namespace

testing::AssertionResult is_error(ream_status status, ream_status expected,
                                  const std::string& routine, std::string_view culprit) {
  if (status == REAM_SUCCESS) return testing::AssertionFailure() << routine << " succeeded";
  const std::string message = ream_error_message();
  if (status == expected && message.starts_with(routine + ":") && has_word(message, culprit)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "wanted status " << expected << " naming " << culprit
                                     << ", but got " << status << ": " << message;
}

ValidCall::ValidCall(std::string routine, Place place, ream_type type, int64_t n)
    : routine_(std::move(routine)) {
  // With room to spare, so that a view which is moved to an operand's end meets no third one.
  const int64_t bytes = 2 * kMembers * n * n * size_of(type) + 4096;
  Random random(type);
  const auto add = [&](const std::string& name, bool is_output, const Shape& core) {
    const bool integer = name == "ipiv" || name == "info";
    const Values values = integer ? Values({kMembers}, core, 1) : random.uniform({kMembers}, core);
    const Array array(place, integer ? REAM_INT32 : type, values, Layout::kColumnMajor,
                      allocate(place, bytes));
    operands_.push_back({name, is_output, name == "x" || name == "info", array, array.view()});
  };
  if (routine_ == "ream_copy") {
    add("from", false, {n, n});
    add("to", true, {n, n});
    return;
  }
  add("a", routine_ == "ream_lu", {n, n});
  if (routine_.starts_with("ream_lu")) add("ipiv", routine_ == "ream_lu", {n});
  if (routine_ != "ream_lu") {
    add("b", false, {n, n});
    add(routine_ == "ream_gemm" ? "c" : "x", true, {n, n});
  }
  if (routine_ == "ream_lu" || routine_ == "ream_solve") add("info", true, {});
}

Operand& ValidCall::operator[](std::string_view name) {
  const auto found = std::ranges::find(operands_, name, &Operand::name);
  if (found == operands_.end()) throw std::logic_error("no such operand");
  return *found;
}

std::vector<std::string> ValidCall::names() const {
  std::vector<std::string> all(operands_.size());
  std::ranges::transform(operands_, all.begin(), &Operand::name);
  return all;
}

ream_status ValidCall::operator()() const {
  const auto nth = [this](size_t i) { return operands_[i].passed ? &operands_[i].view : nullptr; };
  if (routine_ == "ream_gemm") {
    return ream_gemm(trans, REAM_NO_TRANS, nullptr, nth(0), nth(1), nullptr, nth(2), &options);
  }
  if (routine_ == "ream_lu") return ream_lu(nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_copy") return ream_copy(nth(0), nth(1), &options);
  return (routine_ == "ream_solve" ? ream_solve : ream_lu_solve)(trans, nth(0), nth(1), nth(2),
                                                                 nth(3), &options);
}

testing::AssertionResult ValidCall::is_refused(ream_status expected,
                                               std::string_view culprit) const {
  auto result = is_error((*this)(), expected, routine_, culprit);
  for (const Operand& operand : operands_) {
    if (!operand.array.unchanged()) {
      return testing::AssertionFailure() << routine_ << " wrote to " << operand.name;
    }
  }
  return result;
}

}  // namespace ream::test
