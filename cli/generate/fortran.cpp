// Every name of the output's own starts with ream_, since its dummies have the user's names. It
// takes arrays as ream.f90 does, by the rules in tests/fortran/pgi_rules_test.py.
#include "fortran.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <stdexcept>
#include <vector>

namespace ream::cli {
namespace {

constexpr int kMostBatchAxes = 3;
constexpr int kMostAxes = 7;
constexpr std::size_t kLongestName = 63;

template <class Item>
std::span<const Item> listed(ream_status (*list)(const ream_module*, const Item**, std::int32_t*),
                             const ream_module* module) {
  const Item* first = nullptr;
  std::int32_t count = 0;
  if (list(module, &first, &count) != REAM_SUCCESS) throw std::runtime_error(ream_error_message());
  return {first, static_cast<std::size_t>(count)};
}

std::span<const ream_dummy> dummies_of(const ream_routine& routine) {
  return {routine.dummies, static_cast<std::size_t>(routine.count)};
}

std::string batched(const std::string& name) {
  std::string longer = name + "_batched";
  if (longer.size() > kLongestName)
    throw std::runtime_error("Fortran has no room for the name " + longer + "; shorten " + name);
  return longer;
}

// Puts each item on a line of its own, once there are too many for one.
std::string joined(const std::vector<std::string>& items, const std::string& separator = ", ") {
  constexpr std::size_t kWidth = 60;
  std::string text;
  std::size_t start = 0;
  for (const std::string& item : items) {
    if (!text.empty()) text += separator;
    if (!text.empty() && text.size() - start + item.size() > kWidth)
      start = (text += "&\n      ").size();
    text += item;
  }
  return text;
}

// Some compilers take a backslash for an escape, so it goes by its code, as a quote does.
std::string as_string(std::string_view piece) {
  if (piece == "\\" || piece == "\"") return "achar(" + std::to_string(int{piece.front()}) + ")";
  std::string quoted = '"' + std::string(piece) + '"';
  for (char& c : quoted) {
    if (c < ' ' || c > '~') c = c == '\t' || c == '\f' ? ' ' : '?';
  }
  return quoted;
}

std::string source_line(int number, std::string_view line) {
  constexpr std::size_t kLongestPiece = 92;
  std::string calls;
  do {
    const std::size_t length =
        std::clamp<std::size_t>(line.find_first_of("\\\""), 1, kLongestPiece);
    calls += "    call ream_line(ream_text, " + std::to_string(number) + ", " +
             as_string(line.substr(0, length)) + ")\n";
    line.remove_prefix(std::min(length, line.size()));
  } while (!line.empty());
  return calls;
}

std::string source_lines(const ream_source& source) {
  std::string calls = source_line(0, source.name);
  std::string_view left(source.text, static_cast<std::size_t>(source.length));
  for (int number = 1; !left.empty(); ++number) {
    const std::string_view line = left.substr(0, left.find('\n'));
    if (!line.empty() || number == 1) calls += source_line(number, line);
    left.remove_prefix(line.size() + 1);
  }
  return calls;
}

// If the size differs, a compiler has no such kind, and shows the line with this name. The PGI
// front end does not take merge here.
std::string kind_check(const std::string& example, std::int64_t bytes, const std::string& name) {
  return "  integer(kind(0) + storage_size(" + example + ") - " + std::to_string(8 * bytes) +
         "), parameter :: " + name + " = 0\n";
}

std::string device_directives(const std::vector<std::string>& names) {
  std::string lines = "    !dec$ if (.not. defined(__INTEL_COMPILER))\n";
  for (const std::string& name : names) lines += "    !dir$ ignore_tkr(dc) " + name + '\n';
  return lines + "    !dec$ endif\n";
}

std::string source_module(const std::string& name, const ream_module* module,
                          const ream_dialect& dialect) {
  const std::string real = std::to_string(dialect.real_bytes);
  const std::string integer = std::to_string(dialect.integer_bytes);
  std::string text =
      "module " + name + R"(
  use ream_generated
  implicit none
  private
  public :: ream_handle, ream_is_loaded

)" +
      kind_check("0.0", dialect.real_bytes,
                 "ream_generate_was_told_that_a_real_has_" + real + "_bytes") +
      kind_check("0d0", 8, "ream_needs_double_precision_of_8_bytes") +
      kind_check("0", dialect.integer_bytes,
                 "ream_generate_was_told_that_an_integer_has_" + integer + "_bytes") +
      kind_check(".true.", dialect.integer_bytes, "ream_needs_a_logical_as_large_as_an_integer") +
      R"(
  type(ream_ptr), volatile :: ream_handle = ream_null_ptr

contains

  recursive subroutine ream_take(a, view)
    real(ream_float), intent(in), target :: a(0:,0:)
)" + device_directives({"a"}) +
      R"(    type(ream_view), intent(out) :: view

    call ream_get_view(a, view)
  end subroutine ream_take

  recursive function ream_is_loaded(stat, errmsg)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical :: ream_is_loaded

    if (.not. ream_associated(ream_handle)) call ream_compile(stat, errmsg)
    ream_is_loaded = ream_associated(ream_handle)
  end function ream_is_loaded

  recursive subroutine ream_compile(stat, errmsg)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(ream_source) :: ream_text
    type(ream_view) :: view
    real(ream_float), target :: cube(2,2,2)

    cube = 0
    call ream_take(cube(2,:,:), view)
    if (.not. ream_check_sections(view, ream_loc(cube(2,1,1)), stat, errmsg)) return
)";
  for (const ream_source& source : listed(ream_module_sources, module))
    text += source_lines(source);
  return text + "    call ream_load(ream_handle, ream_text, " + real + ", " + integer +
         ", stat, errmsg)\n  end subroutine ream_compile\nend module " + name + '\n';
}

// Writes the specific procedure of a routine for one number of batch axes.
class Specific {
 public:
  Specific(const ream_routine& routine, int batch_axes)
      : routine_(routine), batch_axes_(batch_axes) {}

  std::string text(const std::string& name) {
    for (const ream_dummy& dummy : dummies_of(routine_)) {
      add_array(dummy.name, type_of(dummy), dummy.is_written != 0,
                dummy.rank + (dummy.is_shared != 0 ? 0 : batch_axes_), false);
    }
    add_array(own("mask"), "logical", false, batch_axes_, true);
    add_array(own("info"), "integer(ream_int32)", true, batch_axes_, true);
    std::vector<std::string> names;
    names.reserve(arrays_.size() + 1);
    for (const std::string& array : arrays_) names.push_back('"' + array + " \"");
    names.emplace_back("ream_null");
    const std::vector keywords{own("batch_first"), own("queue"), own("stat"), own("errmsg")};
    std::vector<std::string> all = arrays_;
    std::swap(all.back(), all[all.size() - 2]);  // A caller gives info before the mask.
    all.insert(all.end(), keywords.begin(), keywords.end());
    std::vector<std::string> passed{
        "ream_handle",
        '"' + std::string(routine_.module) + ".\"//&\n      \"" + routine_.name + "\"//ream_null",
        joined(names, "//"), std::to_string(routine_.count), "ream_views"};
    passed.insert(passed.end(), keywords.begin(), keywords.end());
    return "\n  recursive subroutine " + name + '(' + joined(all) + ")\n" + declarations_ +
           "    logical, intent(in), optional :: " + keywords[0] +
           "\n    type(ream_queue_type), intent(in), optional :: " + keywords[1] +
           "\n    integer, intent(out), optional :: " + keywords[2] +
           "\n    character(*), intent(inout), optional :: " + keywords[3] + '\n' +
           device_directives(arrays_) + "    type(ream_view) :: ream_views(" +
           std::to_string(arrays_.size()) + ")\n\n" + "    if (.not. ream_is_loaded(" +
           keywords[2] + ", " + keywords[3] + ")) return\n" + views_ + "    call ream_run(" +
           joined(passed) + ")\n  end subroutine " + name + '\n';
  }

 private:
  static std::string type_of(const ream_dummy& dummy) {
    constexpr std::array kKinds{"float", "double", "float", "double", "int32", "int64", "bool"};
    if (dummy.is_logical != 0 && dummy.type != REAM_BOOL)
      return dummy.type == REAM_INT32 ? "logical(4)" : "logical(8)";
    const char* const category = dummy.type == REAM_BOOL        ? "logical"
                                 : dummy.type >= REAM_INT32     ? "integer"
                                 : dummy.type >= REAM_COMPLEX64 ? "complex"
                                                                : "real";
    return std::string(category) + "(ream_" +
           kKinds.at(static_cast<std::size_t>(dummy.type - REAM_FLOAT32)) + ')';
  }

  // Ream's argument gives way to a dummy of the same name.
  std::string own(const std::string& name) const {
    const bool is_taken = std::ranges::any_of(
        dummies_of(routine_), [&](const ream_dummy& dummy) { return dummy.name == name; });
    return is_taken ? "ream_" + name : name;
  }

  void add_array(const std::string& name, const std::string& type, bool is_written, int rank,
                 bool is_optional) {
    arrays_.push_back(name);
    std::string bounds;
    for (int axis = 0; axis < rank; ++axis) bounds += axis == 0 ? "(0:" : ",0:";
    declarations_ += "    " + type + (is_written ? ", intent(inout)" : ", intent(in)") +
                     ", target" + (is_optional ? ", optional" : "") +
                     " :: " + (name.size() > 40 ? "&\n      " : "") + name + bounds +
                     (rank > 0 ? ")\n" : "\n");
    const std::string view = "ream_views(" + std::to_string(arrays_.size()) + ')';
    if (is_optional) views_ += "    " + view + " = ream_no_view\n";
    views_ += (is_optional ? "    if (present(" + name + ")) " : "    ") + "call ream_get_view(" +
              name + ", " + view + ")\n";
  }

  const ream_routine& routine_;
  int batch_axes_;
  std::vector<std::string> arrays_;
  std::string declarations_, views_;
};

// Returns the most batch axes that all the routine's arguments have room for.
int room_for_batch_axes(const ream_routine& routine) {
  int room = kMostBatchAxes;
  for (const ream_dummy& dummy : dummies_of(routine)) {
    const std::string name = dummy.name;
    if (name == "present" || name.starts_with("ream_"))
      throw std::runtime_error(batched(routine.name) + " needs the name " + name +
                               " for itself; rename that argument");
    if (dummy.is_shared == 0) room = std::min(room, kMostAxes - dummy.rank);
    if (room < 1)
      throw std::runtime_error(name + " of " + routine.name +
                               " leaves no room for a batch axis; give it at most 6 axes");
  }
  return room;
}

std::string generic_of(const std::string& name, const std::vector<std::string>& specifics) {
  return "\n  public :: " + name + "\n  interface " + name + "\n    module procedure " +
         joined(specifics) + "\n  end interface\n";
}

std::string batched_module(const std::string& name, const std::string& source,
                           std::span<const ream_routine> routines) {
  std::string interfaces;
  std::string procedures;
  for (int number = 0; const ream_routine& routine : routines) {
    if (routine.module != name) continue;
    std::vector<std::string> specifics;
    for (int axes = 1; axes <= room_for_batch_axes(routine); ++axes) {
      procedures += Specific(routine, axes)
                        .text(specifics.emplace_back("ream_specific_" + std::to_string(++number)));
    }
    interfaces += generic_of(batched(routine.name), specifics);
  }
  return "\nmodule " + batched(name) + "\n  use ream_generated\n  use " + source +
         "\n  implicit none\n  private\n" + interfaces + "\ncontains\n" + procedures +
         "end module " + batched(name) + '\n';
}

}  // namespace

std::string batched_modules(const ream_module* module, const ream_dialect& dialect) {
  const std::span routines = listed(ream_module_routines, module);
  const std::string source = std::string("ream_in_") + routines.front().module;
  std::string text =
      "! `ream generate` wrote this file. Change the files that it was given, and run it again.\n"
      "! Compile it with the flags of ream.f90, which for nvfortran include -Mnotarget_temps.\n" +
      source_module(source, module, dialect);
  std::set<std::string> written;
  for (const ream_routine& routine : routines) {
    if (written.insert(routine.module).second)
      text += batched_module(routine.module, source, routines);
  }
  return text;
}

}  // namespace ream::cli
