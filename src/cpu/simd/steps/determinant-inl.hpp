// This step takes determinants from a group's U and pivots.

// Finds all of them at once, and returns false if some lane would need PivotProduct's scaling.
template <class T>
HWY_INLINE bool multiply_moderate_pivots(const Triangle<T>& u, const std::int32_t* pivots,
                                         RealOf<T>* to) {
  using W = Wide<T>;
  // A magnitude is at most twice its larger part.
  const auto is_moderate = [](W x) {
    return both(x.magnitude() >= W::all(2 / Determinant<T>::kModerate),
                x.magnitude() <= W::all(Determinant<T>::kModerate));
  };
  W product = W::of(1);
  for (int j = 0; j < u.size; ++j, pivots += kLanes<T>) {
    const W pivot = W::load(u.from(j).data);
    const auto is_swapped = load_integers<T>(pivots) != W::all(static_cast<RealOf<T>>(j));
    product = multiply(product, select(is_swapped, W{hn::Neg(pivot.re), hn::Neg(pivot.im)}, pivot));
    if (!hn::AllTrue(Tag<RealOf<T>>(), both(is_moderate(pivot), is_moderate(product))))
      return false;
  }
  product.store(to);
  return true;
}

template <class T>
HWY_INLINE Determinant<T> determinant_of(const Triangle<T>& u, const std::int32_t* pivots,
                                         int lane) {
  Determinant<T> determinant;
  for (int j = 0; j < u.size; ++j)
    determinant.take(element_at<T>(u.from(j).data + lane), pivots[j * kLanes<T> + lane] != j);
  return determinant;
}
