#include "tables.hpp"

#include <fstream>

namespace ream::tune {
namespace {

template <class... Values>
std::string braces(int first, Values... rest) {
  return concat('{', first, concat(',', static_cast<int>(rest))..., '}');
}

std::string present_entry(const Workload& workload, cuda::Architecture architecture) {
  return workload.table.family == cuda::Family::kGemm
             ? text_of(cuda::gemm_tuning(workload.shape(), architecture))
             : text_of(cuda::measured_solver(workload.shape()));
}

}  // namespace

std::string table_name(cuda::Table table) {
  const char* const operation = table.family == cuda::Family::kGemm ? "gemm"
                                : table.family == cuda::Family::kLu ? "lu"
                                                                    : "solve";
  constexpr std::array kLayouts{"packed", "shared", "batch_first"};
  return concat(operation, '_', kLayouts.at(static_cast<int>(table.layout)));
}

std::string text_of(const cuda::GemmTuning& t) {
  return braces(t.height, t.width, t.tensor, t.per_round, t.rounds, t.blocks, t.widest_copies,
                t.via_registers);
}

std::string text_of(const cuda::SolverTuning& t) {
  return braces(t.lanes, t.band, t.warps, t.members, t.blocks, t.widest_copies, t.via_registers);
}

void write_table(const std::filesystem::path& folder, cuda::Table table, const Entries& entries,
                 cuda::Architecture architecture) {
  const std::filesystem::path path = folder / (table_name(table) + ".inc");
  std::ofstream file(path);
  file << "// Written by ream-tune. Columns: float32, float64, complex64, complex128.\n";
  for (int n = cuda::kLeastMeasuredSize; n <= kMaxSmallSize; ++n) {
    for (const Dtype type :
         {Dtype::kFloat32, Dtype::kFloat64, Dtype::kComplex64, Dtype::kComplex128}) {
      const auto found = entries.find({n, type});
      std::string text =
          found != entries.end() ? found->second : present_entry({table, type, n}, architecture);
      text += ',';
      text.resize(std::max<std::size_t>(text.size(), 23), ' ');
      file << text;
    }
    file << "// " << n << '\n';
  }
  if (!file.flush()) fail(REAM_ERROR_FILE, "could not write ", path.string());
}

}  // namespace ream::tune
