// From the C ABI's status codes to Python's exceptions.
#pragma once

#include <nanobind/nanobind.h>
#include <ream/ream.h>

namespace ream::python {

namespace nb = nanobind;

[[noreturn]] void raise_for(ream_status status);

// Calls a function of the C ABI without the GIL.
template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
  const ream_status status = [&] {
    const nb::gil_scoped_release released;
    return function(arguments...);
  }();
  if (status != REAM_SUCCESS) raise_for(status);
}

void bind_errors(nb::module_& module);

}  // namespace ream::python
