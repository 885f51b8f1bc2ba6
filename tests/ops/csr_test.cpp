// Making and destroying sparse matrices.
#include "ops/valid_call.hpp"
#include "support/driver.hpp"
#include "support/fixture.hpp"
#include "support/queue.hpp"
#include "support/sparse.hpp"

namespace ream::test {
namespace {

constexpr const char* kCreate = "ream_csr_create";

// Each width of index from each base, with the arrays strided in half of the cases.
std::vector<Arrangement> each_indexing(Arrangement how) {
  std::vector<Arrangement> cases;
  for (int bits = 0; bits < 4; ++bits) {
    how.row_start_type = how.columns_type = bits < 2 ? REAM_INT32 : REAM_INT64;
    how.index_base = bits % 2;
    how.a_layout = bits % 3 == 0 ? Layout::kColumnMajor : Layout::kStrided;
    cases.push_back(how);
  }
  return cases;
}

// The message names the array, and the position and value in the caller's base.
void expect_flaw(const Arrangement& how, const Pattern& pattern, int64_t room, const char* array,
                 int64_t position, int64_t value) {
  const CsrArrays arrays(how, pattern, Values({}, {room}));
  ream_csr* m = nullptr;
  const ream_status status = arrays.create(how, &m, pattern.cols);
  for (const std::string& word : {std::string(array), std::to_string(position + how.index_base),
                                  std::to_string(value + how.index_base)}) {
    EXPECT_TRUE(is_error(status, REAM_ERROR_ARGUMENT, kCreate, word))
        << "with base " << how.index_base << " and indices of " << size_of(how.columns_type);
  }
  EXPECT_EQ(m, nullptr);
  arrays.require_intact();
}

REAM_SUITE(CsrStructure, each_device());

constexpr int64_t kRows = 30'011;
constexpr int64_t kEntries = 3 * kRows;
constexpr int64_t kColumns = 777;

TEST_P(CsrStructure, TheFirstColumnOutOfRangeIsNamed) {
  const Pattern good = pattern_with_lengths(random_, Shape(kRows, 3), kColumns);
  for (const Arrangement& how : each_indexing(packed())) {
    // The last of these is in range if it is cut to 32 bits.
    const int64_t far = how.columns_type == REAM_INT64 ? (int64_t{1} << 32) + 5 : (1LL << 31) - 2;
    for (const auto& [position, value] :
         {std::pair<int64_t, int64_t>{0, kColumns}, {kEntries - 1, -1}, {40'000, far}}) {
      Pattern pattern = good;
      pattern.columns.back() = -9;
      pattern.columns[position] = value;
      expect_flaw(how, pattern, kEntries, "columns", position, value);
    }
  }
}

TEST_P(CsrStructure, RowStartsBeginAtTheBaseAndNeverFall) {
  const Pattern good = pattern_with_lengths(random_, Shape(kRows, 3), kColumns);
  for (const Arrangement& how : each_indexing(packed())) {
    for (const auto& [position, value] : {std::pair<int64_t, int64_t>{0, 1},
                                          {0, -1},
                                          {1, -5},
                                          {20'480, 61'436},
                                          {kRows, kEntries - 4},
                                          {kRows, -2'000'000'000}}) {
      Pattern pattern = good;
      pattern.row_start[position] = value;
      expect_flaw(how, pattern, kEntries, "row_start", position, value);
    }
  }
}

TEST_P(CsrStructure, TheArraysMustHoldTheEntries) {
  const Pattern good = pattern_with_lengths(random_, Shape(kRows, 3), kColumns);
  for (const Arrangement& how : each_indexing(packed())) {
    expect_flaw(how, good, kEntries - 1, "values", kRows, kEntries);
    for (const int64_t claimed : {kEntries + 1, int64_t{2'000'000'000}}) {
      Pattern pattern = good;
      pattern.row_start.back() = claimed;
      expect_flaw(how, pattern, kEntries + 1, "columns", kRows, claimed);
    }
  }
}

TEST_P(CsrStructure, ASquareMatrixHasAColumnForEachRow) {
  for (const int64_t column : {2, 3}) {
    const CsrArrays arrays(packed(), {4, {0, 0, 0, 1}, {column}}, vector_of({1}));
    ream_csr* m = nullptr;
    EXPECT_EQ(arrays.create(packed(), &m, REAM_SQUARE),
              column < 3 ? REAM_SUCCESS : REAM_ERROR_ARGUMENT);
    EXPECT_EQ(ream_csr_destroy(m), REAM_SUCCESS);
  }
}

TEST_P(CsrStructure, IsJudgedAtOnceOnAQueue) {
  const Queue queue = make_queue(device());
  Arrangement how = packed();
  how.queue = queue.get();
  expect_flaw(how, {4, {0, 1, 2}, {0, 4}}, 2, "columns", 1, 4);
  EXPECT_EQ(ream_wait(queue.get()), REAM_SUCCESS);
}

TEST_P(CsrStructure, CannotChangeOnceItIsCheckedButTheValuesCan) {
  const auto overwrite = [](const Array& to, const Array& from) {
    const std::array views{from.view(), to.view()};
    require_status(ream_copy(views.data(), &views[1], nullptr));
  };
  const Pattern pattern = random_pattern(random_, 40, 30, 6);
  Pattern wild = pattern;
  for (Shape* indices : {&wild.row_start, &wild.columns}) std::ranges::fill(*indices, 1 << 30);
  for (const Arrangement& how : each_indexing(packed())) {
    for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS}) {
      const SparseProduct product = random_sparse_product(random_, pattern, trans);
      const CsrArrays arrays(how, pattern, Values({}, {std::ssize(pattern.columns)}));
      const Csr m = arrays.matrix(how);
      const CsrArrays later(how, wild, product.values);
      overwrite(arrays.row_start, later.row_start);
      overwrite(arrays.columns, later.columns);
      overwrite(arrays.values, later.values);
      require_accurate_spmv(type(), product, run_spmv(how, m.get(), product));
    }
  }
}

REAM_SUITE(CsrArguments, each_device());

constexpr std::array kArrayNames{"row_start", "columns", "values"};

struct Creation {
  explicit Creation(Place place)
      : arrays({.place = place}, {3, {0, 1, 2, 4}, {0, 1, 2, 0}}, Values({}, {4}, 1)),
        views{arrays.row_start.view(), arrays.columns.view(), arrays.values.view()} {}

  testing::AssertionResult is_refused(ream_status expected, const char* culprit) const {
    ream_csr* m = nullptr;
    const auto nth = [this](size_t i) { return i == absent ? nullptr : &views.at(i); };
    const ream_status status = ream_csr_create(&m, nth(0), nth(1), nth(2), ncols, nullptr);
    EXPECT_EQ(m, nullptr);
    return is_error(status, expected, kCreate, culprit);
  }

  CsrArrays arrays;
  std::array<ream_view, 3> views;
  size_t absent = 3;
  int64_t ncols = 3;
};

TEST_P(CsrArguments, BadViews) {
  const std::vector<std::pair<ream_status, void (*)(ream_view&)>> cases{
      {REAM_ERROR_ARGUMENT, [](ream_view& view) { view.data = nullptr; }},
      {REAM_ERROR_ARGUMENT, [](ream_view& view) { ++view.stride[0]; }},
      {REAM_ERROR_SHAPE, [](ream_view& view) { view.rank = 0; }},
      {REAM_ERROR_SHAPE, [](ream_view& view) { view.extent[0] = -1; }},
      {REAM_ERROR_TYPE,
       [](ream_view& view) { view.type = view.type == REAM_INT32 ? REAM_FLOAT32 : REAM_INT64; }}};
  for (size_t i = 0; i < kArrayNames.size(); ++i) {
    for (const auto& [status, spoil] : cases) {
      Creation creation(place());
      spoil(creation.views.at(i));
      EXPECT_TRUE(creation.is_refused(status, kArrayNames.at(i)));
    }
    Creation creation(place());
    creation.absent = i;
    EXPECT_TRUE(creation.is_refused(REAM_ERROR_ARGUMENT, kArrayNames.at(i)));
  }
}

TEST_P(CsrArguments, BadShapesAndCounts) {
  for (const size_t i : {0, 1}) {
    Creation creation(place());
    creation.views.at(i).rank = 2;
    creation.views.at(i).extent[1] = 1;
    EXPECT_TRUE(creation.is_refused(REAM_ERROR_SHAPE, kArrayNames.at(i)));
  }
  Creation creation(place());
  EXPECT_TRUE(is_error(creation.arrays.create({}, nullptr, 3), REAM_ERROR_ARGUMENT, kCreate, "m"));
  creation.ncols = -2;
  EXPECT_TRUE(creation.is_refused(REAM_ERROR_ARGUMENT, "ncols"));
  creation.ncols = 3;
  creation.views[0].extent[0] = 0;
  EXPECT_TRUE(creation.is_refused(REAM_ERROR_SHAPE, "row_start"));
}

TEST_P(CsrArguments, ADestroyedMatrixIsRefused) {
  const Creation creation(place());
  const Array x(place(), type(), Values({}, {3}, 1));
  const Array y(place(), type(), Values({}, {3}));
  const std::array views{x.view(), y.view()};
  ream_csr* const gone = creation.arrays.matrix(packed()).release();
  EXPECT_EQ(ream_csr_destroy(gone), REAM_SUCCESS);
  EXPECT_TRUE(is_error(ream_csr_destroy(gone), REAM_ERROR_ARGUMENT, "ream_csr_destroy", "matrix"));
  for (const ream_csr* m : {gone, {}}) {
    EXPECT_TRUE(is_error(ream_spmv('N', nullptr, m, views.data(), nullptr, &views[1], nullptr),
                         REAM_ERROR_ARGUMENT, "ream_spmv", "matrix"));
  }
  EXPECT_EQ(ream_csr_destroy(nullptr), REAM_SUCCESS);
  EXPECT_TRUE(y.unchanged());
  creation.arrays.require_intact();
}

TEST_P(CsrArguments, YMayNotOverlapTheValues) {
  const Creation creation(place());
  const Csr m = creation.arrays.matrix(packed());
  const Array x(place(), type(), Values({}, {3}, 1));
  const ream_view x_view = x.view();
  ream_view y = x_view;
  y.data = creation.views.back().data;
  EXPECT_TRUE(is_error(ream_spmv('N', nullptr, m.get(), &x_view, nullptr, &y, nullptr),
                       REAM_ERROR_OVERLAP, "ream_spmv", "values"));
  creation.arrays.require_intact();
}

REAM_SUITE(CsrPlacement, gpu_only());

TEST_P(CsrPlacement, NamesTheArrayThatIsElsewhere) {
  if (gpu_reads_host_memory()) GTEST_SKIP() << "this GPU takes host arrays beside its own";
  for (const auto& [most, one] :
       {std::pair{Place::kGpu, Place::kHost}, {Place::kHost, Place::kGpu}}) {
    const Creation elsewhere(one);
    for (size_t i = 0; i < kArrayNames.size(); ++i) {
      Creation creation(most);
      creation.views.at(i) = elsewhere.views.at(i);
      EXPECT_TRUE(creation.is_refused(REAM_ERROR_PLACEMENT, kArrayNames.at(i)));
    }
    const Csr m = elsewhere.arrays.matrix({});
    const Array x(most, type(), Values({}, {3}, 1));
    const Array y(most, type(), Values({}, {3}));
    const std::array views{x.view(), y.view()};
    EXPECT_TRUE(
        is_error(ream_spmv('N', nullptr, m.get(), views.data(), nullptr, &views[1], nullptr),
                 REAM_ERROR_PLACEMENT, "ream_spmv", "values"));
    EXPECT_TRUE(y.unchanged());
  }
}

}  // namespace
}  // namespace ream::test
