// Turns nodes into steps. One value at a time is held in registers, and it goes to memory only if
// it is needed again after the next step.
#include "cpu/routine/plan.hpp"

#include <algorithm>

#include "core/integers.hpp"
#include "core/routine/uses.hpp"
#include "cpu/routine/lifetimes.hpp"
#include "cpu/routine/operations.hpp"
#include "cpu/simd/routine_kernels.hpp"

namespace ream::cpu::interpreter {
namespace {

using PlainHandler = const Step* (*)(const Step*, Machine&);

template <Action kAction>
const Step* take_plain_step(const Step* step, Machine& machine) {
  return take_step<kAction>(step, machine.view, machine);
}

void drive_plain_steps(const Step* step, Machine& machine) {
  while (step != nullptr) step = reinterpret_cast<PlainHandler>(step->run)(step, machine);
}

Handler handler_of(const StepKind& kind, int width) {
  if (const VectorKernels* const kernels = vector_kernels()) return kernels->handler(kind, width);
  return with_plain_action(kind.action, []<Action kAction>() {
    return reinterpret_cast<Handler>(take_plain_step<kAction>);
  });
}

Dtype dtype_of(const routine::Variable& matrix) {
  if (matrix.type == Type::kFloat32) return matrix.is_complex ? Dtype::kComplex64 : Dtype::kFloat32;
  return matrix.is_complex ? Dtype::kComplex128 : Dtype::kFloat64;
}

// Hands out the places of temporaries. The latest to be freed goes first, since it is in the cache.
struct Pool {
  Operand take() {
    if (free.empty()) return {cursor, static_cast<std::int32_t>(std::exchange(end, end + unit))};
    const Operand place = free.back();
    free.pop_back();
    return place;
  }

  std::int32_t cursor;
  std::int64_t unit;
  std::int64_t end = 0;
  std::vector<Operand> free{};
};

class Planner {
  using Kind = Node::Kind;

 public:
  Planner(const routine::Program& program, const Nodes& nodes, Plan& plan)
      : program_(program),
        nodes_(nodes),
        lifetimes_(program, nodes),
        plan_(plan),
        cells_{kFramesCursor, plan.cell_bytes},
        words_{kWordsCursor, kWordBytes, cursor_of_argument(program.argument_count)},
        offsets_(program.variables.size()),
        places_(nodes.size()),
        expiring_(nodes.size()),
        first_steps_(nodes.size()) {}

  void run() {
    place_variables(cells_);
    place_variables(words_);
    place_tables();
    for (VariableId i = 0; i < program_.argument_count; ++i)
      plan_.arguments.push_back(operand_of({i}));
    for (; id_ < std::ssize(nodes_); ++id_) {
      first_steps_[id_] = std::ssize(steps());
      add(nodes_[id_]);
      for (const Operand place : expiring_[id_])
        (place.cursor == kFramesCursor ? cells_ : words_).free.push_back(place);
    }
    emit({Action::kStop});
    for (const auto& [step, target] : jumps_) {
      for (std::vector<Step>& list : plan_.steps) list[step].number = first_steps_[target] - step;
    }
    plan_.word_bytes = words_.end;
    plan_.frame_bytes = cells_.end;
  }

 private:
  // A pause is taken after so many steps where it costs nothing, and else after the larger number.
  static constexpr int kStepsToPause = 32;
  static constexpr int kMostStepsToPause = 256;

  const std::vector<Step>& steps() const { return plan_.steps[0]; }

  void place_variables(Pool& pool) {
    std::vector<routine::Claim> claims;
    for (VariableId i = 0; i < std::ssize(program_.variables); ++i) {
      const auto [from, to] = lifetimes_.spans[i];
      const bool is_here = from <= to && cursor_of(program_, i) == pool.cursor;
      claims.push_back({from, to, is_here ? scalars_of(program_.variables[i]) : 0, 1});
    }
    for (const Node& node : nodes_) {
      if (node.kind != Kind::kSolver || pool.cursor != kFramesCursor) continue;
      const auto& solver = std::get<routine::Solver>(node.statement->what);
      const routine::Variable& a = program_.variables[solver.a];
      if (solver.kind == routine::Solver::Kind::kSolve)
        claims[solver.a].size = scalars_of(a) + size_of_matrix(a) * parts_of(a);
    }
    const std::int64_t units = pack(claims);
    for (VariableId i = 0; i < std::ssize(claims); ++i) {
      if (cursor_of(program_, i) == pool.cursor)
        offsets_[i] = pool.end + claims[i].offset * pool.unit;
    }
    pool.end += units * pool.unit;
  }

  static int size_of_matrix(const routine::Variable& a) { return a.extents.at(0); }

  std::int32_t add_constant(std::int64_t word, int bytes) {
    const std::int64_t offset = round_up<std::int64_t>(std::ssize(plan_.constants), bytes);
    plan_.constants.resize(offset + bytes);
    std::memcpy(&plan_.constants[offset], &word, bytes);
    return static_cast<std::int32_t>(offset);
  }

  void place_tables() {
    for (VariableId i = 0; i < std::ssize(program_.variables); ++i) {
      const routine::Variable& variable = program_.variables[i];
      for (std::size_t k = 0; k < variable.table.size(); ++k) {
        const std::int32_t offset =
            add_constant(word_of(variable.type, variable.table[k]), bytes_of(variable.type));
        if (k == 0) offsets_[i] = offset;
      }
    }
  }

  Operand operand_of(const Address& address) const {
    const std::int64_t unit = unit_of(program_.variables[address.variable], plan_.cell_bytes);
    return {address.cursor != kNone ? places_[address.cursor].value().offset
                                    : cursor_of(program_, address.variable),
            static_cast<std::int32_t>(offsets_[address.variable] + address.offset * unit)};
  }

  TypedOperand element_of(const Address& address) const {
    const routine::Variable& variable = program_.variables[address.variable];
    return {operand_of(address), variable.type, has_cells(variable)};
  }

  Operand give_place(NodeId id) {
    const Operand place = (nodes_[id].has_cells() ? cells_ : words_).take();
    expiring_[std::max(lifetimes_.last_use[id], id_)].push_back(place);
    return places_[id].emplace(place);
  }

  // Only what is held can lack a place.
  Operand place_of(NodeId id) {
    if (id == kNone) return {};
    if (!places_[id]) emit({.action = Action::kStore, .type = nodes_[id].type}, {give_place(id)});
    return places_[id].value();
  }

  TypedOperand typed(NodeId id) { return {place_of(id), nodes_[id].type, nodes_[id].has_cells()}; }

  Operand mask_of(const Node& node) {
    return node.mask != kNone ? place_of(node.mask) : Operand{kWordsCursor, kLanesWord};
  }

  void save() {
    if (held_ != kNone && lifetimes_.last_use[held_] > id_) place_of(held_);
  }

  void release() {
    save();
    held_ = kNone;
  }

  void pause() {
    emit({Action::kPause});
    since_pause_ = 0;
  }

  void load(Operand from, Type type, bool has_cells) {
    release();
    if (since_pause_ >= kStepsToPause) pause();
    emit({.action = Action::kLoad, .type = type, .is_uniform = !has_cells}, {from});
  }

  // The step's other operands must have their places by now.
  void hold(NodeId id) {
    if (held_ == id) return;
    load(place_of(id), nodes_[id].type, nodes_[id].has_cells());
    held_ = id;
  }

  static bool exists(const StepKind& kind) { return handler_of(kind, kWidths[0]) != nullptr; }

  void emit(const StepKind& kind, const std::array<Operand, 3>& operands = {},
            std::int64_t number = 0) {
    for (std::size_t i = 0; i < kWidths.size(); ++i)
      plan_.steps[i].push_back({handler_of(kind, kWidths[i]), operands, number});
    ++since_pause_;
    count_cycles(kCyclesOfStep);
  }

  void emit_jump(Action action, const std::array<Operand, 3>& operands, std::int64_t target) {
    jumps_.emplace_back(std::ssize(steps()), target);
    emit({action}, operands);
  }

  void emit_task(Task task, double cycles) {
    release();
    emit({Action::kTask}, {}, std::ssize(plan_.tasks));
    since_pause_ = 0;
    plan_.tasks.push_back(std::move(task));
    count_cycles(cycles);
  }

  // These are for one member. They need only be good enough to choose a number of threads.
  static constexpr double kCyclesOfStep = 0.15;
  static constexpr double kCyclesOfCall = 4;
  static constexpr double kCyclesOfProduct = 0.1;
  static constexpr double kUnknownTrips = 8;

  void count_cycles(double cycles) { plan_.cycles += cycles * trips_.back(); }

  void enter_loop(const Node& head) {
    const Node& count = nodes_[nodes_[head.number].arguments[1]];
    double trips = count.kind == Kind::kConstant ? double(count.number) : kUnknownTrips;
    const auto may_leave = [&](const Node& node) {
      return node.kind == Kind::kNarrow && node.number == head.number + 1;
    };
    if (std::any_of(&head, &nodes_[head.number], may_leave)) trips = std::min(trips, kUnknownTrips);
    trips_.push_back(trips_.back() * trips);
  }

  // Takes a step that replaces what is held with the present node's value.
  void transform(NodeId first, const StepKind& kind, const std::array<Operand, 3>& operands = {},
                 std::int64_t number = 0) {
    hold(first);
    save();
    emit(kind, operands, number);
    held_ = id_;
  }

  Kernel kernel_for(const Node& node) const {
    const auto [a, b, c] = node.arguments;
    const NodeId last = c != kNone ? c : b != kNone ? b : a;
    return kernel_of(node.op, node.function, nodes_[last].type, node.type);
  }

  void add_product(const Node& node, NodeId sum, NodeId a, NodeId b) {
    if (!nodes_[a].has_cells()) std::swap(a, b);
    transform(sum, {Action::kAddProduct, node.op, node.type, {}, !nodes_[b].has_cells()},
              {place_of(a), place_of(b)});
  }

  void select(const Node& node) {
    auto [condition, kept, other] = node.arguments;
    const bool is_reversed = held_ == other;
    if (is_reversed) std::swap(kept, other);
    transform(kept, {Action::kSelect, {}, node.type, {}, !nodes_[other].has_cells()},
              {place_of(other), place_of(condition)}, is_reversed ? -1 : 0);
  }

  bool combine(const Node& node) {
    const bool compares = node.type == Type::kBool;
    auto [first, other, unused] = node.arguments;
    if (node.op == Op::kMultiply && first == other && is_real(node.type)) {
      transform(first, {Action::kUnary, node.op, node.type});
      return true;
    }
    StepKind kind{compares ? Action::kCompare : Action::kBinary, node.op, nodes_[first].type};
    if (!exists(kind)) return false;
    kind.is_reversed = held_ == other;
    kind.is_reversed = kind.is_reversed && exists(kind);
    if (kind.is_reversed) std::swap(first, other);
    kind.is_uniform = !nodes_[other].has_cells();
    const Operand operand = place_of(other);
    if (compares) {
      hold(first);
      emit(kind, {operand, give_place(id_)});
    } else {
      transform(first, kind, {operand});
    }
    return true;
  }

  // Returns false if there is no vector step for the node.
  bool compute_in_registers(const Node& node) {
    const auto [a, b, c] = node.arguments;
    const StepKind unary{Action::kUnary, node.op, nodes_[a].type, node.type};
    if (node.op == Op::kSelect) {
      select(node);
    } else if (node.op == Op::kFma) {
      if (!nodes_[a].has_cells() && !nodes_[b].has_cells()) return false;
      add_product(node, c, a, b);
    } else if (b == kNone && exists(unary)) {
      transform(a, unary);
    } else if (b == kNone || !combine(node)) {
      if (node.type == Type::kBool || bytes_of(node.type) != bytes_of(nodes_[a].type)) return false;
      const bool is_uniform = b != kNone && !nodes_[b].has_cells();
      const Action action = b == kNone ? Action::kCall : Action::kCallWith;
      transform(a, {action, {}, node.type, {}, is_uniform}, {place_of(b), mask_of(node)},
                reinterpret_cast<std::int64_t>(kernel_for(node)));
      count_cycles(kCyclesOfCall);
    }
    return true;
  }

  void compute(const Node& node) {
    const auto [a, b, c] = node.arguments;
    if (node.type == Type::kBool && nodes_[a].type == Type::kBool) {
      const Action action = node.op == Op::kAnd  ? Action::kAnd
                            : node.op == Op::kOr ? Action::kOr
                                                 : Action::kXor;
      emit({action}, {give_place(id_), place_of(a), place_of(b)});
    } else if (!node.varies && c == kNone) {
      release();
      emit({Action::kScalar}, {give_place(id_), place_of(a), place_of(b)},
           reinterpret_cast<std::int64_t>(kernel_for(node)));
    } else if (!node.varies || !has_registers_ || !compute_in_registers(node)) {
      ElementwiseTask task{kernel_for(node), {give_place(id_), node.type, node.has_cells()}};
      for (const NodeId argument : node.arguments) {
        if (argument != kNone) task.arguments.push_back(typed(argument));
      }
      task.mask = mask_of(node);
      emit_task(std::move(task), 1);
    }
  }

  void copy_cells(const TypedOperand& to, const TypedOperand& from, NodeId mask) {
    const Op op = mask == kNone ? Op::kCast : Op::kSelect;
    ElementwiseTask task{kernel_of(op, {}, to.type, to.type), to, {from}, mask_of({})};
    if (mask != kNone) task.arguments = {typed(mask), from, to};
    emit_task(std::move(task), 1);
  }

  void load(const Node& node) {
    const TypedOperand from = element_of(node.address);
    if (lifetimes_.stays[id_]) {
      places_[id_] = from.place;
    } else if (!from.has_cells) {
      emit({Action::kCopy}, {give_place(id_), from.place});
    } else if (has_registers_) {
      load(from.place, node.type, true);
      held_ = id_;
    } else {
      copy_cells({give_place(id_), node.type, true}, from, kNone);
    }
  }

  void store(const Node& node) {
    const TypedOperand to = element_of(node.address);
    const NodeId value = node.arguments[0];
    const bool is_masked = node.mask != kNone;
    if (!to.has_cells) {
      emit({is_masked ? Action::kBlend : Action::kCopy},
           {to.place, place_of(value), mask_of(node)});
    } else if (has_registers_) {
      hold(value);
      emit({.action = is_masked ? Action::kStoreMasked : Action::kStore, .type = node.type},
           {to.place, mask_of(node)});
      if (lifetimes_.stays[id_] && !places_[value]) places_[value] = to.place;
    } else {
      copy_cells(to, typed(value), node.mask);
    }
  }

  void move_indexed(const Node& node) {
    const bool is_store = node.kind == Kind::kScatter;
    if (!is_store) give_place(id_);
    emit_task(IndexedTask{element_of(node.address), typed(is_store ? node.arguments[1] : id_),
                          place_of(node.arguments[0]), mask_of(node), is_store},
              2);
  }

  MatrixOperand matrix_of(const routine::Section& section, const Address& origin) const {
    const routine::Variable& variable = program_.variables[origin.variable];
    const auto step = [&](int i) -> std::ptrdiff_t {
      if (section.axes[i] == kNone) return 0;
      return std::ptrdiff_t{section.steps[i]} * scalars_along(variable, section.axes[i]) *
             unit_of(variable, plan_.cell_bytes);
    };
    return {operand_of(origin), step(0), step(1), has_cells(variable)};
  }

  void multiply(const Node& node, const routine::Product& product) {
    const routine::Variable& c = program_.variables[product.c];
    const std::ptrdiff_t element = parts_of(c) * plan_.cell_bytes;
    emit_task(ProductTask{dtype_of(c),
                          matrix_of(product.a, node.address),
                          matrix_of(product.b, node.other),
                          {operand_of({product.c}), element, product.rows * element, true},
                          product.rows,
                          product.cols,
                          product.depth,
                          mask_of(node)},
              kCyclesOfProduct * scalars_of(c) * parts_of(c) * product.depth);
  }

  void solve(const Node& node, const routine::Solver& solver) {
    const routine::Variable& a = program_.variables[solver.a];
    SolverTask task{dtype_of(a), solver.kind, solver.factors, size_of_matrix(a)};
    task.a = operand_of({solver.a});
    task.mask = mask_of(node);
    if (solver.b != kNone) {
      task.b = operand_of({solver.b});
      task.columns = static_cast<int>(program_.variables[solver.b].elements() / task.size);
    }
    if (solver.pivots != kNone) task.pivots = operand_of({solver.pivots});
    if (solver.info != kNone) task.info = operand_of({solver.info});
    plan_.work_bytes = std::max(plan_.work_bytes, work_bytes_of(task));
    emit_task(task, kCyclesOfProduct * scalars_of(a) * parts_of(a) * (task.size + task.columns));
  }

  void control(const Node& node) {
    const auto [a, b, unused] = node.arguments;
    if (node.kind == Kind::kLoop) {
      release();
      first_steps_[id_] = std::ssize(steps());
      enter_loop(node);
    } else if (node.kind == Kind::kRepeat) {
      emit_jump(Action::kRepeat, {place_of(a), place_of(b)}, node.number);
      trips_.pop_back();
      held_ = kNone;
    } else if (node.kind == Kind::kLeave) {
      held_ = kNone;
    } else {
      save();
      const Operand out = node.kind == Kind::kNarrow ? mask_of(node) : give_place(id_);
      emit_jump(node.kind == Kind::kEnterUnless ? Action::kEnterUnless : Action::kEnterIf,
                {out, mask_of(node), place_of(a)}, node.number);
    }
  }

  void add(const Node& node) {
    const auto [a, b, c] = node.arguments;
    if (since_pause_ >= kMostStepsToPause && !node.ends_stretch()) {
      if (held_ != kNone && lifetimes_.last_use[held_] >= id_) place_of(held_);
      held_ = kNone;
      pause();
    }
    switch (node.kind) {
      case Kind::kDead:
        break;
      case Kind::kConstant:
        places_[id_] = {kConstantsCursor, add_constant(node.number, kWordBytes)};
        break;
      case Kind::kWord:
        places_[id_] = {kWordsCursor, static_cast<std::int32_t>(node.number)};
        break;
      case Kind::kCopy:
        return emit({Action::kCopy}, {give_place(id_), place_of(a)});
      case Kind::kCompute:
        return compute(node);
      case Kind::kAddProduct:
        return add_product(node, a, b, c);
      case Kind::kFirst:
        return emit_task(FirstLaneTask{give_place(id_), place_of(a), mask_of(node)}, 0);
      case Kind::kCursor:
        return emit({Action::kCursor}, {give_place(id_), place_of(a), place_of(b)}, node.number);
      case Kind::kLoad:
        return load(node);
      case Kind::kStore:
        return store(node);
      case Kind::kGather:
      case Kind::kScatter:
        return move_indexed(node);
      case Kind::kRequire:
        return emit({Action::kRequire}, {mask_of(node), place_of(a)}, node.number);
      case Kind::kProduct:
        return multiply(node, std::get<routine::Product>(node.statement->what));
      case Kind::kSolver:
        return solve(node, std::get<routine::Solver>(node.statement->what));
      default:
        return control(node);
    }
  }

  const routine::Program& program_;
  const Nodes& nodes_;
  Lifetimes lifetimes_;
  Plan& plan_;
  bool has_registers_ = vector_kernels() != nullptr;
  Pool cells_, words_;
  std::vector<std::int64_t> offsets_;  // by variable
  // These three are by node.
  std::vector<std::optional<Operand>> places_;
  std::vector<std::vector<Operand>> expiring_;
  std::vector<std::int64_t> first_steps_;
  std::vector<std::pair<std::int64_t, std::int64_t>> jumps_;  // from a step to a node
  std::vector<double> trips_{1};  // of each open loop, with those around it
  NodeId id_ = 0;
  NodeId held_ = kNone;
  int since_pause_ = 0;
};

}  // namespace

std::shared_ptr<const Plan> make_plan(const routine::Program& program) {
  const VectorKernels* const kernels = vector_kernels();
  auto plan = std::make_shared<Plan>();
  plan->cell_bytes =
      kernels != nullptr ? kernels->vector_bytes : kMostMembers * kWordBytes / kWidths.back();
  Nodes nodes = flatten(program, plan->cell_bytes);
  prune(program, nodes);
  if (kernels != nullptr) join_products(nodes);
  Planner(program, nodes, *plan).run();
  for (std::size_t i = 0; i < kWidths.size(); ++i)
    plan->drivers[i] = kernels != nullptr ? kernels->driver(kWidths[i]) : drive_plain_steps;
  return plan;
}

}  // namespace ream::cpu::interpreter
