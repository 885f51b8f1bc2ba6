// The library finds an entry of a tuning table by its place, so the tables must be just as
// ream-tune writes them.
#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <iterator>

#include "tools/tune/tables.hpp"

namespace ream::test {
namespace {

std::string text_in(const std::filesystem::path& path) {
  std::ifstream file(path);
  EXPECT_TRUE(file.is_open()) << path;
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(TuningTables, AreWhatTheTunerWritesFromThem) {
  const auto folder = std::filesystem::temp_directory_path() / concat("ream-tables-", getpid());
  std::filesystem::create_directory(folder);
  for (const tune::Table table : tune::kTables) {
    tune::write_table(folder, table, {}, {90});
    const std::string name = concat(table.name, ".inc");
    EXPECT_EQ(text_in(folder / name), text_in(std::filesystem::path(REAM_TUNING_TABLES) / name));
  }
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace ream::test
