// Runs a decomposition on a member whose inputs are in its room, and returns its info. Of a
// Hermitian matrix, only the lower triangle has been loaded. A failed member's outputs are undefined.
// On a GPU the shape is a constant.

template <Kind kKind, class Team, class T>
RealOf<T> decompose(const Team& team, Shape shape, Member<T> member) {
  if constexpr (kKind == Kind::kQr) return qr(team, shape, member);
}
