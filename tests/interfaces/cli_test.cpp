// The ream program, run as a user would run it.
#include <gtest/gtest.h>
#include <ream/ream.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace ream::test {
namespace {

struct Result {
  int exit_code = -1;
  std::string output;

  bool says(const std::string& text) const { return output.find(text) != std::string::npos; }
};

// The program is beside this one, wherever the build has been copied to.
Result run_ream(const std::string& arguments) {
  const std::string command =
      "\"$(dirname \"$(readlink /proc/" + std::to_string(getpid()) + "/exe)\")/ream\" " + arguments;
  Result result;
  // NOLINTNEXTLINE(bugprone-command-processor): the tests use the shell's redirections.
  std::FILE* const pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) return result;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) {
    result.output += static_cast<char>(c);
  }
  const int status = pclose(pipe);
  if (WIFEXITED(status)) result.exit_code = WEXITSTATUS(status);
  return result;
}

TEST(Cli, PrintsTheVersion) {
  const Result result = run_ream("--version");
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_EQ(result.output, std::string("ream ") + ream_version() + "\n");
}

// Later lines may differ between processes, as free memory does.
TEST(Cli, InfoPrintsTheReport) {
  const Result result = run_ream("info");
  const std::string report = ream_system_report();
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_TRUE(result.says(report.substr(0, report.find('\n') + 1))) << result.output;
  EXPECT_TRUE(result.says(ream_version())) << result.output;
  EXPECT_TRUE(result.says("GPU")) << result.output;
}

TEST(Cli, HelpListsTheSubcommands) {
  const Result asked = run_ream("--help");
  EXPECT_EQ(asked.exit_code, 0);
  EXPECT_TRUE(asked.says("info")) << asked.output;
  EXPECT_TRUE(asked.says("trace")) << asked.output;
  const Result bare = run_ream("2>&1 >/dev/null");
  EXPECT_EQ(bare.exit_code, 2);
  EXPECT_EQ(bare.output, asked.output);
}

TEST(Cli, NamesAnArgumentThatItDoesNotKnow) {
  for (const std::string arguments : {"inof", "info inof", "--inof"}) {
    const Result result = run_ream(arguments + " 2>&1");
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_TRUE(result.says("inof")) << result.output;
    EXPECT_FALSE(result.says(ream_version())) << result.output;
  }
}

TEST(Cli, TraceWantsAProgramAfterTwoDashes) {
  for (const std::string arguments : {"trace", "trace --", "trace true"}) {
    const Result result = run_ream(arguments + " 2>&1");
    EXPECT_EQ(result.exit_code, 2) << arguments;
    EXPECT_TRUE(result.says("program")) << result.output;
  }
  EXPECT_EQ(run_ream("trace true -- false 2>&1").exit_code, 2);
}

// Whether it is the build or the machine that lacks it.
TEST(Cli, TraceSaysThatCuptiIsMissing) {
  setenv("REAM_CUPTI_DIR", "/dev/null", 1);
  const Result result = run_ream("trace -- true 2>&1");
  unsetenv("REAM_CUPTI_DIR");
  EXPECT_EQ(result.exit_code, 125);
  EXPECT_TRUE(result.says("CUPTI is missing")) << result.output;
}

TEST(Cli, FailsIfItsOutputIsLost) {
  const Result result = run_ream("info 2>&1 >/dev/full");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_TRUE(result.says("cannot write")) << result.output;
}

}  // namespace
}  // namespace ream::test
