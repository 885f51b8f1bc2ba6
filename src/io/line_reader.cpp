#include "io/line_reader.hpp"

#include <array>
#include <cerrno>
#include <system_error>

namespace ream::io {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kBlockBytes = std::size_t{1} << 16;
constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

struct Signature {
  std::size_t offset;
  std::string_view bytes;
  const char* diagnosis;
};

constexpr std::array kUnreadable{
    Signature{0, "\x1f\x8b"sv, "compressed with gzip; unpack it first"},
    Signature{0, "BZh"sv, "compressed with bzip2; unpack it first"},
    Signature{0, "\xfd\x37zXZ"sv, "compressed with xz; unpack it first"},
    Signature{0, "\x28\xb5\x2f\xfd"sv, "compressed with zstd; unpack it first"},
    Signature{0, "PK\x03\x04"sv, "a zip archive; unpack it first"},
    Signature{257, "ustar\0"sv, "a tar archive; unpack it first"},
    Signature{257, "ustar  \0"sv, "a tar archive; unpack it first"},
    Signature{0, "\xff\xfe\0\0"sv, "UTF-32 text; save it as UTF-8"},
    Signature{0, "\0\0\xfe\xff"sv, "UTF-32 text; save it as UTF-8"},
};

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
constexpr std::string_view kUtf16LittleMark = "\xff\xfe";
constexpr std::string_view kUtf16BigMark = "\xfe\xff";

std::string describe(int error_number) {
  return std::generic_category().message(error_number);
}

}  // namespace

std::string shown_path(std::string_view path) {
  constexpr std::size_t kMaxShown = 1000;
  if (path.size() <= kMaxShown) return std::string(path);
  return concat("...", path.substr(path.size() - kMaxShown));
}

// The mode "e" closes the file on exec, so a program that another thread starts cannot inherit it.
LineReader::LineReader(const char* path)
    : path_(shown_path(path)), file_(std::fopen(path, "rbe"), std::fclose) {
  if (!file_) {
    const int error_number = errno;
    fail(REAM_ERROR_FILE, "cannot open '", path_, "': ", describe(error_number));
  }
  block_.resize(kBlockBytes);
  refill();
  detect_encoding();
}

bool LineReader::refill() {
  std::size_t count = 0;
  while (count < block_.size() && !std::feof(file_.get())) {
    count += std::fread(block_.data() + count, 1, block_.size() - count, file_.get());
    if (!std::ferror(file_.get())) continue;
    const int error_number = errno;
    if (error_number == EISDIR) fail(REAM_ERROR_FILE, "'", path_, "' is a directory, not a file");
    if (error_number != EINTR) {
      fail(REAM_ERROR_FILE, "cannot read '", path_, "': ", describe(error_number));
    }
    std::clearerr(file_.get());
  }
  unread_ = {block_.data(), count};
  return count > 0;
}

void LineReader::detect_encoding() {
  for (const Signature& signature : kUnreadable) {
    if (unread_.size() > signature.offset &&
        unread_.substr(signature.offset).starts_with(signature.bytes)) {
      fail_here(REAM_ERROR_FORMAT, "the file is ", signature.diagnosis);
    }
  }
  if (unread_.starts_with(kUtf8Mark)) {
    unread_.remove_prefix(kUtf8Mark.size());
  } else if (unread_.starts_with(kUtf16LittleMark) || unread_.starts_with(kUtf16BigMark)) {
    encoding_ = unread_.starts_with(kUtf16BigMark) ? Encoding::kUtf16Big : Encoding::kUtf16Little;
    unread_.remove_prefix(kUtf16BigMark.size());
  } else if (unread_.size() >= 2 && (unread_[0] == '\0') != (unread_[1] == '\0')) {
    // Without a byte order mark, UTF-16 shows in the zero byte of its first ASCII character.
    encoding_ = unread_[0] == '\0' ? Encoding::kUtf16Big : Encoding::kUtf16Little;
  }
}

int LineReader::next_byte() {
  if (unread_.empty() && !refill()) return EOF;
  const auto byte = static_cast<unsigned char>(unread_.front());
  unread_.remove_prefix(1);
  return byte;
}

int LineReader::next_code_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::kBytes || first == EOF) return first;
  const int second = next_byte();
  if (second == EOF) fail_here(REAM_ERROR_FORMAT, "the file ends in half a UTF-16 character");
  return encoding_ == Encoding::kUtf16Big ? first << 8 | second : second << 8 | first;
}

// Text beyond ASCII is only ever skipped or refused, so it need not be decoded.
void LineReader::append(int code_unit) {
  constexpr int kLargestByte = 0xff;
  if (line_.size() == kMaxLineBytes) {
    fail_here(REAM_ERROR_LIMIT, "the line is longer than ", kMaxLineBytes, " characters");
  }
  line_.push_back(static_cast<char>(code_unit < kLargestByte ? code_unit : kLargestByte));
}

bool LineReader::next() {
  int unit = next_code_unit();
  if (after_carriage_return_ && unit == '\n') unit = next_code_unit();
  if (unit == EOF) return false;
  ++line_number_;
  line_.clear();
  for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_code_unit()) append(unit);
  after_carriage_return_ = unit == '\r';
  return true;
}

}  // namespace ream::io
