// The reductions, and the searches for a location. All take their elements in order.
#include <cmath>

#include "language/intrinsics/intrinsics.hpp"
#include "language/lower/expressions.hpp"

namespace ream::language {
namespace {

// This is all of an array, or one of its lines, with the mask of the elements that count.
struct Part {
  Array values, mask;
};

using Reducer = std::function<Array(const Part&)>;

// The mask may stand where dim would.
struct Arguments {
  Arguments(Call& call, std::size_t dim, std::string_view types)
      : mask(as_array(logical(call.context, call.v.truth(true)))) {
    const bool is_moved = call.has(dim) && call[dim].type.is(Category::kLogical);
    const bool has_mask = is_moved || (types != "l" && call.has(dim + 1));
    if (has_mask) mask = settled(call.typed(is_moved ? dim : dim + 1, "l"));
    // What the mask leaves out cannot fail.
    if (has_mask) call.replace(0, evaluate_where(call.scope, call.expression(0), mask));
    values = call.ranked(0, types, 1);
    values.extents = conform(call.context, values.extents, mask.extents, call.name);
    if (call.has(dim) && !is_moved) axis = call.axis(dim, values.rank());
  }

  Array values, mask;
  std::optional<std::size_t> axis;
};

Array reduced(Call& call, const Arguments& arguments, const Reducer& reducer) {
  if (!arguments.axis) return reducer({arguments.values, arguments.mask});
  const auto axis = static_cast<std::ptrdiff_t>(*arguments.axis);
  Indices extents = arguments.values.extents;
  const ValueId length = extents[*arguments.axis];
  extents.erase(extents.begin() + axis);
  return array_with(
      call.context, extents,
      [arguments, reducer, axis, length, zero = call.v.integer(0)](const Indices& others) {
        const auto line_of = [&](const Array& array) {
          return array.rank() == 0 ? array : rearranged(array, {length}, [&](const Indices& index) {
            Indices all = others;
            all.insert(all.begin() + axis, index[0]);
            return all;
          });
        };
        return element_of(reducer({line_of(arguments.values), line_of(arguments.mask)}), {zero});
      });
}

Scalar masked(Context& context, const Part& part, Op op, Scalar identity) {
  return reduce(context, part.values.extents, op, identity, [&](const Indices& indices) {
    return choose(context, element_of(part.mask, indices).re, part.values.element(indices),
                  identity);
  });
}

// Returns a reduction by one operation, which starts from a number, or from a logical for 0 or 1.
Array simple(Call& call, std::string_view types, Op op, int identity) {
  return reduced(call, {call, 1, types}, [&context = call.context, op, identity](const Part& part) {
    return as_array(masked(context, part, op, number(context, identity, part.values.type)));
  });
}

Array product(Call& call) {
  return reduced(call, {call, 1, "irc"}, [&context = call.context](const Part& part) {
    const Scalar one = number(context, 1, part.values.type);
    if (!one.type.is(Category::kComplex))
      return as_array(masked(context, part, Op::kMultiply, one));
    return as_array(scan(
        context, part.values.extents, {one}, [&](const Scalars& so_far, const Indices& indices) {
          return Scalars{choose(context, element_of(part.mask, indices).re,
                                multiply(context, so_far[0], part.values.element(indices)),
                                so_far[0])};
        })[0]);
  });
}

Array count(Call& call) {
  return reduced(
      call, {call, 1, "l"},
      [&context = call.context, type = call.kind(2, Category::kInteger)](const Part& part) {
        Values& v = context.values;
        const Scalar total =
            reduce(context, part.values.extents, Op::kAdd, {{}, v.integer(0)},
                   [&](const Indices& indices) {
                     return Scalar{
                         {}, v.select(part.values.element(indices).re, v.integer(1), v.integer(0))};
                   });
        return as_array(integer(
            context, v.clamp(total.re, {0, v.range(size_of(context, part.values.extents)).most}),
            type));
      });
}

// With no elements, the result is the largest finite number of the other sign.
template <Op kOp>
Array extreme(Call& call) {
  return reduced(call, {call, 1, "ir"}, [&context = call.context](const Part& part) {
    Values& v = context.values;
    const DataType type = part.values.type;
    const Range range = Range::of(type.part());
    if (!type.is_floating())
      return as_array(
          masked(context, part, kOp,
                 {type, v.integer(kOp == Op::kMax ? range.least : range.most, type.part())}));
    const double sign = kOp == Op::kMax ? -1 : 1;
    const Scalar found = masked(context, part, kOp, number(context, sign * HUGE_VAL, type));
    const ValueId has_any = v.both(v.less(v.integer(0), size_of(context, part.values.extents)),
                                   any_of(context, part.mask));
    const double huge =
        type.bytes == 4 ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
    return as_array(choose(context, has_any, found, number(context, sign * huge, type)));
  });
}

// A single's squares are summed as doubles. A double is first scaled by a power of two, if need be.
Array norm(Call& call) {
  Arguments arguments(call, 1, "r");
  arguments.values = stored(call.context, arguments.values, call.name);
  return reduced(call, arguments, [&context = call.context](const Part& part) {
    Values& v = context.values;
    const DataType wide{Category::kReal, 8};
    const Array& x = part.values;
    const auto real = [&](double value) { return v.number(value, Type::kFloat64); };
    const auto entry = [&](const Indices& indices) {
      return v.absolute(v.convert(x.element(indices).re, Type::kFloat64));
    };
    const ValueId largest =
        x.type.bytes == 4
            ? real(1)
            : reduce(context, x.extents, Op::kMax, {wide, real(0)}, [&](const Indices& indices) {
                return Scalar{wide, entry(indices)};
              }).re;
    const auto scale_by = [&](double if_huge) {
      return v.select(v.less(real(0x1p400), largest), real(if_huge),
                      v.select(v.less(largest, real(0x1p-400)), real(1 / if_huge), real(1)));
    };
    const Scalar squares =
        reduce(context, x.extents, Op::kAdd, {wide, real(0)}, [&](const Indices& indices) {
          const ValueId scaled = v.multiply(entry(indices), scale_by(0x1p-600));
          return Scalar{wide, v.multiply(scaled, scaled)};
        });
    return as_array(convert(
        context, {wide, v.multiply(v.apply(Op::kSqrt, squares.re), scale_by(0x1p600))}, x.type));
  });
}

// Says whether an element takes the place of the one that has been chosen, if one `was_chosen`.
using Preference = std::function<ValueId(Scalar element, Scalar chosen, ValueId was_chosen)>;

Array located(Call& call, const Arguments& arguments, DataType type, const Preference& prefers) {
  return reduced(call, arguments, [&context = call.context, type, prefers](const Part& part) {
    Values& v = context.values;
    const Indices& extents = part.values.extents;
    Scalars start(extents.size(), {{}, v.integer(0)});
    start.push_back(number(context, 0, part.values.type));
    const Scalars found = scan(context, extents, start, [&](Scalars state, const Indices& indices) {
      const Scalar element = part.values.element(indices);
      const ValueId takes =
          v.both(element_of(part.mask, indices).re,
                 prefers(element, state.back(), v.less(v.integer(0), state[0].re)));
      for (std::size_t axis = 0; axis < indices.size(); ++axis)
        state[axis].re = v.select(takes, v.plus(indices[axis], 1), state[axis].re);
      state.back() = choose(context, takes, element, state.back());
      return state;
    });
    Indices positions;
    for (std::size_t axis = 0; axis < extents.size(); ++axis)
      positions.push_back(v.clamp(found[axis].re, {0, v.range(extents[axis]).most}));
    return vector_of(context, positions, type);
  });
}

ValueId goes_back(Call& call, std::size_t i) {
  return call.has(i) ? call.ranked(i, "l", 0, 0).scalar().re : call.v.truth(false);
}

// A NaN is passed over, unless there is nothing else.
template <bool kIsMax>
Array extreme_location(Call& call) {
  const Arguments arguments(call, 1, "ir");
  return located(
      call, arguments, call.kind(3, Category::kInteger),
      [&v = call.v, back = goes_back(call, 4)](Scalar element, Scalar chosen, ValueId was_chosen) {
        const ValueId low = kIsMax ? chosen.re : element.re;
        const ValueId high = kIsMax ? element.re : chosen.re;
        const ValueId replaces_nan =
            v.both(v.deny(v.equal(chosen.re, chosen.re)), v.equal(element.re, element.re));
        return v.either(v.either(v.deny(was_chosen), replaces_nan),
                        v.select(back, v.at_most(low, high), v.less(low, high)));
      });
}

Array find_location(Call& call) {
  const Arguments arguments(call, 2, "ircl");
  const bool is_logical = arguments.values.type.is(Category::kLogical);
  const Scalar wanted = call.ranked(1, is_logical ? "l" : "irc", 0, 0).scalar();
  const Token symbol{TokenKind::kSymbol, is_logical ? ".eqv." : "==", call.name};
  return located(call, arguments, call.kind(4, Category::kInteger),
                 [&context = call.context, back = goes_back(call, 5), wanted, symbol](
                     Scalar element, Scalar /*chosen*/, ValueId was_chosen) {
                   Values& v = context.values;
                   return v.both(apply_operator(context, symbol, element, wanted).re,
                                 v.either(back, v.deny(was_chosen)));
                 });
}

constexpr std::array kReductions = std::to_array<Intrinsic>({
    {" sum ", "array, dim?, mask?", [](Call& call) { return simple(call, "irc", Op::kAdd, 0); }},
    {" product ", "array, dim?, mask?", product},
    {" maxval ", "array, dim?, mask?", extreme<Op::kMax>},
    {" minval ", "array, dim?, mask?", extreme<Op::kMin>},
    {" norm2 ", "x, dim?", norm},
    {" any ", "mask, dim?", [](Call& call) { return simple(call, "l", Op::kOr, 0); }},
    {" all ", "mask, dim?", [](Call& call) { return simple(call, "l", Op::kAnd, 1); }},
    {" parity ", "mask, dim?", [](Call& call) { return simple(call, "l", Op::kXor, 0); }},
    {" count ", "mask, dim?, kind?", count},
    {" iall ", "array, dim?, mask?", [](Call& call) { return simple(call, "i", Op::kAnd, -1); }},
    {" iany ", "array, dim?, mask?", [](Call& call) { return simple(call, "i", Op::kOr, 0); }},
    {" iparity ", "array, dim?, mask?", [](Call& call) { return simple(call, "i", Op::kXor, 0); }},
    {" maxloc ", "array, dim?, mask?, kind?, back?", extreme_location<true>},
    {" minloc ", "array, dim?, mask?, kind?, back?", extreme_location<false>},
    {" findloc ", "array, value, dim?, mask?, kind?, back?", find_location},
});

}  // namespace

std::span<const Intrinsic> reduction_intrinsics() {
  return kReductions;
}

}  // namespace ream::language
