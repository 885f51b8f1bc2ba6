// A sparse matrix on the caller's arrays. Include <ream/ream.hpp>, not this file.
#pragma once

#include <ream/detail/device.hpp>
#include <ream/detail/options.hpp>

#include <concepts>
#include <type_traits>

namespace ream::inline v1 {

// Compressed sparse rows: one matrix, or a batch that shares one pattern. The caller's
// values must outlive it, and it must outlive its products. It keeps a copy of the indices.
template <class T>
class Csr {
  static_assert(detail::Floating<T>, "ream::Csr: values must hold a floating-point type");

 public:
  // Checks the structure, and returns when that is done, even on a queue.
  template <Array RowStart, Array Columns, Array Values>
  Csr(RowStart&& row_start, Columns&& columns, Values&& values, const CsrOptions& options = {}) {
    static_assert(
        detail::Integer<detail::Value<RowStart>> && detail::Integer<detail::Value<Columns>>,
        "ream::Csr: row_start and columns must hold int32_t or int64_t");
    static_assert(std::same_as<detail::Value<Values>, T>, "ream::Csr<T>: values must hold T");
    static_assert(!detail::kTemporaryBuffer<RowStart> && !detail::kTemporaryBuffer<Columns> &&
                      !detail::kTemporaryBuffer<Values>,
                  "ream::Csr: a temporary Buffer would be freed while the matrix uses it");
    const ream_view row_start_view = detail::input(row_start);
    const ream_view columns_view = detail::input(columns);
    const ream_view values_view = detail::input(values);
    const ream_options common = detail::common_options(options);
    detail::create(csr_, ream_csr_create, &row_start_view, &columns_view, &values_view,
                   options.ncols, &common);
  }

  // The handle is for calls to the C interface, and the Csr still owns it.
  const ream_csr* handle() const noexcept { return csr_.get(); }

 private:
  detail::Owner<ream_csr, ream_csr_destroy> csr_;
};

template <Array RowStart, Array Columns, Array Values>
Csr(RowStart&&, Columns&&, Values&&, const CsrOptions& = {}) -> Csr<detail::Value<Values>>;

}  // namespace ream::inline v1
