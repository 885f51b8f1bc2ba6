// Any text is a formula that runs, or is refused with its column and nothing written.
#include <algorithm>
#include <array>
#include <complex>
#include <string>

#include "fuzz/target.hpp"

namespace ream::fuzz {
namespace {

constexpr int64_t kLength = 19;

template <class T>
ream_view view_of(const std::vector<T>& values, ream_type type) {
  return ream_row_major(values.data(), type, 1, &kLength);
}

template <class T>
void evaluate(const std::string& text, ream_type type) {
  const std::vector<float> a(kLength, -1.5F);
  const std::vector<double> b(kLength, 1e300);
  const std::vector<std::complex<float>> w(kLength, {0, 2});
  const std::vector<std::complex<double>> z(kLength, {-3, 1e-310});
  const double s = 0;
  const std::array views{view_of(a, REAM_FLOAT32), view_of(b, REAM_FLOAT64),
                         view_of(w, REAM_COMPLEX64), view_of(z, REAM_COMPLEX128),
                         ream_scalar(&s, REAM_FLOAT64)};
  const ream_named_view operands[] = {
      {"a", views.data()}, {"b", &views[1]}, {"w", &views[2]}, {"z", &views[3]}, {"s", &views[4]}};
  std::vector<T> out(kLength, 7);
  const ream_view out_view = view_of(out, type);

  const ream_status status = ream_eval(text.c_str(), operands, views.size(), &out_view, nullptr);
  if (status == REAM_SUCCESS) return;
  const std::string_view message = ream_error_message();
  require(status == REAM_ERROR_FORMAT || status == REAM_ERROR_TYPE || status == REAM_ERROR_LIMIT,
          "a bad formula has one of three statuses");
  require(status != REAM_ERROR_FORMAT || message.find("column") != std::string_view::npos,
          "the message gives the column");
  require(std::ranges::all_of(message, [](char c) { return c >= ' ' && c <= '~'; }),
          "the message is safe to print");
  require(std::ranges::count(out, T(7)) == kLength, "a refusal writes nothing");
}

}  // namespace

std::vector<std::string_view> words() {
  return {"a",       "b",     "+w", "*z", "/s",     "-a",    "**2",    "**b",       "**(-3)",
          "(",       ")",     ")",  ",",  "+1.5d0", "1e999", "+sqrt(", "*abs(",     " ",
          "+merge(", "+min(", "<",  "==", ".and.",  ".not.", "+(1,2)", "2147483648"};
}

}  // namespace ream::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text(data, data + size);
  ream::fuzz::evaluate<float>(text, REAM_FLOAT32);
  ream::fuzz::evaluate<std::complex<double>>(text, REAM_COMPLEX128);
  return 0;
}
