// Runs each operation through the C ABI, from values to values. Every function throws if the status
// is not the expected one, an input changed, or anything was written outside an output.
#pragma once

#include <functional>
#include <optional>

#include "support/array.hpp"
#include "support/batch.hpp"

namespace ream::test {

enum class Info { kBesideMatrices, kOnHost, kAbsent };

// What integer outputs and determinants hold before the call: neither a pivot nor an info.
inline constexpr double kUnset = -7;

using Call = std::function<ream_status()>;

// All that a result up to size 32 must not depend on, and the type.
struct Arrangement {
  Place place = Place::kHost;
  ream_type type = REAM_FLOAT64;
  Layout a_layout = Layout::kColumnMajor;
  Layout b_layout = Layout::kColumnMajor;    // and ipiv's
  Layout out_layout = Layout::kColumnMajor;  // of c, x and info
  ream_axis_order axis_order = REAM_BATCH_FIRST;
  int32_t index_base = 0;
  bool separate_x = false;  // always so where b is shared
  Info info = Info::kBesideMatrices;
  ream_queue* queue = nullptr;
  ream_status expected = REAM_SUCCESS;  // of the call, or of the wait if there is a queue
  std::function<ream_status(const Call&)> around = nullptr;  // makes the call, if given

  std::optional<Values> mask = std::nullopt;
  // An array with one batch axis goes as a batch object, to calls that take one.
  bool listed = false;

  // For products, vectors and formulas.
  Place scalar_place = Place::kHost;                    // of inputs of rank 0
  std::optional<ream_type> scalar_type = std::nullopt;  // of alpha and beta, if not `type`
  std::optional<Place> result_place = std::nullopt;     // of a reduction, if not `place`
  ream_type row_start_type = REAM_INT32;
  ream_type columns_type = REAM_INT32;

  Arrangement with(Layout layout) const { return with(layout, layout, layout); }
  Arrangement with(Layout a, Layout b, Layout out) const;
  Arrangement with(Info where) const;
  Arrangement as_fortran() const;
  Arrangement into_x() const;
  Arrangement masked(const Values& active) const;
  Arrangement as_batch_objects() const;
  Arrangement expecting(ream_status status) const;
};

ream_options options_of(const Arrangement& how);

// The matrices of gemm, lu, lu_solve or solve, as the call gets them.
class Listed {
 public:
  Listed(const Arrangement& how, const Array* array);

  // Null if the array is.
  const ream_view* view() const { return view_ ? &*view_ : nullptr; }

 private:
  BatchObject batch_{nullptr, ream_batch_destroy};
  std::optional<ream_view> view_;
};

// Waits too, if there is a queue.
void make_call(const Arrangement& how, const Call& call);

void require_unchanged(const Array& input, const std::string& name);

// alpha or beta: one value, or one for each member.
Array make_factor(const Arrangement& how, const Values& values);

// It is for gemv if b holds vectors.
struct Product {
  Values a;
  Values b;
  Values c;
  Value alpha = 1;
  Value beta = 0;
  ream_transpose transa = REAM_NO_TRANS;
  ream_transpose transb = REAM_NO_TRANS;
  std::optional<Values> alphas = std::nullopt;  // one for each member, in place of alpha
  std::optional<Values> betas = std::nullopt;
};

struct System {
  Values a;
  Values b;
  ream_transpose trans = REAM_NO_TRANS;
};

struct TriangularSystem {
  Values a;
  Values b;
  ream_side side = REAM_LEFT;
  ream_triangle uplo = REAM_LOWER;
  ream_transpose trans = REAM_NO_TRANS;
  ream_diagonal diag = REAM_NON_UNIT;
  Value alpha = 1;
};

struct Determinants {
  Values value;
  Values sign;
  Values logabs;
};

struct Factors {
  Values lu;
  Values pivots;  // from 0, whatever the call's index base
  Values info;
};

struct Solution {
  Values x;
  Values info;
};

Values run_gemm(const Arrangement& how, const Product& product);
Factors run_lu(const Arrangement& how, const Values& a, bool pivot = true);
Solution run_lu_solve(const Arrangement& how, const Factors& factors, const Values& b,
                      ream_transpose trans = REAM_NO_TRANS);
// Given a triangle, the solve is a definite one.
Solution run_solve(const Arrangement& how, const System& system, ream_triangle uplo = 0);
Solution run_inv(const Arrangement& how, const Values& matrices);
Determinants run_det(const Arrangement& how, const Values& matrices);  // and slogdet
Solution run_cholesky(const Arrangement& how, const Values& matrices,
                      ream_triangle uplo = REAM_LOWER);
Solution run_cholesky_solve(const Arrangement& how, const Values& factor, const Values& b,
                            ream_triangle uplo = REAM_LOWER);
Solution run_trsm(const Arrangement& how, const TriangularSystem& system);

}  // namespace ream::test
