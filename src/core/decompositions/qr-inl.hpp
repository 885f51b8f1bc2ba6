// Householder QR.

// Scales each column to about 1, which changes no reflector, and returns the member's info.
template <class Team, class T>
RealOf<T> normalize_columns(const Team& team, Matrix<T> a, Matrix<RealOf<T>> units) {
  const RealOf<T> zero = real_constant<T>(0);
  team.each(0, a.cols, [&](int col) {
    Largest<RealOf<T>> largest;
    REAM_UNROLL
    for (int row = 0; row < a.rows; ++row) largest.take(a(row, col));
    const RealOf<T> unit = unit_of(largest.size);
    const RealOf<T> factor = real_constant<T>(1) / unit;
    REAM_UNROLL
    for (int row = 0; row < a.rows; ++row) a(row, col) = a(row, col) * factor;
    units[col] = unit + largest.poison;
  });
  RealOf<T> poison = zero;
  REAM_UNROLL
  for (int col = 0; col < a.cols; ++col) poison = fma(units[col], zero, poison);
  return choose(poison == zero, zero, real_constant<T>(kNotFinite));
}

template <class Team, class T>
RealOf<T> qr(const Team& team, Shape shape, Member<T> member) {
  const QrRoom room(shape);
  const Matrix<T> a = member.elements_at(room.a);
  const Matrix<T> r = member.elements_at(room.right);
  const Matrix<T> taus = member.elements_at(room.taus);
  const Matrix<RealOf<T>> units = member.reals_at(room.units);
  const RealOf<T> info = normalize_columns(team, a, units);
  REAM_UNROLL
  for (int k = 0; k < taus.rows; ++k) {
    const Matrix<T> rest = a.from(k, k);
    const T tau = make_reflector(team, rest).tau;
    team.once([&] { taus[k] = tau; });
    reflect_columns(team, rest, conjugate(tau), rest, 1);
  }
  team.each(0, a.cols, [&](int col) {
    REAM_UNROLL
    for (int row = 0; row < r.rows; ++row) {
      r(row, col) = row <= col ? a(row, col) * units[col] : constant<T>(0);
    }
  });
  if (shape.left_cols > 0) form_product(team, member.elements_at(room.left), taus);
  return info;
}
