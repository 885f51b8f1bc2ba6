#include "separate_calls.hpp"

#include <cmath>

namespace ream::bench {
namespace {

using View = SeparateCalls::View;

ream_view section(ream_view view, int axis, int64_t first, int64_t count) {
  view.data = static_cast<std::byte*>(view.data) + first * view.stride[axis];
  view.extent[axis] = count;
  return view;
}

ream_view rows(View view, int64_t first, int64_t count = 1) {
  return section(view, 0, first, count);
}

// Keeps the batch's axis, and that many of the member's.
struct Trimmed : ream_view {
  Trimmed(View view, int axes) : ream_view(view) {
    extent[axes] = extent[2];
    stride[axes] = stride[2];
    rank = axes + 1;
  }

  const ream_view* get() const { return this; }
};

}  // namespace

void SeparateCalls::run() {
  used_ = 0;
  routine_.separate(*this);
}

ream_view SeparateCalls::argument(int position) const {
  const Argument& own = routine_.arguments.at(position);
  View view = members_.views().at(position);
  if (own.kind == Argument::kScalar) return view;
  const int64_t height = own.extents.empty() ? 1 : own.extents[0];
  return batch_view(static_cast<std::byte*>(view.data), own.type, {height, own.elements() / height},
                    own.is_batched() ? members_.count() : 1, routine_.layout);
}

ream_view SeparateCalls::temporary(int64_t rows, int64_t columns, Type type) {
  if (used_ == buffers_.size()) {
    buffers_.push_back(device_.allocate(rows * columns * members_.count() * element_bytes(type)));
  }
  return batch_view(buffers_[used_++].get(), type, {rows, columns}, members_.count(),
                    routine_.layout);
}

ream_view SeparateCalls::identity(int64_t n, Type type) {
  if (used_ == buffers_.size()) {
    const int64_t parts = is_complex(type) ? 2 : 1;
    std::vector<double> values(parts * n * n);
    for (int64_t i = 0; i < n; ++i) values[parts * i * (n + 1)] = 1;
    buffers_.push_back(copy_to(device_, values));
  }
  return batch_view(buffers_[used_++].get(), type, {n, n}, 1, kPacked);
}

void SeparateCalls::eval(View out, const char* formula,
                         const std::vector<ream_view>& operands) const {
  constexpr std::array kNames{"a", "b", "c", "d", "e", "f", "g", "h"};
  std::array<ream_named_view, kNames.size()> named{};
  for (size_t i = 0; i < operands.size(); ++i) named.at(i) = {kNames.at(i), &operands[i]};
  require_success(
      ream_eval(formula, named.data(), static_cast<int32_t>(operands.size()), &out, options()));
}

void SeparateCalls::product(View c, const char* transposes, View a, View b, double beta,
                            const std::optional<ream_view>& alpha) const {
  const ream_view beta_view = ream_scalar(&beta, REAM_FLOAT64);
  const ream_view* factor = alpha ? &*alpha : nullptr;
  require_success(c.extent[1] == 1 ? ream_gemv(transposes[0], factor, &a, Trimmed(b, 1).get(),
                                               &beta_view, Trimmed(c, 1).get(), options())
                                   : ream_gemm(transposes[0], transposes[1], factor, &a, &b,
                                               &beta_view, &c, options()));
}

// No call gives a maximum or a logical, so this ends with a count of the large corrections.
void newton_in_calls(SeparateCalls& calls) {
  const ream_view y = calls.argument(3);
  const int64_t n = y.extent[0];
  const ream_view a = calls.temporary(n, n);
  const ream_view dy = calls.temporary(n);
  calls.eval(a, "a/b - c", {calls.identity(n), calls.argument(2), calls.argument(0)});
  require_success(ream_solve('T', &a, Trimmed(calls.argument(1), 1).get(), Trimmed(dy, 1).get(),
                             nullptr, calls.options()));
  calls.eval(y, "a + b", {y, dy});
  calls.eval(dy, "merge(1, 0, abs(a)/max(abs(b), 1d-20) > 0.05)", {dy, y});
  const Trimmed large(dy, 1);
  require_success(
      ream_dot('N', &large, &large, Trimmed(calls.temporary(), 0).get(), calls.options()));
}

void rosenbrock_in_calls(SeparateCalls& calls) {
  static const double kGamma = 1 + std::sqrt(0.5);
  const ream_view g = ream_scalar(&kGamma, REAM_FLOAT64);
  const ream_view jacobian = calls.argument(1);
  const ream_view y = calls.argument(3);
  const ream_view h = calls.argument(4);
  const int64_t n = y.extent[0];
  const ream_view a = calls.temporary(n, n);
  const Trimmed pivots(calls.temporary(n, 1, Type::kInt32), 1);
  const ream_view k1 = calls.temporary(n);
  const ream_view k2 = calls.temporary(n);
  const ream_view work = calls.temporary(n);
  const ream_view error = calls.temporary();
  const auto solve = [&](View k) {
    require_success(ream_lu_solve('N', &a, &pivots, Trimmed(k, 1).get(), nullptr, calls.options()));
  };
  calls.eval(a, "a/(b*c) - d", {calls.identity(n), g, h, jacobian});
  require_success(ream_lu(&a, &pivots, nullptr, calls.options()));
  calls.product(k1, "NN", jacobian, y);
  solve(k1);
  calls.eval(work, "a + b/c", {y, k1, g});
  calls.eval(k2, "-2*a/(b*c)", {k1, g, h});
  calls.product(k2, "NN", jacobian, work, 1);
  solve(k2);
  calls.eval(work, "(a + b)/(2*c)/(e*(1 + abs(d + (3*a + b)/(2*c))))",
             {k1, k2, g, y, calls.argument(2)});
  require_success(ream_nrm2(Trimmed(work, 1).get(), Trimmed(error, 0).get(), calls.options()));
  calls.eval(y, "merge(d + (3*a + b)/(2*c), d, e <= 1)", {k1, k2, g, y, error});
  calls.eval(h, "a*min(6, 0.9/sqrt(b))", {h, error});
}

void kalman_in_calls(SeparateCalls& calls) {
  static constexpr double kMinusOne = -1;
  const ream_view minus = ream_scalar(&kMinusOne, REAM_FLOAT64);
  const ream_view f = calls.argument(0);
  const ream_view h = calls.argument(2);
  const ream_view x = calls.argument(5);
  const ream_view p = calls.argument(6);
  const ream_view predicted = calls.temporary(6);
  const ream_view pf = calls.temporary(6, 6);
  const ream_view hp = calls.temporary(3, 6);
  const ream_view s = calls.temporary(3, 3);
  const ream_view gain = calls.temporary(3, 6);
  const ream_view innovation = calls.temporary(3);
  calls.product(predicted, "NN", f, x);
  calls.product(pf, "NT", p, f);
  calls.eval(p, "a", {calls.argument(1)});
  calls.product(p, "NN", f, pf, 1);
  calls.product(hp, "NN", h, p);
  calls.eval(s, "a", {calls.argument(3)});
  calls.product(s, "NT", hp, h, 1);
  require_success(ream_solve('N', &s, &hp, &gain, nullptr, calls.options()));
  calls.product(innovation, "NN", h, predicted);
  calls.eval(innovation, "a - b", {calls.argument(4), innovation});
  calls.product(x, "TN", gain, innovation);
  calls.eval(x, "a + b", {x, predicted});
  calls.product(p, "TN", gain, hp, 1, minus);
}

void mix_column_in_calls(SeparateCalls& calls) {
  const ream_view thickness = calls.argument(0);
  const ream_view exchange = calls.argument(1);
  const ream_view tracers = calls.argument(2);
  const int64_t levels = thickness.extent[0];
  const ream_view scale = calls.temporary(levels);
  const ream_view kept = calls.temporary();
  calls.eval(rows(scale, 0), "1/(a + b)", {rows(thickness, 0), rows(exchange, 1)});
  calls.eval(kept, "a*b", {rows(thickness, 0), rows(scale, 0)});
  calls.eval(rows(tracers, 0), "a*b", {kept, rows(tracers, 0)});
  for (int64_t k = 1; k < levels; ++k) {
    const ream_view own = rows(thickness, k);
    const ream_view above = rows(exchange, k);
    calls.eval(rows(scale, k), "1/(a + b*c + d)", {own, kept, above, rows(exchange, k + 1)});
    calls.eval(kept, "(a + b*c)*d", {own, kept, above, rows(scale, k)});
    calls.eval(rows(tracers, k), "a*(b*c + d*e)",
               {rows(scale, k), own, rows(tracers, k), above, rows(tracers, k - 1)});
  }
  for (int64_t k = levels - 2; k >= 0; --k) {
    calls.eval(rows(tracers, k), "a + b*c*d",
               {rows(tracers, k), rows(exchange, k + 1), rows(scale, k), rows(tracers, k + 1)});
  }
}

void green_in_calls(SeparateCalls& calls) {
  const ream_view g = calls.argument(3);
  const ream_view identity = calls.identity(g.extent[0], Type::kZ);
  const ream_view trace = calls.temporary(1, 1, Type::kZ);
  calls.eval(g, "cmplx(a, 0.05d0)*b - c - d",
             {calls.argument(0), identity, calls.argument(2), calls.argument(1)});
  require_success(ream_inv(&g, nullptr, nullptr, calls.options()));
  const auto diagonal = [](ream_view matrix) {
    matrix.stride[0] += matrix.stride[1];
    return Trimmed(matrix, 1);
  };
  require_success(ream_dot('N', diagonal(g).get(), diagonal(identity).get(),
                           Trimmed(trace, 0).get(), calls.options()));
  calls.eval(calls.argument(4), "-aimag(a)/acos(-1d0)", {trace});
}

void advect_in_calls(SeparateCalls& calls) {
  const ream_view q = calls.argument(1);
  const int64_t n = q.extent[0];
  const ream_view slope = calls.temporary(n, 1, Type::kS);
  const ream_view flux = calls.temporary(n + 1, 1, Type::kS);
  for (ream_view ends : {slope, flux}) {
    ends.stride[0] *= ends.extent[0] - 1;
    calls.eval(rows(ends, 0, 2), "0", {});
  }
  calls.eval(rows(slope, 1, n - 2),
             "merge(sign(min(2*abs(b - a), 2*abs(c - b), abs(c - a)/2), b - a), 0, "
             "(b - a)*(c - b) > 0)",
             {rows(q, 0, n - 2), rows(q, 1, n - 2), rows(q, 2, n - 2)});
  calls.eval(rows(flux, 1, n - 1), "a*merge(b + (1 - a)*c/2, d - (1 + a)*e/2, a >= 0)",
             {calls.argument(0), rows(q, 0, n - 1), rows(slope, 0, n - 1), rows(q, 1, n - 1),
              rows(slope, 1, n - 1)});
  calls.eval(q, "a - (b - c)", {q, rows(flux, 1, n), rows(flux, 0, n)});
}

void hexahedron_in_calls(SeparateCalls& calls) {
  const ream_view volume = calls.argument(3);
  const ream_view jacobian = calls.temporary(3, 3);
  const ream_view gradients = calls.temporary(3, 8);
  const ream_view later_weight = calls.temporary();
  for (int64_t point = 0; point < 8; ++point) {
    const ream_view derivatives = section(calls.argument(0), 1, 8 * point, 8);
    const Trimmed weight(point == 0 ? volume : later_weight, 0);
    calls.product(jacobian, "NN", derivatives, calls.argument(1));
    require_success(ream_det(&jacobian, &weight, calls.options()));
    require_success(ream_inv(&jacobian, nullptr, nullptr, calls.options()));
    calls.product(gradients, "NN", jacobian, derivatives);
    calls.product(calls.argument(2), "TN", gradients, gradients, point == 0 ? 0 : 1, weight);
    if (point > 0) calls.eval(volume, "a + b", {volume, later_weight});
  }
}

// The substeps work on an array for each component, which a formula reads without a stride.
void boris_in_calls(SeparateCalls& calls) {
  const auto vector = [&] {
    return std::array{calls.temporary(), calls.temporary(), calls.temporary()};
  };
  const auto [x, v, t, halfway] = std::array{vector(), vector(), vector(), vector()};
  const ream_view dt = calls.argument(1);
  for (int i = 0; i < 3; ++i) {
    calls.eval(x[i], "a", {rows(calls.argument(2), i)});
    calls.eval(v[i], "a", {rows(calls.argument(3), i)});
  }
  constexpr std::array<std::array<int, 3>, 3> kCycles{{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}}};
  for (int step = 0; step < kSubsteps; ++step) {
    for (int i = 0; i < 2; ++i) calls.eval(t[i], "-a/2*b*c", {dt, x[i], x[2]});
    calls.eval(t[2], "a/2*(1 + b**2)", {dt, x[2]});
    for (const auto [i, j, k] : kCycles) {
      calls.eval(halfway[i], "a + (b*c - d*e)", {v[i], v[j], t[k], v[k], t[j]});
    }
    for (const auto [i, j, k] : kCycles) {
      calls.eval(v[i], "a + 2/(1 + c**2 + e**2 + f**2)*(b*c - d*e)",
                 {v[i], halfway[j], t[k], halfway[k], t[j], t[i]});
      calls.eval(x[i], "a + b*c", {x[i], dt, v[i]});
    }
  }
  for (int i = 0; i < 3; ++i) {
    calls.eval(rows(calls.argument(2), i), "a", {x[i]});
    calls.eval(rows(calls.argument(3), i), "a", {v[i]});
  }
}

}  // namespace ream::bench
