// Formulas, reductions and sparse products give the same bits on every instruction set, the
// portable one among them: each is held to the roundings and the order that are written out here.
#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>

#include "forced_set.hpp"

namespace ream::test {
namespace {

// Arithmetic in a type's precision. Rounding twice does no harm to + - * / and sqrt.
struct Rounding {
  double operator()(double x) const {
    return rounded(single ? REAM_FLOAT32 : REAM_FLOAT64, x).real();
  }
  Value operator()(Value x) const { return {(*this)(x.real()), (*this)(x.imag())}; }

  double fused(double a, double b, double c) const {
    return single ? std::fmaf(static_cast<float>(a), static_cast<float>(b), static_cast<float>(c))
                  : std::fma(a, b, c);
  }

  Value product(Value a, Value b) const {
    const Rounding& r = *this;
    if (!complex) return r(a.real() * b.real());
    const Value by_real = r(a.real() * b);
    const Value by_imaginary = r(a.imag() * b);
    return r(Value(by_real.real() - by_imaginary.imag(), by_real.imag() + by_imaginary.real()));
  }

  Value quotient(Value a, Value b) const {
    const Rounding& r = *this;
    if (!complex) return r(a.real() / b.real());
    const double largest =
        std::max({std::abs(a.real()), std::abs(a.imag()), std::abs(b.real()), std::abs(b.imag())});
    double factor = largest >= (single ? 0x1p127 : 0x1p1023) ? 0.5 : 1;
    if (largest < (single ? 0x1p-60 : 0x1p-500)) factor = single ? 0x1p90 : 0x1p600;
    a = r(a * factor);
    b = r(b * factor);
    const bool steep = std::abs(b.real()) < std::abs(b.imag());
    const auto [small, large] =
        steep ? std::pair(b.real(), b.imag()) : std::pair(b.imag(), b.real());
    const double ratio = r(small / large);
    const Value part = r(a * ratio);
    const Value top = steep ? Value(part.real() + a.imag(), part.imag() - a.real())
                            : Value(part.imag() + a.real(), a.imag() - part.real());
    return r(r(top) / r(r(small * ratio) + large));
  }

  Value scaled(Value alpha, Value x) const {
    if (alpha.imag() == 0) return (*this)(alpha.real() * x);
    const Value first = (*this)(alpha.real() * x);
    return {fused(-alpha.imag(), x.imag(), first.real()),
            fused(alpha.imag(), x.real(), first.imag())};
  }

  Value axpy(Value alpha, Value x, Value y) const {
    if (alpha == 0.0) return y;
    y = {fused(alpha.real(), x.real(), y.real()), fused(alpha.real(), x.imag(), y.imag())};
    if (alpha.imag() == 0) return y;
    return {fused(-alpha.imag(), x.imag(), y.real()), fused(alpha.imag(), x.real(), y.imag())};
  }

  bool single;
  bool complex;
};

struct Formula {
  const char* text;
  Value (*value)(Rounding r, Value a, Value b);
};

constexpr std::array<Formula, 12> kArithmetic{{
    {"a", [](Rounding, Value a, Value) { return a; }},
    {"-a + b", [](Rounding r, Value a, Value b) { return r(-a + b); }},
    {"a*b - b", [](Rounding r, Value a, Value b) { return r(r.product(a, b) - b); }},
    {"a/b", [](Rounding r, Value a, Value b) { return r.quotient(a, b); }},
    {"conjg(a)*real(b)", [](Rounding r, Value a, Value b) { return r(std::conj(a) * b.real()); }},
    {"a/aimag(b)", [](Rounding r, Value a, Value b) { return r(a / b.imag()); }},
    {"sqrt(abs(real(a)))",
     [](Rounding r, Value a, Value) -> Value { return r(std::sqrt(std::abs(a.real()))); }},
    {"merge(a, b, a == b .or. real(a) < real(b))",
     [](Rounding, Value a, Value b) { return a == b || a.real() < b.real() ? a : b; }},
    {"merge(a, -b, real(a) >= real(b))",
     [](Rounding, Value a, Value b) { return a.real() >= b.real() ? a : -b; }},
    {"min(real(a), real(b))",
     [](Rounding, Value a, Value b) -> Value {
       return std::isnan(b.real()) ? b.real() : std::min(a.real(), b.real());
     }},
    {"max(real(a), real(b))",
     [](Rounding, Value a, Value b) -> Value {
       return std::isnan(b.real()) ? b.real() : std::max(a.real(), b.real());
     }},
    {"0.1d0*a + b", [](Rounding r, Value a, Value b) { return r(0.1 * a + b); }},
}};

constexpr std::array kLayouts{Layout::kColumnMajor, Layout::kOneElementIn, Layout::kHalfAligned,
                              Layout::kStrided, Layout::kReversed};

// An array and its view, for calls that take the view's address.
struct Operand {
  Operand(ream_type type, const Values& values, Layout layout = Layout::kColumnMajor)
      : array(Place::kHost, type, values, layout), view(array.view()) {}

  Array array;
  ream_view view;
};

class Vectors : public OnForcedSet {
 protected:
  static Rounding rounding() { return {is_single(type()), is_complex(type())}; }

  // Each element has its own kind of trouble.
  Values troubled(int64_t length) { return vector_of(special({length}, {1}).data); }

  static Values evaluate(const std::string& text, const Values& a, const Values& b,
                         Layout layout = Layout::kColumnMajor) {
    const Operand first(type(), a, layout);
    const Operand second(type(), b, layout);
    const Operand out(type(), Values(b.batch, b.core), layout);
    const std::array<ream_named_view, 2> named{{{"a", &first.view}, {"b", &second.view}}};
    require_status(ream_eval(text.c_str(), named.data(), 2, &out.view, nullptr));
    return out.array.read();
  }

  template <class Function>
  static Values each(const Values& a, const Values& b, const Function& function) {
    Values result = a;
    for (size_t i = 0; i < a.data.size(); ++i) {
      const Value value = function(a.data[i], b.data[i]);
      result.data[i] = is_complex(type()) ? value : value.real();
    }
    return result;
  }

  static void expect_formula(const Formula& formula, const Values& a, const Values& b,
                             Layout layout) {
    EXPECT_TRUE(same_bits(
        evaluate(formula.text, a, b, layout),
        each(a, b,
             [&](Value left, Value right) { return formula.value(rounding(), left, right); })))
        << formula.text << " of " << to_string(a.core) << ", " << name_of(layout);
  }

  void expect_scalings(const Shape& of_alpha, const Shape& batch, int64_t length, Layout layout) {
    Values alpha(of_alpha, {});
    alpha.data = troubled(count_of(of_alpha)).data;
    const Values x = special(batch, {length});
    const Values y = special(batch, {length});
    const Operand alphas(type(), alpha);
    const Operand xs(type(), x, layout);
    const Operand ys(type(), y, layout);
    require_status(ream_axpy(&alphas.view, &xs.view, &ys.view, nullptr));
    require_status(ream_scal(&alphas.view, &xs.view, nullptr));
    const Values factors = spread(alpha, x);
    size_t i = 0;
    EXPECT_TRUE(same_bits(ys.array.read(), each(x, y, [&](Value a, Value b) {
                            return rounding().axpy(factors.data[i++], a, b);
                          })));
    EXPECT_TRUE(same_bits(xs.array.read(), each(factors, x, [&](Value factor, Value a) {
                            return rounding().scaled(factor, a);
                          })));
  }
};

INSTANTIATE_TEST_SUITE_P(, Vectors, testing::ValuesIn(on_the_host()),
                         testing::PrintToStringParamName());

TEST_P(Vectors, ArithmeticAtEveryRemainderAndAlignment) {
  for (int64_t length = 1; length <= 35; ++length) {
    for (const Layout layout : kLayouts) {
      const int64_t count =
          length % 2 == 0 && layout != Layout::kColumnMajor ? length + 500 : length;
      const Values a = troubled(count);
      const Values b = troubled(count);
      for (const Formula& formula : kArithmetic) expect_formula(formula, a, b, layout);
    }
  }
}

TEST_P(Vectors, ArithmeticOnAnyNumberOfThreads) {
  const Values a = uniform({}, {100003});
  const Values b = uniform({}, {100003});
  with_each_thread_count([&] { expect_formula(kArithmetic[2], a, b, Layout::kOneElementIn); });
}

TEST_P(Vectors, ScalAndAxpyWithAnAlphaForEachMember) {
  for (const int64_t length : {1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 32, 40, 131, 700}) {
    for (const Layout layout :
         {Layout::kColumnMajor, Layout::kPaddedColumns, Layout::kBatchFastest}) {
      expect_scalings({3000 / length}, {3000 / length}, length, layout);
    }
  }
}

// A thread's share begins and ends within a member, and the batch axes of alpha do not merge.
TEST_P(Vectors, ScalAndAxpyOnAnyNumberOfThreads) {
  with_each_thread_count([&] {
    expect_scalings({331, 1}, {331, 5}, 61, Layout::kColumnMajor);
    expect_scalings({1}, {1}, 100003, Layout::kOneElementIn);
  });
}

// Each level keeps a product alive, and the sum has more nodes than the stack has room for.
TEST_P(Vectors, ADeepAndLongFormula) {
  constexpr int kLevels = 60;
  constexpr int kTerms = 1700;
  std::string text;
  for (int level = 0; level < kLevels; ++level)
    text.append(std::to_string(level + 2)).append("*a-(");
  text += "b";
  for (int term = 0; term < kTerms; ++term) text += "+a";
  text += std::string(kLevels, ')');
  const Values a = uniform({}, {203});
  const Values b = uniform({}, {203});
  EXPECT_TRUE(same_bits(evaluate(text, a, b), each(a, b, [r = rounding()](Value left, Value sum) {
                          for (int term = 0; term < kTerms; ++term) sum = r(sum + left);
                          for (int factor = kLevels + 1; factor >= 2; --factor) {
                            sum = r(r(static_cast<double>(factor) * left) - sum);
                          }
                          return sum;
                        })));
}

using Exact = std::complex<long double>;

struct Function {
  const char* text;
  Exact (*value)(Exact a);
};

constexpr std::array<Function, 5> kRealFunctions{{
    {"exp(a)", [](Exact a) -> Exact { return std::exp(a.real()); }},
    {"log(a)", [](Exact a) -> Exact { return std::log(a.real()); }},
    {"sin(a)", [](Exact a) -> Exact { return std::sin(a.real()); }},
    {"cos(a)", [](Exact a) -> Exact { return std::cos(a.real()); }},
    {"tanh(a)", [](Exact a) -> Exact { return std::tanh(a.real()); }},
}};

constexpr std::array<Function, 2> kComplexFunctions{{
    {"sqrt(a)", [](Exact a) { return std::sqrt(a); }},
    {"abs(a)", [](Exact a) -> Exact { return std::abs(a); }},
}};

class Functions : public Vectors {
 protected:
  // Of every size, and next to the multiples of pi/2, where sin and cos lose the most digits.
  Values arguments() {
    std::vector<Value> all = troubled(3000).data;
    for (const Value value : uniform({}, {6000}).data) {
      all.push_back(value * std::ldexp(1, static_cast<int>(random_.below(24)) - 6));
    }
    for (int quarter = 1; quarter < 26000 && !is_complex(type()); ++quarter) {
      all.emplace_back(static_cast<double>(quarter * std::numbers::pi_v<long double> / 2));
    }
    for (Value& value : all) value = rounded(type(), value);
    return vector_of(all);
  }

  static bool is_close(double actual, long double exact) {
    constexpr double kUlps = 4;
    const double nearest = rounding()(static_cast<double>(exact));
    if (std::isnan(nearest)) return std::isnan(actual);
    if (std::signbit(actual) != std::signbit(nearest)) return false;
    const double least_normal = is_single(type()) ? 0x1p-126 : 0x1p-1022;
    const double ulp =
        std::ldexp(epsilon(type()), std::ilogb(std::max(std::abs(nearest), least_normal)));
    return std::isinf(nearest) ? actual == nearest : std::abs(actual - exact) <= kUlps * ulp;
  }

  static std::span<const Function> functions() {
    if (is_complex(type())) return kComplexFunctions;
    return kRealFunctions;
  }
};

INSTANTIATE_TEST_SUITE_P(, Functions, testing::ValuesIn(on_the_host()),
                         testing::PrintToStringParamName());

TEST_P(Functions, AreGoodToFourUlps) {
  const Values a = arguments();
  for (const Function& function : functions()) {
    const Values results = evaluate(function.text, a, a);
    for (size_t i = 0; i < a.data.size(); ++i) {
      const Exact exact = function.value(a.data[i]);
      const Value actual = results.data[i];
      ASSERT_TRUE(is_close(actual.real(), exact.real()) && is_close(actual.imag(), exact.imag()))
          << std::setprecision(17) << function.text << " of " << a.data[i] << " is " << actual
          << ", not " << exact;
    }
  }
}

TEST_P(Functions, DependOnTheirOwnArgumentAlone) {
  Values a = arguments();
  for (const Function& function : functions()) {
    Values want = evaluate(function.text, a, a);
    for (int64_t i = a.rows() - 1; i > 0; --i) {
      const int64_t other = random_.below(i);
      std::swap(a.data[i], a.data[other]);
      std::swap(want.data[i], want.data[other]);
    }
    EXPECT_TRUE(same_bits(evaluate(function.text, a, a), want)) << function.text;
    const Values some({}, {19});
    for (int64_t i = 0; i < 100; ++i) {
      EXPECT_TRUE(same_bits(evaluate(function.text, scalar_of(a.data[i]), some),
                            Values({}, {19}, want.data[i])))
          << function.text << " of the value " << a.data[i];
    }
  }
}

// The sums of x[i] y[i] over the even and the odd i, or with one lane, over all and none.
Value ordered_sums(std::span<const double> x, std::span<const double> y, size_t last_lanes) {
  std::vector<double> sums(16);
  for (size_t i = 0;; sums.resize(sums.size() / 2)) {
    const size_t lanes = sums.size();
    for (const size_t end = x.size() / lanes * lanes; i < end; ++i) {
      sums[i % lanes] = std::fma(x[i], y[i], sums[i % lanes]);
    }
    if (lanes == last_lanes) return {sums[0], lanes == 1 ? 0 : sums[1]};
    for (size_t lane = 0; lane < lanes / 2; ++lane) sums[lane] += sums[lane + lanes / 2];
  }
}

enum class Sum { kPlain, kConjugated, kSquares };

class Reductions : public Vectors {
 protected:
  static Value ordered_sum(Sum kind, std::span<const Value> x, std::span<const Value> y) {
    const bool complex = is_complex(type());
    if (x.size() > (complex ? 512 : 1024)) {
      const size_t half = std::bit_floor(x.size() - 1);
      return ordered_sum(kind, x.first(half), y.first(half)) +
             ordered_sum(kind, x.subspan(half), y.subspan(half));
    }
    const auto reals = [&](std::span<const Value> values, bool swapped) {
      std::vector<double> parts;
      for (const Value value : values) {
        parts.push_back(swapped ? value.imag() : value.real());
        if (complex) parts.push_back(swapped ? value.real() : value.imag());
      }
      return parts;
    };
    if (kind == Sum::kSquares) return ordered_sums(reals(x, false), reals(x, false), 1);
    if (!complex) return ordered_sums(reals(x, false), reals(y, false), 1);
    const Value straight = ordered_sums(reals(x, false), reals(y, false), 2);
    const Value crossed = ordered_sums(reals(x, false), reals(y, true), 2);
    const double sign = kind == Sum::kConjugated ? -1 : 1;
    return {straight.real() - sign * straight.imag(), crossed.real() + sign * crossed.imag()};
  }

  static Values reduce(Sum kind, const Values& x, const Values& y, Layout layout) {
    const Operand xs(type(), x, layout);
    const Operand ys(type(), y, layout);
    const Operand r(kind == Sum::kSquares ? real_type(type()) : type(), Values(x.batch, {}));
    const ream_transpose trans = kind == Sum::kConjugated ? REAM_CONJ_TRANS : REAM_NO_TRANS;
    require_status(kind == Sum::kSquares ? ream_nrm2(&xs.view, &r.view, nullptr)
                                         : ream_dot(trans, &xs.view, &ys.view, &r.view, nullptr));
    return r.array.read();
  }

  // sum(kind, x, y) gives a member's, before the root and the rounding.
  template <class Reference>
  void expect_sums(const Shape& batch, int64_t length, std::initializer_list<Layout> layouts,
                   const Reference& sum) {
    const Values x = uniform(batch, {length});
    const Values y = uniform(batch, {length});
    for (const Sum kind : {Sum::kPlain, Sum::kConjugated, Sum::kSquares}) {
      Values want(batch, {});
      for (int64_t i = 0; i < want.members(); ++i) {
        const Value total = sum(kind, member_of(x, i).data, member_of(y, i).data);
        want.data[i] = rounding()(kind == Sum::kSquares ? std::sqrt(total.real()) : total);
      }
      for (const Layout layout : layouts) {
        EXPECT_TRUE(same_bits(reduce(kind, x, y, layout), want))
            << length << " long, " << name_of(layout);
      }
    }
  }
};

INSTANTIATE_TEST_SUITE_P(, Reductions, testing::ValuesIn(on_the_host()),
                         testing::PrintToStringParamName());

TEST_P(Reductions, EveryRemainderAndAlignment) {
  const auto layouts = {Layout::kColumnMajor, Layout::kOneElementIn, Layout::kHalfAligned,
                        Layout::kPaddedColumns};
  for (int64_t length = 2; length <= 50; ++length) expect_sums({11}, length, layouts, ordered_sum);
  for (const int64_t length : {511, 512, 513, 1024, 1025, 5000}) {
    expect_sums({3}, length, layouts, ordered_sum);
    expect_sums({}, length, {Layout::kStrided}, ordered_sum);
  }
}

TEST_P(Reductions, AnyNumberOfThreads) {
  with_each_thread_count([&] {
    expect_sums({}, 270001, {Layout::kOneElementIn}, ordered_sum);
    expect_sums({20011}, 5, {Layout::kColumnMajor}, ordered_sum);
  });
}

TEST_P(Reductions, ABatchThatRunsFastestIsSummedInOrder) {
  const auto in_order = [](Sum kind, std::span<const Value> x, std::span<const Value> y) {
    const Rounding doubles{.single = false, .complex = true};
    Value total = 0;
    Value stretch = 0;
    for (size_t i = 0; i < x.size(); ++i) {
      stretch = doubles.axpy(kind == Sum::kPlain ? x[i] : std::conj(x[i]),
                             kind == Sum::kSquares ? x[i] : y[i], stretch);
      if (i % 64 == 63 || i + 1 == x.size()) total += std::exchange(stretch, 0);
    }
    return total;
  };
  with_each_thread_count([&] {
    for (const int64_t length : {2, 7, 150})
      expect_sums({2063}, length, {Layout::kBatchFastest}, in_order);
  });
}

// A power of two scales a norm exactly, so long as no element loses digits to it.
TEST_P(Reductions, ANormAtEitherEndOfTheRange) {
  const double big = is_single(type()) ? 0x1p100 : 0x1p950;
  for (const auto& [members, length] : {std::pair(20, 3), {2, 3000}, {1, 140000}}) {
    const Values x = uniform({members}, {length});
    const Values norms = reduce(Sum::kSquares, x, x, Layout::kColumnMajor);
    for (const double factor : {big, 1 / big}) {
      const auto scaled = [&](Value value, Value /*same*/) { return value * factor; };
      EXPECT_TRUE(same_bits(reduce(Sum::kSquares, each(x, x, scaled), x, Layout::kColumnMajor),
                            each(norms, norms, scaled)));
    }
  }
}

class SparseProducts : public Vectors {
 protected:
  // Even and odd entries have a sum each.
  static Value row_sum(std::span<const Value> values, std::span<const Value> columns,
                       const Values& x) {
    const Rounding r = rounding();
    std::array<Value, 2> straight{};
    std::array<Value, 2> crossed{};
    for (size_t i = 0; i < values.size(); ++i) {
      const Value a = values[i];
      const Value b = x.data[static_cast<size_t>(columns[i].real()) - 1];
      Value& sum = straight.at(i % 2);
      sum = r.complex ? r(sum + r(Value(a.real() * b.real(), a.imag() * b.imag())))
                      : r.fused(a.real(), b.real(), sum.real());
      crossed.at(i % 2) = r(crossed.at(i % 2) + r(Value(a.real() * b.imag(), a.imag() * b.real())));
    }
    const Value re = r(straight[0] + straight[1]);
    const Value im = r(crossed[0] + crossed[1]);
    return r(Value(re.real() - re.imag(), im.real() + im.imag()));
  }

  // Of enough rows for several threads, counted from 1.
  template <class Length>
  void expect_product(int64_t cols, const Length& next_length) {
    const Values x = uniform({}, {cols});
    Values want({}, {9001});
    std::vector<Value> starts{1};
    std::vector<Value> columns;
    std::vector<Value> values;
    for (Value& sum : want.data) {
      const std::vector<Value> row = uniform({}, {next_length()}).data;
      for (const Value value : row) {
        values.push_back(value);
        columns.emplace_back(random_.below(cols) + 1);
      }
      sum = row_sum(row, std::span(columns).last(row.size()), x);
      starts.emplace_back(columns.size() + 1);
    }
    const Operand row_start(REAM_INT64, vector_of(starts));
    const Operand column_array(REAM_INT32, vector_of(columns));
    const Operand value_array(type(), vector_of(values));
    const ream_options options = options_of({.index_base = 1});
    ream_csr* matrix = nullptr;
    require_status(ream_csr_create(&matrix, &row_start.view, &column_array.view, &value_array.view,
                                   cols, &options));
    for (const Layout layout : {Layout::kOneElementIn, Layout::kReversed}) {
      const Operand xs(type(), x, layout);
      with_each_thread_count([&] {
        const Operand y(type(), Values({}, want.core, NAN));
        require_status(
            ream_spmv(REAM_NO_TRANS, nullptr, matrix, &xs.view, nullptr, &y.view, nullptr));
        EXPECT_TRUE(same_bits(y.array.read(), want));
      });
    }
    require_status(ream_csr_destroy(matrix));
  }

  int64_t ragged_length() { return random_.below(random_.below(1000) == 0 ? 10000 : 20); }
};

INSTANTIATE_TEST_SUITE_P(, SparseProducts, testing::ValuesIn(on_the_host()),
                         testing::PrintToStringParamName());

TEST_P(SparseProducts, OfRegularRows) {
  expect_product(500, []() -> int64_t { return 11; });
}

TEST_P(SparseProducts, OfRaggedRows) {
  expect_product(500, [&] { return ragged_length(); });
}

TEST_P(SparseProducts, OfScatteredColumns) {
  expect_product(140000, [&] { return ragged_length(); });
}

}  // namespace
}  // namespace ream::test
