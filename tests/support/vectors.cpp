#include "support/vectors.hpp"

#include <cmath>

#include "support/wide.hpp"

namespace ream::test {
namespace {

double fused(ream_type type, double a, double b, double c) {
  if (!is_single(type)) return std::fma(a, b, c);
  return std::fma(static_cast<float>(a), static_cast<float>(b), static_cast<float>(c));
}

// Of one element. Adding -0 changes nothing, not even the sign of a zero.
void require_right_element(ream_type type, Elementwise operation, Value factor, Value x,
                           Value before, const Values& out, size_t index) {
  const bool adds = operation == Elementwise::kAxpy;
  const Value addend = adds ? before : Value(-0.0, -0.0);
  if (operation == Elementwise::kScal) x = before;
  if (operation == Elementwise::kFill) {
    require_close(type, out, index, factor, 0);
  } else if (adds && factor == 0.0) {
    require_close(type, out, index, before, 0);
  } else if (factor.imag() == 0 && (operation != Elementwise::kHadamard || !is_complex(type))) {
    const Value exact(fused(type, factor.real(), x.real(), addend.real()),
                      fused(type, factor.real(), x.imag(), addend.imag()));
    require_close(type, out, index, rounded(type, exact), 0);
  } else {
    WideSum sum;
    sum.add(factor, x);
    if (adds) sum.add(1, addend);
    require_close(type, out, index, sum.value, sum.bound(type));
  }
}

bool reads_x(Elementwise operation) {
  return operation == Elementwise::kAxpy || operation == Elementwise::kHadamard;
}

Shape batch_of(const Sums& sums) {
  if (sums.operation == Reduction::kNorm) return sums.x.batch;
  return broadcast_shape(sums.x.batch, sums.y.batch);
}

}  // namespace

Values run_update(const Arrangement& how, const Update& update) {
  const Elementwise operation = update.operation;
  const Array factor = operation == Elementwise::kHadamard
                           ? Array(how.place, how.type, update.factor, how.b_layout)
                           : make_factor(how, update.factor);
  const Array x(how.place, how.type, reads_x(operation) ? update.x : scalar_of(0), how.a_layout);
  const Array out(how.place, how.type, update.out, how.out_layout);
  const ream_view factor_view = factor.view(how.axis_order);
  const ream_view x_view = x.view(how.axis_order);
  const ream_view out_view = out.view(how.axis_order);
  const ream_options options = options_of(how);
  make_call(how, [&] {
    if (operation == Elementwise::kScal) return ream_scal(&factor_view, &out_view, &options);
    if (operation == Elementwise::kFill) return ream_fill(&factor_view, &out_view, &options);
    if (operation == Elementwise::kAxpy) {
      return ream_axpy(&factor_view, &x_view, &out_view, &options);
    }
    return ream_hadamard(&x_view, &factor_view, &out_view, &options);
  });
  require_unchanged(factor, "alpha or y");
  require_unchanged(x, "x");
  return out.read();
}

testing::AssertionResult update_is_right(const Arrangement& how, const Update& update) {
  constexpr std::array kNames{"scal", "axpy", "hadamard", "fill"};
  const std::string call = kNames.at(static_cast<size_t>(update.operation)) +
                           describe("factor", update.factor) + describe("x", update.x) +
                           describe("out", update.out);
  return passes(how, call, [&] {
    const Values out = run_update(how, update);
    const Values factor = spread(update.factor, out);
    const Values x = spread(reads_x(update.operation) ? update.x : out, out);
    for (size_t i = 0; i < out.data.size(); ++i) {
      require_right_element(how.type, update.operation, rounded(how.type, factor.data[i]),
                            x.data[i], update.out.data[i], out, i);
    }
  });
}

Update random_update(Random& random, Elementwise operation, const Shape& batch, const Shape& core) {
  const bool reads_out = operation == Elementwise::kScal || operation == Elementwise::kAxpy;
  return {
      operation,
      operation == Elementwise::kHadamard ? random.uniform(batch, core) : random.uniform({}, {}),
      reads_x(operation) ? random.uniform(batch, core) : Values(),
      reads_out ? random.uniform(batch, core) : Values(batch, core, NAN)};
}

Values run_sums(const Arrangement& how, const Sums& sums) {
  const bool is_norm = sums.operation == Reduction::kNorm;
  const Array x(how.place, how.type, sums.x, how.a_layout);
  const Array y(how.place, how.type, is_norm ? scalar_of(0) : sums.y, how.b_layout);
  const Array r(how.result_place.value_or(how.place), is_norm ? real_type(how.type) : how.type,
                Values(batch_of(sums), {}, {-777, 777}), how.out_layout);
  const ream_view x_view = x.view(how.axis_order);
  const ream_view y_view = y.view(how.axis_order);
  const ream_view r_view = r.view(how.axis_order);
  const ream_options options = options_of(how);
  const ream_transpose trans = sums.operation == Reduction::kDot ? REAM_TRANS : REAM_CONJ_TRANS;
  make_call(how, [&] {
    return is_norm ? ream_nrm2(&x_view, &r_view, &options)
                   : ream_dot(trans, &x_view, &y_view, &r_view, &options);
  });
  require_unchanged(x, "x");
  require_unchanged(y, "y");
  return r.read();
}

void require_accurate_sums(ream_type type, const Sums& sums, const Values& r) {
  const bool is_norm = sums.operation == Reduction::kNorm;
  const Values x = broadcast(sums.x, r.batch);
  const Values y = is_norm ? Values() : broadcast(sums.y, r.batch);
  const auto length = static_cast<size_t>(count_of(x.core));
  for (size_t member = 0; member < r.data.size(); ++member) {
    WideSum sum;
    for (size_t i = member * length; i < (member + 1) * length; ++i) {
      if (is_norm) {
        sum.add(x.data[i].real(), x.data[i].real());
        sum.add(x.data[i].imag(), x.data[i].imag());
      } else {
        sum.add(sums.operation == Reduction::kDot ? x.data[i] : std::conj(x.data[i]), y.data[i]);
      }
    }
    const Wide exact = is_norm ? std::sqrt(sum.value.real()) : sum.value;
    long double bound = sum.bound(REAM_FLOAT64);
    if (is_norm && bound > 0) bound /= exact.real();
    require_close(type, r, member, exact, bound + epsilon(type) * std::abs(exact));
  }
}

testing::AssertionResult sums_are_right(const Arrangement& how, const Sums& sums) {
  constexpr std::array kNames{"dot", "conjugated dot", "nrm2"};
  const std::string call = kNames.at(static_cast<size_t>(sums.operation)) + describe("x", sums.x) +
                           describe("y", sums.y);
  return passes(how, call, [&] { require_accurate_sums(how.type, sums, run_sums(how, sums)); });
}

}  // namespace ream::test
