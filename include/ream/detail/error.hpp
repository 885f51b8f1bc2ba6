// The exception of the C++ interface. Include <ream/ream.hpp>, not this file.
#pragma once

#include <ream/ream.h>

#include <stdexcept>

namespace ream::inline v1 {

// A failed call: what() is the library's message, status() one of the REAM_ERROR_* codes.
class Error : public std::runtime_error {
 public:
  Error(ream_status status, const char* message) : std::runtime_error(message), status_(status) {}

  ream_status status() const noexcept { return status_; }

 private:
  ream_status status_;
};

namespace detail {

inline void check(ream_status status) {
  if (status != REAM_SUCCESS) throw Error(status, ream_error_message());
}

}  // namespace detail
}  // namespace ream::inline v1
