#include "support/formula_author.hpp"

namespace ream::test {
namespace {

// How tightly an expression holds together, in Fortran's order.
enum Level { kEquivalence, kOr, kAnd, kNot, kComparison, kSum, kProduct, kPower, kPrimary };

struct Expression {
  // With parentheses only where they are needed.
  std::string at(int needed) const { return level < needed ? "(" + text + ")" : text; }

  std::string text;
  std::string postfix;
  Level level = kPrimary;
};

Expression infix(const Expression& a, const std::string& symbol, const Expression& b, Level level) {
  const std::string word = symbol[0] == '.' ? symbol.substr(1, symbol.size() - 2) : symbol;
  return {a.at(level) + " " + symbol + " " + b.at(level + 1),
          a.postfix + " " + b.postfix + " " + word, level};
}

Expression call(const std::string& name, const std::vector<Expression>& arguments) {
  Expression result;
  for (const Expression& argument : arguments) {
    result.text += (result.text.empty() ? name + "(" : ", ") + argument.text;
    result.postfix += argument.postfix + " ";
  }
  return {result.text + ")", result.postfix + name};
}

class Author {
 public:
  explicit Author(Random& random) : random_(random) {}

  Expression number(int depth, bool complex) {
    if (depth == 0) return leaf(complex);
    const Expression first = number(depth - 1, complex);
    switch (random_.below(10)) {
      case 0:
        return {"-" + first.at(kProduct), first.postfix + " neg", kSum};
      case 1: {
        const std::string exponent = pick({"2", "3", "5", "-1", "-2"});
        return {first.at(kPrimary) + "**(" + exponent + ")", first.postfix + " ^" + exponent,
                kPower};
      }
      case 2:
        return call("merge", {first, other(depth, complex), mask(depth / 2)});
      case 3:
      case 4:
        return complex ? call("conjg", {first}) : real_function(first, depth);
      default: {
        const std::string symbol = pick({"+", "-", "*", "/"});
        const Level level = symbol == "+" || symbol == "-" ? kSum : kProduct;
        const Expression second = other(depth, complex && random_.below(3) > 0);
        return random_.below(2) == 0 ? infix(first, symbol, second, level)
                                     : infix(second, symbol, first, level);
      }
    }
  }

 private:
  std::string pick(std::initializer_list<const char*> words) {
    return words.begin()[random_.below(std::ssize(words))];
  }

  Expression other(int depth, bool complex) {
    return number(static_cast<int>(random_.below(depth)), complex);
  }

  Expression leaf(bool complex) {
    if (complex && random_.below(8) == 0) return {"(0.3, -1.7)", "0.3 -1.7 cmplx"};
    const std::string word = complex                 ? pick({"w", "z"})
                             : random_.below(4) == 0 ? pick({"0.1", "3.", "2.5e-2", "0.7d0"})
                                                     : pick({"a", "b"});
    return {word, word};
  }

  Expression real_function(const Expression& first, int depth) {
    const std::string name = pick({"sqrt", "abs", "min", "max", "real", "aimag"});
    if (name == "sqrt") return call(name, {call("abs", {first})});
    if (name == "abs") return call(name, {first});
    if (name[0] == 'm') return call(name, {first, other(depth, false)});
    return infix(first, "+", call(name, {other(depth, true)}), kSum);
  }

  Expression mask(int depth) {
    if (depth == 0 || random_.below(2) == 0) {
      const Expression left = number(depth, false);
      const std::string symbol = pick({"<", "<=", ">", ">=", "==", "/="});
      return infix(left, symbol, leaf(false), kComparison);
    }
    const Expression first = mask(depth - 1);
    const std::string word = pick({".not.", ".and.", ".or.", ".eqv.", ".neqv."});
    if (word == ".not.") return {word + first.at(kComparison), first.postfix + " not", kNot};
    const Level level = word == ".and." ? kAnd : word == ".or." ? kOr : kEquivalence;
    return infix(first, word, mask(depth - 1), level);
  }

  Random& random_;
};

}  // namespace

Formula random_formula(Random& random, int depth, bool complex) {
  const Expression drawn = Author(random).number(depth, complex);
  return {drawn.text, drawn.postfix};
}

}  // namespace ream::test
