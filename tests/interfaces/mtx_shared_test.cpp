// The Matrix Market reader on other people's files.
#include <gtest/gtest.h>

#include <complex>
#include <filesystem>
#include <fstream>
#include <map>

#include "mtx_fixture.hpp"

namespace ream::test {
namespace {

namespace fs = std::filesystem;
using Complex = std::complex<double>;
using Entries = std::map<std::pair<std::int64_t, std::int64_t>, double>;

class MtxShared : public testing::Test {
 protected:
  void SetUp() override {
    const char* const shared = std::getenv("REAM_SHARED_DIR");
    if (shared != nullptr) data_ = fs::path(shared) / "data";
    if (!fs::is_directory(data_)) GTEST_SKIP() << "REAM_SHARED_DIR names no folder with data/";
  }

  std::vector<fs::path> files_in(const char* folder) const {
    std::vector<fs::path> files;
    for (const fs::path& path : fs::recursive_directory_iterator(data_ / folder)) {
      if (path.extension() == ".mtx") files.push_back(path);
    }
    EXPECT_FALSE(files.empty()) << folder;
    return files;
  }

  fs::path data_;
};

// An independent reader, for clean real files that are general or in symmetric coordinates.
Entries read_with_streams(const fs::path& path) {
  std::ifstream file(path);
  std::string banner;
  std::getline(file, banner);
  for (std::string comment; file.peek() == '%';) std::getline(file, comment);
  std::int64_t rows = 0;
  std::int64_t ignored = 0;
  file >> rows >> ignored;
  Entries entries;
  double value = 0;
  if (banner.find("array") != std::string::npos) {
    for (std::int64_t k = 0; file >> value; ++k) entries[{k % rows, k / rows}] = value;
    return entries;
  }
  file >> ignored;
  for (std::int64_t row = 0, column = 0; file >> row >> column >> value;) {
    entries[{row - 1, column - 1}] += value;
    if (row != column && banner.ends_with("symmetric")) entries[{column - 1, row - 1}] += value;
  }
  return entries;
}

Entries read_as_csr(const fs::path& path) {
  const Mtx mtx(path);
  std::vector<std::int32_t> row_start(mtx.rows() + 1);
  std::vector<std::int32_t> columns(mtx.entries());
  std::vector<double> values(mtx.entries());
  mtx.to_csr(whole(row_start), whole(columns), whole(values));
  Entries entries;
  for (std::int64_t row = 0; row < mtx.rows(); ++row) {
    for (int k = row_start[row]; k < row_start[row + 1]; ++k) {
      EXPECT_TRUE(k == row_start[row] || columns[k - 1] < columns[k]);
      entries[{row, columns[k]}] = values[k];
    }
  }
  return entries;
}

TEST_F(MtxShared, RealMatricesEqualAnIndependentReading) {
  for (const char* folder : {"sparse", "pele"}) {
    for (const fs::path& path : files_in(folder)) {
      EXPECT_TRUE(read_as_csr(path) == read_with_streams(path)) << path;
    }
  }
}

TEST_F(MtxShared, EachSymmetryEqualsItsFullForm) {
  int compared = 0;
  for (const fs::path& path : files_in("format")) {
    const auto values = dense<Complex>(Mtx(path));
    const fs::path full = path.parent_path() / (path.stem().string() + "_general.mtx");
    if (!fs::exists(full)) continue;
    EXPECT_EQ(values, dense<Complex>(Mtx(full))) << path;
    ++compared;
  }
  EXPECT_GT(compared, 0);
}

TEST_F(MtxShared, FreeFormatEqualsTheCleanFile) {
  EXPECT_EQ(read_as_csr(data_ / "format/nist_ex1_freeformat.mtx"),
            read_with_streams(data_ / "format/nist_ex1.mtx"));
}

}  // namespace
}  // namespace ream::test
