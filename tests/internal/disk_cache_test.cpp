#include "cuda/runtime/disk_cache.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <set>
#include <thread>
#include <utility>
#include <vector>

namespace ream::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

constexpr uid_t kNobody = 65534;

std::string read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

void write_file(const fs::path& path, const std::string& content) {
  std::ofstream(path, std::ios::binary) << content;
}

class DiskCache : public testing::Test {
 protected:
  void SetUp() override { fs::create_directory(top_); }
  void TearDown() override { fs::remove_all(top_); }

  std::set<fs::path> files() const { return {fs::directory_iterator(folder_), {}}; }

  // Stores the one entry, and gives its file.
  fs::path fill() const {
    cache_.store(key_, cubin_);
    EXPECT_EQ(cache_.load(key_), cubin_);
    EXPECT_EQ(files().size(), 1U);
    return *files().begin();
  }

  bool is_described_as(const std::string& text) const {
    return cache_.describe().find(text) != std::string::npos;
  }

  std::string key_ = "options\nsource";
  std::string cubin_ = "\177ELF\0any\nbytes\377"s;
  fs::path top_ = fs::temp_directory_path() / ("ream-cache-test-" + std::to_string(getpid()));
  fs::path folder_ = top_ / "cache" / "ream";
  cuda::DiskCache cache_{folder_};
};

TEST_F(DiskCache, KeepsEachKeysBytesForTheNextProcess) {
  EXPECT_EQ(cache_.load(key_), std::nullopt);
  EXPECT_TRUE(is_described_as("not made yet"));
  fill();
  cache_.store("other", "code");
  const cuda::DiskCache later(folder_ / "");
  EXPECT_EQ(later.load(key_), cubin_);
  EXPECT_EQ(later.load("other"), "code");
  EXPECT_EQ(later.load("options"), std::nullopt);
  EXPECT_TRUE(is_described_as("2 kernels"));
}

TEST_F(DiskCache, IsPrivateToTheUser) {
  for (const fs::path& path : {fill(), folder_}) {
    EXPECT_EQ(fs::status(path).permissions() & ~fs::perms::owner_all, fs::perms::none) << path;
  }
}

TEST_F(DiskCache, MissesAnEntryCutAtAnyLengthAndReplacesIt) {
  const fs::path entry = fill();
  for (auto size = fs::file_size(entry); size-- > 0;) {
    fs::resize_file(entry, size);
    EXPECT_EQ(cache_.load(key_), std::nullopt) << size;
  }
  EXPECT_EQ(fill(), entry);
}

TEST_F(DiskCache, MissesAnEntryWithAnyByteWrongOrAdded) {
  const fs::path entry = fill();
  const std::string whole = read_file(entry);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] ^= 1;
    write_file(entry, damaged);
    EXPECT_EQ(cache_.load(key_), std::nullopt) << at;
  }
  write_file(entry, whole + '\0');
  EXPECT_EQ(cache_.load(key_), std::nullopt);
}

TEST_F(DiskCache, MissesAnotherKeysEntryUnderTheSameName) {
  const fs::path entry = fill();
  fs::remove(entry);
  cache_.store(key_ + " and more", cubin_);
  fs::rename(*files().begin(), entry);
  EXPECT_EQ(cache_.load(key_), std::nullopt);
}

TEST_F(DiskCache, MissesAnEntryThatOthersCouldWrite) {
  const fs::path entry = fill();
  for (const fs::perms others : {fs::perms::group_write, fs::perms::others_write}) {
    fs::permissions(entry, fs::perms::owner_all | others);
    EXPECT_EQ(cache_.load(key_), std::nullopt);
  }
}

TEST_F(DiskCache, ShunsAFolderThatOthersCanWrite) {
  fill();
  fs::permissions(folder_, fs::perms::all);
  EXPECT_EQ(cache_.load(key_), std::nullopt);
  cache_.store("other", "code");
  EXPECT_EQ(files().size(), 1U);
  EXPECT_TRUE(is_described_as("not used"));
}

TEST_F(DiskCache, ShunsAnotherUsersFolderOrEntry) {
  const fs::path entry = fill();
  for (const fs::path& path : {entry, folder_}) {
    if (geteuid() != 0 || chown(path.c_str(), kNobody, kNobody) != 0) {
      GTEST_SKIP() << "only root can give a file away";
    }
    EXPECT_EQ(cache_.load(key_), std::nullopt) << path;
    ASSERT_EQ(chown(path.c_str(), 0, 0), 0);
  }
  EXPECT_EQ(cache_.load(key_), cubin_);
}

// Root can write to a read-only folder, so it gives the test's own files and process to nobody.
class WithoutPrivileges {
 public:
  explicit WithoutPrivileges(const fs::path& folder)
      : dropped_(geteuid() == 0 && chown(folder.c_str(), kNobody, kNobody) == 0 &&
                 seteuid(kNobody) == 0) {}
  WithoutPrivileges(const WithoutPrivileges&) = delete;
  WithoutPrivileges& operator=(const WithoutPrivileges&) = delete;
  ~WithoutPrivileges() { EXPECT_TRUE(!dropped_ || seteuid(0) == 0); }

 private:
  bool dropped_;
};

TEST_F(DiskCache, ReadsAReadOnlyFolderAndAddsNothing) {
  const WithoutPrivileges user(top_);
  if (geteuid() == 0 || !fs::exists(top_)) GTEST_SKIP() << "the test cannot stop being root";
  fill();
  fs::permissions(folder_, fs::perms::owner_write, fs::perm_options::remove);
  cache_.store("other", "code");
  EXPECT_EQ(cache_.load(key_), cubin_);
  EXPECT_EQ(cache_.load("other"), std::nullopt);
  EXPECT_EQ(files().size(), 1U);
  fs::permissions(folder_, fs::perms::owner_all);
}

TEST_F(DiskCache, HasNoEntriesWhereNoFolderCanBe) {
  write_file(top_ / "file", "");
  for (const fs::path& folder : {top_ / "file", top_ / "file" / "ream", fs::path()}) {
    const cuda::DiskCache nowhere(folder);
    nowhere.store(key_, cubin_);
    EXPECT_EQ(nowhere.load(key_), std::nullopt) << folder;
  }
}

// A limit on the size of files makes writes stop part-way, as on a full disk.
TEST_F(DiskCache, LeavesNothingBehindOnAFullDisk) {
  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit tiny{.rlim_cur = 10, .rlim_max = usual.rlim_max};
  ASSERT_NE(std::signal(SIGXFSZ, SIG_IGN), SIG_ERR);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &tiny), 0);
  cache_.store(key_, cubin_);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &usual), 0);
  EXPECT_TRUE(files().empty());
}

// Past the limit on a file's size, the next write is killed.
TEST_F(DiskCache, OutlivesAProcessThatIsKilledWhileItWrites) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_FSIZE, &none);
    std::signal(SIGXFSZ, SIG_DFL);
    cache_.store(key_, cubin_);
    _exit(0);
  }
  int status = 0;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  ASSERT_TRUE(WIFSIGNALED(status));
  EXPECT_EQ(cache_.load(key_), std::nullopt);
  EXPECT_TRUE(cache_.store(key_, cubin_));
  EXPECT_EQ(cache_.load(key_), cubin_);
}

TEST_F(DiskCache, ShowsAWholeEntryWhileOthersStoreIt) {
  cubin_.resize(100'000, 'x');
  std::vector<std::jthread> threads(16);
  for (std::jthread& thread : threads) {
    thread = std::jthread([this] {
      for (int round = 0; round < 20; ++round) {
        cache_.store(key_, cubin_);
        EXPECT_TRUE(cache_.load(key_) == cubin_);
      }
    });
  }
  threads.clear();
  EXPECT_EQ(files().size(), 1U);
}

fs::path folder_given(const char* own, const char* xdg, const char* home) {
  std::vector<std::pair<const char*, std::string>> settings{
      {"REAM_CACHE_DIR", own}, {"XDG_CACHE_HOME", xdg}, {"HOME", home}};
  const auto swap_with_environment = [&settings] {
    for (auto& [name, value] : settings) {
      const char* const old = std::getenv(name);
      setenv(name, std::exchange(value, old != nullptr ? old : "").c_str(), 1);
    }
  };
  swap_with_environment();
  fs::path folder = cuda::DiskCache::default_folder();
  swap_with_environment();
  return folder;
}

TEST(DiskCacheFolder, ComesFromTheEnvironment) {
  EXPECT_EQ(folder_given("/own", "/xdg", "/home"), "/own");
  EXPECT_EQ(folder_given("", "/xdg", "/home"), "/xdg/ream");
  EXPECT_EQ(folder_given("", "relative", "/home"), "/home/.cache/ream");
  EXPECT_EQ(folder_given("", "", ""), "");
}

}  // namespace
}  // namespace ream::test
