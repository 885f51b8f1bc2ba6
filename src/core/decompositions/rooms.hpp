// Lays out each decomposition's room. The host's compiler and NVRTC both compile this file.
#pragma once

#include "core/decompositions/shape.hpp"
#include "core/decompositions/taylor.hpp"

namespace ream::decompositions {

// q takes a's place, so r needs one of its own if both are wanted.
struct QrRoom : Room {
  Place taus, units;

  constexpr explicit QrRoom(Shape shape) {
    const Place both =
        add_elements(shape.rows, shape.left_cols > shape.cols ? shape.left_cols : shape.cols);
    a = both.leading(shape.rows, shape.cols);
    left = both.leading(shape.rows, shape.left_cols);
    right = shape.left_cols > 0 ? add_elements(shape.right_rows, shape.cols)
                                : both.leading(shape.right_rows, shape.cols);
    taus = add_elements(shape.shorter(), 1);
    units = add_reals(shape.cols);
  }
};

// a becomes the result.
struct ExpmRoom : Room {
  Place square, cube, root, highs, lows, per_column;

  constexpr explicit ExpmRoom(Shape shape) {
    const int n = shape.rows;
    a = left = add_elements(n, n);
    square = add_elements(n, n);
    cube = add_elements(n, n);
    root = add_elements(n, n);
    highs = add_elements(n, 1);
    lows = add_elements(n, 1);
    per_column = add_reals(n);
  }
};

constexpr Room room_of(Shape shape) {
  if (shape.kind == Kind::kExpm) return ExpmRoom(shape);
  return QrRoom(shape);
}

}  // namespace ream::decompositions
