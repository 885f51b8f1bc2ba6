#include "language/lower/provided.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace ream::language {
namespace {

// Every name of such a module starts with the prefix or is listed, apart from those that are for
// input and output, or for coarrays.
struct ProvidedModule {
  std::string_view name, prefix, listed;
};

constexpr std::array<ProvidedModule, 9> kProvidedModules{{
    {"ream_math", "ream_",
     " eye diag solve inv det cholesky cholesky_solve solve_triangular lstsq expm "
     "tridiagonal_solve eigh svd qr polar "},
    {"iso_fortran_env", "compiler_", " int8 int16 int32 int64 real32 real64 real128 "},
    {"iso_c_binding", "c_", ""},
    {"ieee_arithmetic", "ieee_", ""},
    {"ieee_exceptions", "ieee_", ""},
    {"ieee_features", "ieee_", ""},
    {"omp_lib", "omp_", ""},
    {"openacc", "acc_", ""},
    {"ream", "ream_", ""},
}};

constexpr std::array<std::pair<int, std::string_view>, 5> kKindsByBytes{{
    {1, " int8 c_bool c_char c_int8_t c_signed_char "},
    {2, " int16 c_short c_int16_t "},
    {4, " int32 real32 c_int c_int32_t c_float c_float_complex "},
    {8,
     " int64 real64 c_long c_long_long c_int64_t c_size_t c_intptr_t c_ptrdiff_t c_double "
     "c_double_complex "},
    {16, " real128 c_long_double "},
}};

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
  return words.find(concat(' ', word, ' ')) != std::string_view::npos;
}

bool is_provided_module(std::string_view module) {
  return std::ranges::count(kProvidedModules, module, &ProvidedModule::name) != 0;
}

bool provides(std::string_view module, std::string_view name) {
  const auto* const found = std::ranges::find(kProvidedModules, module, &ProvidedModule::name);
  return name.starts_with(found->prefix) || is_among(name, found->listed);
}

std::optional<int> provided_kind(std::string_view name) {
  for (const auto& [bytes, names] : kKindsByBytes) {
    if (is_among(name, names)) return bytes;
  }
  return {};
}

}  // namespace ream::language
