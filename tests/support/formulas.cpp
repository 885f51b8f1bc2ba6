#include "support/formulas.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include "support/wide.hpp"

namespace ream::test {
namespace {

constexpr size_t kLongestShown = 400;

bool agrees(ream_type type, double epsilons, Value actual, Value expected) {
  const bool real_zeros = !is_complex(type) && actual == 0.0 && expected == 0.0;
  if (epsilons == 0 || real_zeros) return are_identical(actual, expected);
  const long double modulus = std::abs(Wide(expected));
  if (is_complex(type) && std::isinf(modulus)) return true;
  return is_close(type, actual, expected, epsilons * (epsilon(type) * modulus + smallest(type)));
}

std::string mismatch_at(size_t index, const Values& out, Value expected,
                        const std::vector<NamedValues>& operands) {
  std::ostringstream text;
  text << std::setprecision(17) << "element " << index << " is " << out.data[index] << ", not "
       << expected << ", for";
  for (const NamedValues& operand : operands) {
    text << " " << operand.name << " = " << spread(operand.values, out).data[index];
  }
  return text.str();
}

}  // namespace

Values run_eval(const Arrangement& how, const std::string& text,
                const std::vector<NamedValues>& operands) {
  std::vector<Array> arrays;
  std::vector<ream_view> views(operands.size());
  std::vector<ream_named_view> named(operands.size());
  for (size_t i = 0; i < operands.size(); ++i) {
    const auto& [name, type, values] = operands[i];
    const bool is_scalar = values.batch.empty() && values.core.empty();
    arrays.emplace_back(is_scalar ? how.scalar_place : how.place, type, values,
                        i == 0 ? how.a_layout : how.b_layout);
    views[i] = arrays[i].view(how.axis_order);
    named[i] = {name.c_str(), &views[i]};
  }
  const Values& like = operands.front().values;
  const Array out(how.place, how.type, Values(like.batch, like.core, {-777, 777}), how.out_layout);
  const ream_view out_view = out.view(how.axis_order);
  const ream_options options = options_of(how);
  make_call(how, [&] {
    return ream_eval(text.c_str(), named.data(), static_cast<int32_t>(named.size()), &out_view,
                     &options);
  });
  for (size_t i = 0; i < operands.size(); ++i) require_unchanged(arrays[i], operands[i].name);
  return out.read();
}

testing::AssertionResult formula_is_right(const Arrangement& how, const Formula& formula,
                                          const std::vector<NamedValues>& operands) {
  std::string call = "eval \"" + formula.text.substr(0, kLongestShown) + "\"";
  for (const NamedValues& operand : operands) {
    call += describe(operand.name.c_str(), operand.values) + ":" + "?sdcz"[operand.type];
  }
  return passes(how, call, [&] {
    const Values out = run_eval(how, formula.text, operands);
    const Values expected = evaluate_postfix(formula.postfix, operands, how.type, out);
    for (size_t i = 0; i < out.data.size(); ++i) {
      if (!agrees(how.type, formula.epsilons, out.data[i], expected.data[i])) {
        throw std::runtime_error(mismatch_at(i, out, expected.data[i], operands));
      }
    }
  });
}

}  // namespace ream::test
