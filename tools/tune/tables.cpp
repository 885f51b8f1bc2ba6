#include "tables.hpp"

#include <fstream>

namespace ream::tune {
namespace {

// A flag that is not set is left out.
std::string flag(std::string_view name, bool is_set) {
  return is_set ? concat(", .", name, "=true") : "";
}

// So is a number that is 0.
std::string option(std::string_view name, int value) {
  return value != 0 ? concat(", .", name, '=', value) : "";
}

template <class Tuning>
std::string last_fields(const Tuning& t) {
  return concat(", .blocks=", t.blocks, flag("widest_copies", t.widest_copies),
                flag("via_registers", t.via_registers));
}

std::string present_entry(const Workload& workload, cuda::Architecture architecture) {
  return std::visit([](const auto& tuning) { return text_of(tuning); },
                    workload.present_tuning(architecture));
}

}  // namespace

std::string text_of(const cuda::GemmTuning& t) {
  return concat("{.height=", t.height, ", .width=", t.width, flag("tensor", t.tensor),
                ", .per_round=", t.per_round, ", .rounds=", t.rounds, last_fields(t), '}');
}

std::string text_of(const cuda::SolverTuning& t) {
  return concat("{.lanes=", t.lanes, ", .band=", t.band, option("panel", t.panel),
                option("inverse_lanes", t.inverse_lanes), ", .warps=", t.warps,
                ", .members=", t.members, last_fields(t), option("resident", t.resident), '}');
}

void write_table(const std::filesystem::path& folder, Table table, const Entries& entries,
                 cuda::Architecture architecture) {
  const std::filesystem::path path = folder / concat(table.name, ".inc");
  std::ofstream file(path);
  file << "// Written by ream-tune. Entries are found by their place, so keep their order.\n";
  for (int n = cuda::kLeastMeasuredSize; n <= kMaxSmallSize; ++n) {
    for (const Dtype type :
         {Dtype::kFloat32, Dtype::kFloat64, Dtype::kComplex64, Dtype::kComplex128}) {
      const auto found = entries.find({n, type});
      file << "/* " << name_of(type) << ' ' << n << " */ "
           << (found != entries.end() ? found->second
                                      : present_entry({table, type, n}, architecture))
           << ",\n";
    }
  }
  if (!file.flush()) fail(REAM_ERROR_FILE, "could not write ", path.string());
}

}  // namespace ream::tune
