// The Matrix Market reader on other people's files.
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <complex>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "mtx_fixture.hpp"
#include "refusal.hpp"
#include "support/shared_data.hpp"

namespace ream::test {
namespace {

namespace fs = std::filesystem;
using Complex = std::complex<double>;
using Entries = std::map<std::pair<std::int64_t, std::int64_t>, double>;

class MtxShared : public testing::Test {
 protected:
  void SetUp() override {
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

  fs::path data_ = shared_data("");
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

// Another independent reader, for general files of any field. The result is by rows.
std::vector<Complex> read_in_full(const fs::path& path) {
  std::ifstream file(path);
  std::string banner;
  std::getline(file, banner);
  const auto is = [&](const char* kind) { return banner.find(kind) != std::string::npos; };
  EXPECT_TRUE(is("general")) << path;
  for (std::string comment; (file >> std::ws).peek() == '%';) std::getline(file, comment);
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  file >> rows >> columns;
  std::int64_t count = rows * columns;
  std::vector<Complex> values(count);
  if (!is("array")) file >> count;
  for (std::int64_t k = 0; k < count; ++k) {
    std::int64_t row = k % rows + 1;
    std::int64_t column = k / rows + 1;
    double real = 1;
    double imaginary = 0;
    if (!is("array")) file >> row >> column;
    if (!is("pattern")) file >> real;
    if (is("complex")) file >> imaginary;
    values.at((row - 1) * columns + column - 1) += Complex(real, imaginary);
  }
  EXPECT_FALSE(file.fail()) << path;
  return values;
}

std::vector<Complex> expected_of(const fs::path& path) {
  if (path.stem() == "nist_ex1_freeformat")
    return read_in_full(path.parent_path() / "nist_ex1.mtx");
  const fs::path full = path.parent_path() / (path.stem().string() + "_general.mtx");
  return read_in_full(fs::exists(full) ? full : path);
}

std::string text_of(const fs::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

// Each number that has a point, as Fortran's D format prints it.
std::string with_fortran_exponents(const std::string& text) {
  std::istringstream lines(text);
  std::string result;
  for (std::string line; std::getline(lines, line); result += '\n') {
    std::istringstream words(line);
    for (std::string word; words >> word; result += word + ' ') {
      if (line.starts_with('%') || word.find('.') == std::string::npos) continue;
      word = replaced(replaced(word, "e", "D"), "E", "D");
      if (word.find('D') == std::string::npos) word += "D+00";
    }
  }
  return result;
}

TEST_F(MtxShared, EachFormEqualsItsFullFormHoweverItWasSaved) {
  for (const fs::path& path : files_in("format")) {
    const std::string clean = text_of(path);
    std::string capitals = clean;
    for (char& c : capitals) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    const std::string spread = replaced(replaced(capitals, " ", "\t"), "\n", "\r\n\r\n");
    for (const std::string& text : {clean, replaced(clean, "\n", "\r\n"), capitals,
                                    with_fortran_exponents(clean), "\xef\xbb\xbf" + spread}) {
      EXPECT_EQ(dense<Complex>(read_text(text)), expected_of(path)) << path << '\n' << text;
    }
  }
}

TEST_F(MtxShared, DecimalCommasAreNamedWithTheirLine) {
  int refused = 0;
  for (const fs::path& path : files_in("format")) {
    std::istringstream lines(text_of(path));
    int number = 1;
    std::string line;
    while (std::getline(lines, line) && line.find('.') >= line.find('%')) ++number;
    if (!lines) continue;
    const auto read = [&] { read_text(replaced(lines.str(), ".", ",")); };
    EXPECT_TRUE(refuses(REAM_ERROR_FORMAT, "line " + std::to_string(number) + ":", read)) << path;
    EXPECT_TRUE(refuses(REAM_ERROR_FORMAT, "has a comma", read)) << path;
    ++refused;
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace ream::test
