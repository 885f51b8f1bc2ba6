#include "cuda/tuning/routine/survey.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/integers.hpp"

namespace ream::cuda {

using namespace routine;

namespace {

constexpr double kDivisionCost = 15;
constexpr double kFunctionCost = 60;
constexpr double kTripCost = 4;
constexpr double kLongLoop = 8;

int multiply_cost(Dtype type) {
  return is_complex(type) ? 4 : 1;
}

// Returns the element that a statement reads or writes by its subscripts, if there is one.
const Place* place_of(const Program& program, const Statement& statement) {
  if (const auto* const store = std::get_if<Store>(&statement.what)) return &store->place;
  const auto* const define = std::get_if<Define>(&statement.what);
  if (define == nullptr || program[define->value].op != Op::kLoad) return nullptr;
  return &program[define->value].place;
}

}  // namespace

Dtype dtype_of(const Variable& variable) {
  constexpr std::array kTypes{Dtype::kBool, Dtype::kInt32, Dtype::kInt64, Dtype::kFloat32,
                              Dtype::kFloat64};
  const Dtype part = kTypes.at(static_cast<std::size_t>(variable.type));
  return variable.is_complex ? complex_type_of(part) : part;
}

double most_trips(const Loop& loop) {
  double trips = 1;
  for (const Loop::Axis& axis : loop.axes) trips *= std::max(axis.most, 0);
  return trips;
}

// Reading a number from shared memory costs about as much as two multiplications.
Rectangle rectangle_for(const Product& product, Dtype type, int lanes) {
  constexpr int kMostBytes = 192;
  const int most = kMostBytes / ream::size_of(complex_type_of(type)) * (is_complex(type) ? 1 : 2);
  Rectangle best{1, 1, std::numeric_limits<double>::infinity()};
  for (int height = 1; height <= std::min(product.rows, most); ++height) {
    for (int width = 1; width <= std::min(product.cols, most / height); ++width) {
      const int count = ceil_div(product.rows, height) * ceil_div(product.cols, width);
      const double step = height * width * multiply_cost(type) + 2 * (height + width);
      const double cost = ceil_div(count, lanes) * (step * product.depth + 2 * height * width);
      if (cost < best.cost) best = {height, width, cost};
    }
  }
  return best;
}

Survey::Survey(const Program& program)
    : program_(program),
      users_(program.variables.size()),
      is_private_(program.variables.size()),
      is_in_subscript_(program.values.size()),
      most_(program.values.size()) {
  walk(program.body, false);
}

void Survey::walk(const Block& block, bool may_be_spread) {
  for (const Statement& statement : block) {
    const int number = static_cast<int>(statements_.size());
    Span& span = statements_[&statement] = {number, number};
    const Uses uses = uses_of(program_, statement);
    for (const auto* const ids : {&uses.reads, &uses.writes}) {
      for (const VariableId id : *ids) users_[id].push_back(number);
    }
    if (const Place* const place = place_of(program_, statement)) {
      for (const ValueId id : place->subscripts) mark_subscript(id);
    } else if (const auto* const branch = std::get_if<Branch>(&statement.what)) {
      walk(branch->then, may_be_spread);
      walk(branch->otherwise, may_be_spread);
    } else if (const auto* const loop = std::get_if<Loop>(&statement.what)) {
      walk(*loop, number, may_be_spread);
    } else if (const auto* const solver = std::get_if<Solver>(&statement.what)) {
      solvers_.push_back(solver);
    } else if (std::holds_alternative<Product>(statement.what)) {
      for (const ValueId id : uses.values) mark_subscript(id);
    }
    span.last = static_cast<int>(statements_.size()) - 1;
  }
}

void Survey::walk(const Loop& loop, int number, bool may_be_spread) {
  for (const Loop::Axis& axis : loop.axes) {
    most_[axis.trip] = std::max(most_[axis.trip], axis.most);
  }
  const bool is_inside = may_be_spread || loop.order != Loop::Order::kSerial;
  for (const VariableId id : loop.privates) is_private_[id] = is_inside;
  const std::size_t earlier = long_loops_.size();
  walk(loop.body, is_inside);
  if (most_trips(loop) >= kLongLoop) {
    long_loops_.resize(earlier);
    long_loops_.push_back({number, static_cast<int>(statements_.size()) - 1});
  }
}

void Survey::mark_subscript(ValueId id) {
  if (is_in_subscript_[id] || is_real(program_[id].type)) return;
  is_in_subscript_[id] = true;
  for (const ValueId input : inputs_of(program_[id])) mark_subscript(input);
}

Survey::Span Survey::span_of(VariableId id) const {
  return users_[id].empty() ? Span{} : Span{users_[id].front(), users_[id].back()};
}

int Survey::passes_through(VariableId id) const {
  return static_cast<int>(std::ranges::count_if(long_loops_, [&](Span loop) {
    const auto user = std::ranges::lower_bound(users_[id], loop.first);
    return user != users_[id].end() && *user <= loop.last;
  }));
}

int Survey::columns_of(const Solver& solver) const {
  return solver.b == kNone ? 0 : static_cast<int>(variable(solver.b).elements() / size_of(solver));
}

bool Survey::has_constant_counts(const Loop& loop) const {
  return std::ranges::all_of(loop.axes,
                             [&](const Loop::Axis& axis) { return is_constant(axis.count); });
}

bool Survey::is_of_trips(ValueId id) const {
  return std::ranges::all_of(program_.linear_of(id).terms, [&](const Linear::Term& term) {
    return program_[term.value].op == Op::kTrip;
  });
}

bool Survey::cannot_wrap(const Linear& linear) const {
  double bound = std::abs(static_cast<double>(linear.constant));
  for (const Linear::Term& term : linear.terms) {
    if (program_[term.value].op != Op::kTrip) return false;
    bound += std::abs(static_cast<double>(term.factor)) * (most_[term.value] + 1.0);
  }
  return bound < std::numeric_limits<std::int32_t>::max();
}

double Survey::cost_of(const Value& value) const {
  switch (value.op) {
    case Op::kLinear:
      return cannot_wrap(value.linear) ? 0 : 1;
    case Op::kDivide:
    case Op::kSqrt:
      return kDivisionCost;
    case Op::kRemainder:
    case Op::kFunction:
      return kFunctionCost;
    case Op::kMin:
    case Op::kMax:
      return 3;
    default:
      return 1;
  }
}

double Survey::work_of(const Solver& solver) const {
  const double n = size_of(solver);
  const double multiply = multiply_cost(dtype_of(variable(solver.a)));
  const double factor = n * (n * n * (multiply / 3 + 1) + 4 * n + 2 * kDivisionCost);
  const double substitute =
      columns_of(solver) * n * (n * (multiply + 2) + multiply * kDivisionCost);
  switch (solver.kind) {
    case Solver::Kind::kFactor:
      return factor;
    case Solver::Kind::kSolve:
      return factor + substitute;
    case Solver::Kind::kCholesky:
      return factor / 2;
    case Solver::Kind::kDeterminant:
      return n * kFunctionCost;
    default:
      return substitute;
  }
}

double Survey::work_of(const Product& product) const {
  return 1.0 * product.rows * product.cols * product.depth *
         multiply_cost(dtype_of(variable(product.c)));
}

bool Survey::is_unrolled(const Loop& loop, double limit) const {
  const auto indexes = [&](const Loop::Axis& axis) { return is_in_subscript_[axis.trip]; };
  return std::ranges::any_of(loop.axes, indexes) &&
         most_trips(loop) * std::max(1.0, code_size(loop.body, limit)) <= limit;
}

bool Survey::is_unrolled(const Product& product, double limit) const {
  return work_of(product) <= limit;
}

double Survey::code_size(const Block& block, double limit) const {
  constexpr double kRolledProduct = 200;
  if (const auto known = code_sizes_.find({&block, limit}); known != code_sizes_.end()) {
    return known->second;
  }
  const Overloaded size{
      [&](const Define& define) { return cost_of(program_[define.value]); },
      [&](const Branch& branch) {
        return 1 + code_size(branch.then, limit) + code_size(branch.otherwise, limit);
      },
      [&](const Loop& loop) {
        const double body = code_size(loop.body, limit);
        return is_unrolled(loop, limit) ? most_trips(loop) * body : kTripCost + body;
      },
      [&](const Product& product) {
        return is_unrolled(product, limit) ? work_of(product) : kRolledProduct;
      },
      [&](const Solver& solver) { return work_of(solver); },
      [](const auto& /*other*/) { return 1.0; }};
  double total = 0;
  for (const Statement& statement : block) total += std::visit(size, statement.what);
  return code_sizes_[{&block, limit}] = total;
}

std::vector<bool> Survey::have_constant_subscripts(double limit) const {
  std::vector<bool> is_known(program_.values.size());
  for (ValueId id = 0; id < std::ssize(is_known); ++id) is_known[id] = is_constant(id);
  std::vector<bool> result(program_.variables.size(), true);
  find_variable_subscripts(program_.body, limit, is_known, result);
  return result;
}

void Survey::find_variable_subscripts(const Block& block, double limit, std::vector<bool>& is_known,
                                      std::vector<bool>& result) const {
  const auto are_known = [&](const std::vector<ValueId>& ids) {
    return std::ranges::all_of(ids, [&](ValueId id) { return is_known[id]; });
  };
  const auto visit = [&](const Place& place) {
    if (!are_known(place.subscripts)) result[place.variable] = false;
  };
  for (const Statement& statement : block) {
    if (const Place* const place = place_of(program_, statement)) visit(*place);
    if (const auto* const define = std::get_if<Define>(&statement.what)) {
      const Value& value = program_[define->value];
      const bool reads =
          value.op == Op::kLoad && variable(value.place.variable).storage != Storage::kTable;
      is_known[define->value] = !reads && value.op != Op::kHasFailed && are_known(inputs_of(value));
    } else if (const auto* const branch = std::get_if<Branch>(&statement.what)) {
      find_variable_subscripts(branch->then, limit, is_known, result);
      find_variable_subscripts(branch->otherwise, limit, is_known, result);
    } else if (const auto* const loop = std::get_if<Loop>(&statement.what)) {
      for (const Loop::Axis& axis : loop->axes) is_known[axis.trip] = is_unrolled(*loop, limit);
      find_variable_subscripts(loop->body, limit, is_known, result);
    } else if (const auto* const product = std::get_if<Product>(&statement.what)) {
      visit(product->a.origin);
      visit(product->b.origin);
      if (is_unrolled(*product, limit)) continue;
      result[product->a.origin.variable] = result[product->b.origin.variable] = false;
      result[product->c] = false;
    }
  }
}

double Survey::path(const Block& block, int lanes) const {
  // A loop that members leave when they like is taken to have this many trips at most.
  constexpr double kUsualTrips = 16;
  const Overloaded length{
      [&](const Define& define) { return cost_of(program_[define.value]); },
      [&](const Branch& branch) {
        return path(branch.then, lanes) + path(branch.otherwise, lanes);
      },
      [&](const Loop& loop) {
        const bool takes_all = loop.proceeds == kNone && has_constant_counts(loop);
        const double trips = takes_all ? most_trips(loop) : std::min(most_trips(loop), kUsualTrips);
        if (lanes == 1 || loop.order == Loop::Order::kSerial) return trips * path(loop.body, lanes);
        return std::ceil(trips / lanes) * (kTripCost + path(loop.body, 1)) +
               (loop.order == Loop::Order::kReduction ? 3 * trips : kTripCost);
      },
      [&](const Product& product) {
        return rectangle_for(product, dtype_of(variable(product.c)), lanes).cost;
      },
      [&](const Solver& solver) { return work_of(solver) / std::min(lanes, size_of(solver)); },
      [](const auto& /*other*/) { return 1.0; }};
  double total = 0;
  for (const Statement& statement : block) total += std::visit(length, statement.what);
  return total;
}

}  // namespace ream::cuda
