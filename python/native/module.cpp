// ream._native: the C ABI, on views of DLPack arrays. ream/_native.pyi describes it.
#include <nanobind/stl/optional.h>

#include "errors.hpp"
#include "view.hpp"

NB_MODULE(_native, module) {
  using namespace ream::python;
  // A program's own leaks, or a daemon thread at exit, would be reported as Ream's.
  nb::set_leak_warnings(false);
  finish_calls_at_exit();
  bind_errors(module);
  bind_view(module);
  bind_operations(module);
  bind_routines(module);
  bind_sparse(module);

  module.def("version", ream_version);
  module.def("system_report", ream_system_report);
  module.def("create_queue", [](int device, std::uintptr_t stream) {
    ream_queue* queue = nullptr;
    call(ream_queue_create, &queue, device, reinterpret_cast<void*>(stream));
    return reinterpret_cast<Queue>(queue);
  });
  module.def("wait", [](Queue queue) { call(ream_wait, reinterpret_cast<ream_queue*>(queue)); });
  module.def("destroy_queue",
             [](Queue queue) { call(ream_queue_destroy, reinterpret_cast<ream_queue*>(queue)); });
  module.def("device_of", [](std::uintptr_t address) {
    std::int32_t device = REAM_HOST;
    call(ream_device_of, reinterpret_cast<const void*>(address), &device);
    return device != REAM_HOST ? std::optional(device) : std::nullopt;
  });
  module.def("allocate", [](std::int64_t bytes, int device) {
    void* address = nullptr;
    call(ream_allocate, &address, bytes, device);
    return reinterpret_cast<std::uintptr_t>(address);
  });
  module.def("deallocate", [](std::uintptr_t address) {
    call(ream_deallocate, reinterpret_cast<void*>(address));
  });
}
