// A list of matrices anywhere on one device. Include <ream/ream.hpp>, not this file.
#pragma once

#include <ream/detail/device.hpp>
#include <ream/detail/options.hpp>

#include <concepts>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

namespace ream::inline v1 {
namespace detail {

template <class List>
using Entry = decltype(*std::begin(std::declval<List&>()));

template <class List>
concept ListOfArrays = Array<Entry<List>>;

}  // namespace detail

// Stands for an array of matrices with one batch axis, in gemm, lu, lu_solve and solve. Their sizes
// may differ. It keeps their addresses, so they must outlive its calls, and so must it. As with a
// view, it is a const T that keeps calls from writing to them.
template <class T>
class Batch {
  using Value = std::remove_const_t<T>;
  static_assert(detail::Floating<Value>, "ream::Batch: members must hold a floating-point type");

 public:
  // The members may be any range of matrices (row, column) or of vectors.
  template <detail::ListOfArrays List>
  explicit Batch(List&& members, const Options& options = {}) {
    using Member = detail::Entry<List>;
    require_members_of<detail::Element<Member>>();
    // A reference or a span has a trivial destructor, and a temporary that owns Buffers has not.
    static_assert(!detail::kTemporaryBuffer<std::remove_cvref_t<Member>> ||
                      (std::is_reference_v<Member> && std::is_trivially_destructible_v<List>),
                  "ream::Batch: a temporary Buffer would be freed while the batch uses it");
    std::vector<ream_view> views;
    // NOLINTNEXTLINE(performance-inefficient-vector-operation): a range need not know its size.
    for (auto&& member : members) views.push_back(detail::input(member));
    const ream_options common = detail::common_options(options);
    detail::create(batch_, ream_batch_create, detail::type_code<Value>(), views.data(),
                   std::ssize(views), &common);
  }

  // From column-major matrices, as the BLAS has them. pointers holds T* or 64-bit addresses. It and
  // the sizes may be on any device, and are not needed afterwards.
  template <Array Pointers>
  static Batch from_pointers(Pointers&& pointers, const detail::Sizes& rows,
                             const detail::Sizes& columns,
                             const FromPointersOptions& options = {}) {
    using Pointer = detail::Value<Pointers>;
    static_assert((std::is_pointer_v<Pointer> || std::integral<Pointer>) &&
                      sizeof(Pointer) == sizeof(std::int64_t),
                  "ream::Batch: pointers must hold pointers or 64-bit integers");
    if constexpr (std::is_pointer_v<Pointer>) require_members_of<std::remove_pointer_t<Pointer>>();
    const ream_view pointers_view = detail::view_as(pointers, REAM_INT64);
    const ream_view rows_view = rows.view();
    const ream_view columns_view = columns.view();
    const ream_view leading_view = options.leading ? options.leading->view() : rows_view;
    const ream_options common = detail::common_options(options);
    Batch batch;
    detail::create(batch.batch_, ream_batch_from_pointers, detail::type_code<Value>(),
                   &pointers_view, &rows_view, &columns_view, &leading_view, &common);
    return batch;
  }

  // The handle is for calls to the C interface, and the Batch still owns it.
  const ream_batch* handle() const noexcept { return batch_.get(); }

 private:
  Batch() = default;

  template <class Element>
  static constexpr void require_members_of() {
    static_assert(std::same_as<Element, T> || std::same_as<Element, Value>,
                  "ream::Batch<T>: members must hold T");
  }

  detail::Owner<ream_batch, ream_batch_destroy> batch_;
};

template <detail::ListOfArrays List>
Batch(List&&, const Options& = {}) -> Batch<detail::Element<detail::Entry<List>>>;

}  // namespace ream::inline v1
