// Lays out each decomposition's room. The host's compiler and NVRTC both compile this file.
#pragma once

#include "core/decompositions/shape.hpp"

namespace ream::decompositions {

// q is formed apart from the reflectors, which take a's place under r.
struct QrRoom : Room {
  Place scales;

  constexpr explicit QrRoom(Shape shape) {
    a = add_elements(shape.rows, shape.cols);
    scales = add_elements(shape.shorter(), 1);
    left = add_elements(shape.rows, shape.left_cols);
    right = a.leading(shape.right_rows, shape.cols);
  }
};

constexpr Room room_of(Shape shape) {
  return QrRoom(shape);
}

}  // namespace ream::decompositions
