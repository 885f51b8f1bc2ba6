// The grammar of a Matrix Market file.
#include <array>
#include <cmath>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "io/mtx_matrix.hpp"
#include "io/mtx_scanner.hpp"

namespace ream::io {
namespace {

struct Keyword {
  std::string_view name;
  std::int32_t kind;
};

constexpr std::array kFormats{
    Keyword{"coordinate", REAM_MTX_COORDINATE},
    Keyword{"array", REAM_MTX_ARRAY},
};

// "double" and "unsigned-integer" are not in the specification, but other programs write them.
constexpr std::array kFields{
    Keyword{"real", REAM_MTX_REAL},       Keyword{"double", REAM_MTX_REAL},
    Keyword{"complex", REAM_MTX_COMPLEX}, Keyword{"pattern", REAM_MTX_PATTERN},
    Keyword{"integer", REAM_MTX_INTEGER}, Keyword{"unsigned-integer", REAM_MTX_INTEGER},
};

constexpr std::array kSymmetries{
    Keyword{"general", REAM_MTX_GENERAL},
    Keyword{"symmetric", REAM_MTX_SYMMETRIC},
    Keyword{"skew-symmetric", REAM_MTX_SKEW_SYMMETRIC},
    Keyword{"hermitian", REAM_MTX_HERMITIAN},
};

// This is one less than the largest integer, so that CSR's rows + 1 can be formed.
constexpr std::int64_t kMaxDimension = std::numeric_limits<std::int64_t>::max() - 1;

class Parser {
 public:
  explicit Parser(const char* path) : scanner_(path) {}

  MtxMatrix read() {
    read_banner();
    read_sizes();
    if (header_.format == REAM_MTX_ARRAY) return {header_, read_array()};
    return {header_, read_coordinates()};
  }

 private:
  std::int32_t keyword(std::size_t position, std::span<const Keyword> keywords,
                       std::string_view complaint) const {
    const std::string word = scanner_.lower_case_word(position);
    for (const Keyword& candidate : keywords) {
      if (candidate.name == word) return candidate.kind;
    }
    scanner_.refuse_word(position, complaint);
  }

  void read_banner() {
    scanner_.find_banner();
    scanner_.expect_words(4, "%%MatrixMarket matrix format field symmetry");
    if (scanner_.lower_case_word(0) != "matrix") {
      scanner_.refuse_word(0, "is not 'matrix', the only object that Ream reads");
    }
    header_.format = keyword(1, kFormats, "is not a format: coordinate or array");
    header_.field = keyword(2, kFields, "is not a field: real, complex, integer or pattern");
    header_.symmetry = keyword(
        3, kSymmetries, "is not a symmetry: general, symmetric, skew-symmetric or hermitian");
    if (header_.field != REAM_MTX_PATTERN) return;
    if (header_.format == REAM_MTX_ARRAY) scanner_.refuse("an array file cannot be a pattern");
    if (header_.symmetry == REAM_MTX_SKEW_SYMMETRIC) {
      scanner_.refuse("a pattern has no signs, so it cannot be skew-symmetric");
    }
  }

  std::int64_t size(std::size_t position, std::string_view role) const {
    const std::int64_t value = scanner_.integer(position, role);
    if (value < 0) scanner_.refuse("the ", role, " is negative: ", value);
    if (value > kMaxDimension) {
      scanner_.fail_here(REAM_ERROR_LIMIT, "the ", role, " is over ", kMaxDimension);
    }
    return value;
  }

  void read_sizes() {
    if (!scanner_.next_words()) scanner_.refuse("the file ends before its line of sizes");
    const bool is_array = header_.format == REAM_MTX_ARRAY;
    scanner_.expect_words(is_array ? 2 : 3, is_array ? "rows columns" : "rows columns entries");
    header_.rows = size(0, "number of rows");
    header_.columns = size(1, "number of columns");
    if (header_.symmetry != REAM_MTX_GENERAL && header_.rows != header_.columns) {
      scanner_.refuse("a matrix with symmetry must be square, but this one is ", header_.rows,
                      " x ", header_.columns);
    }
    declared_ = is_array ? array_entries() : size(2, "number of entries");
    size_line_ = scanner_.line_number();
  }

  std::int64_t array_entries() const {
    std::int64_t elements = 0;
    if (__builtin_mul_overflow(header_.rows, header_.columns, &elements)) {
      scanner_.fail_here(REAM_ERROR_LIMIT, "the number of elements in a ", header_.rows, " x ",
                         header_.columns, " array does not fit in 64 bits");
    }
    if (header_.symmetry == REAM_MTX_GENERAL) return elements;
    const std::int64_t below_diagonal = (elements - header_.rows) / 2;
    return below_diagonal + (header_.symmetry == REAM_MTX_SKEW_SYMMETRIC ? 0 : header_.rows);
  }

  // Moves to the next entry's line. Returns false once the declared entries and the file both end.
  bool next_entry() {
    const bool found = scanner_.next_words();
    if (found && entries_read_ == declared_) {
      scanner_.refuse("more entries than the ", declared_, " that line ", size_line_, " declares");
    }
    if (!found && entries_read_ < declared_) {
      scanner_.refuse("the file ends after ", entries_read_, " of the ", declared_,
                      " entries that line ", size_line_, " declares");
    }
    entries_read_ += found ? 1 : 0;
    return found;
  }

  // An array file with several values on a line is refused: it may as well be laid out by rows,
  // and reading it would silently transpose it.
  void expect_entry_words() const {
    const bool is_complex = header_.field == REAM_MTX_COMPLEX;
    if (header_.format == REAM_MTX_ARRAY) {
      scanner_.expect_words(is_complex ? 2 : 1, is_complex ? "real imaginary" : "value");
    } else if (header_.field == REAM_MTX_PATTERN) {
      scanner_.expect_words(2, "row column");
    } else {
      scanner_.expect_words(is_complex ? 4 : 3,
                            is_complex ? "row column real imaginary" : "row column value");
    }
  }

  std::complex<double> value(std::size_t position) const {
    if (header_.field == REAM_MTX_PATTERN) return 1;
    const double real = scanner_.real(position);
    if (header_.field == REAM_MTX_INTEGER && (!std::isfinite(real) || real != std::trunc(real))) {
      scanner_.refuse_word(position, "is not an integer, but the banner says integer");
    }
    return {real, header_.field == REAM_MTX_COMPLEX ? scanner_.real(position + 1) : 0};
  }

  void check_diagonal(std::complex<double> element) const {
    if (header_.symmetry == REAM_MTX_SKEW_SYMMETRIC && element != 0.0) {
      scanner_.refuse("the diagonal of a skew-symmetric matrix must be zero");
    }
    if (header_.symmetry == REAM_MTX_HERMITIAN && element.imag() != 0) {
      scanner_.refuse("the diagonal of a Hermitian matrix must be real");
    }
  }

  std::vector<double> read_array() {
    std::vector<double> numbers;
    std::int64_t next_diagonal = 0;
    std::int64_t column_length = header_.rows;
    for (std::int64_t position = 0; next_entry(); ++position) {
      expect_entry_words();
      const std::complex<double> element = value(0);
      if (header_.symmetry == REAM_MTX_HERMITIAN && position == next_diagonal) {
        check_diagonal(element);
        next_diagonal += column_length--;
      }
      numbers.push_back(element.real());
      if (header_.field == REAM_MTX_COMPLEX) numbers.push_back(element.imag());
    }
    return numbers;
  }

  std::int64_t index(std::size_t position, std::string_view role, std::int64_t last) const {
    const std::int64_t number = scanner_.integer(position, role);
    if (number < 1 || number > last) {
      scanner_.refuse("the ", role, " ", number, " is outside 1 to ", last,
                      number == 0 ? "; Matrix Market counts from 1" : "");
    }
    return number - 1;
  }

  // The specification asks for the lower triangle, and the upper one alone is as clear. A file with
  // both is most likely a full matrix, which mirroring would silently double.
  void check_triangle(const MtxEntry& entry) {
    const bool is_above = entry.row < entry.column;
    const std::int64_t opposite_line = is_above ? line_below_diagonal_ : line_above_diagonal_;
    if (opposite_line != 0) {
      scanner_.refuse("this entry and that of line ", opposite_line,
                      " are on opposite sides of the diagonal; a file with symmetry holds one "
                      "triangle, and a full matrix is 'general'");
    }
    (is_above ? line_above_diagonal_ : line_below_diagonal_) = scanner_.line_number();
  }

  std::vector<MtxEntry> read_coordinates() {
    std::vector<MtxEntry> entries;
    while (next_entry()) {
      expect_entry_words();
      const MtxEntry entry{index(0, "row", header_.rows), index(1, "column", header_.columns),
                           value(2)};
      if (entry.row == entry.column) {
        check_diagonal(entry.value);
      } else if (header_.symmetry != REAM_MTX_GENERAL) {
        check_triangle(entry);
      }
      entries.push_back(entry);
    }
    return entries;
  }

  MtxScanner scanner_;
  ream_mtx_header header_{};
  std::int64_t declared_ = 0;
  std::int64_t entries_read_ = 0;
  std::int64_t size_line_ = 0;
  std::int64_t line_above_diagonal_ = 0;  // These are 0 until an entry is seen in that triangle.
  std::int64_t line_below_diagonal_ = 0;
};

}  // namespace

MtxMatrix read_mtx(const char* path) {
  return Parser(path).read();
}

}  // namespace ream::io
