#include "cpu/routine/homes.hpp"

#include <algorithm>

#include "core/routine/uses.hpp"

namespace ream::cpu::interpreter {
namespace {

class HomeFinder {
 public:
  explicit HomeFinder(const routine::Program& program)
      : program_(program), paths_(program.variables.size()), owners_(program.variables.size()) {
    std::fill_n(paths_.begin(), program.argument_count, Path{{&program.body, false}});
    visit(program.body, false);
  }

  const routine::Block* home_of(std::size_t variable) const {
    return paths_[variable].empty() ? nullptr : paths_[variable].back().block;
  }

 private:
  struct Level {
    bool operator==(const Level&) const = default;

    const routine::Block* block;
    bool is_loop;
  };

  // This leads from the program's body to a block.
  using Path = std::vector<Level>;

  void visit(const routine::Block& block, bool is_loop) {
    present_.push_back({&block, is_loop});
    for (const routine::Statement& statement : block) {
      const routine::Uses uses = uses_of(program_, statement);
      for (const routine::VariableId variable : uses.reads) note(variable);
      for (const routine::VariableId variable : uses.writes) note(variable);
      if (const auto* const branch = std::get_if<routine::Branch>(&statement.what)) {
        visit(branch->then, false);
        visit(branch->otherwise, false);
      } else if (const auto* const loop = std::get_if<routine::Loop>(&statement.what)) {
        for (const routine::VariableId variable : loop->privates)
          owners_[variable] = std::ssize(present_);
        visit(loop->body, true);
      }
    }
    present_.pop_back();
  }

  // A variable may keep its value over the trips of any loop inside the one that owns it.
  void note(routine::VariableId variable) {
    Path& path = paths_[variable];
    if (path.empty()) {
      const auto inside = present_.begin() + owners_[variable] + 1;
      path.assign(present_.begin(),
                  std::ranges::find(inside, present_.end(), true, &Level::is_loop));
    }
    path.erase(std::ranges::mismatch(path, present_).in1, path.end());
  }

  const routine::Program& program_;
  std::vector<Path> paths_;
  std::vector<std::ptrdiff_t> owners_;  // This has the level of the loop of which it is a private.
  Path present_;
};

}  // namespace

std::vector<const routine::Block*> homes_of(const routine::Program& program) {
  const HomeFinder finder(program);
  std::vector<const routine::Block*> homes(program.variables.size());
  for (std::size_t i = 0; i < homes.size(); ++i) homes[i] = finder.home_of(i);
  return homes;
}

}  // namespace ream::cpu::interpreter
