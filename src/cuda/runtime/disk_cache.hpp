#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace ream::cuda {

// Compiled kernels, a file each. Nothing here throws over the file system: an entry that is missing
// or damaged is not found, and one that cannot be written is not kept.
class DiskCache {
 public:
  // REAM_CACHE_DIR, else ream in the user's cache folder. Empty if there is no such thing.
  static std::filesystem::path default_folder();

  explicit DiskCache(std::filesystem::path folder = default_folder());

  std::optional<std::string> load(const std::string& key) const;
  // Whether the entry was written.
  bool store(const std::string& key, const std::string& cubin) const;

  // The folder, and its size or why it is not used.
  std::string describe() const;

 private:
  std::filesystem::path file_of(const std::string& key) const;

  std::filesystem::path folder_;
};

}  // namespace ream::cuda
