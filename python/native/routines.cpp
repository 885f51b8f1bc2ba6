// The owner of a compiled module of routines.
#include <nanobind/stl/string.h>

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "errors.hpp"
#include "view.hpp"

namespace ream::python {
namespace {

class Module {
 public:
  // Each source is a pair of bytes: a name and a text.
  Module(const nb::list& sources, std::int64_t real_bytes, std::int64_t integer_bytes) {
    std::vector<ream_source> given;
    for (const nb::handle source : sources) {
      const auto text = nb::cast<nb::bytes>(source[1]);
      given.push_back({nb::cast<nb::bytes>(source[0]).c_str(), text.c_str(),
                       static_cast<std::int64_t>(text.size())});
    }
    const ream_dialect dialect{sizeof(ream_dialect), real_bytes, integer_bytes, 0};
    ream_module* module = nullptr;
    call(ream_compile, &module, given.data(), static_cast<std::int32_t>(given.size()), &dialect);
    module_.reset(module);
  }

  nb::list routines() const {
    const ream_routine* first = nullptr;
    std::int32_t count = 0;
    call(ream_module_routines, module_.get(), &first, &count);
    nb::list described;
    for (const ream_routine& routine : std::span(first, count)) {
      nb::list dummies;
      for (const ream_dummy& dummy : std::span(routine.dummies, routine.count)) {
        dummies.append(nb::make_tuple(dummy.name,
                                      dummy.is_logical != 0 ? REAM_BOOL : dummy.type + 0,
                                      dummy.rank, dummy.is_shared != 0, dummy.is_written != 0));
      }
      described.append(nb::make_tuple(routine.module, routine.name, dummies));
    }
    return described;
  }

  void run(const std::string& name, const nb::list& arguments, const View* info, const View* mask,
           Queue queue) const {
    std::vector<ream_view> views;
    for (const nb::handle argument : arguments)
      views.push_back(nb::cast<const View&>(argument).view);
    ream_options options = *Options(queue).get();
    options.info = optional(info);
    options.mask = optional(mask);
    call(ream_call, module_.get(), name.c_str(), views.data(),
         static_cast<std::int32_t>(views.size()), &options);
  }

 private:
  std::unique_ptr<ream_module, decltype(&ream_module_destroy)> module_{nullptr,
                                                                       ream_module_destroy};
};

}  // namespace

void bind_routines(nb::module_& module) {
  nb::class_<Module>(module, "Module")
      .def(nb::init<const nb::list&, std::int64_t, std::int64_t>())
      .def("routines", &Module::routines)
      .def("run", &Module::run, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none(),
           nb::arg());
}

}  // namespace ream::python
