// Any file is refused with its line, or gives one matrix as a dense and as a sparse one.
#include <sys/mman.h>
#include <unistd.h>

#include <complex>
#include <string>
#include <utility>

#include "fuzz/target.hpp"

namespace ream::fuzz {
namespace {

using Value = std::complex<double>;

std::string file_of(const uint8_t* data, size_t size) {
  static const int file = memfd_create("input", 0);
  require(ftruncate(file, 0) == 0 && std::cmp_equal(pwrite(file, data, size, 0), size),
          "the input can be stored");
  return "/proc/self/fd/" + std::to_string(file);
}

template <class T>
ream_view view_of(std::vector<T>& values, ream_type type) {
  const int64_t length = std::ssize(values);
  return ream_row_major(values.data(), type, 1, &length);
}

bool are_same(double x, double y) {
  return x == y || (std::isnan(x) && std::isnan(y));
}

void compare_forms(const ream_mtx* mtx, const ream_mtx_header& header) {
  std::vector<Value> dense(header.rows * header.columns, 7);
  const int64_t extents[] = {header.rows, header.columns};
  const ream_view dense_view = ream_row_major(dense.data(), REAM_COMPLEX128, 2, extents);
  require(ream_mtx_to_dense(mtx, &dense_view, nullptr) == REAM_SUCCESS, "it has a dense form");

  std::vector<int32_t> row_start(header.rows + 1);
  std::vector<int64_t> columns(header.entries);
  std::vector<Value> values(header.entries);
  const ream_view views[] = {view_of(row_start, REAM_INT32), view_of(columns, REAM_INT64),
                             view_of(values, REAM_COMPLEX128)};
  require(ream_mtx_to_csr(mtx, &views[0], &views[1], &views[2], nullptr) == REAM_SUCCESS,
          "it has a sparse form");
  require(row_start.front() == 0 && row_start.back() == header.entries,
          "the rows hold the entries");

  for (int64_t row = 0; row < header.rows; ++row) {
    int64_t entry = row_start[row];
    for (int64_t column = 0; column < header.columns; ++column) {
      const bool is_stored = entry < row_start[row + 1] && columns.at(entry) == column;
      const Value sparse = is_stored ? values[entry++] : 0;
      const Value full = dense[row * header.columns + column];
      require(are_same(sparse.real(), full.real()) && are_same(sparse.imag(), full.imag()),
              "both forms hold one matrix");
    }
    require(entry == row_start[row + 1], "columns ascend, and are in range");
  }
}

}  // namespace

std::vector<std::string_view> words() {
  return {"%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n",
          "%%MatrixMarket matrix array complex hermitian\n1 1\n",
          "%%MatrixMarket matrix coordinate pattern general\n2 4 1\n",
          "1 1 2.5\n",
          "3 1 -1.0D+02\r\n",
          "2 2 nan\n",
          "2 3 1e-400\r",
          "1 0\n",
          "2 4\n",
          "% note\n",
          "\n",
          "\t",
          "\xef\xbb\xbf",
          "1,5",
          "99999999999999999999"};
}

}  // namespace ream::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using ream::fuzz::require;
  constexpr int64_t kLargestCompared = 200;
  ream_mtx* mtx = nullptr;
  const ream_status status = ream_mtx_read(&mtx, ream::fuzz::file_of(data, size).c_str());
  if (status != REAM_SUCCESS) {
    require(status == REAM_ERROR_FORMAT || status == REAM_ERROR_LIMIT,
            "a bad file has one of two statuses");
    require(std::string_view(ream_error_message()).find(", line ") != std::string_view::npos,
            "the message gives the line");
    return 0;
  }
  ream_mtx_header header{};
  header.size = sizeof header;
  require(ream_mtx_get_header(mtx, &header) == REAM_SUCCESS, "it has a header");
  if (header.rows <= kLargestCompared && header.columns <= kLargestCompared) {
    ream::fuzz::compare_forms(mtx, header);
  }
  require(ream_mtx_destroy(mtx) == REAM_SUCCESS, "it can be destroyed");
  return 0;
}
