#include "errors.hpp"

#include <string>
#include <string_view>

namespace ream::python {
namespace {

// The package catches these, since it has a better report or a remedy for them.
PyObject* singular_error = nullptr;
PyObject* member_error = nullptr;
PyObject* overlap_error = nullptr;

PyObject* exception_for(ream_status status) {
  switch (status) {
    case REAM_ERROR_SINGULAR:
      return singular_error;
    case REAM_ERROR_MEMBER:
      return member_error;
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
  const auto add = [&](const std::string& name) {
    PyObject* const type =
        PyErr_NewException(("ream._native." + name).c_str(), PyExc_ValueError, nullptr);
    if (type == nullptr) throw nb::python_error();
    module.attr(name.c_str()) = nb::handle(type);
    return type;
  };
  singular_error = add("SingularError");
  member_error = add("MemberError");
  overlap_error = add("OverlapError");
}

}  // namespace ream::python
