// Routines: plain Fortran for one member, run over a batch. Include <ream/ream.hpp>, not this file.
#pragma once

#include <ream/detail/device.hpp>
#include <ream/detail/options.hpp>

#include <array>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ream::inline v1 {

struct Source {
  const char* name;  // of the file, for messages
  std::string_view text;
};

// These are the bytes of the default kinds, which -r8 and -i8 make 8.
struct Dialect {
  int real_bytes = 4;
  int integer_bytes = 4;
};

// NOLINTBEGIN(readability-redundant-member-init): as in options.hpp.
struct RoutineOptions {
  detail::OptionalOutput<std::int32_t> info = {};
  detail::Mask mask = {};
  AxisOrder axis_order = AxisOrder::kBatchFirst;
  int index_base = 0;
  Queue* queue = nullptr;
};
// NOLINTEND(readability-redundant-member-init)

namespace detail {

// This is an array, or a number on the host, which takes the type of its dummy.
class RoutineArgument {
 public:
  // A number is converted into this.
  using Room = std::complex<double>;

  template <Array A>
  RoutineArgument(A&& array) : view_(view_of(array)), is_writable_(!std::is_const_v<Element<A>>) {}

  template <class Number>
    requires std::is_arithmetic_v<Number> || Complex<Number>
  RoutineArgument(Number number) : is_number_(true) {
    if constexpr (std::integral<Number>) {
      view_.type = std::same_as<Number, bool> ? REAM_BOOL : REAM_INT64;
      whole_ = static_cast<std::int64_t>(number);
      number_ = static_cast<double>(number);
    } else {
      view_.type = Complex<Number> ? REAM_COMPLEX128 : REAM_FLOAT64;
      number_ = std::complex<double>(number);
    }
  }

  ream_view view_for(const ream_routine& routine, const ream_dummy& dummy, Room& room) const {
    const auto refuse = [&](ream_status status, const char* cause) {
      throw Error(status, (std::string(routine.name) + ": " + dummy.name + cause).c_str());
    };
    if (dummy.is_written != 0 && !is_writable_)
      refuse(REAM_ERROR_ARGUMENT, " is written, so it must be an array that is not const");
    if (!is_number_) return view_;
    if (!fits(dummy)) refuse(REAM_ERROR_TYPE, " is given a number that its type cannot hold");
    const auto put = [&](auto value) {
      std::memcpy(static_cast<void*>(&room), &value, sizeof(value));
    };
    switch (dummy.type) {
      case REAM_FLOAT32:
      case REAM_COMPLEX64:
        put(std::complex<float>(number_));
        break;
      case REAM_INT32:
        put(static_cast<std::int32_t>(whole_));
        break;
      case REAM_INT64:
        put(whole_);
        break;
      case REAM_BOOL:
        put(whole_ != 0);
        break;
      default:
        put(number_);
    }
    return ream_scalar(&room, dummy.type);
  }

 private:
  template <Array A>
  static ream_view view_of(A& array) {
    if constexpr (std::same_as<Value<A>, bool>) {
      return view_as(array, REAM_BOOL);
    } else {
      return input(array);
    }
  }

  bool fits(const ream_dummy& dummy) const {
    if (dummy.is_logical != 0 || view_.type == REAM_BOOL)
      return dummy.is_logical != 0 && view_.type == REAM_BOOL;
    if (dummy.type < REAM_INT32)
      return view_.type != REAM_COMPLEX128 || dummy.type >= REAM_COMPLEX64;
    return view_.type == REAM_INT64 &&
           (dummy.type == REAM_INT64 || std::in_range<std::int32_t>(whole_));
  }

  ream_view view_{};
  std::complex<double> number_;
  std::int64_t whole_ = 0;
  bool is_number_ = false;
  bool is_writable_ = false;
};

}  // namespace detail

// Fortran source that has been read and checked. Its calls must finish before it is destroyed.
class Module {
 public:
  explicit Module(std::string_view text, const Dialect& dialect = {})
      : Module({{"<text>", text}}, dialect) {}

  explicit Module(std::initializer_list<Source> sources, const Dialect& dialect = {}) {
    std::vector<ream_source> given;
    for (const auto& [name, text] : sources)
      given.push_back({name, text.empty() ? "" : text.data(), std::ssize(text)});
    const ream_dialect kinds{sizeof(ream_dialect), dialect.real_bytes, dialect.integer_bytes, 0};
    detail::create(module_, ream_compile, given.data(), static_cast<std::int32_t>(given.size()),
                   &kinds);
  }

  // Runs a marked routine over a batch, as in call("backward_euler", {0.1, jacobian, y}).
  void call(const char* name, std::initializer_list<detail::RoutineArgument> arguments,
            const RoutineOptions& options = {}) const {
    const ream_routine* routine = nullptr;
    detail::check(ream_module_find(module_.get(), name, &routine));
    std::array<ream_view, REAM_MAX_ARGUMENTS> views;
    std::array<detail::RoutineArgument::Room, REAM_MAX_ARGUMENTS> rooms;
    // The library refuses a wrong count before it reads a view.
    for (std::size_t i = 0; std::ssize(arguments) == routine->count && i < arguments.size(); ++i) {
      views[i] = arguments.begin()[i].view_for(*routine, routine->dummies[i], rooms[i]);
    }
    ream_options common = detail::common_options(options);
    common.info = options.info.get();
    detail::check(ream_call(module_.get(), name, views.data(),
                            static_cast<std::int32_t>(arguments.size()), &common));
  }

  // The handle is for calls to the C interface, and the Module still owns it.
  const ream_module* handle() const noexcept { return module_.get(); }

 private:
  detail::Owner<ream_module, ream_module_destroy> module_;
};

}  // namespace ream::inline v1
