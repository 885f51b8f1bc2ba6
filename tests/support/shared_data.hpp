// Matrices from science codes, which are kept outside the repository.
#pragma once

#include <filesystem>

#include "support/values.hpp"

namespace ream::test {

// A path under REAM_SHARED_DIR/data, which need not exist.
std::filesystem::path shared_data(const char* name);

Values read_matrix(const std::filesystem::path& path);

}  // namespace ream::test
