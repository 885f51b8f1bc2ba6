// The kernels of formulas load a block's elements, take one elementwise step, and store them.

// Says how complex elements are dealt out to the lanes of a Wide.
enum class Order {
  kElements,  // They keep their order, as real ones do.
  kAny,       // Any order is cheaper, and will do if every operand is complex.
  kUnsplit,   // An operation that treats both parts alike takes them as they lie in memory.
};

template <Order kOrder, class T>
HWY_INLINE Wide<T> load_elements(const T* from) {
  const Tag<RealOf<T>> tag;
  const auto* reals = reinterpret_cast<const RealOf<T>*>(from);
  const auto low = hn::LoadU(tag, reals);
  if constexpr (!Wide<T>::kComplex) return {low, low};
  const auto high = hn::LoadU(tag, reals + kLanes<T>);
  if constexpr (kOrder == Order::kUnsplit) return {low, high};
  if constexpr (kOrder == Order::kElements) {
    return {hn::ConcatEven(tag, high, low), hn::ConcatOdd(tag, high, low)};
  }
  return {hn::OddEven(hn::DupEven(high), low), hn::OddEven(high, hn::DupOdd(low))};
}

template <Order kOrder, class T>
HWY_INLINE void store_elements(Wide<T> value, T* to) {
  const Tag<RealOf<T>> tag;
  auto* reals = reinterpret_cast<RealOf<T>*>(to);
  if constexpr (!Wide<T>::kComplex) {
    hn::StoreU(value.re, tag, reals);
  } else if constexpr (kOrder == Order::kElements) {
    hn::StoreInterleaved2(value.re, value.im, tag, reals);
  } else if constexpr (kOrder == Order::kUnsplit) {
    hn::StoreU(value.re, tag, reals);
    hn::StoreU(value.im, tag, reals + kLanes<T>);
  } else {
    hn::StoreU(hn::OddEven(hn::DupEven(value.im), value.re), tag, reals);
    hn::StoreU(hn::OddEven(value.im, hn::DupOdd(value.re)), tag, reals + kLanes<T>);
  }
}

template <class T>
HWY_INLINE const T* elements_at(const Source& source, std::int64_t i) {
  return reinterpret_cast<const T*>(source.data) + (i & source.mask);
}

// Asks for a later block's elements, so that memory works during the other steps too.
template <class T>
HWY_INLINE const T* fetch_at(const Source& source, std::int64_t i) {
  const T* const elements = elements_at<T>(source, i);
  prefetch_ahead(elements, kLanes<T> * sizeof(T));
  return elements;
}

template <class... Types>
constexpr Order order_of(Op op) {
  if (op == Op::kAdd || op == Op::kSubtract || op == Op::kNegate) return Order::kUnsplit;
  return (Wide<Types>::kComplex && ...) ? Order::kAny : Order::kElements;
}

template <Op kOp, class Out, class... Arguments>
struct Exact {
  template <std::size_t... kIndex>
  static HWY_INLINE void loop(const Sources& arguments, Out* out, std::int64_t count,
                              std::index_sequence<kIndex...> /*indices*/) {
    constexpr Order kOrder = order_of<Out, Arguments...>(kOp);
    const std::array sources{*arguments[kIndex]...};
    for (std::int64_t i = 0; i < count; i += kLanes<Out>) {
      prefetch_ahead(out + i, kLanes<Out> * sizeof(Out));
      store_elements<kOrder>(
          operate(Is<kOp>{}, load_elements<kOrder>(fetch_at<Arguments>(sources[kIndex], i))...),
          out + i);
    }
  }

  static void run(const Sources& arguments, std::byte* out, std::int64_t count) {
    loop(arguments, reinterpret_cast<Out*>(out), count, std::index_sequence_for<Arguments...>{});
  }
};

// Works on a vector with lanes that the estimate does not cover.
template <Op kOp, class Out, class In>
HWY_NOINLINE void estimate_some(const In* from, Out* to) {
  std::array<In, kLanes<In>> arguments;
  std::copy_n(from, kLanes<In>, arguments.begin());
  const Wide<In> all = load_elements<Order::kElements>(from);
  const MaskOf<In> covered = covers(Is<kOp>{}, all);
  store_elements<Order::kElements>(estimate(Is<kOp>{}, select<In>(covered, all, Wide<In>::of(1))),
                                   to);
  std::array<RealOf<In>, kLanes<In>> done;
  store_elements<Order::kElements>(truth_of<RealOf<In>>(covered), done.data());
  for (int lane = 0; lane < kLanes<In>; ++lane) {
    if (done[lane] == 0) to[lane] = plain::operate(Is<kOp>{}, arguments[lane]);
  }
}

template <Op kOp, class Out, class In>
void estimate_block(const Sources& arguments, std::byte* out, std::int64_t count) {
  constexpr Order kOrder = order_of<Out, In>(kOp);
  const Source source = *arguments[0];
  const std::array others{*arguments[1], *arguments[2]};
  auto* const to = reinterpret_cast<Out*>(out);
  for (std::int64_t i = 0; i < count; i += kLanes<In>) {
    for (const Source& other : others) fetch_at<In>(other, i);
    const Wide<In> argument = load_elements<kOrder>(fetch_at<In>(source, i));
    if (HWY_LIKELY(hn::AllTrue(Tag<RealOf<In>>(), covers(Is<kOp>{}, argument)))) {
      store_elements<kOrder>(estimate(Is<kOp>{}, argument), to + i);
    } else {
      estimate_some<kOp>(elements_at<In>(source, i), to + i);
    }
  }
}

template <class To, class From>
HWY_INLINE auto converted(To to, const From* from) {
  const auto reals = hn::LoadU(hn::Rebind<From, To>(), from);
  if constexpr (sizeof(From) < sizeof(hn::TFromD<To>)) {
    return hn::PromoteTo(to, reals);
  } else if constexpr (sizeof(From) > sizeof(hn::TFromD<To>)) {
    return hn::DemoteTo(to, reals);
  } else {
    return reals;
  }
}

// Takes as many reals at a time as a vector holds of the wider type.
template <class Out, class In>
void convert_block(const Sources& arguments, std::byte* out, std::int64_t count) {
  constexpr std::int64_t kReals = std::min(kLanes<Out>, kLanes<In>);
  const hn::CappedTag<RealOf<Out>, kReals> tag;
  const Source source = *arguments[0];
  auto* const to = reinterpret_cast<RealOf<Out>*>(out);
  for (std::int64_t i = 0; i < count * kParts<In>; i += kReals) {
    const auto reals = converted(tag, elements_at<RealOf<In>>(source, i));
    if constexpr (kParts<Out> == kParts<In>) {
      hn::StoreU(reals, tag, to + i);
    } else {
      hn::StoreInterleaved2(reals, hn::Zero(tag), tag, to + 2 * i);
    }
  }
}

// Of the real powers, only one half for a whole block has a vector form.
template <class Real>
void raise_block(const Sources& arguments, std::byte* out, std::int64_t count) {
  const Source base = *arguments[0];
  const Source exponent = *arguments[1];
  auto* const to = reinterpret_cast<Real*>(out);
  if (exponent.mask != 0 || *elements_at<Real>(exponent, 0) != Real{0.5}) {
    for (std::int64_t i = 0; i < count; ++i) {
      to[i] = plain::operate(Is<Op::kPower>{}, *elements_at<Real>(base, i),
                             *elements_at<Real>(exponent, i));
    }
    return;
  }
  const Tag<Real> tag;
  for (std::int64_t i = 0; i < count; i += kLanes<Real>) {
    prefetch_ahead(to + i);
    const auto a = hn::LoadU(tag, fetch_at<Real>(base, i));
    hn::StoreU(hn::Abs(hn::IfThenElse(hn::IsInf(a), a, hn::Sqrt(a))), tag, to + i);
  }
}

template <Op kOp, class Out, class... Arguments>
struct VectorStep {
  static constexpr StepKernel choose() {
    if constexpr (kOp == Op::kConvert) {
      return convert_block<Out, Arguments...>;
    } else if constexpr (kOp == Op::kPower && std::floating_point<Out>) {
      return raise_block<Out>;
    } else if constexpr (requires { covers(Is<kOp>{}, std::declval<Wide<Arguments>>()...); }) {
      return estimate_block<kOp, Out, Arguments...>;
    } else if constexpr (requires { operate(Is<kOp>{}, std::declval<Wide<Arguments>>()...); }) {
      return Exact<kOp, Out, Arguments...>::run;
    } else {
      return nullptr;
    }
  }

  static constexpr StepKernel kRun = choose();
};

StepKernel step_of(const StepKind& kind) {
  return StepTable<VectorStep>::find(kind);
}
