// Whatever its views and options, a call writes to its outputs alone, and a refusal to nothing.
#include <tuple>

#include "fuzz/drawn_views.hpp"

namespace ream::fuzz {
namespace {

// Braces put the arguments in order, which a call would not.
template <class... Parameters>
ream_status call(ream_status (*routine)(Parameters...),
                 std::type_identity_t<std::tuple<Parameters...>> arguments) {
  return std::apply(routine, arguments);
}

class Caller {
 public:
  explicit Caller(std::span<const uint8_t> bytes) : choices_(bytes), views_(choices_) {
    if (choices_.seldom()) options_.axis_order = choices_.pick({1, 1, 1, 2, -1});
    if (choices_.seldom()) options_.index_base = choices_.pick({1, 1, 1, 2, -1});
    if (choices_.seldom()) options_.size = choices_.byte() % (sizeof options_ + 1);
    if (choices_.seldom()) options_.mask = views_.input(0, REAM_INT32);
  }

  void run() {
    const int routine = choices_.byte() % 22;
    const ream_status status = routine < 11   ? dense(routine)
                               : routine < 19 ? vectors(routine - 11)
                               : routine < 20 ? sparse()
                                              : listed();
    require(status >= REAM_SUCCESS && status < REAM_ERROR_INTERNAL, "the status is no fault");
    require(status != REAM_ERROR_MEMORY, "small arrays need little memory");
    if (status == REAM_SUCCESS || status == REAM_ERROR_SINGULAR || status == REAM_ERROR_PIVOT) {
      require(views_.only_outputs_changed(), "a call writes to its outputs alone");
    } else {
      require(views_.nothing_changed(), "a refusal writes nothing");
      require(std::string_view(ream_error_message()).starts_with("ream_"), "it names the routine");
    }
  }

 private:
  int32_t letter(std::initializer_list<int32_t> usual) {
    return choices_.seldom() ? choices_.byte() : choices_.pick(usual);
  }
  int32_t trans() { return letter({'N', 'T', 'C'}); }
  int32_t uplo() { return letter({'L', 'U'}); }
  const ream_view* in(int core) { return views_.input(core); }
  const ream_view* out(int core) { return views_.output(core); }
  const ream_view* scalar() { return views_.input(choices_.seldom() ? 0 : -1); }
  const ream_view* info() { return views_.output(0, REAM_INT32); }
  const ream_view* reals() {
    return views_.output(0, views_.type() % 2 == 1 ? REAM_FLOAT32 : REAM_FLOAT64);
  }

  ream_status dense(int routine) {
    const int sides = choices_.pick({1, 2});
    const ream_options* const o = &options_;
    switch (routine) {
      case 0:
        return call(ream_gemm, {trans(), trans(), scalar(), in(2), in(2), scalar(), out(2), o});
      case 1:
        return call(ream_gemv, {trans(), scalar(), in(2), in(1), scalar(), out(1), o});
      case 2:
        return call(ream_lu, {out(2), views_.output(1, REAM_INT32), info(), o});
      case 3:
        return call(ream_lu_solve,
                    {trans(), in(2), views_.input(1, REAM_INT32), out(sides), out(sides), o});
      case 4:
        return call(ream_solve, {trans(), in(2), out(sides), out(sides), info(), o});
      case 5:
        return call(ream_inv, {out(2), out(2), info(), o});
      case 6:
        return call(ream_det, {in(2), out(0), o});
      case 7:
        return call(ream_slogdet, {in(2), out(0), reals(), o});
      case 8:
        return call(ream_cholesky, {uplo(), out(2), info(), o});
      case 9:
        return call(ream_cholesky_solve, {uplo(), in(2), out(sides), out(sides), o});
      default:
        return call(ream_trsm, {letter({'L', 'R'}), uplo(), trans(), letter({'N', 'U'}), scalar(),
                                in(2), out(sides), out(sides), o});
    }
  }

  ream_status vectors(int routine) {
    const ream_options* const o = &options_;
    switch (routine) {
      case 0:
        return call(ream_scal, {scalar(), out(1), o});
      case 1:
        return call(ream_axpy, {scalar(), in(1), out(1), o});
      case 2:
        return call(ream_hadamard, {in(1), in(1), out(1), o});
      case 3:
        return call(ream_fill, {scalar(), out(1), o});
      case 4:
        return call(ream_dot, {trans(), in(1), in(1), out(0), o});
      case 5:
        return call(ream_nrm2, {in(1), reals(), o});
      case 6:
        return call(ream_copy, {in(1), out(1), o});
      default: {
        const ream_named_view operands[] = {{"x", in(1)}, {"y", in(1)}, {"s", scalar()}};
        return ream_eval("x * y + s", operands, 3, out(1), o);
      }
    }
  }

  ream_status sparse() {
    const auto indices = [&] {
      return views_.input(0, choices_.pick<ream_type>({REAM_INT32, REAM_INT64}));
    };
    const int64_t columns = choices_.seldom() ? choices_.extreme() : choices_.pick({-1, 0, 2, 9});
    ream_csr* m = nullptr;
    ream_status status =
        call(ream_csr_create, {&m, indices(), indices(), in(1), columns, &options_});
    if (status != REAM_SUCCESS) return status;
    status = call(ream_spmv, {trans(), scalar(), m, in(1), scalar(), out(1), &options_});
    require(ream_csr_destroy(m) == REAM_SUCCESS, "a matrix can be destroyed");
    return status;
  }

  // A batch object of up to three members, as any operand that takes one.
  ream_status listed() {
    std::vector<ream_view> members;
    for (int count = choices_.byte() % 4; count > 0; --count) {
      if (const ream_view* member = out(1)) members.push_back(*member);
    }
    ream_batch* batch = nullptr;
    ream_status status =
        ream_batch_create(&batch, views_.type(), members.data(), std::ssize(members), &options_);
    if (status != REAM_SUCCESS) return status;
    const ream_view list = ream_batch_view(batch);
    const auto either = [&](int core) { return choices_.byte() % 2 == 0 ? &list : out(core); };
    const ream_options* const o = &options_;
    switch (choices_.byte() % 4) {
      case 0:
        status = call(ream_gemm,
                      {trans(), trans(), scalar(), either(2), either(2), scalar(), either(2), o});
        break;
      case 1:
        status = call(ream_lu, {&list, views_.output(1, REAM_INT32), info(), o});
        break;
      case 2:
        status = call(ream_solve, {trans(), either(2), either(1), either(1), info(), o});
        break;
      default:
        status = call(ream_lu_solve,
                      {trans(), either(2), views_.input(1, REAM_INT32), either(1), either(1), o});
    }
    require(ream_batch_destroy(batch) == REAM_SUCCESS, "a batch can be destroyed");
    return status;
  }

  Choices choices_;
  DrawnViews views_;
  ream_options options_ = REAM_OPTIONS_INIT;
};

}  // namespace

std::vector<std::string_view> words() {
  return {};
}

}  // namespace ream::fuzz

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ream::fuzz::Caller({data, size}).run();
  return 0;
}
