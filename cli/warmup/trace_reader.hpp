// The calls in a timeline that REAM_TRACE wrote.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "call.hpp"

namespace ream::warmup {

// The file itself if it exists, else the files that REAM_TRACE of this name has written.
std::vector<std::filesystem::path> trace_files(const std::filesystem::path& path);

// Hands over each call that ran and has kernels. The file of a process that died is read up to its
// end; any other damage is an error.
void read_trace(const std::filesystem::path& path, const std::function<void(Call)>& take);

}  // namespace ream::warmup
