#include "shapes.hpp"

#include <algorithm>
#include <cstdint>
#include <regex>
#include <stdexcept>

#include "addresses.hpp"

namespace ream::warmup {
namespace {

using Extents = std::vector<std::int64_t>;

// No kernel depends on the number of members, once there are several.
constexpr std::int64_t kBatch = 64;
// Past this size there are the same few kernels for all.
constexpr int kLargestOwnSize = 256;

// Of a product: a is rows x depth, and b is depth x columns.
struct Size {
  int rows, depth, columns;

  bool is_square() const { return rows == depth && depth == columns; }
};

std::vector<Size> sizes_of(const std::string& word) {
  static const std::regex kPattern(
      R"(([1-9]\d{0,4})(?::([1-9]\d{0,4})|x([1-9]\d{0,4})x([1-9]\d{0,4}))?)");
  constexpr std::size_t kLongest = 20;
  std::smatch parts;
  const auto number = [&](int part) { return std::stoi(parts[part]); };
  if (word.size() > kLongest || !std::regex_match(word, parts, kPattern) ||
      (parts[2].matched && number(2) < number(1))) {
    throw std::invalid_argument("'" + word +
                                "' is not a size from 1 to 99999, a rising range or MxKxN");
  }
  if (parts[3].matched) return {{number(1), number(3), number(4)}};
  const int last =
      std::min(parts[2].matched ? number(2) : number(1), std::max(number(1), kLargestOwnSize + 1));
  std::vector<Size> sizes;
  for (int n = number(1); n <= last; ++n) sizes.push_back({n, n, n});
  return sizes;
}

// Lays out contiguous arrays as one language would, each at an address of its own.
class Builder {
 public:
  Builder(const std::string& operation, ream_type type, bool fortran, bool batch_runs_fastest)
      : type_(type), fortran_(fortran) {
    call_.routine = "ream_" + operation;
    call_.axis_order = fortran == batch_runs_fastest ? REAM_BATCH_FIRST : REAM_BATCH_LAST;
  }

  Builder& add(const std::string& name, Extents extents, bool shared = false) {
    const bool batch_first = call_.axis_order == REAM_BATCH_FIRST;
    extents.insert(batch_first ? extents.begin() : extents.end(), shared ? 1 : kBatch);
    const void* const address = imagined_address(call_.operands.size() + 1);
    call_.operands[name] = (fortran_ ? ream_column_major : ream_row_major)(
        address, type_of(name), static_cast<int>(extents.size()), extents.data());
    return *this;
  }

  const Call& call() const { return call_; }

 private:
  ream_type type_of(const std::string& name) const {
    if (name == "ipiv" || name == "mask") return REAM_INT32;
    if (name != "logabs") return type_;
    return type_ == REAM_FLOAT32 || type_ == REAM_COMPLEX64 ? REAM_FLOAT32 : REAM_FLOAT64;
  }

  Call call_;
  ream_type type_;
  bool fortran_;
};

bool has_extra(const Selection& selection, const std::string& name) {
  return std::ranges::count(selection.extras, name) > 0;
}

void add_product(const Selection& selection, const std::string& operation, Builder builder,
                 bool shared, Size size, std::vector<Call>& calls) {
  if (operation == "gemm") {
    builder.add("a", {size.rows, size.depth})
        .add("b", {size.depth, size.columns}, shared)
        .add("c", {size.rows, size.columns});
  } else if (size.is_square() || size.columns == 1) {
    builder.add("a", {size.rows, size.depth}, shared).add("x", {size.depth}).add("y", {size.rows});
  } else {
    return;
  }
  if (has_extra(selection, "alphas")) builder.add("alpha", {});
  if (has_extra(selection, "betas")) builder.add("beta", {});
  calls.push_back(builder.call());
}

void add_solvers(const Selection& selection, const std::string& operation, Builder builder,
                 std::int64_t n, std::vector<Call>& calls) {
  builder.add("a", {n, n});
  if (operation == "lu" || operation == "lu_solve") builder.add("ipiv", {n});
  if (operation == "det") builder.add("d", {});
  if (operation == "slogdet") builder.add("sign", {}).add("logabs", {});
  if (has_extra(selection, "mask")) builder.add("mask", {});
  if (!operation.ends_with("solve") && operation != "trsm") {
    calls.push_back(builder.call());
    return;
  }
  for (const int sides : selection.sides) {
    calls.push_back(Builder(builder).add("b", sides == 1 ? Extents{n} : Extents{n, sides}).call());
  }
}

void add_calls(const Selection& selection, const std::string& operation, ream_type type,
               const std::string& layout, Size size, std::vector<Call>& calls) {
  const Builder start(operation, type, selection.order == "fortran", layout == "batch_first");
  const bool shared = layout == "shared";
  if (operation == "gemm" || operation == "gemv") {
    add_product(selection, operation, start, shared, size, calls);
  } else if (size.is_square() && !shared) {
    add_solvers(selection, operation, start, size.rows, calls);
  }
}

}  // namespace

std::vector<Call> calls_for(const Selection& selection) {
  std::vector<Size> sizes;
  for (const std::string& word : selection.sizes) {
    for (const Size size : sizes_of(word)) sizes.push_back(size);
  }
  std::vector<Call> calls;
  for (const std::string& letter : selection.types) {
    const auto type = static_cast<ream_type>(REAM_FLOAT32 + std::string("sdcz").find(letter));
    for (const std::string& operation : selection.operations) {
      for (const std::string& layout : selection.cases) {
        for (const Size size : sizes) add_calls(selection, operation, type, layout, size, calls);
      }
    }
  }
  return calls;
}

}  // namespace ream::warmup
