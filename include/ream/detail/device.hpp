// Devices, and the owners of their memory and queues. Include <ream/ream.hpp>, not this file.
#pragma once

#include <ream/detail/operand.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <memory>
#include <type_traits>
#include <utility>

namespace ream::inline v1 {

// GPUs are numbered from 0; ream.h says how the default device is chosen.
inline constexpr int kHost = REAM_HOST;
inline constexpr int kDefaultDevice = REAM_DEFAULT_DEVICE;
// Only a Buffer takes this. It is host memory that a GPU's queue can use without blocking.
inline constexpr int kPinnedHost = REAM_PINNED_HOST;

inline int device_count() noexcept {
  return ream_device_count();
}

// A GPU's number, or kHost.
inline int device_of(const void* address) {
  std::int32_t device = kHost;
  detail::check(ream_device_of(address, &device));
  return device;
}

// The device for the process that is number local_rank, from 0, among those on its machine.
inline int device_for_rank(int local_rank) {
  std::int32_t device = kHost;
  detail::check(ream_device_for_rank(local_rank, &device));
  return device;
}

struct BatchPart {
  std::int64_t first = 0;
  std::int64_t count = 0;
};

// Part number `part`, from 0, of a batch that is split evenly into `parts`.
inline BatchPart split_batch(std::int64_t batch, int parts, int part) {
  BatchPart result;
  detail::check(ream_split_batch(batch, parts, part, &result.first, &result.count));
  return result;
}

namespace detail {

// A destructor cannot throw, so it drops the status.
template <auto Release>
struct Releaser {
  template <class T>
  void operator()(T* pointer) const noexcept {
    Release(pointer);
  }
};

template <class T, auto Release>
using Owner = std::unique_ptr<T, Releaser<Release>>;

// Calls a C function that makes an object, and gives that object to `owner`.
template <class T, auto Release, class Make, class... Arguments>
void create(Owner<T, Release>& owner, Make make, Arguments... arguments) {
  T* object = nullptr;
  check(make(&object, arguments...));
  owner.reset(object);
}

// A destructor cannot throw, so an error that no wait has reported ends the program, as it would if
// nothing caught it. A GPU's own failure does not: CUDA repeats that at the next call, and has shut
// down by the time that a static queue ends.
inline void end_queue(ream_queue* queue) noexcept {
  const ream_status status = ream_queue_destroy(queue);
  const bool is_about_values =
      status == REAM_ERROR_SINGULAR || status == REAM_ERROR_PIVOT || status == REAM_ERROR_MEMBER;
  if (!is_about_values || std::uncaught_exceptions() > 0) return;
  std::fprintf(stderr, "%s\nA ream::Queue ended with this error. Call wait() to catch it.\n",
               ream_error_message());
  std::terminate();
}

using QueueOwner = Owner<ream_queue, end_queue>;

}  // namespace detail

// An uninitialised row-major array on one device, which operations take as it is. For another
// layout, make a view of data_handle(). A const Buffer has const elements.
template <class T, std::size_t Rank = 1>
class Buffer {
  static_assert(!std::is_const_v<T> && (detail::Floating<T> || detail::Integer<T>),
                "ream: elements must be float, double, std::complex of either, int32_t or int64_t");

 public:
  Buffer() = default;

  // Write, for example, Buffer<double, 3>({batch, 8, 8}) or Buffer<double>(n, kHost).
  explicit Buffer(detail::Indices<Rank> extents, int device = kDefaultDevice) {
    std::int64_t bytes = sizeof(T);
    for (const std::int64_t extent : extents.values) {
      if (extent < 0) throw Error(REAM_ERROR_ARGUMENT, "ream::Buffer: an extent is negative");
      bytes = detail::checked_product(bytes, extent);
    }
    const auto strides = detail::packed_strides(extents.values, detail::FastestAxis::kLast);
    detail::create(memory_, ream_allocate, bytes, device);
    view_ = {static_cast<T*>(memory_.get()), extents, strides};
  }

  // The source is left empty.
  Buffer(Buffer&& other) noexcept
      : memory_(std::move(other.memory_)), view_(std::exchange(other.view_, {})) {}
  Buffer& operator=(Buffer&& other) noexcept {
    memory_ = std::move(other.memory_);
    view_ = std::exchange(other.view_, {});
    return *this;
  }

  static constexpr std::size_t rank() noexcept { return Rank; }
  T* data_handle() noexcept { return view_.data_handle(); }
  const T* data_handle() const noexcept { return view_.data_handle(); }
  std::int64_t extent(std::size_t axis) const noexcept { return view_.extent(axis); }
  std::int64_t stride(std::size_t axis) const noexcept { return view_.stride(axis); }

  View<T, Rank> view() noexcept { return view_; }
  View<const T, Rank> view() const noexcept { return view_; }

 private:
  detail::Owner<void, ream_deallocate> memory_;
  View<T, Rank> view_;
};

namespace detail {

// Of a forwarding reference's parameter, which is no reference if the argument is a temporary.
template <class A>
inline constexpr bool kTemporaryBuffer = false;

template <class T, std::size_t Rank>
inline constexpr bool kTemporaryBuffer<Buffer<T, Rank>> = true;

}  // namespace detail

// Calls given a GPU's queue return before their work is done. The destructor waits for that work
// but cannot report its errors, so call wait() first.
class Queue {
 public:
  // On a new stream, or on the caller's cudaStream_t, which must outlive the queue.
  explicit Queue(int device = kDefaultDevice, void* stream = nullptr) {
    detail::create(queue_, ream_queue_create, device, stream);
  }

  // On the stream of OpenACC's async(async), or on the host if OpenACC has no GPU.
  static Queue openacc(int async) {
    detail::QueueOwner queue;
    detail::create(queue, ream_queue_create_openacc, async);
    return Queue(std::move(queue));
  }

  // Waits, and throws the first error that depended on values since the last wait.
  void wait() { detail::check(ream_wait(queue_.get())); }

  // The handle is for calls to the C interface, and the Queue still owns it.
  ream_queue* handle() const noexcept { return queue_.get(); }

 private:
  explicit Queue(detail::QueueOwner queue) : queue_(std::move(queue)) {}

  detail::QueueOwner queue_;
};

}  // namespace ream::inline v1
