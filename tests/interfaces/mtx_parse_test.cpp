// What the Matrix Market reader makes of a file's text.
#include <gtest/gtest.h>

#include <bit>
#include <cfenv>
#include <clocale>
#include <cmath>
#include <complex>
#include <limits>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

#include "mtx_fixture.hpp"
#include "refusal.hpp"

namespace ream::test {
namespace {

using namespace std::complex_literals;
using namespace std::string_literals;
using Complex = std::complex<double>;
using Reals = std::vector<double>;

TEST(MtxParse, ReadsEveryFormatFieldAndSymmetry) {
  struct Case {
    const char* kinds;
    const char* lines;
    std::vector<Complex> by_rows;
  };
  const std::vector<Case> cases{
      {"array real general", "2 3\n1\n2\n3\n4\n5\n6\n", {1, 3, 5, 2, 4, 6}},
      {"array integer symmetric", "3 3\n1\n2\n3\n4\n5\n6\n", {1, 2, 3, 2, 4, 5, 3, 5, 6}},
      {"array real skew-symmetric",
       "4 4\n1\n2\n3\n4\n5\n6\n",
       {0, -1, -2, -3, 1, 0, -4, -5, 2, 4, 0, -6, 3, 5, 6, 0}},
      {"array real skew-symmetric", "1 1\n", {0}},
      {"array complex general", "2 1\n1 2\n3 4\n", {1. + 2i, 3. + 4i}},
      {"array complex symmetric", "2 2\n0 1\n2 3\n4 0\n", {1i, 2. + 3i, 2. + 3i, 4}},
      {"array complex skew-symmetric", "2 2\n2 3\n", {0, -2. - 3i, 2. + 3i, 0}},
      {"array complex hermitian", "2 2\n1 0\n2 3\n4 0\n", {1, 2. - 3i, 2. + 3i, 4}},
      {"array double general", "0 0\n", {}},
      {"coordinate real general", "2 3 2\n2 3 5\n1 2 7\n", {0, 7, 0, 0, 0, 5}},
      {"coordinate real general", "1 2 0\n", {0, 0}},
      {"coordinate real general", "1 2 3\n1 2 1\n1 1 8\n1 2 2\n", {8, 3}},
      {"coordinate real symmetric", "2 2 3\n2 1 3\n2 2 4\n2 1 2\n", {0, 5, 5, 4}},
      {"coordinate real symmetric", "2 2 1\n1 2 3\n", {0, 3, 3, 0}},
      {"coordinate real hermitian", "2 2 1\n2 1 3\n", {0, 3, 3, 0}},
      {"coordinate integer skew-symmetric", "2 2 2\n1 1 0\n2 1 3\n", {0, -3, 3, 0}},
      {"coordinate integer skew-symmetric", "2 2 1\n1 2 3\n", {0, 3, -3, 0}},
      {"coordinate unsigned-integer general", "1 1 1\n1 1 3\n", {3}},
      {"coordinate complex symmetric", "2 2 1\n2 1 2 3\n", {0, 2. + 3i, 2. + 3i, 0}},
      {"coordinate complex skew-symmetric", "2 2 1\n2 1 2 3\n", {0, -2. - 3i, 2. + 3i, 0}},
      {"coordinate complex hermitian", "2 2 2\n1 1 1 0\n2 1 2 3\n", {1, 2. - 3i, 2. + 3i, 0}},
      {"coordinate pattern general", "2 2 1\n1 2\n", {0, 1, 0, 0}},
      {"coordinate pattern symmetric", "2 2 2\n1 1\n2 1\n", {1, 1, 1, 0}},
  };
  for (const Case& c : cases) {
    EXPECT_EQ(dense<Complex>(read_text(mtx_text(c.kinds, c.lines))), c.by_rows) << c.kinds;
  }
}

TEST(MtxParse, SumsDuplicatesInTheFilesOrder) {
  std::string lines = "1 2 82\n1 1 1e20\n";
  for (int k = 0; k < 40; ++k) lines += "1 2 1\n1 1 1\n";
  const Mtx mtx = read_text(mtx_text("coordinate real general", lines + "1 1 -1e20\n"));
  EXPECT_EQ(dense(mtx), (Reals{0, 40}));
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(MtxParse, ReadsAFileHoweverItWasSaved) {
  const std::string clean = mtx_text("coordinate real general", "2 2 2\n1 1 1.5\n2 1 -2\n");
  // The two halves of U+0A0D would each end a line if they were read as bytes.
  const std::u16string wide = u"%\u0a0dx\r\n" + std::u16string(clean.begin(), clean.end());
  const std::vector<std::string> variants{
      replaced(clean, "\n", "\r\n"),
      replaced(clean, "\n", "\r"),
      replaced(clean, "\n", "\r\r\n"),
      replaced(clean, "\n", "\n\n \t\n"),
      replaced(clean, "\n", "\n% 1,5 \xc3\xa9\n"),
      replaced(clean, "\n", " % note\n  "),
      replaced(clean, " ", "\t"),
      replaced(clean, " ", "   "),
      replaced(clean, "%%", "%"),
      replaced(clean, "%%", " %% "),
      replaced(clean, "MatrixMarket matrix coordinate real", "matrixmarket MATRIX Coordinate REAL"),
      replaced(clean, "1 1 1.5", "+1 01 +1.5"),
      clean.substr(0, clean.size() - 1),
      clean + "\x1a",
      "\n% A licence.\n" + clean,
      "\xef\xbb\xbf" + clean,
      utf16(u"\ufeff" + wide, false),
      utf16(u"\ufeff" + wide, true),
      utf16(wide, false),
      utf16(wide, true),
  };
  for (const std::string& text : variants) {
    EXPECT_EQ(dense(read_text(text)), (Reals{1.5, 0, -2, 0})) << text;
  }
}

double read_number(const std::string& word) {
  return dense(read_text(mtx_text("array real general", "1 1\n" + word))).at(0);
}

constexpr double kInfinity = std::numeric_limits<double>::infinity();

void check_numbers() {
  const std::vector<std::pair<const char*, double>> cases{
      {"1.0D+02", 100},
      {"1d2", 100},
      {"1.0Q-02", 0.01},
      {"1.0+100", 1e100},
      {"-.5-300", -.5e-300},
      {"+1.E+100", 1e100},
      {"12.", 12},
      {"0.1", 0.1},
      {"0.3", 0.3},
      {"1.5e-310", 1.5e-310},
      {"4.9e-324", 4.9e-324},
      {"1.5e-999", 0},
      {"inf", kInfinity},
      {"-Infinity", -kInfinity},
      {"+INF", kInfinity},
      {"1.7976931348623157e308", std::numeric_limits<double>::max()},
  };
  for (const auto& [word, value] : cases) {
    // As bits, since a mode that flushes subnormals would also compare them equal to zero.
    EXPECT_EQ(std::bit_cast<std::uint64_t>(read_number(word)), std::bit_cast<std::uint64_t>(value))
        << word;
  }
}

TEST(MtxParse, ReadsNumbersAsCAndFortranPrintThem) {
  check_numbers();
  for (const char* word : {"nan", "NaN", "-nan(ind)"}) EXPECT_TRUE(std::isnan(read_number(word)));
  EXPECT_TRUE(std::signbit(read_number("-0.0")));
}

TEST(MtxParse, IgnoresTheCallersFloatingPointMode) {
  std::fenv_t saved;
  std::fegetenv(&saved);
  std::fesetround(FE_UPWARD);
#if defined(__x86_64__)
  constexpr unsigned kFlushAndTreatAsZero = 0x8040;
  _mm_setcsr(_mm_getcsr() | kFlushAndTreatAsZero);
#endif
  check_numbers();
  const float sum = dense<float>(
      read_text(mtx_text("coordinate real general", "1 1 2\n1 1 1e-40\n1 1 1e-40")))[0];
  EXPECT_EQ(std::fegetround(), FE_UPWARD);
  std::fesetenv(&saved);
  EXPECT_EQ(sum, 2e-40F);
}

TEST(MtxParse, IgnoresADecimalCommaLocale) {
  if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) GTEST_SKIP() << "no de_DE.UTF-8 locale";
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  check_numbers();
  EXPECT_THROW(read_number("1.5e999"), Error);
  EXPECT_TRUE(refuses(REAM_ERROR_FORMAT, "line 3: '1,5' is not", [] { read_number("1,5"); }));
  std::setlocale(LC_ALL, "C");
}

struct BadFile {
  std::string text;
  int line;
  const char* cause;
  ream_status status = REAM_ERROR_FORMAT;
};

void expect_refused(const std::vector<BadFile>& cases) {
  for (const BadFile& bad : cases) {
    const TemporaryFile file(bad.text);
    const auto read = [&] { Mtx{file.path()}; };
    EXPECT_TRUE(refuses(bad.status, bad.cause, read));
    EXPECT_TRUE(
        refuses(bad.status, file.path() + ", line " + std::to_string(bad.line) + ":", read));
  }
}

std::string general(const std::string& lines) {
  return mtx_text("coordinate real general", lines);
}

TEST(MtxParse, NamesWhatAFileIsInstead) {
  expect_refused({
      {"", 1, "the file is empty"},
      {"% only this\n\n", 2, "without a banner"},
      {"2 2 1\n1 1 1\n", 1, "expected a banner"},
      {"\x1f\x8b\x08\x00"s, 1, "gzip"},
      {"BZh91AY", 1, "bzip2"},
      {"\xfd\x37zXZ", 1, "xz"},
      {"PK\x03\x04", 1, "zip archive"},
      {std::string(257, 'a') + "ustar\0"s, 1, "tar archive"},
      {"\xff\xfe\0\0%\0\0\0"s, 1, "UTF-32"},
      {"\xff\xfe%\0%"s, 1, "half a UTF-16 character"},
      {"\x89HDF\x01", 1, "binary data"},
  });
  EXPECT_TRUE(refuses(REAM_ERROR_FILE, "is a directory", [] { Mtx{testing::TempDir()}; }));
  EXPECT_TRUE(refuses(REAM_ERROR_FILE, "cannot open 'no/such.mtx'", [] { Mtx{"no/such.mtx"}; }));
  EXPECT_TRUE(refuses(REAM_ERROR_FILE, "too long", [] { Mtx{std::string(5000, 'a')}; }));
}

TEST(MtxParse, RefusesABadHeader) {
  expect_refused({
      {"%%MatrixMarket vector array real general\n", 1, "'vector' is not 'matrix'"},
      {mtx_text("coordinate real", ""), 1, "format field symmetry"},
      {mtx_text("sparse real general", ""), 1, "'sparse' is not a format"},
      {mtx_text("array text general", ""), 1, "'text' is not a field"},
      {mtx_text("array real lower", ""), 1, "'lower' is not a symmetry"},
      {mtx_text("array pattern general", ""), 1, "cannot be a pattern"},
      {mtx_text("coordinate pattern skew-symmetric", ""), 1, "cannot be skew-symmetric"},
      {mtx_text("array real symmetric", "2 3\n"), 2, "must be square"},
      {mtx_text("array real general", "1 1 1\n"), 2, "expected 'rows columns'"},
      {general("% note\n"), 2, "ends before its line of sizes"},
      {general("2 2\n"), 2, "expected 'rows columns entries'"},
      {general("2 -2 0\n"), 2, "columns is negative"},
      {general("2 2 1e1\n"), 2, "'1e1' is not an integer"},
  });
}

TEST(MtxParse, RefusesABadEntry) {
  expect_refused({
      {general("2 2 2\n1 1 1\n"), 3, "ends after 1 of the 2 entries that line 2 declares"},
      {general("2 2 1\r\n\r\n1 1 1\r2 2 1\r\n"), 5, "more entries than the 1"},
      {mtx_text("array real symmetric", "2 2\n1\n2\n2\n3\n"), 6, "more entries than the 3"},
      {mtx_text("array real general", "2 2\n1 2\n3 4\n"), 3, "expected 'value'"},
      {general("2 2 1\n1 1\n"), 3, "expected 'row column value'"},
      {general("2 2 1\n1 1 1 0 0 0\n"), 3, "expected 'row column value'"},
      {general("2 2 1\n0 1 1\n"), 3, "counts from 1"},
      {general("2 3 1\n3 1 1\n"), 3, "row 3 is outside 1 to 2"},
      {general("3 2 1\n1 3 1\n"), 3, "column 3 is outside 1 to 2"},
      {general("2 2 1\n1.0 1 1\n"), 3, "'1.0' is not an integer"},
      {general("2 2 1\n1 1 1,5\n"), 3, "comma"},
      {general("2 2 1\n1,1,1.5\n"), 3, "comma"},
      {general("2 2 1\n1;1;1.5\n"), 3, "semicolon"},
      {general("2 2 1\n1 1 *****\n"), 3, "too wide"},
      {general("2 2 1\n1 1 \u22121\n"), 3, "typographic minus"},
      {general("2 2 1\n1 1 1\0"s), 3, "not printable"},
      {general("# note\n2 2 0\n"), 2, "comments start with %"},
      {mtx_text("coordinate integer general", "1 1 1\n1 1 1.5\n"), 3, "banner says integer"},
      {mtx_text("coordinate real skew-symmetric", "1 1 1\n1 1 1\n"), 3, "must be zero"},
      {mtx_text("coordinate complex hermitian", "1 1 1\n1 1 1 1\n"), 3, "must be real"},
      {mtx_text("array complex hermitian", "2 2\n1 0\n2 1\n3 1\n"), 5, "must be real"},
      {mtx_text("coordinate real symmetric", "2 2 2\n2 1 5\n1 2 5\n"), 4, "line 3 are on opposite"},
  });
  for (const char* word :
       {"1-2", "1-200", "1.0+10", "1.0e", "1.0d", "+-1", "++1", "+", ".", "0x1p3", "1.2.3", "1f"}) {
    EXPECT_TRUE(refuses(REAM_ERROR_FORMAT, "is not a number", [&] { read_number(word); })) << word;
  }
}

// Any memory or time spent in proportion to these headers would end the test.
TEST(MtxParse, TrustsNoSizeInTheHeader) {
  expect_refused({
      {general("2 2 1000000000000000000\n1 1 1\n"), 3, "1 of the 1000000000000000000 entries"},
      {mtx_text("array real general", "1000000000 1000000000\n1\n"), 3, "ends after 1 of"},
      {mtx_text("array real general", "4000000000 4000000000\n"), 2, "64 bits", REAM_ERROR_LIMIT},
      {general("2 2 99999999999999999999\n"), 2, "64 bits", REAM_ERROR_LIMIT},
      {general("9223372036854775807 1 0\n"), 2, "is over", REAM_ERROR_LIMIT},
      {general("1 1 1\n1 1 1e309\n"), 3, "too large for double", REAM_ERROR_LIMIT},
      {general(std::string((1 << 20) + 1, '1')), 2, "longer than 1048576", REAM_ERROR_LIMIT},
  });
  const Mtx sparse = read_text(
      mtx_text("coordinate pattern symmetric", "1000000000000000000 1000000000000000000 1\n7 1\n"));
  EXPECT_EQ(sparse.entries(), 2);
  EXPECT_EQ(dense(read_text(mtx_text("array real general", "1000000000000000000 0\n"))), Reals{});
}

}  // namespace
}  // namespace ream::test
