/* What ream.h says, by name, for mirror.f90. */
#include <ream/ream.h>
#include <string.h>

/* clang-format off */
#define CONSTANT(name) {#name, name}
#define SIZE(type) {#type, sizeof(type)}
#define OFFSET(type, field) {#type "." #field, offsetof(type, field)}
/* clang-format on */

static const struct {
  const char* name;
  int64_t value;
} kFacts[] = {
    CONSTANT(REAM_SUCCESS),
    CONSTANT(REAM_ERROR_ARGUMENT),
    CONSTANT(REAM_ERROR_SHAPE),
    CONSTANT(REAM_ERROR_TYPE),
    CONSTANT(REAM_ERROR_PLACEMENT),
    CONSTANT(REAM_ERROR_OVERLAP),
    CONSTANT(REAM_ERROR_SINGULAR),
    CONSTANT(REAM_ERROR_PIVOT),
    CONSTANT(REAM_ERROR_MEMORY),
    CONSTANT(REAM_ERROR_DEVICE),
    CONSTANT(REAM_ERROR_FILE),
    CONSTANT(REAM_ERROR_FORMAT),
    CONSTANT(REAM_ERROR_LIMIT),
    CONSTANT(REAM_ERROR_UNSUPPORTED),
    CONSTANT(REAM_ERROR_INTERNAL),
    CONSTANT(REAM_HOST),
    CONSTANT(REAM_DEFAULT_DEVICE),
    CONSTANT(REAM_PINNED_HOST),
    CONSTANT(REAM_FLOAT32),
    CONSTANT(REAM_FLOAT64),
    CONSTANT(REAM_COMPLEX64),
    CONSTANT(REAM_COMPLEX128),
    CONSTANT(REAM_INT32),
    CONSTANT(REAM_INT64),
    CONSTANT(REAM_BATCH_FIRST),
    CONSTANT(REAM_BATCH_LAST),
    CONSTANT(REAM_SQUARE),
    CONSTANT(REAM_MAX_RANK),
    SIZE(ream_view),
    OFFSET(ream_view, data),
    OFFSET(ream_view, type),
    OFFSET(ream_view, rank),
    OFFSET(ream_view, extent),
    OFFSET(ream_view, stride),
    SIZE(ream_named_view),
    OFFSET(ream_named_view, name),
    OFFSET(ream_named_view, view),
    SIZE(ream_options),
    OFFSET(ream_options, size),
    OFFSET(ream_options, axis_order),
    OFFSET(ream_options, index_base),
    OFFSET(ream_options, queue),
    OFFSET(ream_options, mask),
    OFFSET(ream_options, info),
    OFFSET(ream_options, no_pivoting),
    OFFSET(ream_options, definite),
    OFFSET(ream_options, uplo),
    SIZE(ream_counters),
    OFFSET(ream_counters, size),
    OFFSET(ream_counters, allocations),
    OFFSET(ream_counters, deallocations),
    OFFSET(ream_counters, bytes_to_device),
    OFFSET(ream_counters, bytes_to_host),
    OFFSET(ream_counters, bytes_packed),
    OFFSET(ream_counters, kernel_launches),
    OFFSET(ream_counters, vendor_calls),
    OFFSET(ream_counters, kernels_compiled),
    OFFSET(ream_counters, kernels_loaded),
    SIZE(ream_mtx_header),
    OFFSET(ream_mtx_header, size),
    OFFSET(ream_mtx_header, rows),
    OFFSET(ream_mtx_header, columns),
    OFFSET(ream_mtx_header, entries),
    OFFSET(ream_mtx_header, format),
    OFFSET(ream_mtx_header, field),
    OFFSET(ream_mtx_header, symmetry),
    OFFSET(ream_mtx_header, reserved),
};

/* INT64_MIN for a name that is not listed. */
int64_t header_fact(const char* name) {
  for (size_t i = 0; i < sizeof(kFacts) / sizeof(kFacts[0]); ++i) {
    if (strcmp(kFacts[i].name, name) == 0) {
      return kFacts[i].value;
    }
  }
  return INT64_MIN;
}
