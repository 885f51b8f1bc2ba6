#include <cmath>
#include <limits>

#include "core/registry.hpp"
#include "io/line_reader.hpp"
#include "io/mtx_matrix.hpp"
#include "ops/copy.hpp"
#include "ops/dispatch.hpp"
#include "ops/mapped.hpp"

struct ream_mtx {
  std::string path;  // for messages
  ream::io::MtxMatrix matrix;
};

namespace ream {
namespace {

using LiveFiles = Registry<std::shared_ptr<const ream_mtx>>;

constexpr const char* kNotRead = "mtx has not been read, or has been destroyed";

std::shared_ptr<const ream_mtx> check_mtx(const ream_mtx* mtx) {
  require_pointer("mtx", mtx);
  return LiveFiles::find(mtx, kNotRead);
}

void store_value(std::byte* address, Dtype type, Scalar value) {
  with_floating_type(type, [&]<class T>() { *reinterpret_cast<T*>(address) = narrow<T>(value); });
}

void store_index(std::byte* address, Dtype type, std::int64_t index) {
  if (type == Dtype::kInt32) {
    *reinterpret_cast<std::int32_t*>(address) = static_cast<std::int32_t>(index);
  } else {
    *reinterpret_cast<std::int64_t*>(address) = index;
  }
}

// ---- Checks, all made before the first block is written ----------------------------------------

std::string describe(const ream_mtx& mtx) {
  const ream_mtx_header& header = mtx.matrix.header();
  return concat("the ", header.rows, " x ", header.columns, " matrix of ", mtx.path);
}

void check_outputs(std::span<const Operand> outputs, const ream_queue* queue) {
  if (warmup_of(queue) != nullptr) {
    fail(REAM_ERROR_UNSUPPORTED, "the queue only compiles kernels; call without a queue");
  }
  if (queue != nullptr && queue->device != kHost) {
    fail(REAM_ERROR_UNSUPPORTED, "the queue is on ", device_name(queue->device),
         ", but a file's matrix cannot be written without blocking; call without a queue");
  }
  const cuda::Locator locator;
  Mappings mappings(locator, queue);
  std::vector<Argument> arguments;
  for (const Operand& each : outputs) arguments.push_back({&each, {}, Access::kWrite, nullptr});
  check_memory(arguments);
  for (const Operand& output : outputs) {
    if (output.count == 0) continue;
    const Location location = locator.locate(output.name, output.data);
    mappings.check(output, location);
    if (queue != nullptr && location.memory == Memory::kDevice) {
      fail(REAM_ERROR_PLACEMENT, "the queue is on the host, but ", output.name, " is on ",
           device_name(location.device));
    }
  }
}

bool overflows_float(double part) {
  return std::isfinite(part) && std::isinf(static_cast<float>(part));
}

void check_holds_values(const Operand& array, const ream_mtx& mtx, int index_base) {
  require_floating(array);
  if (mtx.matrix.header().field == REAM_MTX_COMPLEX && !is_complex(array.type)) {
    fail(REAM_ERROR_TYPE, array.name, " is ", name_of(array.type), ", but ", describe(mtx),
         " is complex");
  }
  if (array.type != Dtype::kFloat32 && array.type != Dtype::kComplex64) return;
  for (std::int64_t k = 0; k < mtx.matrix.header().entries; ++k) {
    const io::MtxEntry entry = mtx.matrix.entry(k);
    if (overflows_float(entry.value.real()) || overflows_float(entry.value.imag())) {
      fail(REAM_ERROR_LIMIT, array.name, " is ", name_of(array.type), ", too narrow for entry (",
           entry.row + index_base, ",", entry.column + index_base, ") of ", describe(mtx));
    }
  }
}

void check_holds_index(const Operand& array, std::int64_t largest, const ream_mtx& mtx) {
  if (is_floating(array.type)) refuse_type(array, "int32 or int64");
  if (array.type == Dtype::kInt32 && largest > std::numeric_limits<std::int32_t>::max()) {
    fail(REAM_ERROR_LIMIT, array.name, " is int32, but must hold ", largest, " for ", describe(mtx),
         "; use int64");
  }
}

void check_length(const Operand& array, std::int64_t length, const ream_mtx& mtx) {
  if (array.rank != 1 || array.extent[0] != length) {
    fail(REAM_ERROR_SHAPE, describe(array), " must have the shape (", length, ") for ",
         describe(mtx));
  }
}

void check_dense_shape(const Operand& a, const ream_mtx& mtx) {
  const ream_mtx_header& header = mtx.matrix.header();
  if (a.rank == 1 && (header.rows == 1 || header.columns == 1)) {
    check_length(a, header.rows * header.columns, mtx);
  } else if (a.rank != 2 || a.extent[0] != header.rows || a.extent[1] != header.columns) {
    fail(REAM_ERROR_SHAPE, describe(a), " does not have the shape of ", describe(mtx));
  }
}

std::int64_t largest_column(const io::MtxMatrix& matrix) {
  std::int64_t largest = 0;
  for (std::int64_t k = 0; k < matrix.header().entries; ++k) {
    largest = std::max(largest, matrix.entry(k).column);
  }
  return largest;
}

// ---- The operations ----------------------------------------------------------------------------

void to_dense(const ream_mtx& mtx, const Operand& a, const Options& options) {
  check_dense_shape(a, mtx);
  check_holds_values(a, mtx, options.index_base);
  check_outputs({&a, 1}, options.queue);

  const io::MtxMatrix& matrix = mtx.matrix;
  std::int64_t next = 0;
  write_array(a, [&](std::byte* address, std::int64_t element) {
    const io::MtxEntry entry = next < matrix.header().entries ? matrix.entry(next) : io::MtxEntry{};
    const bool is_stored = entry.row * matrix.header().columns + entry.column == element;
    next += is_stored ? 1 : 0;
    store_value(address, a.type, is_stored ? entry.value : 0);
  });
}

void to_csr(const ream_mtx& mtx, const Operand& row_start, const Operand& columns,
            const Operand& values, const Options& options) {
  const io::MtxMatrix& matrix = mtx.matrix;
  const std::int64_t count = matrix.header().entries;
  const int base = options.index_base;
  check_length(row_start, matrix.header().rows + 1, mtx);
  check_length(columns, count, mtx);
  check_length(values, count, mtx);
  check_holds_index(row_start, count + base, mtx);
  check_holds_index(columns, largest_column(matrix) + base, mtx);
  check_holds_values(values, mtx, base);
  check_outputs(std::array{row_start, columns, values}, options.queue);

  std::int64_t start = 0;
  write_array(row_start, [&](std::byte* address, std::int64_t row) {
    while (start < count && matrix.entry(start).row < row) ++start;
    store_index(address, row_start.type, start + base);
  });
  write_array(columns, [&](std::byte* address, std::int64_t k) {
    store_index(address, columns.type, matrix.entry(k).column + base);
  });
  write_array(values, [&](std::byte* address, std::int64_t k) {
    store_value(address, values.type, matrix.entry(k).value);
  });
}

}  // namespace
}  // namespace ream

ream_status ream_mtx_read(ream_mtx** mtx, const char* path) {
  using namespace ream;
  return traced("ream_mtx_read", {}, [&] {
    require_pointer("mtx", mtx);
    require_pointer("path", path);
    const auto file =
        std::make_shared<ream_mtx>(ream_mtx{io::shown_path(path), io::read_mtx(path)});
    LiveFiles::add(file.get(), file);
    *mtx = file.get();
  });
}

ream_status ream_mtx_get_header(const ream_mtx* mtx, ream_mtx_header* header) {
  using namespace ream;
  return guarded("ream_mtx_get_header", [&] {
    write_tagged("header", header, check_mtx(mtx)->matrix.header(),
                 offsetof(ream_mtx_header, reserved) + sizeof(std::int32_t));
  });
}

ream_status ream_mtx_to_dense(const ream_mtx* mtx, const ream_view* a,
                              const ream_options* options) {
  using namespace ream;
  return traced("ream_mtx_to_dense", {.views = {{"a", a}}, .options = options},
                [&] { to_dense(*check_mtx(mtx), check_view("a", a), check_options(options)); });
}

ream_status ream_mtx_to_csr(const ream_mtx* mtx, const ream_view* row_start,
                            const ream_view* columns, const ream_view* values,
                            const ream_options* options) {
  using namespace ream;
  const Signature signature{
      .views = {{"row_start", row_start}, {"columns", columns}, {"values", values}},
      .options = options};
  return traced("ream_mtx_to_csr", signature, [&] {
    to_csr(*check_mtx(mtx), check_view("row_start", row_start), check_view("columns", columns),
           check_view("values", values), check_options(options));
  });
}

ream_status ream_mtx_destroy(ream_mtx* mtx) {
  return ream::guarded("ream_mtx_destroy", [&] {
    if (mtx != nullptr) ream::LiveFiles::take(mtx, ream::kNotRead);
  });
}
