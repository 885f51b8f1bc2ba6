// The Matrix Market reader. Include <ream/ream.hpp>, not this file.
#pragma once

#include <ream/detail/device.hpp>
#include <ream/detail/options.hpp>

#include <concepts>
#include <cstdint>

namespace ream::inline v1 {

// A file's matrix, read, checked and held on the host.
class Mtx {
 public:
  explicit Mtx(const char* path) { detail::create(mtx_, ream_mtx_read, path); }

  // The path may be a std::string or a std::filesystem::path.
  template <class Path>
    requires requires(const Path& path) { static_cast<const char*>(path.c_str()); }
  explicit Mtx(const Path& path) : Mtx(path.c_str()) {}

  ream_mtx_header header() const {
    ream_mtx_header header{};
    header.size = sizeof(header);
    detail::check(ream_mtx_get_header(mtx_.get(), &header));
    return header;
  }

  std::int64_t rows() const { return header().rows; }
  std::int64_t columns() const { return header().columns; }

  // How many to_csr writes: symmetry expanded, duplicates summed.
  std::int64_t entries() const { return header().entries; }

  // a is (rows, columns) on any device, or of rank 1 for a single row or column.
  template <Array A>
  void to_dense(A&& a, const Options& options = {}) const {
    static_assert(detail::Floating<detail::Value<A>>,
                  "ream::Mtx::to_dense: a must hold real or complex floating-point numbers");
    const ream_view a_view = detail::output(a);
    const ream_options common = detail::common_options(options);
    detail::check(ream_mtx_to_dense(mtx_.get(), &a_view, &common));
  }

  // row_start has rows() + 1 elements, and the others entries().
  template <Array RowStart, Array Columns, Array Values>
  void to_csr(RowStart&& row_start, Columns&& columns, Values&& values,
              const Options& options = {}) const {
    static_assert(
        detail::Integer<detail::Value<RowStart>> && detail::Integer<detail::Value<Columns>>,
        "ream::Mtx::to_csr: row_start and columns must hold int32_t or int64_t");
    static_assert(detail::Floating<detail::Value<Values>>,
                  "ream::Mtx::to_csr: values must hold real or complex floating-point numbers");
    const ream_view row_start_view = detail::output(row_start);
    const ream_view columns_view = detail::output(columns);
    const ream_view values_view = detail::output(values);
    const ream_options common = detail::common_options(options);
    detail::check(
        ream_mtx_to_csr(mtx_.get(), &row_start_view, &columns_view, &values_view, &common));
  }

 private:
  detail::Owner<ream_mtx, ream_mtx_destroy> mtx_;
};

}  // namespace ream::inline v1
