// ream._native: the C ABI, on views of DLPack arrays. ream/_native.pyi describes it.
#include "errors.hpp"
#include "view.hpp"

NB_MODULE(_native, module) {
  using namespace ream::python;
  // A program's own leaks, or a daemon thread at exit, would be reported as Ream's.
  nb::set_leak_warnings(false);
  bind_errors(module);
  bind_view(module);
  bind_dense(module);
  bind_sparse(module);

  module.attr("MAX_RANK") = int{REAM_MAX_RANK};
  module.def("version", ream_version);
  module.def("system_report", ream_system_report);
  module.def("create_queue", [](int device, std::uintptr_t stream) {
    ream_queue* queue = nullptr;
    call(ream_queue_create, &queue, device, reinterpret_cast<void*>(stream));
    return reinterpret_cast<Queue>(queue);
  });
  module.def("wait", [](Queue queue) { call(ream_wait, reinterpret_cast<ream_queue*>(queue)); });
}
