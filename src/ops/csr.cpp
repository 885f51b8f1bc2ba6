// Making and destroying sparse matrices.
#include "ops/csr.hpp"

#include "core/activity.hpp"
#include "cpu/backend.hpp"
#include "ops/copy.hpp"
#include "ops/dispatch.hpp"

namespace ream {
namespace {

Matrices index_vector(const Operand& indices) {
  if (is_floating(indices.type)) refuse_type(indices, "int32 or int64");
  if (indices.rank != 1) fail(REAM_ERROR_SHAPE, describe(indices), " must have rank 1");
  return matrices_of(indices, Holds::kVectors, AxisOrder::kBatchLast);
}

CsrPattern check_shapes(const ream_csr& m, std::int64_t ncols, int base) {
  CsrPattern pattern{
      .base = base, .row_start = index_vector(m.row_start), .columns = index_vector(m.columns)};
  require_floating(m.values);
  if (m.row_start.count == 0) {
    fail(REAM_ERROR_SHAPE, describe(m.row_start), " needs an element more than there are rows");
  }
  if (ncols < 0 && ncols != REAM_SQUARE) {
    fail(REAM_ERROR_ARGUMENT, "ncols is ", ncols, ", but must not be negative");
  }
  if (ncols > kMaxSpan) fail(REAM_ERROR_LIMIT, "ncols is over 2^58");
  pattern.rows = m.row_start.count - 1;
  pattern.cols = ncols == REAM_SQUARE ? pattern.rows : ncols;
  return pattern;
}

// Returns the number of entries. `room` is how many values a matrix has.
std::int64_t judge(const CsrFindings& found, const ream_csr& m, std::int64_t room) {
  const int base = m.pattern.base;
  const auto element = [&](const Operand& array, CsrFindings::Misfit misfit) {
    return concat(array.name, '(', misfit.position + base, ") is ", misfit.value);
  };
  if (found.first_start != base) {
    fail(REAM_ERROR_ARGUMENT, element(m.row_start, {0, found.first_start}),
         ", but must be the index base, which is ", base);
  }
  if (found.descent) {
    fail(REAM_ERROR_ARGUMENT, element(m.row_start, *found.descent),
         ", which is less than the start of the row before");
  }
  const std::int64_t entries = found.last_start - base;
  if (entries > std::min(m.columns.count, room)) {
    const bool columns = entries > m.columns.count;
    fail(REAM_ERROR_ARGUMENT, element(m.row_start, {m.pattern.rows, found.last_start}),
         ", which makes ", entries, " entries, but ", describe(columns ? m.columns : m.values),
         " has room for ", columns ? m.columns.count : room);
  }
  if (found.stray) {
    fail(REAM_ERROR_ARGUMENT, element(m.columns, *found.stray), ", but the matrix has ",
         m.pattern.cols, " columns, counted from ", base);
  }
  return entries;
}

// The room is of the same kind as the caller's array, so the same devices can multiply by it.
std::shared_ptr<std::byte> room_like(const Operand& indices) {
  static constexpr const char* kPurpose = "the indices of a sparse matrix";
  const std::int64_t bytes = indices.count * size_of(indices.type);
  const Location location = cuda::Locator().locate(indices.name, indices.data);
  if (location.device != kHost) return cuda::keep_room(bytes, location, kPurpose);
  auto* const room = new std::byte[bytes];
  note_allocation({}, bytes, kPurpose);
  return {room, [bytes](const std::byte* unused) {
            delete[] unused;
            note_free({}, bytes, kPurpose);
          }};
}

// Replaces the caller's indices by a packed copy of the first `count`, so that what has been
// checked cannot change. On a warm-up queue, which copies nothing, the copy has an address of no
// memory.
std::shared_ptr<std::byte> take_over(Operand& indices, std::int64_t count, ream_queue* warmup) {
  constexpr std::uintptr_t kNowhere = std::uintptr_t{1} << 60;
  ream_view view{
      indices.data, static_cast<ream_type>(indices.type), 1, {count}, {indices.stride[0]}};
  const Operand given = check_view(indices.name, &view);
  const auto room = warmup == nullptr && count != 0 ? room_like(given) : nullptr;
  view.data = warmup == nullptr ? room.get() : reinterpret_cast<std::byte*>(kNowhere);
  view.stride[0] = size_of(indices.type);
  indices = check_view(indices.name, &view);
  copy(given, indices, warmup);
  return room;
}

void own_indices(ream_csr& m, ream_queue* warmup) {
  m.copies = {take_over(m.row_start, m.row_start.count, warmup),
              take_over(m.columns, m.pattern.entries, warmup)};
  m.pattern.row_start = index_vector(m.row_start);
  m.pattern.columns = index_vector(m.columns);
}

void create(ream_csr** result, const Operand& row_start, const Operand& columns,
            const Operand& values, std::int64_t ncols, const Options& options) {
  require_pointer("m", result);
  const auto m = std::make_shared<ream_csr>(
      ream_csr{.row_start = row_start, .columns = columns, .values = values});
  m->order = options.order;
  CsrPattern& pattern = m->pattern = check_shapes(*m, ncols, options.index_base);
  const std::int64_t room = matrices_of(values, Holds::kVectors, options.order).rows;
  const std::array arguments{Argument{&row_start, Holds::kVectors, Access::kRead, nullptr},
                             Argument{&columns, Holds::kVectors, Access::kRead, nullptr},
                             Argument{&values, Holds::kVectors, Access::kRead, nullptr}};
  check_memory(arguments);
  if (cuda::Warmup* const warmup = warmup_of(options.queue)) {
    trace_work(kHost, 0, options.queue);
    cuda::warm_up(pattern, *warmup);
    pattern.entries = std::min(columns.count, room);
    own_indices(*m, options.queue);
  } else {
    const std::optional<cuda::Target> gpu = place(arguments, options);
    const CsrFindings found = gpu ? cuda::inspect(pattern, *gpu) : cpu::inspect(pattern);
    pattern.entries = judge(found, *m, room);
    own_indices(*m, nullptr);
    if (trace::is_on) trace_work(gpu ? gpu->device : kHost, 0, nullptr);
    m->is_checked = true;
    if (gpu) cuda::index_rows(pattern, *m->indexes, *gpu);
  }
  LiveMatrices::add(m.get(), m);
  *result = m.get();
}

}  // namespace
}  // namespace ream

ream_status ream_csr_create(ream_csr** m, const ream_view* row_start, const ream_view* columns,
                            const ream_view* values, int64_t ncols, const ream_options* options) {
  using namespace ream;
  const Signature signature{
      .views = {{"values", values}, {"row_start", row_start}, {"columns", columns}},
      .options = options};
  return traced("ream_csr_create", signature, [&] {
    if (trace::is_on) trace_setting("ncols", concat(ncols));
    create(m, check_view("row_start", row_start), check_view("columns", columns),
           check_view("values", values), ncols, check_options(options));
  });
}

ream_status ream_csr_destroy(ream_csr* m) {
  return ream::traced("ream_csr_destroy", {}, [&] {
    if (m != nullptr) ream::LiveMatrices::take(m, "the matrix", ream::kNotAlive);
  });
}
