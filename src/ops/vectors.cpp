// scal, axpy, hadamard and fill, each a built-in formula.
#include "ops/elementwise.hpp"
#include "ops/scalars.hpp"
#include "ops/traced.hpp"

namespace ream {
namespace {

using formula::Op;

// With an axis of extent 1 for each of a member's, unless it is one value.
Operand check_alpha(const ream_view* view, const Operand& out, AxisOrder order) {
  Operand alpha = check_scalars("alpha", view, out);
  if (alpha.rank == 0) return alpha;
  const int inner = out.rank - alpha.rank;
  if (inner < 0) {
    fail(REAM_ERROR_SHAPE, describe(alpha), " has more axes than ", describe(out));
  }
  const int first = order == AxisOrder::kBatchLast ? inner : 0;
  Axes extent{};
  Axes stride{};
  std::fill_n(extent.begin(), out.rank, 1);
  for (int axis = 0; axis < alpha.rank; ++axis) {
    if (alpha.extent[axis] != 1 && alpha.extent[axis] != out.extent[first + axis]) {
      fail(REAM_ERROR_SHAPE, describe(alpha), " does not have a value for each member of ",
           describe(out), ": extent ", alpha.extent[axis], " against ", out.extent[first + axis]);
    }
    extent[first + axis] = alpha.extent[axis];
    stride[first + axis] = alpha.stride[axis];
  }
  alpha.rank = out.rank;
  alpha.extent = extent;
  alpha.stride = stride;
  return alpha;
}

// out = op(operands), each in the type of out. kConvert alone makes a copy.
void apply(Op op, std::initializer_list<Operand> operands, const Operand& out,
           const Options& options) {
  formula::Builder builder;
  std::array<formula::NodeId, 3> nodes{};
  for (int index = 0; const Operand& operand : operands) {
    nodes.at(index) = builder.convert(builder.input(index, operand.type), out.type);
    ++index;
  }
  const formula::NodeId result =
      op == Op::kConvert ? nodes[0] : builder.add(op, out.type, nodes[0], nodes[1], nodes[2]);
  evaluate(builder, result, operands, out, options);
}

void scal(const ream_view* alpha, const Operand& x, const Options& options) {
  require_floating(x);
  apply(Op::kScale, {check_alpha(alpha, x, options.order), x}, x, options);
}

void axpy(const ream_view* alpha, const Operand& x, const Operand& y, const Options& options) {
  require_floating(x);
  require_same_type(y, x);
  apply(Op::kScaleAdd, {check_alpha(alpha, y, options.order), x, y}, y, options);
}

void hadamard(const Operand& x, const Operand& y, const Operand& z, const Options& options) {
  require_floating(x);
  require_same_type(y, x);
  require_same_type(z, x);
  apply(Op::kMultiply, {x, y}, z, options);
}

void fill(const ream_view* alpha, const Operand& x, const Options& options) {
  require_floating(x);
  apply(Op::kConvert, {check_alpha(alpha, x, options.order)}, x, options);
}

}  // namespace
}  // namespace ream

ream_status ream_scal(const ream_view* alpha, const ream_view* x, const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"x", x}, {"alpha", alpha}}, .options = options};
  return traced("ream_scal", signature,
                [&] { scal(alpha, check_view("x", x), check_options(options)); });
}

ream_status ream_axpy(const ream_view* alpha, const ream_view* x, const ream_view* y,
                      const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"x", x}, {"y", y}, {"alpha", alpha}}, .options = options};
  return traced("ream_axpy", signature, [&] {
    axpy(alpha, check_view("x", x), check_view("y", y), check_options(options));
  });
}

ream_status ream_hadamard(const ream_view* x, const ream_view* y, const ream_view* z,
                          const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"x", x}, {"y", y}, {"z", z}}, .options = options};
  return traced("ream_hadamard", signature, [&] {
    hadamard(check_view("x", x), check_view("y", y), check_view("z", z), check_options(options));
  });
}

ream_status ream_fill(const ream_view* alpha, const ream_view* x, const ream_options* options) {
  using namespace ream;
  const Signature signature{.views = {{"x", x}, {"alpha", alpha}}, .options = options};
  return traced("ream_fill", signature,
                [&] { ream::fill(alpha, check_view("x", x), check_options(options)); });
}
