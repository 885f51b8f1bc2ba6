#include "cuda/tuning/source.hpp"

namespace ream::cuda {
namespace {

// A small-matrix family's function is in the header of the same name.
const char* function_of(Family family) {
  constexpr std::array kNames{"gemm",
                              "lu",
                              "solve_vector",
                              "solve",
                              "lu_solve",
                              "copy",
                              "fill_pointers",
                              "export_pivots",
                              "import_pivots",
                              "repair_factors",
                              "repair_solutions"};
  return kNames.at(static_cast<int>(family));
}

const char* device_type(Dtype type) {
  constexpr std::array kNames{"float",           "double", "Complex<float>",
                              "Complex<double>", "int",    "long long"};
  return kNames.at(static_cast<int>(type) - REAM_FLOAT32);
}

template <class... Values>
std::string braces(const Values&... values) {
  std::string text = (concat(values, ", ") + ...);
  return concat('{', text.substr(0, text.size() - 2), '}');
}

std::string entry_point(std::string_view name, std::string_view bounds, std::string_view arguments,
                        std::string_view call) {
  return concat("extern \"C\" __global__ void __launch_bounds__(", bounds, ")\n", name, "(const ",
                arguments, " arguments) {\n  ", call, "(arguments);\n}\n");
}

}  // namespace

SourceWriter::SourceWriter(const KernelShape& shape, int threads, int members)
    : shape_(shape), threads_(threads), members_(members) {
  include(concat(function_of(shape.family), ".cuh"));
  type("T", device_type(shape.type));
  constant("kThreads", threads);
  constant("kMembers", members);
}

void SourceWriter::include(std::string_view header) {
  includes_ += concat("#include \"", header, "\"\n");
}

void SourceWriter::constant(std::string_view name, int value) {
  body_ += concat("  static constexpr int ", name, " = ", value, ";\n");
}

void SourceWriter::flag(std::string_view name, bool value) {
  body_ += concat("  static constexpr bool ", name, " = ", value, ";\n");
}

void SourceWriter::type(std::string_view name, std::string_view definition) {
  body_ += concat("  using ", name, " = ", definition, ";\n");
}

void SourceWriter::tile(std::string_view name, const TilePlan& tile) {
  constexpr std::array kSpacings{"Spacing::kShared", "Spacing::kPacked", "Spacing::kLinear",
                                 "Spacing::kNested"};
  const LayoutClass& l = tile.layout;
  const kernel::TileShape& s = tile.shape;
  type(name, concat("Tile<", device_type(tile.type), ", kThreads, LayoutClass",
                    braces(kSpacings.at(static_cast<std::size_t>(l.spacing)), l.row_major, l.even,
                           l.dense, l.interleaved, l.conjugate, +l.alignment),
                    ", TileShape",
                    braces(s.rows, s.cols, s.members, s.leading, s.pitch, s.vector, s.run, s.offset,
                           s.table, s.ragged, s.via_registers),
                    '>'));
}

KernelPlan SourceWriter::finish(std::string_view arguments, int blocks, int shared_bytes) const {
  const char* const function = function_of(shape_.family);
  std::string name =
      concat("ream_", function, '_', name_of(shape_.type), '_', shape_.rows, 'x', shape_.cols);
  if (shape_.sides > 0) name += concat('x', shape_.sides);
  return {
      .name = name,
      .source = concat(
          includes_, "using namespace ream::kernel;\nstruct Plan {\n", body_, "};\n",
          entry_point(name, concat(threads_, ", ", blocks), arguments, concat(function, "<Plan>"))),
      .threads = threads_,
      .members = members_,
      .shared_bytes = shared_bytes};
}

KernelPlan plan_staging(const KernelShape& shape, Architecture /*architecture*/) {
  constexpr int kThreads = 256;
  std::string call = function_of(shape.family);
  std::string name = "ream_" + call;
  const char* arguments =
      shape.family == Family::kFillPointers ? "PointerArguments" : "PivotArguments";
  const bool repairs =
      shape.family == Family::kRepairFactors || shape.family == Family::kRepairSolutions;
  if (repairs) {
    arguments = "RepairArguments";
    name += concat('_', name_of(shape.type));
    call += concat('<', device_type(shape.type), '>');
  } else if (shape.family == Family::kCopy) {
    arguments = "CopyArguments";
    name += concat('_', name_of(shape.type));
    call += concat('<', alignment_of(shape.type) == 4 ? "unsigned" : "Word", ", ",
                   is_complex(shape.type) ? 2 : 1, '>');
  }
  return {.name = name,
          .source = concat("#include \"", repairs ? "repair" : "staging",
                           ".cuh\"\nusing namespace ream::kernel;\n",
                           entry_point(name, concat(kThreads), arguments, call)),
          .threads = kThreads};
}

}  // namespace ream::cuda
