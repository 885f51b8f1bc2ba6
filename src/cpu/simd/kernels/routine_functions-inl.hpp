// The vector forms of the functions that routines have and formulas lack. Each is accurate only for
// some arguments. Any other lane goes to the C library, so a result depends on its own lane alone.

template <class T>
struct Estimate {
  hn::Vec<Tag<T>> value;
  hn::Mask<Tag<T>> is_good;
};

// Highway's exponential is accurate up to this magnitude.
template <class T>
inline constexpr T kLargestExponent = sizeof(T) == sizeof(float) ? 87 : 706;

// A NaN is in no range.
template <class V, class T = hn::TFromV<V>>
HWY_INLINE auto is_within(V x, std::type_identity_t<T> least,
                          std::type_identity_t<T> most = std::numeric_limits<T>::max()) {
  return hn::And(x >= hn::Set(Tag<T>(), least), x <= hn::Set(Tag<T>(), most));
}

// This is an unevaluated sum, of which the second part is far the smaller.
template <class V>
struct Pair {
  // The sum must not be much smaller than `b`.
  static HWY_INLINE Pair sum(V a, V b) {
    const V high = a + b;
    return {high, b - (high - a)};
  }

  HWY_INLINE Pair times(Pair other) const {
    const V product = high * other.high;
    const V error = hn::MulSub(high, other.high, product);
    return {product, hn::MulAdd(high, other.low, hn::MulAdd(low, other.high, error))};
  }

  HWY_INLINE Pair plus(Pair smaller) const {
    const Pair first = sum(high, smaller.high);
    return {first.high, first.low + (low + smaller.low)};
  }

  V high, low;
};

// Returns a constant to twice the precision of T, from the same to twice that of a double.
template <class T>
HWY_INLINE Pair<hn::Vec<Tag<T>>> pair_of(double high, double low) {
  return {hn::Set(Tag<T>(), static_cast<T>(high)),
          hn::Set(Tag<T>(), static_cast<T>(high - static_cast<T>(high) + low))};
}

// Returns the logarithm of a normal x to about ten more bits than it has, which a power needs. With
// x = 2^k m and s = (m - 1) / (m + 1), it is k log 2 + 2 s + 2 s^3 / 3 + 2 s^5 / 5 + ...
template <class V, class T = hn::TFromV<V>>
HWY_INLINE Pair<V> long_logarithm(V x) {
  constexpr int kFractionBits = std::numeric_limits<T>::digits - 1;
  constexpr int kLastTerm = sizeof(T) == sizeof(float) ? 7 : 13;
  const Tag<T> d;
  const hn::RebindToUnsigned<Tag<T>> bits;
  const auto all = [&](double value) { return hn::Set(d, static_cast<T>(value)); };
  const auto bits_of = [&](V value) { return hn::BitCast(bits, value); };
  // This is the biased exponent of x times the root of 2.
  const auto biased =
      hn::ShiftRight<kFractionBits>(bits_of(x) + (bits_of(all(1)) - bits_of(all(std::sqrt(0.5)))));
  const V m = hn::BitCast(d, bits_of(x) - hn::ShiftLeft<kFractionBits>(biased) + bits_of(all(1)));
  const V whole = all(std::int64_t{1} << kFractionBits);
  const V k = hn::BitCast(d, hn::Or(biased, bits_of(whole))) -
              (whole + all(std::numeric_limits<T>::max_exponent - 1));

  const V above = m - all(1);
  const Pair<V> below = Pair<V>::sum(all(2), above);
  const V reciprocal = all(1) / below.high;
  const V quotient = above * reciprocal;
  const V rest = hn::NegMulAdd(quotient, below.low, hn::NegMulAdd(quotient, below.high, above));
  const Pair<V> s{quotient, rest * reciprocal};
  const Pair<V> square = s.times(s);
  // The series is taken in two halves, neither of which waits for the other.
  const V fourth = square.high * square.high;
  const auto coefficient = [&](int i) { return all(2.0 / (2 * i + 1)); };
  V odd = coefficient(kLastTerm);
  V even = coefficient(kLastTerm - 1);
#pragma GCC unroll 8
  for (int i = kLastTerm - 2; i > 1; i -= 2) {
    odd = hn::MulAdd(odd, fourth, coefficient(i));
    even = hn::MulAdd(even, fourth, coefficient(i - 1));
  }
  const V series = hn::MulAdd(odd, square.high, even);
  const Pair<V> factor =
      pair_of<T>(2.0 / 3, 0x1.5555555555555p-55).plus({series * square.high, all(0)});
  const Pair<V> of_m = Pair<V>{s.high + s.high, s.low + s.low}.plus(s.times(square).times(factor));
  return pair_of<T>(numerics::kLogOf2, 0x1.abc9e3b39803fp-56).times({k, all(0)}).plus(of_m);
}

template <Function kFunction, class V, class T = hn::TFromV<V>>
HWY_INLINE Estimate<T> estimate(V x, V y) {
  using enum Function;
  constexpr T kLeast = std::numeric_limits<T>::min();
  const Tag<T> d;
  const V size = hn::Abs(x);
  if constexpr (kFunction == kLog10) return {hn::Log10(d, x), is_within(x, kLeast)};
  if constexpr (kFunction == kAsin) return {hn::Asin(d, x), is_within(size, kLeast, 1)};
  if constexpr (kFunction == kAcos) return {hn::Acos(d, x), is_within(size, 0, 1)};
  if constexpr (kFunction == kAtan) return {hn::Atan(d, x), is_within(size, kLeast)};
  if constexpr (kFunction == kCosh) {
    const V half = hn::Exp(d, size) * hn::Set(d, T{0.5});
    return {half + hn::Set(d, T{0.25}) / half, is_within(size, 0, kLargestExponent<T>)};
  }
  if constexpr (kFunction == kAtan2) {
    const V slope = x / y;
    const V turn = hn::CopySignToAbs(hn::Set(d, std::numbers::pi_v<T>), x);
    return {hn::Atan(d, slope) + hn::IfThenElseZero(y < hn::Zero(d), turn),
            is_within(hn::Abs(slope), kLeast)};
  }
  if constexpr (kFunction == kHypot) {
    return {hn::Sqrt(hn::MulAdd(x, x, y * y)),
            is_within(size + hn::Abs(y), Range<T>::kTiny, Range<T>::kHuge)};
  }
}

// Each vector's chain of operations is longer than the processor can see past, so it is cut in
// three.
template <class T>
Mask raise_each(T* out, const T* base, const T* exponent, int count) {
  using V = hn::Vec<Tag<T>>;
  const Tag<T> d;
  HWY_ALIGN T highs[kMostMembers];
  HWY_ALIGN T lows[kMostMembers];
  Mask good = 0;
  for (int i = 0; i < count; i += kLanes<T>) {
    const Pair<V> logarithm = long_logarithm(hn::LoadU(d, base + i));
    hn::Store(logarithm.high, d, highs + i);
    hn::Store(logarithm.low, d, lows + i);
  }
  for (int i = 0; i < count; i += kLanes<T>) {
    const Pair<V> logarithm{hn::Load(d, highs + i), hn::Load(d, lows + i)};
    const Pair<V> product = logarithm.times({hn::LoadU(d, exponent + i), hn::Zero(d)});
    const auto [high, low] = Pair<V>::sum(product.high, product.low);
    hn::Store(high, d, highs + i);
    hn::Store(low, d, lows + i);
    good |=
        lanes_of_vector<T>(hn::And(is_within(hn::LoadU(d, base + i), std::numeric_limits<T>::min()),
                                   is_within(hn::Abs(high), 0, kLargestExponent<T>)),
                           i / kLanes<T>);
  }
  for (int i = 0; i < count; i += kLanes<T>) {
    const V power = hn::Exp(d, hn::Load(d, highs + i));
    hn::StoreU(hn::MulAdd(power, hn::Load(d, lows + i), power), d, out + i);
  }
  return good;
}

template <class T, Function kFunction>
Mask estimate_each(void* out, const void* a, const void* b, int count) {
  const Tag<T> d;
  auto* const results = static_cast<T*>(out);
  const auto* const x = static_cast<const T*>(a);
  const auto* const y = static_cast<const T*>(b);
  if constexpr (kFunction == Function::kPow) {
    return raise_each(results, x, y, count);
  } else {
    Mask good = 0;
    for (int i = 0; i < count; i += kLanes<T>) {
      const auto [value, is_good] = estimate<kFunction>(hn::LoadU(d, x + i), hn::LoadU(d, y + i));
      hn::StoreU(value, d, results + i);
      good |= lanes_of_vector<T>(is_good, i / kLanes<T>);
    }
    return good;
  }
}

template <Function... kEach>
Estimator estimator_among(Function function, Type type) {
  Estimator found = nullptr;
  ((found = function != kEach        ? found
            : type == Type::kFloat32 ? estimate_each<float, kEach>
                                     : estimate_each<double, kEach>),
   ...);
  return found;
}

Estimator estimator_of(Function function, Type type) {
  using enum Function;
  return estimator_among<kLog10, kAsin, kAcos, kAtan, kCosh, kAtan2, kHypot, kPow>(function, type);
}
