#include "cuda/tuning/routine/thread_writer.hpp"

#include <algorithm>
#include <ranges>

namespace ream::cuda {

using namespace routine;

void ThreadWriter::write(const Block& block) {
  for (const Statement& statement : block) write(statement);
}

void ThreadWriter::write(const Statement& statement) {
  std::visit([this](const auto& what) { this->write(what); }, statement.what);
}

void ThreadWriter::write(const Define& define) {
  code_.line("const ", value_type(survey_.program()[define.value].type), " v", define.value, " = ",
             expressions_.definition(define.value), ';');
}

void ThreadWriter::write(const Store& store) {
  code_.line(expressions_.store(store.place, expressions_.name(store.value)));
}

std::string ThreadWriter::accumulation(const Accumulate& accumulate,
                                       const std::string& value) const {
  const Type type = survey_.variable(accumulate.place.variable).type;
  return expressions_.store(
      accumulate.place, combine(accumulate.op, type, expressions_.load(accumulate.place), value));
}

void ThreadWriter::write(const Accumulate& accumulate) {
  code_.line(accumulation(accumulate, expressions_.name(accumulate.value)));
}

void ThreadWriter::write(const Require& require) {
  code_.line("if (failure == 0 && !", expressions_.name(require.condition),
             ") failure = ", require.failure + 1, ';');
}

void ThreadWriter::write(const Branch& branch) {
  code_.open("if (", expressions_.name(branch.condition), ')');
  write(branch.then);
  code_.close();
  if (branch.otherwise.empty()) return;
  code_.open("else");
  write(branch.otherwise);
  code_.close();
}

void ThreadWriter::write(const Loop& loop) {
  const bool is_unrolled = survey_.is_unrolled(loop, strategy_.unroll_limit);
  if (const std::vector<ValueId> loads = streamed_loads(loop); !is_unrolled && !loads.empty()) {
    write_streaming(loop, loads);
    return;
  }
  // A few trips of a short loop go together, so that their loads are under way at once.
  constexpr double kShortBody = 16;
  const bool is_short = survey_.code_size(loop.body, strategy_.unroll_limit) <= kShortBody;
  const std::string proceeds = loop.proceeds == kNone ? "" : concat(" && x", loop.proceeds, "[0]");
  for (const Loop::Axis& axis : std::views::reverse(loop.axes)) {
    const std::string trip = expressions_.name(axis.trip);
    const std::string goes_on = concat(trip, " < ", expressions_.name(axis.count), proceeds);
    const bool is_inner = &axis == &loop.axes.front();
    code_.line("#pragma unroll", is_unrolled ? "" : is_short && is_inner ? " 4" : " 1");
    code_.open("for (int ", trip, " = 0; ", is_unrolled ? concat(trip, " < ", axis.most) : goes_on,
               "; ++", trip, ')');
    if (is_unrolled) code_.line("if (!(", goes_on, ")) break;");
  }
  code_.open();
  write(loop.body);
  for (std::size_t i = 0; i <= loop.axes.size(); ++i) code_.close();
}

// Returns the loads of a column from memory that every trip of a loop makes, and that depend on
// nothing in its body.
std::vector<ValueId> ThreadWriter::streamed_loads(const Loop& loop) const {
  const Program& program = survey_.program();
  std::vector<ValueId> loads;
  if (loop.axes.size() != 1 || loop.proceeds != kNone) return loads;
  for (const Statement& statement : loop.body) {
    const auto* const define = std::get_if<Define>(&statement.what);
    if (define == nullptr || program[define->value].op != Op::kLoad) continue;
    const Place& place = program[define->value].place;
    const Variable& variable = survey_.variable(place.variable);
    if (strategy_.variables[place.variable].home == Home::kMemory && !variable.is_written &&
        variable.storage == Storage::kMember &&
        std::ranges::all_of(place.subscripts,
                            [&](ValueId id) { return survey_.is_of_trips(id); })) {
      loads.push_back(define->value);
    }
  }
  return loads;
}

// The trips go in runs, and each run starts the loads of the next. A thread then has many loads
// under way, which the compiler cannot arrange across the branches of a division.
void ThreadWriter::write_streaming(const Loop& loop, const std::vector<ValueId>& loads) {
  constexpr int kMostAhead = 36;
  constexpr int kMostRunCode = 800;
  constexpr int kLongRun = 12;
  constexpr int kShortRun = 8;
  const Program& program = survey_.program();
  const auto body = static_cast<int>(survey_.code_size(loop.body, strategy_.unroll_limit));
  const int fitting = std::min(kMostAhead / static_cast<int>(loads.size()), kMostRunCode / body);
  const int run = std::clamp(fitting, 1, strategy_.has_few_warps ? kLongRun : kShortRun);
  const ValueId trip = loop.axes[0].trip;
  const std::string count = expressions_.name(loop.axes[0].count);
  const auto open_run = [&] {
    code_.line("#pragma unroll");
    code_.open("for (int i = 0; i < ", run, "; ++i)");
  };
  const auto fetch_from = [&](const std::string& first) {
    open_run();
    code_.line("const int v", trip, " = ", first, " + i;");
    for (const ValueId load : loads) {
      code_.line("now", load, "[i] = next", load, "[i];");
      code_.open("if (v", trip, " < ", count, ')');
      const std::vector<ValueId>& subscripts = program[load].place.subscripts;
      for (const ValueId id : std::set(subscripts.begin(), subscripts.end())) {
        if (program[id].op == Op::kLinear) write(Define{id});
      }
      code_.line("next", load, "[i] = ", expressions_.definition(load), ';');
      code_.close();
    }
    code_.close();
  };
  code_.open();
  for (const ValueId load : loads) {
    code_.line(value_type(program[load].type), " now", load, '[', run, "], next", load, '[', run,
               "] = {};");
  }
  fetch_from("0");
  code_.line("#pragma unroll 1");
  code_.open("for (int first = 0; first < ", count, "; first += ", run, ')');
  fetch_from(concat("first + ", run));
  open_run();
  code_.line("const int v", trip, " = first + i;");
  code_.line("if (v", trip, " >= ", count, ") break;");
  for (const Statement& statement : loop.body) {
    const auto* const define = std::get_if<Define>(&statement.what);
    if (define != nullptr && std::ranges::count(loads, define->value) > 0) {
      code_.line("const auto v", define->value, " = now", define->value, "[i];");
    } else {
      write(statement);
    }
  }
  for (int level = 0; level < 3; ++level) code_.close();
}

void ThreadWriter::write_product(const Product& product, const std::string& first) {
  const bool is_unrolled =
      strategy_.lanes == 1 && survey_.is_unrolled(product, strategy_.unroll_limit);
  const Rectangle rectangle =
      is_unrolled ? Rectangle{product.rows, 1, 0}
                  : rectangle_for(product, dtype_of(survey_.variable(product.c)), strategy_.lanes);
  code_.line("multiply_sections<kLanes, ", product.depth, ", ", rectangle.height, ", ",
             rectangle.width, ", ", is_unrolled, ">(", first, ',');
  code_.line("    ", expressions_.reader(product.a), ',');
  code_.line("    ", expressions_.reader(product.b), ',');
  code_.line("    ", expressions_.view(product.c, product.rows, product.cols), ");");
}

void ThreadWriter::write_solver(const Solver& solver, const std::string& active,
                                const std::string& source) {
  const int n = survey_.size_of(solver);
  const Eliminating way = way_of(survey_, strategy_, solver);
  const std::string solvers = concat("Solvers<kLanes, ", way.band, ">(", active, ").");
  const std::string a = expressions_.view(solver.a, n, n);
  const std::string b =
      solver.b == kNone ? "" : expressions_.view(solver.b, n, survey_.columns_of(solver));
  const std::string pivots =
      solver.kind == Solver::Kind::kSolve ? "spare_pivots" : concat('x', solver.pivots);
  const auto assign = [&](VariableId scalar, const std::string& call) {
    code_.line("if (const auto result = ", solvers, call, "; ", active, ") x", scalar,
               "[0] = result;");
  };
  const std::string matrix = concat(source.empty() ? a : source, ", ", a, ", ");
  using enum Solver::Kind;
  if (solver.kind == kFactor) {
    assign(solver.info, concat("factor(", matrix, pivots, ')'));
  } else if (way.panel != 0) {
    assign(solver.info, concat("solve_in_panels<", way.panel, ", ", way.run, ">(", matrix, b, ')'));
  } else if (solver.kind == kSolve) {
    assign(solver.info, concat("solve(", matrix, pivots, ", ", b, ')'));
  } else if (solver.kind == kCholesky) {
    assign(solver.info, concat("cholesky(", a, ')'));
  } else if (solver.kind == kDeterminant) {
    assign(solver.b, concat("determinant(", a, ", ", pivots, ')'));
  } else if (solver.kind == kInvert || solver.factors == Factors::kLu) {
    code_.line(solvers, solver.kind == kInvert ? "invert(" : "substitute(", a, ", ", pivots, ", ",
               b, ");");
  } else {
    for (const Sweep& sweep : sweeps_of(solver.factors, false, false, false)) {
      code_.line(solvers, "sweep<Sweep{", sweep.transposed, ", ", sweep.conjugate, ", ",
                 sweep.backward, ", false}>(", a, ", ", b, ");");
    }
  }
}

}  // namespace ream::cuda
