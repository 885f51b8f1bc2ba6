// The functions of an integer's bits. A position or a count outside its range fails the member.
#include "language/intrinsics/intrinsics.hpp"

namespace ream::language {
namespace {

// This works on integers of one type, to which all arguments are converted.
class Bits {
 public:
  Bits(Context& context, DataType type)
      : v(context.values), context_(context), width_(8 * type.bytes), type_(type.part()) {}

  ValueId number(std::int64_t value) const { return v.integer(value, type_); }
  ValueId width() const { return number(width_); }

  // Returns the count, which must be from 0 to `most`.
  ValueId checked(ValueId count, ValueId most) const {
    context_.require(v.both(v.at_most(number(0), count), v.at_most(count, most)),
                     "a bit position or a shift is out of range");
    return v.clamp(count, {0, width_});
  }

  // The count may be the whole width.
  ValueId shifted(Op op, ValueId x, ValueId given) const {
    const ValueId count = checked(given, width());
    const ValueId result = v.apply(op, x, v.least(count, number(width_ - 1)));
    return op == Op::kShiftRightSigned ? result
                                       : v.select(v.less(count, width()), result, number(0));
  }

  ValueId left(ValueId x, ValueId count) const { return shifted(Op::kShiftLeft, x, count); }
  ValueId right(ValueId x, ValueId count) const { return shifted(Op::kShiftRight, x, count); }
  ValueId bit(ValueId position) const {
    return left(number(1), checked(position, number(width_ - 1)));
  }
  ValueId low_ones(ValueId count) const { return v.deny(left(number(-1), count)); }
  ValueId rest(ValueId count) const { return v.subtract(width(), count); }
  ValueId blend(ValueId x, ValueId y, ValueId mask) const {
    return v.either(v.both(x, mask), v.both(y, v.deny(mask)));
  }

  // Flipping the sign bits lets a signed comparison order the bits.
  ValueId is_below(ValueId x, ValueId y) const {
    return v.less(v.apply(Op::kXor, x, bit(number(width_ - 1))),
                  v.apply(Op::kXor, y, bit(number(width_ - 1))));
  }

  ValueId rotated(ValueId x, ValueId shift, ValueId given_size) const {
    const ValueId size = checked(given_size, width());
    const ValueId count =
        checked(v.select(v.less(shift, number(0)), v.add(shift, size), shift), size);
    const ValueId field = v.both(x, low_ones(size));
    return blend(v.either(left(field, count), right(field, v.subtract(size, count))), x,
                 low_ones(size));
  }

  Values& v;

 private:
  Context& context_;
  int width_;
  Type type_;
};

using Integers = std::span<const ValueId>;
using BitFunction = ValueId (*)(const Bits&, Integers);

enum class Gives : std::uint8_t { kBits, kCount, kMask };

// The first `kAlike` arguments hold bits, and the others count them.
template <std::size_t kAlike, BitFunction kFunction, Gives kGives = Gives::kBits>
Array of_bits(Call& call) {
  const std::size_t first = call[0].type == kBitsType && kAlike > 1 ? 1 : 0;
  const DataType type =
      kGives == Gives::kMask ? call.kind(1, Category::kInteger) : call.typed(first, "i").type;
  std::vector<Array> operands;
  for (std::size_t i = 0; i < (kGives == Gives::kMask ? 1 : call.size()) && call.has(i); ++i) {
    const bool are_bits = i < kAlike && call[i].type == kBitsType;
    operands.push_back(are_bits ? call[i] : call.typed(i, "i"));
    if (i < kAlike && !are_bits) call.require_alike(i, first);
  }
  return call.each(operands, [&context = call.context, type](Operands x) {
    Indices integers;
    for (const Scalar& each : x) integers.push_back(context.values.convert(each.re, type.part()));
    const ValueId result = kFunction(Bits(context, type), integers);
    if (context.values.type_of(result) == Type::kBool) return logical(context, result);
    return kGives == Gives::kCount ? integer(context, result) : Scalar{type, result};
  });
}

template <Op kOp>
ValueId plain(const Bits& b, Integers x) {
  return b.v.apply(kOp, x[0], x.size() > 1 ? x[1] : kNone);
}

template <Op kOp>
ValueId shift(const Bits& b, Integers x) {
  return b.shifted(kOp, x[0], x[1]);
}

ValueId either_way(const Bits& b, Integers x) {
  const ValueId count = b.v.absolute(x[1]);
  return b.v.select(b.v.less(x[1], b.number(0)), b.right(x[0], count), b.left(x[0], count));
}

ValueId rotate(const Bits& b, Integers x) {
  return b.rotated(x[0], x[1], x.size() > 2 ? x[2] : b.width());
}

template <bool kIsLeft>
ValueId double_shift(const Bits& b, Integers x) {
  const ValueId count = kIsLeft ? x[2] : b.rest(x[2]);
  return b.v.either(b.left(x[0], count), b.right(x[1], b.rest(count)));
}

ValueId test_bit(const Bits& b, Integers x) {
  return b.v.deny(b.v.equal(b.v.both(x[0], b.bit(x[1])), b.number(0)));
}

template <bool kIsSet>
ValueId with_bit(const Bits& b, Integers x) {
  return kIsSet ? b.v.either(x[0], b.bit(x[1])) : b.v.both(x[0], b.v.deny(b.bit(x[1])));
}

ValueId field(const Bits& b, Integers x) {
  return b.v.both(b.right(x[0], x[1]), b.low_ones(b.checked(x[2], b.rest(x[1]))));
}

ValueId blend(const Bits& b, Integers x) {
  return b.blend(x[0], x[1], x[2]);
}

ValueId bit_parity(const Bits& b, Integers x) {
  return b.v.both(b.v.apply(Op::kCountOnes, x[0]), b.number(1));
}

ValueId trailing_zeros(const Bits& b, Integers x) {
  return b.v.apply(Op::kCountOnes, b.v.both(b.v.deny(x[0]), b.v.plus(x[0], -1)));
}

template <bool kIsLeft>
ValueId ones(const Bits& b, Integers x) {
  return kIsLeft ? b.v.deny(b.low_ones(b.rest(x[0]))) : b.low_ones(x[0]);
}

template <bool kSwaps, bool kDenies>
ValueId order(const Bits& b, Integers x) {
  const ValueId is_below = b.is_below(x[kSwaps ? 1 : 0], x[kSwaps ? 0 : 1]);
  return kDenies ? b.v.deny(is_below) : is_below;
}

constexpr std::array kBitFunctions = std::to_array<Intrinsic>({
    {" iand ", "i, j", of_bits<2, plain<Op::kAnd>>},
    {" ior ", "i, j", of_bits<2, plain<Op::kOr>>},
    {" ieor ", "i, j", of_bits<2, plain<Op::kXor>>},
    {" not ", "i", of_bits<1, plain<Op::kNot>>},
    {" shiftl lshift ", "i, shift", of_bits<1, shift<Op::kShiftLeft>>},
    {" shiftr ", "i, shift", of_bits<1, shift<Op::kShiftRight>>},
    {" shifta ", "i, shift", of_bits<1, shift<Op::kShiftRightSigned>>},
    {" ishft ", "i, shift", of_bits<1, either_way>},
    {" ishftc ", "i, shift, size?", of_bits<1, rotate>},
    {" dshiftl ", "i, j, shift", of_bits<2, double_shift<true>>},
    {" dshiftr ", "i, j, shift", of_bits<2, double_shift<false>>},
    {" btest ", "i, pos", of_bits<1, test_bit>},
    {" ibset ", "i, pos", of_bits<1, with_bit<true>>},
    {" ibclr ", "i, pos", of_bits<1, with_bit<false>>},
    {" ibits ", "i, pos, len", of_bits<1, field>},
    {" merge_bits ", "i, j, mask", of_bits<3, blend>},
    {" popcnt ", "i", of_bits<1, plain<Op::kCountOnes>, Gives::kCount>},
    {" poppar ", "i", of_bits<1, bit_parity, Gives::kCount>},
    {" leadz ", "i", of_bits<1, plain<Op::kLeadingZeros>, Gives::kCount>},
    {" trailz ", "i", of_bits<1, trailing_zeros, Gives::kCount>},
    {" maskl ", "i, kind?", of_bits<0, ones<true>, Gives::kMask>},
    {" maskr ", "i, kind?", of_bits<0, ones<false>, Gives::kMask>},
    {" blt ", "i, j", of_bits<2, order<false, false>>},
    {" bgt ", "i, j", of_bits<2, order<true, false>>},
    {" bge ", "i, j", of_bits<2, order<false, true>>},
    {" ble ", "i, j", of_bits<2, order<true, true>>},
});

}  // namespace

std::span<const Intrinsic> bit_intrinsics() {
  return kBitFunctions;
}

}  // namespace ream::language
