#include "view.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace ream::python {
namespace {

using Array = nb::ndarray<nb::ro>;

constexpr auto kComplex = static_cast<std::uint8_t>(nb::dlpack::dtype_code::Complex);

// Returns 0 for a type that Ream lacks, which every operation refuses.
ream_type type_of(nb::dlpack::dtype dtype) {
  if (dtype == nb::dtype<double>()) return REAM_FLOAT64;
  if (dtype == nb::dtype<float>()) return REAM_FLOAT32;
  if (dtype == nb::dlpack::dtype{kComplex, 128, 1}) return REAM_COMPLEX128;
  if (dtype == nb::dlpack::dtype{kComplex, 64, 1}) return REAM_COMPLEX64;
  if (dtype == nb::dtype<std::int32_t>()) return REAM_INT32;
  if (dtype == nb::dtype<bool>()) return REAM_BOOL;
  return dtype == nb::dtype<std::int64_t>() ? REAM_INT64 : 0;
}

// Returns NumPy's name for the element type.
std::string type_name(const View& self) {
  using Code = nb::dlpack::dtype_code;
  const nb::dlpack::dtype dtype = self.array.dtype();
  const auto sized = [&](const char* kind) { return kind + std::to_string(dtype.bits); };
  switch (static_cast<Code>(dtype.code)) {
    case Code::Bool:
      return "bool";
    case Code::Int:
      return sized("int");
    case Code::UInt:
      return sized("uint");
    case Code::Float:
      return sized("float");
    case Code::Complex:
      return sized("complex");
    default:
      return "unknown";
  }
}

void require_rank(std::size_t rank) {
  if (rank <= REAM_MAX_RANK) return;
  const std::string message = "an array has " + std::to_string(rank) +
                              " axes, but Ream takes at most " + std::to_string(REAM_MAX_RANK);
  throw nb::value_error(message.c_str());
}

// CuPy divides a negative stride by the element's size as if it were unsigned, which this undoes.
std::int64_t stride_in_bytes(const Array& array, std::size_t axis) {
  std::int64_t bytes = 0;
  std::uint64_t as_unsigned = 0;
  if (__builtin_mul_overflow(array.stride(axis), array.itemsize(), &bytes) &&
      __builtin_mul_overflow(array.stride(axis), array.itemsize(), &as_unsigned)) {
    throw nb::value_error("an array's stride does not fit in 64 bits");
  }
  return bytes;
}

bool is_aligned(const Array& array) {
  const bool is_complex = array.dtype().code == kComplex;
  const std::size_t part = std::max<std::size_t>(1, array.itemsize() / (is_complex ? 2 : 1));
  return array.size() == 0 || reinterpret_cast<std::uintptr_t>(array.data()) % part == 0;
}

std::optional<View> view_of(nb::handle source) {
  Array array;
  if (!nb::try_cast(source, array, false) || !is_aligned(array)) return std::nullopt;
  require_rank(array.ndim());
  ream_view view{};
  view.data = const_cast<void*>(array.data());  // The package checks that an output is writable.
  view.type = type_of(array.dtype());
  view.rank = static_cast<std::int32_t>(array.ndim());
  for (std::size_t axis = 0; axis < array.ndim(); ++axis) {
    view.extent[axis] = static_cast<std::int64_t>(array.shape(axis));
    if (view.extent[axis] > 1) view.stride[axis] = stride_in_bytes(array, axis);
  }
  return View{view, std::move(array)};
}

// The usual call needs no look at its arrays' library, which a tiny one would feel.
std::optional<nb::list> plain_views(nb::handle kind, const nb::tuple& arrays) {
  nb::list views;
  ream_type common = 0;
  for (const nb::handle array : arrays) {
    if (!array.type().is(kind)) return std::nullopt;
    std::optional<View> view = view_of(array);
    if (!view || (common != 0 && view->view.type != common)) return std::nullopt;
    common = view->view.type;
    if (common < REAM_FLOAT32 || common > REAM_COMPLEX128) return std::nullopt;
    views.append(std::move(*view));
  }
  return views;
}

nb::tuple tuple_of(const std::int64_t* numbers, int count) {
  auto tuple = nb::steal<nb::tuple>(PyTuple_New(count));
  if (!tuple.is_valid()) throw nb::python_error();
  for (int i = 0; i < count; ++i) {
    PyTuple_SetItem(tuple.ptr(), i, nb::int_(numbers[i]).release().ptr());
  }
  return tuple;
}

nb::tuple shape_of(const View& self) {
  return tuple_of(self.view.extent, self.view.rank);
}

nb::tuple strides_of(const View& self) {
  return tuple_of(self.view.stride, self.view.rank);
}

std::uintptr_t address_of(const View& self) {
  return reinterpret_cast<std::uintptr_t>(self.view.data);
}

// view_of leaves 0 in every extent and stride that does not matter.
bool is_same_as(const View& self, const View& other) {
  const ream_view& a = self.view;
  const ream_view& b = other.view;
  return a.data == b.data && a.type == b.type && a.rank == b.rank &&
         std::ranges::equal(a.extent, b.extent) && std::ranges::equal(a.stride, b.stride);
}

// Returns the address of a view's first byte, and that of the byte after its last.
std::pair<std::uintptr_t, std::uintptr_t> bounds_of(const View& self) {
  const ream_view& view = self.view;
  std::uintptr_t begin = address_of(self);
  std::uintptr_t end = begin + self.array.itemsize();
  for (int axis = 0; axis < view.rank; ++axis) {
    if (view.extent[axis] == 0) return {};
    const auto stride = static_cast<std::uintptr_t>(view.stride[axis]);
    (view.stride[axis] < 0 ? begin : end) += stride * (view.extent[axis] - 1);
  }
  return {begin, end};
}

bool may_overlap(const View& self, const View& other) {
  const auto [begin, end] = bounds_of(self);
  const auto [other_begin, other_end] = bounds_of(other);
  return begin < other_end && other_begin < end;
}

View restrided(View self, const nb::tuple& shape, const nb::tuple& strides, std::int64_t offset) {
  require_rank(shape.size());
  ream_view view{};
  view.data = static_cast<std::byte*>(self.view.data) + offset;
  view.type = self.view.type;
  view.rank = static_cast<std::int32_t>(shape.size());
  for (int axis = 0; axis < view.rank; ++axis) {
    view.extent[axis] = nb::cast<std::int64_t>(shape[axis]);
    if (view.extent[axis] > 1) view.stride[axis] = nb::cast<std::int64_t>(strides[axis]);
  }
  self.view = view;
  return self;
}

View as_float32(View self) {
  if (self.view.type != REAM_INT32) throw nb::type_error("only int32 has the size of float32");
  self.view.type = REAM_FLOAT32;
  return self;
}

View with_axis_first(View self, int axis, int rank) {
  self.view = padded(self.view, rank);
  ream_view& view = self.view;
  if (axis >= 0 || axis < -view.rank) throw nb::index_error("there is no such axis");
  const int moved = view.rank + axis;
  std::rotate(view.extent, view.extent + moved, view.extent + moved + 1);
  std::rotate(view.stride, view.stride + moved, view.stride + moved + 1);
  return self;
}

}  // namespace

ream_view padded(ream_view view, int rank) {
  require_rank(rank);
  for (; view.rank < rank; ++view.rank) {
    std::shift_right(view.extent, view.extent + view.rank + 1, 1);
    std::shift_right(view.stride, view.stride + view.rank + 1, 1);
    view.extent[0] = 1;
  }
  return view;
}

void bind_view(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<View>(module, "View")
      .def_prop_ro("shape", shape_of)
      .def_prop_ro("strides", strides_of)
      .def_prop_ro("type_name", type_name)
      .def_prop_ro("address", address_of)
      .def("is_same_as", is_same_as, "other"_a)
      .def("may_overlap", may_overlap, "other"_a)
      .def("restrided", restrided, "shape"_a, "strides"_a, "offset"_a = 0)
      .def("as_float32", as_float32)
      .def("with_axis_first", with_axis_first, "axis"_a, "rank"_a);
  module.def("view", view_of);
  module.def("plain_views", plain_views);
}

}  // namespace ream::python
