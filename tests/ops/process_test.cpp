// The life of a process: its start, forks, its end, and the kernel cache that it shares with
// others.
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "support/fixture.hpp"
#include "support/process.hpp"

namespace ream::test {
namespace {

namespace fs = std::filesystem;

Process start(const std::string& scene, Place place, std::vector<std::string> settings = {}) {
  return Process({"ream-test-scene", scene, place == Place::kGpu ? "gpu" : "cpu"},
                 std::move(settings));
}

// What the process printed, after its exit code if that is not 0.
std::string outcome(const Process& process) {
  const auto [exit_code, output] = process.wait();
  return exit_code == 0 ? output : "exit code " + std::to_string(exit_code) + ": " + output;
}

REAM_SUITE(Lifetime, each_device());

TEST_P(Lifetime, ReturnFromMainIsSilent) {
  EXPECT_EQ(outcome(start("return", place())), "");
}

TEST_P(Lifetime, ExitFromAThreadIsSilent) {
  EXPECT_EQ(outcome(start("exit", place())), "");
}

TEST_P(Lifetime, AStaticDestructorMayFreeMemory) {
  EXPECT_EQ(outcome(start("static-destructor", place())), "");
}

TEST_P(Lifetime, AThreadMayEndLate) {
  EXPECT_EQ(outcome(start("late-thread", place())), "");
}

TEST_P(Lifetime, AForkedChildHasTheCpuOnly) {
  EXPECT_EQ(outcome(start("fork", place(), {"OMP_NUM_THREADS=3", "OPENBLAS_NUM_THREADS=3"})), "");
}

TEST_P(Lifetime, HostArraysLoadNothingOfCuda) {
  EXPECT_EQ(outcome(start("host-only", place())), "");
}

TEST_P(Lifetime, BitsDoNotDependOnTheNumberOfThreads) {
  const Finished one = start("hash", Place::kHost, {"OMP_NUM_THREADS=1"}).wait();
  ASSERT_EQ(one.exit_code, 0) << one.output;
  EXPECT_EQ(outcome(start("hash", place(), {"OMP_NUM_THREADS=5"})), one.output);
}

TEST_P(Lifetime, SumsRepeatInAnotherProcessWithOtherThreads) {
  const Finished one = start("sums", place(), {"OMP_NUM_THREADS=1"}).wait();
  ASSERT_EQ(one.exit_code, 0) << one.output;
  EXPECT_EQ(outcome(start("sums", place(), {"OMP_NUM_THREADS=5"})), one.output);
}

REAM_SUITE(DeviceReset, gpu_only());

TEST_P(DeviceReset, CallsWorkAfterwards) {
  EXPECT_EQ(outcome(start("reset", place())), "");
}

constexpr const char* kCompiled = "compiled 1, loaded 0";
constexpr const char* kLoaded = "compiled 0, loaded 1";

class KernelCache : public OnTarget {
 protected:
  void SetUp() override {
    OnTarget::SetUp();
    fs::create_directory(top_);
  }
  void TearDown() override { fs::remove_all(top_); }

  Process use(const std::string& scene = "one-kernel") const {
    return start(scene, place(), {"REAM_CACHE_DIR=" + folder_.string()});
  }

  std::vector<fs::path> entries() const {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder_)) {
      if (entry.is_regular_file()) files.push_back(entry.path());
    }
    return files;
  }

  fs::path top_ = fs::temp_directory_path() / ("ream-test-" + std::to_string(getpid()));
  fs::path folder_ = top_ / "cache";
};

INSTANTIATE_TEST_SUITE_P(, KernelCache, testing::ValuesIn(gpu_only()),
                         testing::PrintToStringParamName());

TEST_P(KernelCache, SixteenProcessesShareAColdOne) {
  std::vector<Process> processes;
  processes.reserve(16);
  for (int i = 0; i < 16; ++i) processes.push_back(use());
  for (const Process& process : processes) {
    const std::string result = outcome(process);
    EXPECT_TRUE(result == kCompiled || result == kLoaded) << result;
  }
  EXPECT_EQ(outcome(use()), kLoaded);
  EXPECT_EQ(entries().size(), 1U);
  EXPECT_EQ(fs::status(folder_).permissions() & (fs::perms::group_all | fs::perms::others_all),
            fs::perms::none);
}

TEST_P(KernelCache, ATruncatedEntryIsReplaced) {
  ASSERT_EQ(outcome(use()), kCompiled);
  for (const fs::path& entry : entries()) fs::resize_file(entry, fs::file_size(entry) / 2);
  EXPECT_EQ(outcome(use()), kCompiled);
  EXPECT_EQ(outcome(use()), kLoaded);
}

TEST_P(KernelCache, AnEntryWithOneWrongByteIsNotLoaded) {
  ASSERT_EQ(outcome(use()), kCompiled);
  for (const fs::path& entry : entries()) {
    std::fstream file(entry, std::ios::in | std::ios::out | std::ios::binary);
    const auto middle = static_cast<std::streamoff>(fs::file_size(entry) / 2);
    const int byte = file.seekg(middle).get();
    file.seekp(middle).put(static_cast<char>(~byte));
  }
  EXPECT_EQ(outcome(use()), kCompiled);
}

TEST_P(KernelCache, AnUnusableFolderCostsACompile) {
  // Root can write to a read-only folder, but nobody can make one inside a file.
  fs::create_directory(folder_);
  fs::permissions(folder_, fs::perms::owner_read | fs::perms::owner_exec);
  EXPECT_EQ(outcome(use()), kCompiled);
  std::ofstream(top_ / "file").put('\n');
  folder_ = top_ / "file" / "cache";
  EXPECT_EQ(outcome(use()), kCompiled);
}

TEST_P(KernelCache, AFullDiskCostsACompileAndLeavesNoEntry) {
  EXPECT_EQ(outcome(use("full-disk")), kCompiled);
  EXPECT_EQ(outcome(use()), kCompiled);
  EXPECT_EQ(entries().size(), 1U);
}

}  // namespace
}  // namespace ream::test
