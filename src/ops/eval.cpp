#include <memory_resource>
#include <vector>

#include "language/formula/reader.hpp"
#include "language/syntax/scanner.hpp"
#include "ops/elementwise.hpp"
#include "ops/generated/runs.hpp"

namespace ream {
namespace {

constexpr std::size_t kMaxNameLength = 63;  // as in Fortran

// A name is kept in lower case, and ends in a null.
using Name = std::array<char, kMaxNameLength + 1>;

// Reads no further than it takes to see that a text is too long.
std::string_view bounded(const char* text, std::size_t most) {
  return {text, strnlen(text, most + 1)};
}

std::string_view check_name(const char* given, Name& name) {
  require_pointer("the name of an operand", given);
  const std::string_view text = bounded(given, kMaxNameLength);
  if (text.empty() || text.size() > kMaxNameLength || language::name_length(text) != text.size()) {
    fail(REAM_ERROR_ARGUMENT, "the operand name ", language::excerpt(text),
         " is not a letter and then up to 62 letters, digits or underscores");
  }
  *std::ranges::transform(text, name.begin(), [](char c) { return language::lower_case(c); }).out =
      '\0';
  const std::string_view lowered(name.data(), text.size());
  if (lowered == "out") fail(REAM_ERROR_ARGUMENT, "out is the result, and cannot name an operand");
  return lowered;
}

bool is_number(const ream_view* view) {
  const ream_type type = view != nullptr ? view->type ^ REAM_NUMBER : 0;
  return type == REAM_FLOAT64 || type == REAM_COMPLEX128;
}

// Returns the number as a single, unless that would lose its size.
std::optional<std::complex<float>> single_of(const Operand& number, const Options& options) {
  if (warmup_of(options.queue) != nullptr && number.rank == 0) return 0;
  const std::optional<Scalar> value = value_on_host(number, number.type, options);
  if (!value) {
    fail(REAM_ERROR_ARGUMENT, number.name,
         " is given as a number, but is not one value on the host");
  }
  const auto fits = [](double part) {
    return !std::isfinite(part) || part == 0 || std::isnormal(static_cast<float>(part));
  };
  if (!fits(value->real()) || !fits(value->imag())) return {};
  return std::complex<float>(*value);
}

}  // namespace

void run(Call<api::Eval>& call, const char* text, const ream_named_view* given, int count) {
  const Operand& out = call[api::Eval::kOut];
  const Options& options = call.options();
  require_pointer("formula", text);
  const std::string_view formula = bounded(text, formula::kMaxLength);
  if (trace::is_on) trace_setting("formula", std::string(formula));
  if (count < 0) fail(REAM_ERROR_ARGUMENT, "count is ", count, ", but must not be negative");
  if (count > formula::kMaxInputs) {
    fail(REAM_ERROR_LIMIT, "count is ", count, ", but the most is ", formula::kMaxInputs);
  }
  if (count > 0) require_pointer("operands", given);

  std::array<Name, formula::kMaxInputs> names;
  std::array<formula::Variable, formula::kMaxInputs> variables;
  // A number is listed twice, as a double and as a single. Clearing room for the most operands
  // would be a good part of a short call.
  constexpr std::size_t kMostOperands = std::size_t{2} * formula::kMaxInputs;
  alignas(Operand) std::array<std::byte, kMostOperands * sizeof(Operand)> room;
  std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
  std::pmr::vector<Operand> operands(&memory);
  operands.reserve(kMostOperands);
  operands.resize(count);
  std::array<std::complex<float>, formula::kMaxInputs> singles;
  for (int i = 0; i < count; ++i) {
    const std::string_view name = check_name(given[i].name, names[i]);
    const std::span earlier(variables.data(), i);
    if (std::ranges::find(earlier, name, &formula::Variable::name) != earlier.end()) {
      fail(REAM_ERROR_ARGUMENT, "two operands are named ", name);
    }
    const ream_view* view = given[i].view;
    ream_view plain;
    if (is_number(view)) {
      plain = *view;
      plain.type -= REAM_NUMBER;
      view = &plain;
    }
    if (trace::is_on) trace_view(names[i].data(), view);
    operands[i] = check_view(names[i].data(), view);
    require_floating(operands[i]);
    variables[i] = {name, operands[i].type};
    const auto single = view == &plain ? single_of(operands[i], options) : std::nullopt;
    if (!single) continue;
    if (trace::is_on && name != "formula") trace_setting(names[i].data(), "number");
    singles[i] = *single;
    plain = ream_scalar(&singles[i], is_complex(operands[i].type) ? REAM_COMPLEX64 : REAM_FLOAT32);
    variables[i].as_single = static_cast<int>(operands.size());
    operands.push_back(check_view(names[i].data(), &plain));
  }
  formula::Builder builder;
  const formula::NodeId result =
      formula::parse(formula, std::span(variables).first(count), out.type, builder);
  evaluate(builder, result, operands, out, options);
}

}  // namespace ream
