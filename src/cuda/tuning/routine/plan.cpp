// Writes a routine's kernel: its variables, its loads, its statements and its stores.
#include "cuda/tuning/routine/plan.hpp"

#include <bit>

#include "core/integers.hpp"
#include "cuda/tuning/routine/group_writer.hpp"
#include "cuda/tuning/source.hpp"

namespace ream::cuda {

using namespace routine;

namespace {

std::string table_of(const Variable& variable) {
  std::string text;
  for (const std::int64_t constant : variable.table) {
    auto bits = static_cast<std::uint64_t>(constant);
    if (variable.type == Type::kInt32) bits = static_cast<std::uint32_t>(constant);
    if (variable.type == Type::kFloat32) {
      bits = std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(constant)));
    }
    text += concat("0x", hex(bits), ',');
  }
  return text.empty() ? "0" : text;
}

std::string line_function(const Program& program) {
  std::string lines;
  for (const FailureSite& site : program.failures) lines += concat(site.line, ", ");
  return concat("int line_of(int failure) {\n    static constexpr int kLines[]{", lines,
                "0};\n    return kLines[failure];\n  }");
}

class KernelWriter {
 public:
  KernelWriter(const Program& program, const RoutineShape& shape, Architecture gpu)
      : program_(program),
        shape_(shape),
        survey_(program),
        strategy_(choose_strategy(survey_, shape, gpu)),
        expressions_(survey_, shape, strategy_) {}

  KernelPlan plan() {
    SourceWriter source({"routine", "routine", "Plan::Arguments"}, {},
                        strategy_.warps * kernel::kWarp, strategy_.members());
    source.constant("kLanes", strategy_.lanes);
    source.flag("kMasked", shape_.head.masked != 0);
    source.flag("kCanFail", !program_.failures.empty());
    source.flag("kIsOnChip", strategy_.is_on_chip);
    source.constant("kTileBytes", strategy_.tile_bytes);
    source.note("streamed", streamed_count());
    if (strategy_.is_on_chip) source.memory().take(strategy_.tile_bytes);
    source.type("Wanted",
                concat("SharedArray<bool, ", source.memory().take(strategy_.members()), '>'));
    const int bytes = write_run();
    source.type("Arguments", concat("RoutineArguments<", std::max(1, ceil_div(bytes, 8)), '>'));
    source.function(line_function(program_));
    for (const std::string& function : expressions_.called_functions()) source.function(function);
    source.function(
        concat("__forceinline__ void run(Worker<Plan>& worker) {\n", code_.text(), "  }"));
    KernelPlan plan = source.finish_as("ream_routine_" + program_.name, strategy_.blocks);
    plan.scratch_bytes = strategy_.is_on_chip ? 0 : strategy_.tile_bytes;
    return plan;
  }

 private:
  Home home_of(VariableId id) const { return strategy_.variables[id].home; }
  bool is_used(VariableId id) const { return survey_.span_of(id).first >= 0; }

  int streamed_count() const {
    int count = 0;
    for (VariableId id = 0; id < program_.argument_count; ++id) {
      if (home_of(id) == Home::kMemory && survey_.variable(id).storage == Storage::kMember) ++count;
    }
    return count;
  }

  // Returns the arguments that are kept in `home`, and that must be loaded or else stored.
  std::vector<VariableId> moved(Home home, bool Variable::* must) const {
    std::vector<VariableId> ids;
    for (VariableId id = 0; id < program_.argument_count; ++id) {
      const Variable& variable = survey_.variable(id);
      if (is_used(id) && home_of(id) == home && variable.*must && variable.elements() > 0) {
        ids.push_back(id);
      }
    }
    return ids;
  }

  // Returns how many bytes of words the arguments take.
  int write_run() {
    int position = 0;
    for (VariableId id = 0; id < program_.argument_count; ++id) {
      if (is_used(id)) declare_operand(id, position);
      position += shape_.bytes_of(shape_.layouts()[id]);
    }
    for (VariableId id = 0; id < std::ssize(program_.variables); ++id) {
      if (is_used(id)) declare(id);
    }
    if (!survey_.solvers().empty()) declare_tile("int", "spare_pivots", strategy_.spare_pivots);
    code_.line("int failure = 0;");
    write_loads();
    if (strategy_.lanes == 1) {
      code_.open("if (worker.is_active())");
      ThreadWriter(survey_, strategy_, expressions_, code_).write(program_.body);
    } else {
      code_.line("const LaneGroup<kLanes> group;");
      code_.open("if (const bool active = worker.is_active(); any_in_warp(active))");
      GroupWriter(survey_, strategy_, expressions_, code_).write(program_.body, "active");
    }
    code_.close();
    write_stores();
    return position;
  }

  void declare_operand(VariableId id, int position) {
    constexpr std::array kSpacings{"kShared", "kPacked", "kLinear", "kNested"};
    const ArgumentLayout& layout = shape_.layouts()[id];
    const Variable& variable = survey_.variable(id);
    std::string extents;
    for (const int axis : layout.axes()) extents += concat(", ", variable.extents[axis]);
    code_.line("const Operand<Plan, ", element_type(variable),
               ", OperandShape{Spacing::", kSpacings.at(static_cast<std::size_t>(layout.spacing)),
               ", ", layout.by_value, ", ", layout.even, ", ", layout.dense, ", ",
               layout.interleaved, ", ", +layout.alignment, ", ", position, ", ",
               shape_.head.stride_bytes, ", ", shape_.batch_strides(layout), ", ",
               strategy_.variables[id].offset, ", ", strategy_.variables[id].pitch, '}', extents,
               "> o", id, "(worker.arguments());");
  }

  void declare_tile(const char* type, const std::string& name, const Residence& residence) {
    code_.line(type, "* const ", name, " = worker.tile<", type, ">(", residence.offset, ", ",
               residence.pitch, ");");
  }

  void declare(VariableId id) {
    const Variable& variable = survey_.variable(id);
    const char* const type = element_type(variable);
    if (home_of(id) == Home::kThread) {
      code_.line(type, " x", id, '[', std::max<std::int64_t>(1, variable.elements()),
                 variable.elements() > 1 ? "];" : "] = {};");
    } else if (home_of(id) == Home::kTile) {
      declare_tile(type, concat('x', id), strategy_.variables[id]);
    } else if (home_of(id) == Home::kMemory) {
      code_.line("char* const x", id, " = o", id, ".member(worker.number());");
    } else {
      const int size = size_of(variable.type);
      code_.line("alignas(16) static constexpr ",
                 size == 1   ? "Byte"
                 : size == 4 ? "unsigned"
                             : "Word",
                 " table", id, "[]{", table_of(variable), "};");
      code_.line("const auto* const x", id, " = reinterpret_cast<const ", type, "*>(table", id,
                 ");");
    }
  }

  void write_loads() {
    const std::vector<VariableId> tiles = moved(Home::kTile, &Variable::is_read);
    for (const VariableId id : moved(Home::kThread, &Variable::is_read)) {
      code_.line("worker.read(o", id, ", x", id, ");");
    }
    for (const VariableId id : tiles) code_.line("worker.load(o", id, ");");
    for (const VariableId id : moved(Home::kMemory, &Variable::is_read)) {
      if (strategy_.has_few_warps && shape_.layouts()[id].interleaved) {
        code_.line("if (worker.is_active()) o", id, ".prefetch(x", id, ");");
      }
    }
    if (!tiles.empty()) code_.line("finish_copies();");
  }

  void write_stores() {
    code_.line("worker.report(failure);");
    for (const VariableId id : moved(Home::kThread, &Variable::is_written)) {
      code_.line("worker.write(o", id, ", x", id, ");");
    }
    const std::vector<VariableId> tiles = moved(Home::kTile, &Variable::is_written);
    if (!tiles.empty()) code_.line("worker.finish_tiles();");
    for (const VariableId id : tiles) code_.line("worker.store(o", id, ");");
  }

  const Program& program_;
  const RoutineShape& shape_;
  Survey survey_;
  Strategy strategy_;
  Expressions expressions_;
  Code code_;
};

}  // namespace

KernelPlan plan_routine(const Program& program, const RoutineShape& shape, Architecture gpu) {
  return KernelWriter(program, shape, gpu).plan();
}

}  // namespace ream::cuda
