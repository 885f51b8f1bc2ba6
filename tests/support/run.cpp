#include "support/run.hpp"

#include <stdexcept>

namespace ream::test {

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

Arrangement Arrangement::masked(const Values& active) const {
  Arrangement result = *this;
  result.mask = active;
  return result;
}

Arrangement Arrangement::as_batch_objects() const {
  Arrangement result = *this;
  result.listed = true;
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

Listed::Listed(const Arrangement& how, const Array* array) {
  if (array == nullptr) return;
  if (how.listed && array->batch().size() == 1) batch_ = list_members(array->view());
  view_ = batch_ ? ream_batch_view(batch_.get()) : array->view(how.axis_order);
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
  const Array alpha = make_factor(how, product.alphas.value_or(scalar_of(product.alpha)));
  const Array beta = make_factor(how, product.betas.value_or(scalar_of(product.beta)));
  const ream_view views[] = {alpha.view(how.axis_order), a.view(how.axis_order),
                             b.view(how.axis_order), beta.view(how.axis_order),
                             c.view(how.axis_order)};
  const ream_options options = options_of(how);
  if (product.b.core.size() == 1) {
    make_call(how, [&] {
      return ream_gemv(product.transa, &views[0], &views[1], &views[2], &views[3], &views[4],
                       &options);
    });
  } else {
    const Listed given[] = {{how, &a}, {how, &b}, {how, &c}};
    make_call(how, [&] {
      return ream_gemm(product.transa, product.transb, &views[0], given[0].view(), given[1].view(),
                       &views[3], given[2].view(), &options);
    });
  }
  require_unchanged(a, "a");
  require_unchanged(b, "b");
  return c.read();
}

}  // namespace ream::test
