// The text of a formula: mistakes in it, and its limits.
#include "ops/valid_call.hpp"
#include "support/fixture.hpp"
#include "support/formulas.hpp"

namespace ream::test {
namespace {

std::string repeat(const std::string& text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

// a, b and out are real, and z is complex.
class Refusals {
 public:
  Refusals(Place place, ream_type type)
      : real_(place, type, Values({}, {5}, 1)),
        complex_(place, REAM_COMPLEX128, Values({}, {5}, 1)),
        out_(place, type, Values({}, {5})) {}

  testing::AssertionResult check(const char* text, ream_status expected, const std::string& culprit,
                                 const std::vector<const char*>& names = {"a", "b", "z"}) const {
    const std::array views{real_.view(), complex_.view(), out_.view()};
    std::vector<ream_named_view> named;
    named.reserve(names.size());
    for (const char* name : names) named.push_back({name, &views.at(named.size() == 2 ? 1 : 0)});
    const ream_status status =
        ream_eval(text, named.data(), static_cast<int32_t>(named.size()), &views[2], nullptr);
    auto result = is_error(status, expected, "ream_eval", culprit);
    if (!out_.unchanged()) result = testing::AssertionFailure() << "out was written to";
    return result << ", for " << std::string(text != nullptr ? text : "null").substr(0, 100);
  }

  // Each has a @ before the token that is to blame.
  void expect_mistakes(const std::vector<std::string>& marked_texts) const {
    for (std::string text : marked_texts) {
      const size_t mark = text.find('@');
      text.erase(mark, 1);
      EXPECT_TRUE(check(text.c_str(), REAM_ERROR_FORMAT, "column " + std::to_string(mark + 1)));
    }
  }

 private:
  Array real_;
  Array complex_;
  Array out_;
};

REAM_SUITE(FormulaMistakes, each_device());

TEST_P(FormulaMistakes, OfSyntax) {
  Refusals(place(), type())
      .expect_mistakes({"@",
                        "   @",
                        "a +@",
                        "a + @* b",
                        "@* a",
                        "a @b",
                        "2@a",
                        "(a + b@",
                        "a + b@)",
                        "(@)",
                        "a * @* b",
                        "a**@*b",
                        "a@, b",
                        "a@^2",
                        "a @= b",
                        "a @% b",
                        "merge(a, b, a @!= b)",
                        "a @.xor. b",
                        "a + @.",
                        "a + @1e",
                        "a + @1.5d+",
                        "1.5@.2",
                        "sqrt(a@",
                        "min(a,@)",
                        "min(a @b)",
                        "a + @_b",
                        "a + @1.0_dp",
                        "@2_8*a",
                        "(a@, b)",
                        "(1, 2@, 3)",
                        "a*-@-b"});
}

TEST_P(FormulaMistakes, OfNamesAndArguments) {
  Refusals(place(), type())
      .expect_mistakes({"a + @c", "@ab", "a*@out", "@sqrt + a", "a + @sec(b)", "@a(1)", "@sqrt()",
                        "b + @sqrt(a, b)", "@min(a)", "b*@max(a)", "@merge(a, b)",
                        "@merge(a, b, a > b, a)", "@real(z, 8)"});
}

TEST_P(FormulaMistakes, OfNumbers) {
  Refusals(place(), type())
      .expect_mistakes({"a*(1@/2)", "1@/2*a", "a**(1@/3)", "a + 1@/0", "a + 2@**-1", "a + 2@**64",
                        "a + @99999999999999999999", "9223372036854775807 @+ 1",
                        "4294967296@*4294967296", "2@**merge(1, -1, a > b)", "a + @1e400",
                        "a + @1d999999999999999999999"});
  Refusals(place(), REAM_FLOAT32)
      .expect_mistakes(
          {"a + @1e39", "a*(2 + @1e-50)", "merge(@1e39, 0, a > 0)", "real(z) + a*@1e39"});
}

TEST_P(FormulaMistakes, OfTypes) {
  Refusals(place(), type())
      .expect_mistakes({"@a > b", "@.true.", "a @+ (a > b)", "@-(a > b)", "@sqrt(a > b)",
                        "(a > b)@**2", "@merge(a, b, a)", "@merge(a > b, b, a > b)",
                        "merge(a, b, a @.and. b > 0)", "merge(a, b, @.not. a)",
                        "merge(a, b, 0 < a @< b)", "merge(a, b, z @< a)", "merge(a, b, a @.ge. z)",
                        "a + @min(a, z)", "@max(z, z)", "@z", "@a*(0, 1)"});
}

TEST_P(FormulaMistakes, TextOfAnotherLanguageIsNeverCompiled) {
  const int64_t compiled = counters().kernels_compiled;
  const Refusals refusals(place(), type());
  refusals.expect_mistakes({"a@; return", "a@); b", "a /@* b */", "a /@/ b", "a\n@#define b",
                            "a@[0]", "a@\"", "a @\\\n+ b", "a@} {", "a + @%s%n", "a + @\xc3\xa9",
                            "a@\x01", "@threadIdx", "@asm(a)", "@__syncthreads()", "0@x10",
                            "1.0@f"});
  for (const char* name : {"a;b", "a)", "a*/", "a\n#b"}) {
    EXPECT_TRUE(refusals.check("1.0", REAM_ERROR_ARGUMENT, "name", {name}));
  }
  EXPECT_EQ(counters().kernels_compiled, compiled);

  // Names of the generated code's language are names like any other, and make no other kernel.
  const Values x = uniform({}, {33});
  ASSERT_TRUE(formula_is_right(packed(), {"a", "a"}, {{"a", type(), x}}));
  const ream_counters before = counters();
  for (const char* name : {"threadIdx", "double", "return", "i", "ream"}) {
    EXPECT_TRUE(formula_is_right(packed(), {name, name}, {{name, type(), x}}));
  }
  EXPECT_EQ(counters().kernels_compiled, before.kernels_compiled);
  EXPECT_EQ(counters().kernels_loaded, before.kernels_loaded);
}

TEST_P(FormulaMistakes, InTheListOfOperands) {
  const Refusals refusals(place(), type());
  const std::string too_long(64, 'n');
  for (const char* name : {"", "1a", "_a", "a b", " a", too_long.c_str(), {}}) {
    EXPECT_TRUE(refusals.check("1.0", REAM_ERROR_ARGUMENT, "name", {name}));
  }
  EXPECT_TRUE(refusals.check("1.0", REAM_ERROR_ARGUMENT, "out", {"out"}));
  EXPECT_TRUE(refusals.check("rho", REAM_ERROR_ARGUMENT, "rho", {"rho", "b", "z", "rho"}));
  EXPECT_TRUE(refusals.check("rho", REAM_ERROR_ARGUMENT, "rho", {"RHO", "rho"}));
  EXPECT_TRUE(refusals.check(nullptr, REAM_ERROR_ARGUMENT, "formula"));

  ValidCall call("ream_eval", place(), type());
  const ream_view& out = call["out"].view;
  const ream_named_view a{"a", &call["a"].view};
  EXPECT_TRUE(is_error(ream_eval("a", nullptr, 1, &out, nullptr), REAM_ERROR_ARGUMENT, "ream_eval",
                       "operands"));
  EXPECT_TRUE(
      is_error(ream_eval("a", &a, -1, &out, nullptr), REAM_ERROR_ARGUMENT, "ream_eval", "count"));
  EXPECT_TRUE(call["out"].array.unchanged());
}

TEST_P(FormulaMistakes, AreFoundEvenIfOutIsEmpty) {
  const ream_view out = Array(place(), type(), Values({}, {0})).view();
  EXPECT_TRUE(is_error(ream_eval("1 +", nullptr, 0, &out, nullptr), REAM_ERROR_FORMAT, "ream_eval",
                       "column 4"));
}

REAM_SUITE(FormulaLimits, each_device());

std::string nested(const std::string& opener, int depth) {
  return repeat(opener, depth) + "a" + repeat(")", depth);
}

TEST_P(FormulaLimits, JustPastThemOrFarPast) {
  const Refusals refusals(place(), type());
  for (const std::string& text : {"a" + repeat(" ", 4096), "a" + repeat("+a", 1'000'000)}) {
    EXPECT_TRUE(refusals.check(text.c_str(), REAM_ERROR_LIMIT, "4096"));
  }
  for (const std::string& text :
       {nested("(", 65), nested("abs(", 65), nested("-(", 65), nested("min(b,", 65),
        nested("(abs(", 33), "a" + repeat("**a", 66), "a" + repeat("**-a", 1000),
        repeat("(", 4096)}) {
    EXPECT_TRUE(refusals.check(text.c_str(), REAM_ERROR_LIMIT, "64"));
  }
  EXPECT_TRUE(refusals.check(
      "a", REAM_ERROR_LIMIT, "16",
      {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q"}));
  refusals.expect_mistakes({"-@" + repeat("-", 4000) + "a", ".not.@" + repeat(".not.", 800) + "a"});
}

// Each of these powers is over a hundred multiplications.
TEST_P(FormulaLimits, PowersThatMultiplyOutTooFar) {
  std::string text = "a";
  for (int i = 1; i <= 100; ++i) text += "+(a+" + std::to_string(i) + ")**9223372036854775807";
  EXPECT_TRUE(Refusals(place(), type()).check(text.c_str(), REAM_ERROR_LIMIT, "operations"));
}

TEST_P(FormulaLimits, TheLongestFormulaRuns) {
  const Formula formula{"a " + repeat("+b-a", 1023) + "+b",
                        "a" + repeat(" b + a -", 1023) + " b +"};
  ASSERT_EQ(formula.text.size(), 4096U);
  EXPECT_TRUE(formula_is_right(
      packed(), formula, {{"a", type(), uniform({}, {601})}, {"b", type(), uniform({}, {601})}}));
}

TEST_P(FormulaLimits, TheDeepestFormulasRun) {
  const std::vector<NamedValues> operands{{"a", type(), uniform({}, {601})},
                                          {"b", type(), Values({}, {601}, 1)}};
  for (const Formula& formula : {Formula{nested("(", 64), "a"},
                                 {nested("(", 64) + "*" + nested("(", 64), "a a *"},
                                 {nested("abs(-", 64), "a abs"},
                                 {"b" + repeat("**b", 63) + "**a", "b"}}) {
    EXPECT_TRUE(formula_is_right(packed(), formula, operands));
  }
}

// Each level has a product of its own that waits for all those inside it.
TEST_P(FormulaLimits, SixteenOperandsAt64Levels) {
  for (const ream_type own : {REAM_FLOAT32, REAM_COMPLEX128}) {
    Random random(own);
    std::vector<NamedValues> operands;
    operands.reserve(16);
    for (int i = 0; i < 16; ++i) {
      operands.push_back({"x" + std::to_string(i), own, random.uniform({}, {1201})});
    }
    Formula formula;
    for (int level = 0; level < 64; ++level) {
      const std::string& first = operands[level % 16].name;
      const std::string& second = operands[level / 16].name;
      formula.text.append(first).append("*").append(second).append(" - (");
      formula.postfix.append(first).append(" ").append(second).append(" * ");
    }
    formula.text += "x0" + repeat(")", 64);
    formula.postfix += "x0" + repeat(" -", 64);
    EXPECT_TRUE(formula_is_right({.place = place(), .type = own}, formula, operands));
  }
}

}  // namespace
}  // namespace ream::test
