// A user's files, places in them, and the mistakes that are found there.
#pragma once

#include <set>
#include <vector>

#include "core/error.hpp"

namespace ream::language {

// A preprocessor's mark says that the lines from `from` on are those of `name` from `line` on.
struct LineMark {
  std::int32_t from;
  std::string name;
  std::int32_t line;
};

struct File {
  // Drops a byte order mark, and ends every line with a line feed alone.
  File(std::string_view given_name, std::string_view given_text);

  // Returns the name and number by which the user knows a line.
  LineMark origin_of(std::int32_t line) const;

  std::string name;
  std::string text;
  std::vector<LineMark> marks;
  std::set<std::string, std::less<>> macros;  // These are in lower case.
};

// Lines and columns count from 1. A formula has no file.
struct Location {
  const File* file = nullptr;
  std::int32_t line = 1;
  std::int32_t column = 1;
};

// This says what is wrong and where. The message has the cause alone.
struct Mistake : Failure {
  Mistake(ream_status status, Location where, const std::string& cause)
      : Failure(status, cause), at(where) {}

  // Words it as compilers do, with the line and a caret under the column.
  std::string report() const;

  Location at;
};

// These are for wrong Fortran, for Fortran that Ream does not take, for too much of it, and for
// shapes that do not fit together.
template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void refuse(Location at, const Parts&... parts) {
  throw Mistake(REAM_ERROR_FORMAT, at, concat(parts...));
}

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void refuse_feature(Location at, const Parts&... parts) {
  throw Mistake(REAM_ERROR_UNSUPPORTED, at, concat(parts...));
}

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void refuse_size(Location at, const Parts&... parts) {
  throw Mistake(REAM_ERROR_LIMIT, at, concat(parts...));
}

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void refuse_shape(Location at, const Parts&... parts) {
  throw Mistake(REAM_ERROR_SHAPE, at, concat(parts...));
}

// Changes only ASCII letters, so that the locale does not matter.
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string lower_case(std::string_view text);

// Quotes up to 60 characters around a column of a user's text, and makes them safe to print.
std::string excerpt(std::string_view text, std::size_t column = 1);

}  // namespace ream::language
