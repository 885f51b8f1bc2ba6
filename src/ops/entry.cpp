#include "ops/entry.hpp"

#include <cstdio>
#include <new>
#include <span>

namespace ream {
namespace {

// A fixed buffer, so that running out of memory can be reported too.
thread_local std::array<char, 2048> message;

ream_status record(ream_status status, const char* routine, const char* text) {
  std::snprintf(message.data(), message.size(), "%s: %s", routine, text);
  return status;
}

}  // namespace

ream_status record_failure(const char* routine) noexcept {
  try {
    throw;
  } catch (const Failure& failure) {
    return record(failure.status(), routine, failure.what());
  } catch (const std::bad_alloc&) {
    return record(REAM_ERROR_MEMORY, routine, "the host is out of memory");
  } catch (const std::exception& exception) {
    return record(REAM_ERROR_INTERNAL, routine, exception.what());
  } catch (...) {
    return record(REAM_ERROR_INTERNAL, routine, "unknown exception");
  }
}

void check_size_tag(const char* name, std::size_t size, std::size_t first_version) {
  if (size < first_version || size > kLargestSizeTag) {
    fail(REAM_ERROR_ARGUMENT, name, "->size is ", size, "; set it to the size of the struct");
  }
}

Options check_options(const ream_options* options, api::Extras taken) {
  if (options == nullptr) return {};
  check_size_tag("options", options->size, offsetof(ream_options, queue) + sizeof(void*));
  const std::span bytes(reinterpret_cast<const std::byte*>(options), options->size);
  if (std::ranges::any_of(bytes.subspan(std::min(bytes.size(), sizeof(ream_options))),
                          [](std::byte byte) { return byte != std::byte{0}; })) {
    fail(REAM_ERROR_UNSUPPORTED, "options sets a field that version ", ream_version(), " lacks");
  }
  if (options->axis_order != REAM_BATCH_FIRST && options->axis_order != REAM_BATCH_LAST) {
    fail(REAM_ERROR_ARGUMENT, "options->axis_order is ", options->axis_order,
         ", but must be REAM_BATCH_FIRST or REAM_BATCH_LAST");
  }
  if (options->index_base != 0 && options->index_base != 1) {
    fail(REAM_ERROR_ARGUMENT, "options->index_base is ", options->index_base,
         ", but must be 0 or 1");
  }
  if ((taken & api::kInfoField) == 0 && field_in(options, &ream_options::info) != nullptr) {
    fail(REAM_ERROR_UNSUPPORTED,
         "options has an info, which only lu_solve, cholesky_solve, trsm and routines take there");
  }
  if ((taken & api::kNoPivotingField) == 0 && field_in(options, &ream_options::no_pivoting) != 0) {
    fail(REAM_ERROR_UNSUPPORTED, "options has no_pivoting, which only lu takes");
  }
  if ((taken & api::kDefiniteField) == 0 && field_in(options, &ream_options::definite) != 0) {
    fail(REAM_ERROR_UNSUPPORTED, "options has definite, which only solve takes");
  }
  if ((taken & api::kUploField) == 0 && field_in(options, &ream_options::uplo) != 0) {
    fail(REAM_ERROR_UNSUPPORTED, "options has an uplo, which only solve takes there");
  }
  const ream_view* const mask = field_in(options, &ream_options::mask);
  if ((taken & api::kMaskField) == 0 && mask != nullptr) {
    fail(REAM_ERROR_UNSUPPORTED,
         "options has a mask, which only factorisations, solves and routines take");
  }
  return {.order = options->axis_order == REAM_BATCH_LAST ? AxisOrder::kBatchLast
                                                          : AxisOrder::kBatchFirst,
          .index_base = options->index_base,
          .queue = options->queue,
          .mask = mask};
}

}  // namespace ream

const char* ream_error_message() {
  return ream::message.data();
}
