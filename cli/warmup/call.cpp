#include "call.hpp"

#include <cstdint>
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

const auto& routines() {
  static const std::map<std::string, ream_status (*)(const Arguments&)> kRoutines{
      {"ream_gemm", gemm},
      {"ream_lu", lu},
      {"ream_lu_solve", lu_solve},
      {"ream_solve", solve},
      {"ream_copy", copy}};
  return kRoutines;
}

}  // namespace

std::string Call::key() const {
  constexpr std::uintptr_t kWidestAccess = 16;
  std::ostringstream text;
  text << routine << ' ' << axis_order;
  for (const auto& [name, view] : operands) {
    text << ' ' << name << ' ' << view.type << ' '
         << reinterpret_cast<std::uintptr_t>(view.data) % kWidestAccess;
    for (int axis = 0; axis < view.rank; ++axis) {
      text << ' ' << view.extent[axis] << ':' << view.stride[axis];
    }
  }
  // A copy onto itself has no kernel.
  if (operands.contains("from") && operands.contains("to")) {
    text << ' ' << (operands.at("from").data == operands.at("to").data);
  }
  for (const auto& [name, value] : settings) {
    if (name.starts_with("trans") || (name == "alpha" && is_zero(value))) text << name << value;
  }
  return text.str();
}

std::vector<Call> in_every_alignment(const Call& call) {
  std::map<const void*, ream_type> arrays;
  for (const auto& [name, view] : call.operands) arrays.emplace(view.data, view.type);
  std::vector<Call> calls{call};
  std::size_t index = 0;
  for (const auto& [address, type] : arrays) {
    const bool words = type == REAM_FLOAT32 || type == REAM_COMPLEX64 || type == REAM_INT32;
    ++index;
    std::vector<Call> more;
    for (const std::uintptr_t offset : {0, 8, 4}) {
      if (offset == 4 && !words) continue;
      for (Call variant : calls) {
        for (auto& [name, view] : variant.operands) {
          if (call.operands.at(name).data == address) view.data = imagined_address(index, offset);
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
  if (routines().at(call.routine)(Arguments(call, queue)) != REAM_SUCCESS) {
    throw std::runtime_error(ream_error_message());
  }
}

}  // namespace ream::warmup
