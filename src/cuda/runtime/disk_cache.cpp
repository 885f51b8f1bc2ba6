// An entry is a checksum line, then the whole key, then the cubin. The key in full rules out a
// collision of file names, and the checksum a torn or damaged file.
#include "cuda/runtime/disk_cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <memory>

#include "core/error.hpp"
#include "core/process.hpp"

namespace ream::cuda {
namespace {

namespace fs = std::filesystem;

constexpr off_t kLargestEntry = off_t{16} << 20;
constexpr std::string_view kSuffix = ".kernel";

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string digest(std::string_view text) {
  return hex(std::hash<std::string_view>()(text));
}

// An entry is code that will run, so nobody else may have been able to write it.
bool is_private(const struct stat& status) {
  return status.st_uid == geteuid() && (status.st_mode & S_IWOTH) == 0;
}

bool is_private_folder(const fs::path& folder) {
  struct stat status{};
  return stat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && is_private(status);
}

std::optional<std::string> read_private(const fs::path& path) {
  const File file(std::fopen(path.c_str(), "rbe"));
  struct stat status{};
  if (!file || fstat(fileno(file.get()), &status) != 0 || !is_private(status) ||
      (status.st_mode & S_IWGRP) != 0 || status.st_size > kLargestEntry) {
    return {};
  }
  std::string content(status.st_size, '\0');
  content.resize(std::fread(content.data(), 1, content.size(), file.get()));
  return content;
}

}  // namespace

fs::path DiskCache::default_folder() {
  if (const auto own = environment("REAM_CACHE_DIR"); !own.empty()) return own;
  if (const auto xdg = environment("XDG_CACHE_HOME"); xdg.starts_with('/')) {
    return fs::path(xdg) / "ream";
  }
  const auto home = environment("HOME");
  return home.empty() ? fs::path() : fs::path(home) / ".cache" / "ream";
}

DiskCache::DiskCache(fs::path folder) : folder_(std::move(folder)) {
  if (!folder_.has_filename()) folder_ = folder_.parent_path();
}

fs::path DiskCache::file_of(const std::string& key) const {
  return folder_ / concat(digest(key), kSuffix);
}

std::optional<std::string> DiskCache::load(const std::string& key) const {
  if (!is_private_folder(folder_)) return {};
  const std::string content = read_private(file_of(key)).value_or("");
  const std::size_t newline = content.find('\n');
  if (newline == std::string::npos) return {};
  const std::string_view body = std::string_view(content).substr(newline + 1);
  if (content.substr(0, newline) != digest(body) || !body.starts_with(key + '\0')) return {};
  return std::string(body.substr(key.size() + 1));
}

bool DiskCache::store(const std::string& key, const std::string& cubin) const {
  std::error_code ignored;
  fs::create_directories(folder_.parent_path(), ignored);
  mkdir(folder_.c_str(), S_IRWXU);
  if (!is_private_folder(folder_)) return false;
  const std::string body = concat(key, '\0', cubin);
  const std::string content = concat(digest(body), '\n', body);
  const fs::path path = file_of(key);
  std::string temporary = path.string() + ".XXXXXX";
  const int file = mkostemp(temporary.data(), O_CLOEXEC);
  if (file < 0) return false;
  const bool whole = write(file, content.data(), content.size()) == std::ssize(content);
  const bool kept = close(file) == 0 && whole && std::rename(temporary.c_str(), path.c_str()) == 0;
  if (!kept) unlink(temporary.c_str());
  return kept;
}

std::string DiskCache::describe() const {
  if (folder_.empty()) return "none, since neither REAM_CACHE_DIR nor HOME is set";
  std::error_code error;
  if (!fs::exists(folder_, error)) return concat(folder_.string(), " (not made yet)");
  if (!is_private_folder(folder_)) {
    return concat(folder_.string(),
                  " (not used: it must be a folder of this user's that others cannot write to)");
  }
  int entries = 0;
  std::uintmax_t bytes = 0;
  for (fs::directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
    std::error_code vanished;
    const std::uintmax_t size = at->file_size(vanished);
    if (vanished || at->path().extension() != kSuffix) continue;
    ++entries;
    bytes += size;
  }
  return concat(folder_.string(), " (", entries, " kernels, ", bytes >> 10, " KiB",
                access(folder_.c_str(), W_OK) == 0 ? "" : ", read-only", ')');
}

}  // namespace ream::cuda
