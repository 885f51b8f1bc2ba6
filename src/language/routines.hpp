// The front end as the entry points see it: from a user's files to a program for given sizes.
#pragma once

#include "language/library.hpp"
#include "language/lower/context.hpp"

namespace ream::language {

// This is an argument of a marked routine, or the result of a marked function.
struct Dummy {
  std::string name;
  DataType type;
  int rank = 0;
  bool is_shared = false;
  bool is_read = true;
  bool is_written = false;
  bool sizes_arrays = false;  // It is a shared integer, on whose value programs are specialised.
};

struct Routine {
  const Unit* unit = nullptr;
  std::vector<Dummy> dummies;
};

// This is what a program is specialised on, for one argument.
struct Actual {
  auto operator<=>(const Actual&) const = default;

  std::array<std::int64_t, kMaxMemberRank> extents{};
  std::int64_t value = 0;  // This is for a dummy that sizes arrays.
  Type type{};             // A logical may be stored as any type of integer, or as a kBool.
};

// These two throw a Failure whose message gives the file, the line and the column.

// Checks all that does not depend on sizes, in every marked routine.
std::vector<Routine> check_routines(Library& library, const Dialect& dialect);

routine::Program specialise(Library& library, const Dialect& dialect, const Routine& routine,
                            std::span<const Actual> actuals);

}  // namespace ream::language
