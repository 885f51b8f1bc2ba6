#include "support/shared_data.hpp"

#include <cstdlib>
#include <ream/ream.hpp>

namespace ream::test {

std::filesystem::path shared_data(const char* name) {
  const char* const shared = std::getenv("REAM_SHARED_DIR");
  return std::filesystem::path(shared != nullptr ? shared : "") / "data" / name;
}

Values read_matrix(const std::filesystem::path& path) {
  const Mtx mtx(path);
  Values values({}, {mtx.rows(), mtx.columns()});
  mtx.to_dense(row_major(values.data.data(), mtx.rows(), mtx.columns()));
  return values;
}

}  // namespace ream::test
