#include "cuda/tuning/routine/expressions.hpp"

#include <limits>
#include <numeric>

#include "cuda/tuning/source.hpp"

namespace ream::cuda {

using namespace routine;

namespace {

std::string out_of_line(const Value& value) {
  const char* const type = value_type(value.type);
  const bool is_binary = arity_of(value.function) == 2;
  return concat("__noinline__ ", type, " call_", name_of(value.function), '(', type, " a",
                is_binary ? concat(", ", type, " b") : "", ") { return ", name_of(value.function),
                is_binary ? "(a, b); }" : "(a); }");
}

std::string integer(std::int64_t number, Type type) {
  const char* const suffix = type == Type::kInt64 ? "LL" : "";
  if (number >= 0) return concat(number, suffix);
  // The negative of the least integer is no literal of its type.
  const bool is_least = number == std::numeric_limits<std::int64_t>::min() ||
                        number == std::numeric_limits<std::int32_t>::min();
  return is_least ? concat('(', number + 1, suffix, " - 1)") : concat('(', number, suffix, ')');
}

std::string constant(const Value& value) {
  if (value.type == Type::kBool) return concat(value.bits != 0);
  if (is_integer(value.type)) return integer(value.bits, value.type);
  const std::string wide =
      concat("op::cast<double>(0x", hex(static_cast<std::uint64_t>(value.bits)), "ULL)");
  return value.type == Type::kFloat64 ? wide : concat("float(", wide, ')');
}

}  // namespace

const char* value_type(Type type) {
  constexpr std::array kNames{"bool", "int", "Index", "float", "double"};
  return kNames.at(static_cast<std::size_t>(type));
}

const char* element_type(const Variable& variable) {
  return variable.type == Type::kBool ? "Byte" : device_type(dtype_of(variable));
}

std::string combine(Op op, Type type, const std::string& a, const std::string& b) {
  const auto call = [&](const char* function) { return concat(function, '(', a, ", ", b, ')'); };
  const auto infix = [&](const char* sign) { return concat(a, ' ', sign, ' ', b); };
  const auto wrapping = [&](const char* sign) {
    if (is_real(type)) return infix(sign);
    return concat(value_type(type), "(op::wrapping(", a, ") ", sign, ' ', b, ')');
  };
  const std::string count = concat("op::shift_count(", b, ')');
  switch (op) {
    case Op::kAdd:
      return wrapping("+");
    case Op::kSubtract:
      return wrapping("-");
    case Op::kMultiply:
      return wrapping("*");
    case Op::kDivide:
      return is_real(type) ? infix("/") : call("op::quotient");
    case Op::kRemainder:
      return call(is_real(type) ? "fmod" : "op::modulus");
    case Op::kCopySign:
      return call("copysign");
    case Op::kMin:
      return call("op::lesser");
    case Op::kMax:
      return call("op::greater");
    case Op::kAnd:
      return infix("&");
    case Op::kOr:
      return infix("|");
    case Op::kXor:
      return infix("^");
    case Op::kShiftLeft:
      return concat("op::wrapping(", a, ") << ", count);
    case Op::kShiftRight:
      return concat("op::wrapping(", a, ") >> ", count);
    case Op::kShiftRightSigned:
      return concat(a, " >> ", count);
    case Op::kLess:
      return infix("<");
    case Op::kLessEqual:
      return infix("<=");
    case Op::kEqual:
      return infix("==");
    default:
      fail(REAM_ERROR_INTERNAL, "a routine has an operation that the GPU does not know");
  }
}

Expressions::Expressions(const Survey& survey, const RoutineShape& shape, const Strategy& strategy)
    : survey_(survey), program_(survey.program()), shape_(shape), strategy_(strategy) {
  constexpr int kMostInline = 16;
  int count = 0;
  for_each_statement(program_.body, [&](const Statement& statement) {
    const auto* const define = std::get_if<Define>(&statement.what);
    if (define == nullptr) return;
    const Value& value = program_[define->value];
    if (value.op == Op::kSelect) choices_.insert({value.arguments[1], value.arguments[2]});
    if (value.op != Op::kFunction) return;
    called_.insert(out_of_line(value));
    ++count;
  });
  if (count <= kMostInline) called_.clear();
}

std::string Expressions::name(ValueId id) const {
  return survey_.is_constant(id) ? constant(program_[id]) : concat('v', id);
}

Expressions::Subscripts Expressions::names(const std::vector<ValueId>& ids) const {
  Subscripts all;
  for (const ValueId id : ids) all.push_back(name(id));
  return all;
}

// The compiler would turn a choice between 1 / h and 0 / h, which a loop only has to make, into a
// division in each of its trips.
std::string Expressions::definition(ValueId id) const {
  const Value& value = program_[id];
  const bool must_stay = value.op == Op::kDivide && choices_.contains(id);
  return must_stay ? concat("opaque(", operation(value), ')') : operation(value);
}

std::string Expressions::operation(const Value& value) const {
  if (value.op == Op::kLinear) return linear(value);
  if (value.op == Op::kLoad) return load(value.place);
  if (value.op == Op::kHasFailed) return "failure != 0";
  const Subscripts of = names(inputs_of(value));
  if (value.op == Op::kSelect) return concat(of.at(0), " ? ", of.at(1), " : ", of.at(2));
  if (value.op == Op::kDivide && is_real(value.type) && survey_.is_constant(value.arguments[0]) &&
      program_[value.arguments[0]].bits == 0) {
    return concat("op::zero_over(", of.at(1), ')');
  }
  if (value.op == Op::kFma) return concat("fma(", of.at(0), ", ", of.at(1), ", ", of.at(2), ')');
  if (value.op == Op::kFunction) {
    return concat(called_.empty() ? "" : "call_", name_of(value.function), '(', of.at(0),
                  arity_of(value.function) == 2 ? ", " + of.at(1) : "", ')');
  }
  return of.size() == 1 ? unary(value) : combine(value.op, value.type, of.at(0), of.at(1));
}

// Signed arithmetic lets the compiler move a subscript's constant into the instruction.
std::string Expressions::linear(const Value& value) const {
  const bool wraps = !survey_.cannot_wrap(value.linear);
  const auto number = [&](std::int64_t wide) {
    return integer(value.type == Type::kInt32 ? static_cast<std::int32_t>(wide) : wide, value.type);
  };
  std::string text = number(value.linear.constant);
  for (const Linear::Term& term : value.linear.terms) {
    const std::string factor = concat(value_type(value.type), '(', name(term.value), ')');
    text += concat(" + ", wraps ? concat("op::wrapping(", factor, ')') : factor, " * ",
                   number(term.factor));
  }
  return text;
}

std::string Expressions::unary(const Value& value) const {
  const auto call = [&](const std::string& function) {
    return concat(function, '(', name(value.arguments[0]), ')');
  };
  switch (value.op) {
    case Op::kConvert:
      return call(value_type(value.type));
    case Op::kNegate:
      return call("-");
    case Op::kAbs:
      return call("fabs");
    case Op::kSqrt:
      return call("sqrt");
    case Op::kFloor:
      return call("floor");
    case Op::kCeiling:
      return call("ceil");
    case Op::kTruncate:
      return call("trunc");
    case Op::kRound:
      return call("round");
    case Op::kNot:
      return call(value.type == Type::kBool ? "!" : "~");
    case Op::kCountOnes:
      return call("op::count_ones");
    case Op::kLeadingZeros:
      return call("op::leading_zeros");
    case Op::kCast:
      return call(concat("op::cast<", value_type(value.type), '>'));
    default:
      fail(REAM_ERROR_INTERNAL, "a routine has an operation that the GPU does not know");
  }
}

// An argument keeps the order that it has in memory, and all else has Fortran's.
std::string Expressions::index(VariableId id, const Subscripts& subscripts) const {
  const std::vector<std::int32_t>& extents = survey_.variable(id).extents;
  std::vector<int> axes(extents.size());
  std::iota(axes.begin(), axes.end(), 0);
  if (id < program_.argument_count) {
    const auto order = shape_.layouts()[id].axes();
    axes.assign(order.begin(), order.end());
  }
  std::string text = "0";
  std::int64_t step = 1;
  for (const int axis : axes) {
    text = step == 1 ? subscripts.at(axis) : concat(text, " + ", subscripts.at(axis), " * ", step);
    step *= extents[axis];
  }
  return text;
}

std::string Expressions::address(VariableId id, const Subscripts& subscripts) const {
  const ArgumentLayout& layout = shape_.layouts()[id];
  if (layout.even) return concat('x', id, " + (", index(id, subscripts), ") * o", id, ".stride(0)");
  std::string text = concat('x', id);
  for (std::size_t i = 0; i < layout.rank; ++i) {
    text += concat(" + ", subscripts.at(layout.order.at(i)), " * o", id, ".stride(", i, ')');
  }
  return text;
}

// The result can be assigned to if the variable can.
std::string Expressions::part(VariableId id, const Subscripts& subscripts,
                              bool is_imaginary) const {
  const Variable& variable = survey_.variable(id);
  if (strategy_.variables[id].home != Home::kMemory) {
    const char* const field = !variable.is_complex ? "" : is_imaginary ? ".im" : ".re";
    return concat('x', id, '[', index(id, subscripts), ']', field);
  }
  return concat(variable.is_written ? "op::at<" : "op::read_only<",
                variable.type == Type::kBool ? "Byte" : value_type(variable.type), ">(",
                address(id, subscripts), is_imaginary ? concat(" + ", size_of(variable.type)) : "",
                ')');
}

std::string Expressions::load(const Place& place) const {
  const std::string text = part(place.variable, names(place.subscripts), place.is_imaginary);
  return survey_.variable(place.variable).type == Type::kBool ? concat('(', text, " != 0)") : text;
}

std::string Expressions::store(const Place& place, const std::string& value) const {
  return concat(part(place.variable, names(place.subscripts), place.is_imaginary), " = ", value,
                ';');
}

std::string Expressions::reader(const Section& section) const {
  const VariableId id = section.origin.variable;
  Subscripts subscripts = names(section.origin.subscripts);
  for (const int i : {0, 1}) {
    if (section.axes.at(i) == kNone) continue;
    std::string& subscript = subscripts.at(section.axes.at(i));
    subscript =
        concat('(', subscript, i == 0 ? " + row * " : " + col * ", section.steps.at(i), ')');
  }
  const Variable& variable = survey_.variable(id);
  std::string entry = part(id, subscripts, false);
  if (variable.is_complex) entry = concat('{', entry, ", ", part(id, subscripts, true), '}');
  return concat("[&](int row, int col) -> ", element_type(variable), " { return ", entry, "; }");
}

std::string Expressions::view(VariableId id, int rows, int cols) const {
  return concat("TileView<", element_type(survey_.variable(id)), ", ", rows, ", ", cols, ", ", rows,
                ">{x", id, '}');
}

}  // namespace ream::cuda
