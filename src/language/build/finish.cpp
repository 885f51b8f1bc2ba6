#include <algorithm>
#include <map>

#include "core/routine/uses.hpp"
#include "language/build/passes.hpp"

namespace ream::language {
namespace {

using namespace routine;

// Returns how many statements read each variable, and notes which are written.
std::vector<int> count_readers(Program& program) {
  std::vector<int> readers(program.variables.size());
  for (Variable& variable : program.variables) variable.is_written = false;
  for_each_statement(program.body, [&](const Statement& statement) {
    const Uses uses = uses_of(program, statement);
    for (const VariableId id : uses.reads) ++readers[id];
    for (const VariableId id : uses.writes) program.variables[id].is_written = true;
  });
  return readers;
}

void drop_needless_clearing(Program& program, const IsClearing& is_clearing) {
  count_readers(program);
  const std::vector<bool> has_unset_use = find_unset_uses(program, is_clearing);
  for (std::size_t id = 0; id < has_unset_use.size(); ++id)
    program.variables[id].is_read = has_unset_use[id];
  for_each_block(program.body, [&](Block& block) {
    std::erase_if(block, [&](const Statement& statement) {
      const auto* const store = std::get_if<Store>(&statement.what);
      return store != nullptr && is_clearing(store->value) && !has_unset_use[store->place.variable];
    });
  });
}

bool is_read_in(const Program& program, std::span<const Statement> statements, VariableId id) {
  bool is_read = false;
  for_each_statement(statements, [&](const Statement& statement) {
    is_read = is_read || std::ranges::count(uses_of(program, statement).reads, id) != 0;
  });
  return is_read;
}

// Factors that serve one substitution in their own block need not be kept, unless their info is
// wanted before it.
void fuse_solves(Program& program) {
  const std::vector<int> readers = count_readers(program);
  for_each_block(program.body, [&](Block& block) {
    std::map<VariableId, std::size_t> factored;  // This gives where pivots were set.
    std::vector<std::size_t> fused;
    for (std::size_t index = 0; index < block.size(); ++index) {
      auto* const solver = std::get_if<Solver>(&block[index].what);
      if (solver == nullptr || solver->pivots == kNone || readers[solver->pivots] != 1) continue;
      if (solver->kind == Solver::Kind::kFactor) factored[solver->pivots] = index;
      if (solver->kind != Solver::Kind::kSubstitute || !factored.contains(solver->pivots)) continue;
      const std::size_t first = factored[solver->pivots];
      const VariableId info = std::get<Solver>(block[first].what).info;
      if (is_read_in(program, std::span(block).subspan(first, index - first), info)) continue;
      *solver = {.kind = Solver::Kind::kSolve, .a = solver->a, .b = solver->b, .info = info};
      fused.push_back(first);
    }
    std::ranges::sort(fused, std::greater{});
    for (const std::size_t index : fused)
      block.erase(block.begin() + static_cast<std::ptrdiff_t>(index));
  });
}

// The rest of the lowering may have left failures that no statement has.
void renumber_failures(Program& program) {
  std::map<std::int32_t, std::int32_t> numbers;
  std::vector<FailureSite> kept;
  for_each_block(program.body, [&](Block& block) {
    for (Statement& statement : block) {
      auto* const require = std::get_if<Require>(&statement.what);
      if (require == nullptr) continue;
      const auto [entry, is_new] = numbers.emplace(require->failure, kept.size());
      if (is_new) kept.push_back(program.failures[require->failure]);
      require->failure = entry->second;
    }
  });
  program.failures = std::move(kept);
}

// Positions count statements from 1. A local that a loop uses and does not own is live all through
// it.
class Lifetimes {
 public:
  explicit Lifetimes(Program& program) : program_(program) {
    std::vector<VariableId> used;
    walk(program.body, used);
    for (Variable& variable : std::span(program.variables).subspan(program.argument_count)) {
      if (variable.live_from != 0) continue;
      variable.extents = {0};
      variable.table.clear();
    }
  }

 private:
  void touch(VariableId id, std::int32_t from) {
    Variable& variable = program_.variables[id];
    variable.live_from = variable.live_from == 0 ? from : std::min(from, variable.live_from);
    variable.live_to = position_;
  }

  void walk(Block& block, std::vector<VariableId>& used) {
    for (Statement& statement : block) {
      const std::int32_t start = ++position_;
      Uses uses = uses_of(program_, statement);
      std::vector<VariableId>& own = uses.reads;
      own.insert(own.end(), uses.writes.begin(), uses.writes.end());
      if (auto* const branch = std::get_if<Branch>(&statement.what)) {
        walk(branch->then, used);
        walk(branch->otherwise, used);
      } else if (auto* const loop = std::get_if<Loop>(&statement.what)) {
        walk_loop(*loop, own);
      }
      for (const VariableId id : own) touch(id, start);
      used.insert(used.end(), own.begin(), own.end());
    }
  }

  void walk_loop(Loop& loop, std::vector<VariableId>& outer) {
    walk(loop.body, outer);
    std::ranges::sort(outer);
    outer.erase(std::ranges::unique(outer).begin(), outer.end());
    std::erase_if(loop.privates,
                  [&](VariableId id) { return !std::ranges::binary_search(outer, id); });
    std::ranges::sort(loop.privates);
    std::erase_if(outer,
                  [&](VariableId id) { return std::ranges::binary_search(loop.privates, id); });
  }

  Program& program_;
  std::int32_t position_ = 0;
};

}  // namespace

void finish(Program& program, const IsClearing& is_clearing) {
  drop_dead_code(program);
  drop_needless_clearing(program, is_clearing);
  drop_dead_code(program);
  fuse_solves(program);
  renumber_failures(program);
  schedule(program);
  const Lifetimes lifetimes(program);
}

std::int64_t live_elements(const Program& program) {
  std::map<std::int32_t, std::int64_t> changes;
  for (const Variable& variable : program.variables) {
    if (variable.storage == Storage::kMember) changes[0] += variable.elements();
    if (variable.storage != Storage::kLocal) continue;
    changes[variable.live_from] += variable.elements();
    changes[variable.live_to + 1] -= variable.elements();
  }
  std::int64_t live = 0;
  std::int64_t most = 0;
  for (const auto& [position, change] : changes) most = std::max(most, live += change);
  return most;
}

}  // namespace ream::language
