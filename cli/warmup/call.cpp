#include "call.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace ream::warmup {
namespace {

class Arguments {
 public:
  Arguments(const Call& call, ream_queue* queue) : call_(call) {
    options_.axis_order = call.axis_order;
    options_.queue = queue;
  }

  const Call& call() const { return call_; }
  const ream_options* options() const { return &options_; }

  const ream_view* operator[](const std::string& name) const {
    const auto found = call_.operands.find(name);
    return found != call_.operands.end() ? &found->second : nullptr;
  }

  std::string setting(const std::string& name) const {
    const auto found = call_.settings.find(name);
    return found != call_.settings.end() ? found->second : "";
  }

  ream_transpose letter(const std::string& name) const {
    return setting(name).empty() ? 'N' : setting(name).front();
  }

 private:
  const Call& call_;
  ream_options options_ = REAM_OPTIONS_INIT;
};

void require_success(ream_status status) {
  if (status != REAM_SUCCESS) throw std::runtime_error(ream_error_message());
}

// A type with parts of 8 bytes cannot be 4 past a boundary.
std::uintptr_t offset_for(ream_type type, std::uintptr_t offset) {
  const bool words = type == REAM_FLOAT32 || type == REAM_COMPLEX64 || type == REAM_INT32;
  return offset == 4 && !words ? 8 : offset;
}

bool is_zero(const std::string& number) {
  return number == "0" || number == "-0";
}

// Of the scalars, a kernel depends only on whether alpha is 0, which leaves just c to scale.
ream_status gemm(const Arguments& in) {
  const double value = is_zero(in.setting("alpha")) ? 0 : 1;
  const ream_view alpha = ream_scalar(&value, REAM_FLOAT64);
  return ream_gemm(in.letter("transa"), in.letter("transb"), &alpha, in["a"], in["b"], nullptr,
                   in["c"], in.options());
}

ream_status lu(const Arguments& in) {
  return ream_lu(in["a"], in["ipiv"], in["info"], in.options());
}

ream_status lu_solve(const Arguments& in) {
  return ream_lu_solve(in.letter("trans"), in["a"], in["ipiv"], in["b"], in["x"], in.options());
}

ream_status solve(const Arguments& in) {
  return ream_solve(in.letter("trans"), in["a"], in["b"], in["x"], in["info"], in.options());
}

ream_status copy(const Arguments& in) {
  return ream_copy(in["from"], in["to"], in.options());
}

ream_status scal(const Arguments& in) {
  return ream_scal(in["alpha"], in["x"], in.options());
}

ream_status axpy(const Arguments& in) {
  return ream_axpy(in["alpha"], in["x"], in["y"], in.options());
}

ream_status hadamard(const Arguments& in) {
  return ream_hadamard(in["x"], in["y"], in["z"], in.options());
}

ream_status fill(const Arguments& in) {
  return ream_fill(in["alpha"], in["x"], in.options());
}

ream_status dot(const Arguments& in) {
  return ream_dot(in.letter("trans"), in["x"], in["y"], in["r"], in.options());
}

ream_status nrm2(const Arguments& in) {
  return ream_nrm2(in["x"], in["r"], in.options());
}

ream_status eval(const Arguments& in) {
  std::vector<ream_named_view> operands;
  for (const auto& [name, view] : in.call().operands) {
    if (name != "out") operands.push_back({name.c_str(), &view});
  }
  return ream_eval(in.setting("formula").c_str(), operands.data(),
                   static_cast<std::int32_t>(operands.size()), in["out"], in.options());
}

std::int64_t columns_of(const Arguments& in) {
  std::istringstream text(in.setting("ncols"));
  std::int64_t count = 0;
  if (text >> count && text.eof()) return count;
  throw std::runtime_error("the trace has no valid ncols for " + in.call().routine);
}

using Matrix = std::unique_ptr<ream_csr, decltype(&ream_csr_destroy)>;

Matrix matrix_of(const Arguments& in) {
  ream_csr* matrix = nullptr;
  require_success(ream_csr_create(&matrix, in["row_start"], in["columns"], in["values"],
                                  columns_of(in), in.options()));
  return {matrix, ream_csr_destroy};
}

ream_status csr_create(const Arguments& in) {
  return ream_csr_destroy(matrix_of(in).release());
}

ream_status spmv(const Arguments& in) {
  const Matrix matrix = matrix_of(in);
  return ream_spmv(in.letter("trans"), in["alpha"], matrix.get(), in["x"], in["beta"], in["y"],
                   in.options());
}

const auto& routines() {
  static const std::map<std::string, ream_status (*)(const Arguments&)> kRoutines{
      {"ream_gemm", gemm},
      {"ream_lu", lu},
      {"ream_lu_solve", lu_solve},
      {"ream_solve", solve},
      {"ream_copy", copy},
      {"ream_scal", scal},
      {"ream_axpy", axpy},
      {"ream_hadamard", hadamard},
      {"ream_fill", fill},
      {"ream_dot", dot},
      {"ream_nrm2", nrm2},
      {"ream_eval", eval},
      {"ream_csr_create", csr_create},
      {"ream_spmv", spmv}};
  return kRoutines;
}

}  // namespace

std::string Call::key() const {
  constexpr std::uintptr_t kWidestAccess = 16;
  std::ostringstream text;
  text << routine << ' ' << axis_order;
  // Operands that are the same array count: a copy onto itself has no kernel, for one.
  std::map<const void*, std::size_t> arrays;
  for (const auto& [name, view] : operands) {
    const std::size_t array = arrays.emplace(view.data, arrays.size()).first->second;
    text << ' ' << name << ' ' << array << ' ' << view.type << ' '
         << reinterpret_cast<std::uintptr_t>(view.data) % kWidestAccess;
    for (int axis = 0; axis < view.rank; ++axis) {
      text << ' ' << view.extent[axis] << ':' << view.stride[axis];
    }
  }
  for (const auto& [name, value] : settings) {
    const bool matters = name == "alpha" ? is_zero(value) : name != "beta";
    if (matters) text << ' ' << name << '=' << value;
  }
  return text.str();
}

std::vector<Call> in_every_alignment(const Call& call) {
  std::map<const void*, std::size_t> numbers;
  for (const auto& [name, view] : call.operands) numbers.emplace(view.data, numbers.size() + 1);
  std::vector<Call> calls{call};
  for (std::size_t group = 1; group <= std::min(numbers.size(), kMostArraysApart); ++group) {
    std::vector<Call> more;
    for (const std::uintptr_t offset : {0, 8, 4}) {
      for (Call variant : calls) {
        for (const auto& [name, view] : call.operands) {
          const std::size_t number = numbers.at(view.data);
          if (std::min(number, kMostArraysApart) != group) continue;
          variant.operands[name].data = imagined_address(number, offset_for(view.type, offset));
        }
        more.push_back(std::move(variant));
      }
    }
    calls = std::move(more);
  }
  return calls;
}

void* imagined_address(std::size_t index, std::uintptr_t offset) {
  constexpr std::uintptr_t kApart = std::uintptr_t{1} << 48;
  return reinterpret_cast<void*>(kApart * index + offset);
}

bool has_kernels(const std::string& routine) {
  return routines().contains(routine);
}

void make(const Call& call, ream_queue* queue) {
  require_success(routines().at(call.routine)(Arguments(call, queue)));
}

}  // namespace ream::warmup
