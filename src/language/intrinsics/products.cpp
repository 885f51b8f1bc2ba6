// matmul and dot_product.
#include <algorithm>

#include "language/intrinsics/intrinsics.hpp"
#include "language/intrinsics/sections.hpp"

namespace ream::language {
namespace {

DataType type_of_product(Call& call, int most_rank) {
  const DataType first = call.ranked(0, "ircl", 1, most_rank).type;
  return common_type(first, call.ranked(1, first.is_number() ? "irc" : "l", 1, most_rank).type);
}

Array dot_product(Call& call) {
  Context& context = call.context;
  const DataType type = type_of_product(call, 1);
  const Indices extents = conform(context, call[0].extents, call[1].extents, call.name);
  return as_array(reduce(context, extents, type.is_number() ? Op::kAdd : Op::kOr,
                         number(context, 0, type), [&](const Indices& at) {
                           const Scalar x = call[0].element(at);
                           const Scalar y = call[1].element(at);
                           return type.is_number() ? multiply(context, conjugate(context, x), y)
                                                   : Scalar{type, call.v.both(x.re, y.re)};
                         }));
}

Array factor_of(Call& call, std::size_t i, DataType type) {
  Context& context = call.context;
  const Array& given = call[i];
  const Array converted =
      given.type == type ? given : call.each({given}, [&context, type](Operands x) {
        return convert(context, x[0], type);
      });
  return as_matrix(context, converted, i == 1);
}

routine::Section in_place_or_copied(Call& call, const Array& matrix) {
  if (const std::optional section = section_of(call.context, matrix)) return *section;
  const std::optional copied = section_of(call.context, copy_of(call.context, matrix, call.name));
  if (!copied) fail(REAM_ERROR_INTERNAL, "a copy is no section");
  return *copied;
}

Array product_step(Call& call, const Array& a, const Array& b) {
  const auto constant = [&](ValueId extent) {
    return static_cast<std::int32_t>(call.v[extent].bits);
  };
  const routine::Section left = in_place_or_copied(call, a);
  const routine::Section right = in_place_or_copied(call, b);
  Array c = new_local(call.context, a.type, {a.extents[0], b.extents[1]}, call.name);
  call.context.emitter.add(routine::Product{left, right, c.variable, constant(a.extents[0]),
                                            constant(b.extents[1]), constant(a.extents[1])});
  return c;
}

// This rounds as the step does, and takes any type and extents.
Array product_loops(Call& call, const Array& a, const Array& b) {
  Context& context = call.context;
  const Array left = stored(context, a, call.name);
  const Array right = stored(context, b, call.name);
  const auto entry = [&](const Indices& at) {
    return scan(
        context, {a.extents[1]}, {number(context, 0, a.type)},
        [&](const Scalars& sum, const Indices& k) {
          const Scalar x = left.element({at[0], k[0]});
          const Scalar y = right.element({k[0], at[1]});
          return Scalars{a.type.is_number()
                             ? multiply_add(context, x, y, sum[0])
                             : Scalar{a.type, call.v.either(sum[0].re, call.v.both(x.re, y.re))}};
        })[0];
  };
  return copy_of(context, array_of(a.type, {a.extents[0], b.extents[1]}, entry), call.name);
}

Array matrix_product(Call& call) {
  const DataType type = type_of_product(call, 2);
  if (call[0].rank() + call[1].rank() == 2)
    refuse(call.name, "matmul needs a matrix; for two vectors, use dot_product");
  Array a = factor_of(call, 0, type);
  Array b = factor_of(call, 1, type);
  a.extents[1] = b.extents[0] = conform(call.context, a.extents[1], b.extents[0], call.name);
  const bool is_fixed = std::ranges::all_of(std::array{a.extents[0], a.extents[1], b.extents[1]},
                                            [&](ValueId id) { return call.v.integer_of(id) > 0; });
  const Array c = is_fixed && type.is_floating() && !call.context.emitter.is_folding()
                      ? product_step(call, a, b)
                      : product_loops(call, a, b);
  return call[0].rank() == call[1].rank() ? c : as_vector(call.context, c, call[1].rank() == 1);
}

constexpr std::array kProducts = std::to_array<Intrinsic>({
    {" matmul ", "matrix_a, matrix_b", matrix_product},
    {" dot_product ", "vector_a, vector_b", dot_product},
});

}  // namespace

std::span<const Intrinsic> product_intrinsics() {
  return kProducts;
}

}  // namespace ream::language
