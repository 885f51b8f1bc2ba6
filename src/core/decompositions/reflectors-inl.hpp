// Householder reflectors, with LAPACK's conventions. One is H = I - tau v v^H, where v[0] = 1 is
// not stored. The H that is made from a vector x has H^H x = (beta, 0, ...), and beta is real.

// Returns |x|^2 + sum.
template <class T>
RealOf<T> add_square(T x, RealOf<T> sum) {
  sum = fma(real_part(x), real_part(x), sum);
  if constexpr (kIsComplex<T>) sum = fma(imaginary_part(x), imaginary_part(x), sum);
  return sum;
}

template <class T>
T element_of(RealOf<T> x) {
  return from_parts<T>(x, real_constant<T>(0));
}

template <class T>
T constant(double value) {
  return element_of<T>(real_constant<T>(value));
}

template <class T>
struct Reflector {
  T tau;
  RealOf<T> beta;
  T x_to_v;  // The tail of x, which is all but its first entry, times this is the tail of v.
};

// Takes the head of x and the sum of its tail's squares. If there is nothing to do, H is I.
template <class T>
Reflector<T> reflector_of(T head, RealOf<T> squares) {
  const RealOf<T> zero = real_constant<T>(0);
  const RealOf<T> one = real_constant<T>(1);
  const RealOf<T> re = real_part(head);
  const RealOf<T> im = imaginary_part(head);
  const auto is_identity = (kIsComplex<T> ? squares + fabs(im) : squares) == zero;
  // A GPU's quotients take a slow path at zero, so the identity is given other numbers.
  const RealOf<T> all = choose(is_identity, one, add_square(head, squares));
  const RealOf<T> inverse = copysign(reciprocal_root(all), re);
  const RealOf<T> rough = all * inverse;
  const RealOf<T> norm = fma(fma(-rough, rough, all), inverse * real_constant<T>(0.5), rough);
  const RealOf<T> gap = re + norm;
  Reflector<T> reflector;
  reflector.tau = from_parts<T>(fma(re, inverse, one), im * inverse);
  if constexpr (kIsComplex<T>) {
    reflector.x_to_v = from_parts<T>(gap, -im) * (one / fma(im, im, gap * gap));
  } else {
    reflector.x_to_v = one / gap;
  }
  reflector.tau = choose(is_identity, constant<T>(0), reflector.tau);
  reflector.x_to_v = choose(is_identity, constant<T>(0), reflector.x_to_v);
  reflector.beta = choose(is_identity, re, -norm);
  return reflector;
}

template <class T>
RealOf<T> squares_of_tail(Matrix<T> x) {
  RealOf<T> squares = real_constant<T>(0);
  REAM_UNROLL
  for (int row = 1; row < x.rows; ++row) squares = add_square(x[row], squares);
  return squares;
}

// Says whether reflector_of() could lose accuracy to underflow, or overflow.
template <class T>
auto is_out_of_range(T head, RealOf<T> squares, bool has_tail) {
  using Range = numerics::Range<ScalarOf<T>>;
  const RealOf<T> all = add_square(head, squares);
  return (has_tail ? squares : all) < real_constant<T>(Range::kTiny) ||
         all > real_constant<T>(Range::kHuge);
}

template <class Real>
struct Rescaling {
  Real unit = real_constant<Real>(1);           // x was this times what it is now.
  Real least_squares = real_constant<Real>(0);  // This keeps a tail that is not 0 from seeming so.
};

// Brings x near 1 in the members that need it.
template <class Team, class T, class Condition>
Rescaling<RealOf<T>> rescale_for_reflector(const Team& team, Matrix<T> x, Condition needed) {
  const RealOf<T> zero = real_constant<T>(0);
  const RealOf<T> one = real_constant<T>(1);
  RealOf<T> tail = zero;
  REAM_UNROLL
  for (int row = 1; row < x.rows; ++row) tail = larger_of(largest_part(x[row]), tail);
  const RealOf<T> unit = choose(needed, unit_of(larger_of(largest_part(x[0]), tail)), one);
  const RealOf<T> factor = one / unit;
  team.each(0, x.rows, [&](int row) { x[row] = x[row] * factor; });
  return {unit, choose(tail > zero, real_constant<T>(numerics::Range<ScalarOf<T>>::kMin), zero)};
}

// Makes the reflector of a finite vector of any scale. Its head becomes beta, and its tail v's.
template <class Team, class T>
Reflector<T> make_reflector(const Team& team, Matrix<T> x) {
  RealOf<T> squares = squares_of_tail(x);
  Rescaling<RealOf<T>> rescaling;
  if (const auto needed = is_out_of_range(x[0], squares, x.rows > 1); team.any(needed)) {
    rescaling = rescale_for_reflector(team, x, needed);
    squares = larger_of(squares_of_tail(x), rescaling.least_squares);
  }
  Reflector<T> reflector = reflector_of(x[0], squares);
  reflector.beta = reflector.beta * rescaling.unit;
  team.each(0, x.rows, [&](int row) {
    x[row] = row == 0 ? element_of<T>(reflector.beta) : multiply(x[row], reflector.x_to_v);
  });
  return reflector;
}

// Subtracts tau v v^H x from one vector x, or with kConjugated the same for conj(v).
template <bool kConjugated = false, class T>
void reflect_vector(Matrix<T> v, T tau, Matrix<T> x) {
  const auto entry = [&](int row) { return kConjugated ? conjugate(v[row]) : v[row]; };
  T sum = x[0];
  REAM_UNROLL
  for (int row = 1; row < x.rows; ++row) sum = multiply_add(conjugate(entry(row)), x[row], sum);
  const T weight = -multiply(tau, sum);
  x[0] = x[0] + weight;
  REAM_UNROLL
  for (int row = 1; row < x.rows; ++row) x[row] = multiply_add(entry(row), weight, x[row]);
}

// Replaces the columns of a from `first` on by H times them. Give conj(tau) for H^H.
template <class Team, class T>
void reflect_columns(const Team& team, Matrix<T> v, T tau, Matrix<T> a, int first = 0) {
  team.each(first, a.cols, [&](int col) { reflect_vector(v, tau, a.column(col)); });
}

// Replaces the rows of a from `first` on by them times H.
template <class Team, class T>
void reflect_rows(const Team& team, Matrix<T> v, T tau, Matrix<T> a, int first = 0) {
  team.each(first, a.rows,
            [&](int row) { reflect_vector<true>(v, tau, a.transposed().column(row)); });
}

// Replaces q by the leading columns of H[0] H[1] ..., where H[k] has taus[k], and the tail of its v
// under q(k, k). There are taus.rows <= q.cols <= q.rows of them. The rest of q may hold anything.
template <class Team, class T>
void form_product(const Team& team, Matrix<T> q, Matrix<T> taus) {
  team.each(0, q.cols, [&](int col) {
    REAM_UNROLL
    for (int row = 0; row < q.rows; ++row) {
      if (row <= col || col >= taus.rows) q(row, col) = constant<T>(row == col ? 1 : 0);
    }
  });
  REAM_UNROLL
  for (int k = taus.rows - 1; k >= 0; --k) {
    const Matrix<T> rest = q.from(k, k);
    const T tau = taus[k];
    reflect_columns(team, rest, tau, rest, 1);
    team.each(0, rest.rows, [&](int row) {
      const T product = multiply(tau, rest[row]);
      rest[row] = difference(constant<T>(row == 0 ? 1 : 0), product);
    });
  }
}
