// A DLPack array as the C ABI wants it.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <ream/ream.h>

#include <cstdint>

namespace ream::python {

namespace nb = nanobind;

struct View {
  ream_view view;
  nb::ndarray<nb::ro> array;  // keeps the memory
};

// Python holds a queue by its address, and 0 stands for none.
using Queue = std::uintptr_t;

inline const ream_view* optional(const View* view) {
  return view != nullptr ? &view->view : nullptr;
}

class Options {
 public:
  explicit Options(Queue queue) { options_.queue = reinterpret_cast<ream_queue*>(queue); }

  const ream_options* get() const { return &options_; }

 private:
  ream_options options_ = REAM_OPTIONS_INIT;
};

// Adds axes of extent 1 in front, until the view has this rank.
ream_view padded(ream_view view, int rank);

void bind_view(nb::module_& module);
void bind_operations(nb::module_& module);
void bind_routines(nb::module_& module);
void bind_sparse(nb::module_& module);

}  // namespace ream::python
