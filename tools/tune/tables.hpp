// The text of src/cuda/tuning's tables.
#pragma once

#include <filesystem>
#include <map>

#include "workload.hpp"

namespace ream::tune {

// These return a tuning's initialiser, with its fields by name.
std::string text_of(const cuda::GemmTuning& tuning);
std::string text_of(const cuda::SolverTuning& tuning);

// This holds initialisers by size and type.
using Entries = std::map<std::pair<int, Dtype>, std::string>;

// Entries that are not given stay as the library has them.
void write_table(const std::filesystem::path& folder, Table table, const Entries& entries,
                 cuda::Architecture architecture);

}  // namespace ream::tune
