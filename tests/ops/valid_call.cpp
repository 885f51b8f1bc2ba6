#include "ops/valid_call.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <stdexcept>
#include <utility>

#include "support/special_matrices.hpp"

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

// In the order of the call, which ends with the output.
const std::vector<std::string>* vector_operands(const std::string& routine) {
  static const std::map<std::string, std::vector<std::string>> all{
      {"ream_scal", {"alpha", "x"}},      {"ream_axpy", {"alpha", "x", "y"}},
      {"ream_hadamard", {"x", "y", "z"}}, {"ream_fill", {"alpha", "x"}},
      {"ream_eval", {"a", "b", "out"}},   {"ream_dot", {"x", "y", "r"}},
      {"ream_nrm2", {"x", "r"}},          {"ream_spmv", {"alpha", "x", "beta", "y"}}};
  const auto found = all.find(routine);
  return found == all.end() ? nullptr : &found->second;
}

struct DenseOperand {
  std::string name;
  int axes;  // of a member
  bool is_output = false;
};

const std::vector<DenseOperand>& dense_operands(const std::string& routine) {
  const DenseOperand a{"a", 2};
  const DenseOperand b{"b", 2};
  const DenseOperand x{"x", 2, true};
  const DenseOperand info{"info", 0, true};
  static const std::map<std::string, std::vector<DenseOperand>> all{
      {"ream_gemm", {a, b, {"c", 2, true}}},
      {"ream_gemv", {a, {"x", 1}, {"y", 1, true}}},
      {"ream_lu", {{"a", 2, true}, {"ipiv", 1, true}, info}},
      {"ream_lu_solve", {a, {"ipiv", 1}, b, x}},
      {"ream_solve", {a, b, x, info}},
      {"ream_inv", {a, x, info}},
      {"ream_det", {a, {"d", 0, true}}},
      {"ream_slogdet", {a, {"sign", 0, true}, {"logabs", 0, true}}},
      {"ream_cholesky", {{"a", 2, true}, info}},
      {"ream_cholesky_solve", {a, b, x}},
      {"ream_trsm", {a, b, x}},
      {"ream_copy", {{"from", 2}, {"to", 2, true}}}};
  return all.at(routine);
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
  if (vector_operands(routine_) != nullptr) {
    add_vectors(place, type, n, bytes);
    return;
  }
  for (const auto& [name, axes, is_output] : dense_operands(routine_)) {
    const bool integer = name == "ipiv" || name == "info";
    const Shape core(axes, n);
    const Values values = integer ? Values({kMembers}, core, 1)
                          : routine_ == "ream_cholesky"
                              ? positive_definite(random, type, {kMembers}, n)
                              : random.uniform({kMembers}, core);
    const Array array(place,
                      integer            ? REAM_INT32
                      : name == "logabs" ? real_type(type)
                                         : type,
                      values, Layout::kColumnMajor, allocate(place, bytes));
    operands_.push_back(
        {name, is_output, (name == "x" && is_output) || name == "info", array, array.view()});
  }
}

void ValidCall::add_vectors(Place place, ream_type type, int64_t n, int64_t bytes) {
  Random random(type);
  const std::vector<std::string>& all = *vector_operands(routine_);
  const bool sparse = routine_ == "ream_spmv";
  const Shape member = sparse ? Shape{n * n} : Shape{n, n};
  for (const std::string& name : all) {
    const bool is_factor = name == "alpha" || name == "beta";
    const Array array(place, name == "r" && routine_ == "ream_nrm2" ? real_type(type) : type,
                      random.uniform({kMembers}, is_factor || name == "r" ? Shape{} : member),
                      Layout::kColumnMajor, allocate(place, bytes));
    operands_.push_back({name, name == all.back(), sparse && is_factor, array, array.view()});
  }
  if (!sparse) return;
  // The first row is long enough to be split, if n is large.
  Shape lengths(n * n, 3);
  lengths[0] = n * n;
  const Pattern pattern = pattern_with_lengths(random, lengths, n * n);
  const Arrangement how{.place = place, .type = type};
  const CsrArrays arrays(how, pattern, random.uniform({kMembers}, {std::ssize(pattern.columns)}));
  matrix_ = std::make_shared<Matrix>(Matrix{arrays, arrays.matrix(how)});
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

const ream_view* ValidCall::nth(size_t position) const {
  return operands_[position].passed ? &operands_[position].view : nullptr;
}

ream_status ValidCall::call_on_vectors() const {
  if (routine_ == "ream_scal") return ream_scal(nth(0), nth(1), &options);
  if (routine_ == "ream_axpy") return ream_axpy(nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_hadamard") return ream_hadamard(nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_fill") return ream_fill(nth(0), nth(1), &options);
  if (routine_ == "ream_dot") return ream_dot(trans, nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_nrm2") return ream_nrm2(nth(0), nth(1), &options);
  if (routine_ == "ream_spmv") {
    return ream_spmv(trans, nth(0), matrix_->handle.get(), nth(1), nth(2), nth(3), &options);
  }
  const std::array<ream_named_view, 2> named{{{"a", nth(0)}, {"b", nth(1)}}};
  return ream_eval("a*b + a", named.data(), 2, nth(2), &options);
}

ream_status ValidCall::operator()() const {
  if (vector_operands(routine_) != nullptr) return call_on_vectors();
  if (routine_ == "ream_gemm") {
    return ream_gemm(trans, REAM_NO_TRANS, nullptr, nth(0), nth(1), nullptr, nth(2), &options);
  }
  if (routine_ == "ream_lu") return ream_lu(nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_gemv")
    return ream_gemv(trans, nullptr, nth(0), nth(1), nullptr, nth(2), &options);
  if (routine_ == "ream_inv") return ream_inv(nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_det") return ream_det(nth(0), nth(1), &options);
  if (routine_ == "ream_slogdet") return ream_slogdet(nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_cholesky") return ream_cholesky('L', nth(0), nth(1), &options);
  if (routine_ == "ream_cholesky_solve")
    return ream_cholesky_solve('L', nth(0), nth(1), nth(2), &options);
  if (routine_ == "ream_trsm")
    return ream_trsm('L', 'L', trans, 'N', nullptr, nth(0), nth(1), nth(2), &options);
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

void expect_refused(const Target& target, Routines routines, ream_status expected,
                    const std::function<bool(Operand&)>& spoil) {
  for (const char* routine : routines) {
    for (const std::string& name : ValidCall(routine, Place::kHost, target.type).names()) {
      ValidCall call(routine, target.place, target.type);
      if (spoil(call[name])) {
        EXPECT_TRUE(call.is_refused(expected, name)) << routine;
      }
    }
  }
}

}  // namespace ream::test
