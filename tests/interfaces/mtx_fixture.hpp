// Matrix Market files that a test writes for itself.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <ream/ream.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace ream::test {

class TemporaryFile {
 public:
  explicit TemporaryFile(std::string_view content) {
    const int descriptor = mkstemp(path_.data());
    EXPECT_EQ(write(descriptor, content.data(), content.size()), std::ssize(content));
    close(descriptor);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { unlink(path_.c_str()); }

  const std::string& path() const { return path_; }

 private:
  std::string path_ = testing::TempDir() + "ream-mtx-XXXXXX";
};

// A file's text from its format, field and symmetry, and its other lines.
inline std::string mtx_text(const std::string& kinds, const std::string& lines) {
  return "%%MatrixMarket matrix " + kinds + "\n" + lines;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline Mtx read_text(std::string_view text) {
  return Mtx(TemporaryFile(text).path());
}

// By rows. The array starts out full of a value that no fixture has.
template <class T = double>
std::vector<T> dense(const Mtx& mtx) {
  std::vector<T> values(mtx.rows() * mtx.columns(), T(-777));
  mtx.to_dense(row_major(values.data(), mtx.rows(), mtx.columns()));
  return values;
}

template <class T>
View<T, 1> whole(std::vector<T>& values) {
  return row_major(values.data(), values.size());
}

}  // namespace ream::test
