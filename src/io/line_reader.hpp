// The lines of a text file, however it was saved: LF, CRLF or CR; UTF-8 or UTF-16.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace ream::io {

// Shortens a path that would leave no room in an error message for the cause.
std::string shown_path(std::string_view path);

// Reads forwards only and holds one line at a time, so a pipe works and a file of any size costs
// the same memory.
class LineReader {
 public:
  explicit LineReader(const char* path);

  // Moves to the next line. At the end of the file, gives false and stays on the last one.
  bool next();

  // Returns the current line without its line end. It is valid until next() is called.
  std::string_view line() const { return line_; }
  std::int64_t line_number() const { return line_number_; }

  template <class... Parts>
  [[noreturn]] void fail_here(ream_status status, const Parts&... parts) const {
    fail(status, path_, ", line ", line_number_ > 0 ? line_number_ : 1, ": ", parts...);
  }

 private:
  enum class Encoding { kBytes, kUtf16Little, kUtf16Big };

  bool refill();
  void detect_encoding();
  int next_byte();
  int next_code_unit();
  void append(int code_unit);

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  Encoding encoding_ = Encoding::kBytes;
  std::vector<char> block_;
  std::string_view unread_;
  std::string line_;
  std::int64_t line_number_ = 0;
  bool after_carriage_return_ = false;
};

}  // namespace ream::io
