// Adds statements to a program. It remembers what is stored, so that a local which holds a size or
// a loop's index is still seen to be one.
#pragma once

#include <functional>
#include <set>

#include "language/build/values.hpp"

namespace ream::language {

using Indices = std::vector<ValueId>;
using VariableSet = std::set<VariableId>;

// These are the locals that hold a matrix's LU.
struct Factored {
  VariableId factors, pivots, info;
};

// This is what a piece of code did, as Emitter::trial saw it.
struct Trial {
  std::vector<Place> loads;
  VariableSet whole_reads;  // Products and solvers read these.
};

class Emitter {
 public:
  using Action = std::function<void()>;
  using Body = std::function<void(const Indices&)>;

  struct LoopShape {
    routine::Loop::Order order = routine::Loop::Order::kSerial;
    Indices counts;
    // The body may write these, and its own locals. If it writes more, the loop is serial.
    VariableSet written;
    VariableId proceeds = kNone;
  };

  Emitter(routine::Program& program, Values& values)
      : program_(program), values_(values), frames_(1), contents_(program.variables.size()) {}

  int depth() const { return static_cast<int>(frames_.size()) - 1; }
  const routine::Variable& operator[](VariableId id) const {
    return program_.variables[static_cast<std::size_t>(id)];
  }

  // Every element that is loaded from the variable has these facts.
  VariableId add_variable(routine::Variable variable, Facts facts);
  // The arguments are the first variables, and are described when their declarations are met.
  void describe_argument(VariableId id, routine::Variable variable);
  // Sets a local to zero, unless the finished program never needs that.
  void clear(VariableId variable);
  // Nothing is remembered about this variable, which any loop may change.
  void forget_always(VariableId variable) { forgotten_.insert(variable); }

  // These keep subscripts in range, whatever checks the program has made.
  ValueId load(Place place);
  void store(Place place, ValueId value);
  void accumulate(const Place& place, Op op, ValueId value);
  // Takes the place to hold this value, without storing it.
  void assume(const Place& place, ValueId value);

  void require(ValueId condition, const routine::FailureSite& site);
  ValueId has_failed();
  void add(const routine::Product& product);
  void add(const routine::Solver& solver);

  void branch(ValueId condition, const Action& then, const Action& otherwise = {});
  // Returns false if the body changed a variable outside `written` whose old value it had relied
  // on.
  [[nodiscard]] bool loop(const LoopShape& shape, const Body& body);

  // Runs `body` for one trip of a loop, and then drops all that it added.
  Trial trial(const Indices& counts, const Body& body);
  // Does the same without a loop. Loops inside are unrolled, so constants give constants.
  void fold(const Action& body);
  bool is_folding() const { return is_folding_; }

  // After an exception, the blocks that were opened since a mark are still open.
  struct Mark {
    std::size_t frames, trials;
    bool is_folding;
  };
  Mark mark() const { return {frames_.size(), trials_.size(), is_folding_}; }
  void drop_blocks_since(Mark mark);

  // Adds to an outer block, before the blocks that are open inside it.
  void at_depth(int level, const Action& body);

  // Returns the factors of a matrix in `variable`, which `key` describes. Unless they are at hand,
  // `factor` makes them, outside any loop in which the matrix stays the same.
  Factored factors_of(VariableId variable, const Indices& key,
                      const std::function<Factored()>& factor);

  bool was_ever_written(VariableId variable) const { return ever_written_.contains(variable); }
  bool is_clearing(ValueId value) const { return clearings_.contains(value); }
  routine::Block take_body() { return std::move(frames_.front().statements); }

 private:
  // This is what one block has found out about a variable.
  struct Knowledge {
    bool hides_outer = false;
    std::map<Place, ValueId> fixed, moving;  // The subscripts of the first are constants.
    std::map<Indices, Factored> factors;
  };

  // This is a block that is still open.
  struct Frame {
    routine::Block statements;
    std::map<VariableId, Knowledge> known;
    VariableSet written;
    VariableSet borrowed;  // A value of these was known from an outer block.
    std::vector<VariableId> created;
    std::set<std::int32_t> lines;  // These are the lines of its requirements.
    Sources sources = 0;           // Whether it runs depends on these.
    bool is_loop = false;
    bool has_steps = false;
  };

  void open(Sources sources, bool is_loop);
  Frame close();
  void note_write(VariableId variable, Sources sources);
  void add_step(routine::Statement statement);
  bool confine(Place& place);
  bool is_fixed(const Place& place) const;
  std::optional<ValueId> recall(const Place& place);
  ValueId new_load(const Place& place, int level);
  void spell_out_accumulations(routine::Block& body);
  void unroll(const LoopShape& shape, const Body& body, Indices& indices, std::size_t axes);
  Indices open_loop(const Indices& counts, routine::Loop& loop);

  routine::Program& program_;
  Values& values_;
  std::vector<Frame> frames_;
  std::vector<Facts> contents_;  // This has the facts of each variable's elements.
  VariableSet forgotten_, ever_written_;
  std::set<ValueId> clearings_;
  std::vector<Trial> trials_;
  std::map<routine::FailureSite, std::int32_t> failures_;
  bool is_folding_ = false;
};

}  // namespace ream::language
