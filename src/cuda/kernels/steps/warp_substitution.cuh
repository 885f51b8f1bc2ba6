// Triangular solves with a mid-size matrix. A warp holds `Count` right-hand sides in
// registers, and passes each unknown round by a shuffle. It asks for each entry of the factors
// once, `Ahead` columns before its use, so they need not be on the chip.
#pragma once

#include "cuda/kernels/base/quick_division.cuh"
#include "cuda/kernels/base/warp_rows.cuh"

namespace ream::kernel {

// factors(how, slot, col) is the entry of a sweep's triangle in that column and this lane's row.
template <class T, int Size, int Count, class Factors, class Division, int Ahead>
class WarpSubstitution {
  using Rows = WarpRows<Size>;
  static constexpr int kSlots = Rows::kSlots;

 public:
  explicit WarpSubstitution(const Factors& factors) : factors_(factors) {}

  // Calls body(entry, column, slot, row) for this lane's entries of the first `count` columns.
  template <class Body>
  __forceinline__ void for_each_entry(Index count, const Body& body) {
#pragma unroll
    for (int column = 0; column < Count; ++column) {
      Rows::for_each([&](int slot, int row) {
        if (column >= count) return;
        body(sums_[column][slot], column, slot, row);
      });
    }
  }

  template <Sweep How>
  __forceinline__ void sweep() {
    solve_from<How, How.backward ? kSlots - 1 : 0>();
  }

  // Returns false if a value was out of Division's range.
  bool is_exact() const { return __all_sync(kAllLanes, is_exact_); }

 private:
  // Returns whether this lane's row in `slot` takes a term from the unknown in `source`'s slot
  // `Own`.
  template <Sweep How, int Own>
  static bool is_later(int slot, int source) {
    if (slot != Own) return How.backward ? slot < Own : slot > Own;
    return How.backward ? Rows::lane() < source : Rows::lane() > source;
  }

  template <int Own>
  static constexpr int kRowsIn = smaller(kWarp, Size - Own * kWarp);

  template <Sweep How, int Own>
  static int source_of(int step) {
    return How.backward ? kRowsIn<Own> - 1 - step : step;
  }

  // Finds the unknowns in slot `Own`, and then the rest of the triangle's. A band's columns are
  // loaded in the pass before, since the compiler would otherwise put each off until it is needed.
  template <Sweep How, int Own>
  __forceinline__ void solve_from() {
    constexpr int kWhole = kRowsIn<Own> / Ahead * Ahead;
    int first = opaque(0);
    const T entry = Rows::has(Own) ? factors_(How, Own, Rows::row(Own) + first) : from_parts<T>(1);
    load_band<How, Own>(first);
    const auto diagonal = Division::of(entry);
#pragma unroll 1
    for (; first < kWhole; first += Ahead) {
      solve_band<How, Own, Ahead>(first, diagonal);
      load_band<How, Own>(first + Ahead);
    }
    solve_band<How, Own, kRowsIn<Own> - kWhole>(first, diagonal);
    if constexpr (!How.unit) divide_slot<Own>(diagonal);
    constexpr int kNext = How.backward ? Own - 1 : Own + 1;
    if constexpr (kNext >= 0 && kNext < kSlots) solve_from<How, kNext>();
  }

  template <Sweep How, int Own>
  __forceinline__ void load_band(int first) {
#pragma unroll
    for (int step = 0; step < Ahead; ++step) {
      const int source = source_of<How, Own>(first + step);
#pragma unroll
      for (int slot = 0; slot < kSlots; ++slot) {
        const bool is_needed =
            Rows::has(slot) & (first + step < kRowsIn<Own>)&is_later<How, Own>(slot, source);
        band_[step][slot] = is_needed ? factors_(How, slot, Own * kWarp + source) : T{};
      }
    }
  }

  template <Sweep How, int Own, int Steps>
  __forceinline__ void solve_band(int first, const Division& diagonal) {
#pragma unroll
    for (int step = 0; step != Steps; ++step) {
      const int source = source_of<How, Own>(first + step);
#pragma unroll
      for (int column = 0; column < Count; ++column) {
        advance<How, Own>(sums_[column], band_[step], source, diagonal);
      }
    }
  }

  template <int Own>
  __forceinline__ void divide_slot(const Division& diagonal) {
#pragma unroll
    for (int column = 0; column < Count; ++column) {
      T& sum = sums_[column][Own];
      is_exact_ &= !Rows::has(Own) | diagonal.is_exact_for(sum);
      sum = diagonal.into(sum);
    }
  }

  template <Sweep How, int Own>
  static __forceinline__ void advance(T (&sums)[kSlots], const T (&entries)[kSlots], int source,
                                      const Division& diagonal) {
    const T known = shuffle(How.unit ? sums[Own] : diagonal.into(sums[Own]), source);
#pragma unroll
    for (int slot = 0; slot < kSlots; ++slot) {
      if (is_later<How, Own>(slot, source)) {
        sums[slot] = multiply_add(-entries[slot], known, sums[slot]);
      }
    }
  }

  const Factors& factors_;
  T sums_[Count][kSlots] = {};
  T band_[Ahead][kSlots];
  bool is_exact_ = true;
};

}  // namespace ream::kernel
