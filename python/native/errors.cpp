#include "errors.hpp"

#include <string_view>

namespace ream::python {
namespace {

// The package catches these two: it has a better report for one, and a remedy for the other.
PyObject* singular_error = nullptr;
PyObject* overlap_error = nullptr;

PyObject* exception_for(ream_status status) {
  switch (status) {
    case REAM_ERROR_SINGULAR:
      return singular_error;
    case REAM_ERROR_OVERLAP:
      return overlap_error;
    case REAM_ERROR_TYPE:
      return PyExc_TypeError;
    case REAM_ERROR_MEMORY:
      return PyExc_MemoryError;
    case REAM_ERROR_FILE:
      return PyExc_OSError;
    case REAM_ERROR_UNSUPPORTED:
      return PyExc_NotImplementedError;
    case REAM_ERROR_DEVICE:
    case REAM_ERROR_INTERNAL:
      return PyExc_RuntimeError;
    default:
      return PyExc_ValueError;
  }
}

}  // namespace

void raise_for(ream_status status) {
  // A message may quote a file, in any encoding.
  const std::string_view text = ream_error_message();
  const nb::object message = nb::steal(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "backslashreplace"));
  if (message.is_valid()) PyErr_SetObject(exception_for(status), message.ptr());
  throw nb::python_error();
}

void bind_errors(nb::module_& module) {
  singular_error = PyErr_NewException("ream._native.SingularError", PyExc_ValueError, nullptr);
  overlap_error = PyErr_NewException("ream._native.OverlapError", PyExc_ValueError, nullptr);
  if (singular_error == nullptr || overlap_error == nullptr) throw nb::python_error();
  module.attr("SingularError") = nb::handle(singular_error);
  module.attr("OverlapError") = nb::handle(overlap_error);
}

}  // namespace ream::python
