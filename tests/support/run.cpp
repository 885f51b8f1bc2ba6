#include "support/run.hpp"

#include <cmath>
#include <optional>
#include <stdexcept>

namespace ream::test {
namespace {

// What integer outputs hold before the call: neither a pivot nor an info.
constexpr double kUnset = -7;

Values shifted(Values indices, double amount) {
  for (Value& index : indices.data) index += amount;
  return indices;
}

// An output that the call may go without.
class OptionalOutput {
 public:
  OptionalOutput() = default;
  OptionalOutput(const Arrangement& how, Place place, ream_type type, const Values& before)
      : array_(std::in_place, place, type, before, how.out_layout),
        view_(array_->view(how.axis_order)) {}

  const ream_view* view() const { return array_ ? &view_ : nullptr; }
  Values read() const { return array_ ? array_->read() : Values(); }

 private:
  std::optional<Array> array_;
  ream_view view_{};
};

OptionalOutput make_info(const Arrangement& how, const Shape& batch) {
  if (how.info == Info::kAbsent) return {};
  const Place place = how.info == Info::kOnHost ? Place::kHost : how.place;
  return {how, place, REAM_INT32, Values(batch, {}, kUnset)};
}

OptionalOutput make_x(const Arrangement& how, const Values& b, const Shape& batch) {
  if (!how.separate_x && b.batch == batch) return {};
  return {how, how.place, how.type, Values(batch, b.core, NAN)};
}

Values read_solution(const Array& b, const OptionalOutput& x) {
  if (x.view() == nullptr) return b.read();
  require_unchanged(b, "b");
  return x.read();
}

}  // namespace

Arrangement Arrangement::with(Layout a, Layout b, Layout out) const {
  Arrangement result = *this;
  result.a_layout = a;
  result.b_layout = b;
  result.out_layout = out;
  return result;
}

Arrangement Arrangement::with(Info where) const {
  Arrangement result = *this;
  result.info = where;
  return result;
}

Arrangement Arrangement::as_fortran() const {
  Arrangement result = *this;
  result.axis_order = REAM_BATCH_LAST;
  result.index_base = 1;
  return result;
}

Arrangement Arrangement::into_x() const {
  Arrangement result = *this;
  result.separate_x = true;
  return result;
}

Arrangement Arrangement::expecting(ream_status status) const {
  Arrangement result = *this;
  result.expected = status;
  return result;
}

ream_options options_of(const Arrangement& how) {
  ream_options options = REAM_OPTIONS_INIT;
  options.axis_order = how.axis_order;
  options.index_base = how.index_base;
  options.queue = how.queue;
  return options;
}

void make_call(const Arrangement& how, const Call& call) {
  ream_status status = how.around ? how.around(call) : call();
  if (how.queue != nullptr) {
    require_status(status);
    status = ream_wait(how.queue);
  }
  require_status(status, how.expected);
}

void require_unchanged(const Array& input, const std::string& name) {
  if (!input.unchanged()) throw std::runtime_error("the input " + name + " was written to");
}

Array make_factor(const Arrangement& how, const Values& values) {
  return {values.batch.empty() ? how.scalar_place : how.place, how.scalar_type.value_or(how.type),
          values, how.b_layout};
}

Values run_gemm(const Arrangement& how, const Product& product) {
  const Array a(how.place, how.type, product.a, how.a_layout);
  const Array b(how.place, how.type, product.b, how.b_layout);
  const Array c(how.place, how.type, product.c, how.out_layout);
  const Array alpha(Place::kHost, how.type, scalar_of(product.alpha), how.a_layout);
  const Array beta(Place::kHost, how.type, scalar_of(product.beta), how.out_layout);
  const ream_view views[] = {alpha.view(), a.view(how.axis_order), b.view(how.axis_order),
                             beta.view(), c.view(how.axis_order)};
  const ream_options options = options_of(how);
  make_call(how, [&] {
    return ream_gemm(product.transa, product.transb, &views[0], &views[1], &views[2], &views[3],
                     &views[4], &options);
  });
  require_unchanged(a, "a");
  require_unchanged(b, "b");
  return c.read();
}

Factors run_lu(const Arrangement& how, const Values& a) {
  const Array lu(how.place, how.type, a, how.a_layout);
  const Array ipiv(how.place, REAM_INT32,
                   Values(a.batch, {std::min(a.rows(), a.columns())}, kUnset), how.b_layout);
  const OptionalOutput info = make_info(how, a.batch);
  const ream_view lu_view = lu.view(how.axis_order);
  const ream_view ipiv_view = ipiv.view(how.axis_order);
  const ream_options options = options_of(how);
  make_call(how, [&] { return ream_lu(&lu_view, &ipiv_view, info.view(), &options); });
  return {lu.read(), shifted(ipiv.read(), -how.index_base), info.read()};
}

Values run_lu_solve(const Arrangement& how, const Factors& factors, const Values& b,
                    ream_transpose trans) {
  const Array lu(how.place, how.type, factors.lu, how.a_layout);
  const Array ipiv(how.place, REAM_INT32, shifted(factors.pivots, how.index_base), how.b_layout);
  const Array rhs(how.place, how.type, b, how.b_layout);
  const OptionalOutput x = make_x(how, b, broadcast_shape(factors.lu.batch, b.batch));
  const ream_view lu_view = lu.view(how.axis_order);
  const ream_view ipiv_view = ipiv.view(how.axis_order);
  const ream_view b_view = rhs.view(how.axis_order);
  const ream_options options = options_of(how);
  make_call(
      how, [&] { return ream_lu_solve(trans, &lu_view, &ipiv_view, &b_view, x.view(), &options); });
  require_unchanged(lu, "a");
  require_unchanged(ipiv, "ipiv");
  return read_solution(rhs, x);
}

Solution run_solve(const Arrangement& how, const System& system) {
  const Shape batch = broadcast_shape(system.a.batch, system.b.batch);
  const Array a(how.place, how.type, system.a, how.a_layout);
  const Array b(how.place, how.type, system.b, how.b_layout);
  const OptionalOutput x = make_x(how, system.b, batch);
  const OptionalOutput info = make_info(how, batch);
  const ream_view a_view = a.view(how.axis_order);
  const ream_view b_view = b.view(how.axis_order);
  const ream_options options = options_of(how);
  make_call(how, [&] {
    return ream_solve(system.trans, &a_view, &b_view, x.view(), info.view(), &options);
  });
  require_unchanged(a, "a");
  return {read_solution(b, x), info.read()};
}

}  // namespace ream::test
