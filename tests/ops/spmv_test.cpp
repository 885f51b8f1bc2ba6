// ream_spmv.
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <latch>
#include <thread>

#include "support/fixture.hpp"
#include "support/queue.hpp"
#include "support/shared_data.hpp"
#include "support/sparse.hpp"

namespace ream::test {
namespace {

constexpr std::array kTransposes{REAM_NO_TRANS, REAM_TRANS, REAM_CONJ_TRANS};
constexpr Value kNan{NAN, NAN};

// The plain product, and the transposed one with or without conjugation, by the precision.
std::array<ream_transpose, 2> both_ways(ream_type type) {
  return {REAM_NO_TRANS, is_single(type) ? REAM_TRANS : REAM_CONJ_TRANS};
}

void expect_right_both_ways(const Arrangement& how, const Pattern& pattern,
                            const Shape& batch = {}) {
  Random random(how.type);
  for (const ream_transpose trans : both_ways(how.type)) {
    EXPECT_TRUE(spmv_is_right(how, random_sparse_product(random, pattern, trans, batch)));
  }
}

Pattern transposed(const Pattern& pattern) {
  std::vector<Shape> rows(pattern.cols);
  for (int64_t row = 0; row < pattern.rows(); ++row) {
    for (int64_t k = pattern.row_start[row]; k < pattern.row_start[row + 1]; ++k) {
      rows[pattern.columns[k]].push_back(row);
    }
  }
  Pattern result{pattern.rows(), {0}, {}};
  for (const Shape& row : rows) {
    result.columns.insert(result.columns.end(), row.begin(), row.end());
    result.row_start.push_back(std::ssize(result.columns));
  }
  return result;
}

// Short rows, among which are rows and columns long enough to be split.
Pattern mixed_pattern(Random& random) {
  Shape lengths(1500);
  for (int64_t& length : lengths) length = random.below(8);
  lengths[7] = 100;
  lengths[800] = 9000;
  Pattern pattern = pattern_with_lengths(random, lengths, 1300);
  for (size_t k = 0; k < pattern.columns.size(); k += 3) pattern.columns[k] = 77;
  return pattern;
}

REAM_SUITE(Spmv, each_type());

// Row 0 is unsorted, row 1 is empty, and row 2 has a duplicate.
TEST_P(Spmv, KnownAnswers) {
  SparseProduct product{{4, {0, 2, 2, 5}, {3, 0, 1, 2, 1}},
                        vector_of({1, 2, 3, 4, 5}),
                        vector_of({1, 10, 100, 1000}),
                        Values({}, {3}, kNan)};
  EXPECT_TRUE(run_spmv(packed(), product).data == vector_of({1002, 0, 480}).data);
  product.x = vector_of({1, 10, 100});
  product.y = Values({}, {4}, kNan);
  for (const unsigned char trans : {'T', 't', 'c'}) {
    product.trans = trans;
    EXPECT_TRUE(run_spmv(packed(), product).data == vector_of({2, 800, 400, 1}).data) << trans;
  }
}

TEST_P(Spmv, RectangularMatricesInEachDirection) {
  for (const auto& [rows, cols] : {std::pair{1, 1}, {1, 9}, {9, 1}, {301, 255}, {100, 257}}) {
    const Pattern pattern = random_pattern(random_, rows, cols, 9);
    for (const ream_transpose trans : kTransposes) {
      EXPECT_TRUE(spmv_is_right(
          packed(), random_sparse_product(random_, pattern, trans, {}, Numbers::kUniform)));
    }
  }
}

// Far enough apart for the CPU to look ahead at the columns, which it must not do past their end.
TEST_P(Spmv, ScatteredColumnsTransposed) {
  const Pattern pattern = random_pattern(random_, 140'001, 140'003, 3);
  EXPECT_TRUE(spmv_is_right(packed(), random_sparse_product(random_, pattern, REAM_TRANS)));
}

// A GPU takes these in bands of columns. Some columns have many entries in each step of their band,
// one is split over bands, and whole bands are empty.
TEST_P(Spmv, ScatteredEntriesOfUnevenColumnsTransposed) {
  Pattern pattern = pattern_with_lengths(random_, Shape(7001, 40), 60'000);
  for (size_t k = 0; k + 1 < pattern.columns.size(); k += 40) {
    pattern.columns[k] = 31'007;
    pattern.columns[k + 1] %= 50;
  }
  pattern.cols = 200'003;
  const ream_transpose trans = both_ways(type()).back();
  Arrangement strided = packed().with(Layout::kStrided).as_fortran();
  strided.row_start_type = REAM_INT64;
  EXPECT_TRUE(spmv_is_right(strided, random_sparse_product(random_, pattern, trans, {2})));
  const SparseProduct product =
      random_sparse_product(random_, pattern, trans, {}, Numbers::kUniform);
  const Values first = run_spmv(packed(), product);
  require_accurate_spmv(type(), product, first);
  EXPECT_TRUE(same_bits(run_spmv(packed(), product), first));
}

TEST_P(Spmv, IndicesOfEitherWidthFromEitherBase) {
  std::vector<Arrangement> cases;
  for (int bits = 0; bits < 8; ++bits) {
    Arrangement& how = cases.emplace_back(packed());
    how.row_start_type = bits & 1 ? REAM_INT64 : REAM_INT32;
    how.columns_type = bits & 2 ? REAM_INT64 : REAM_INT32;
    how.index_base = bits / 4;
  }
  const Pattern pattern = mixed_pattern(random_);
  for (const Arrangement& how : share_of(cases)) expect_right_both_ways(how, pattern);
}

TEST_P(Spmv, NoEntriesNoColumnsOrNoRows) {
  for (const auto& [rows, cols] : {std::pair{3, 4}, {3000, 5}, {3, 0}, {0, 4}, {0, 0}}) {
    const Pattern pattern{cols, Shape(rows + 1), {}};
    expect_right_both_ways(packed(), pattern);
    expect_right_both_ways(packed().as_fortran(), pattern, {2});
  }
  expect_right_both_ways(packed(), random_pattern(random_, 5, 4, 3), {0});
}

TEST_P(Spmv, LongRunsOfEmptyRowsAndColumns) {
  Shape lengths(40'000);
  for (const int64_t row : {5000, 5001, 17'000, 30'000}) lengths[row] = row % 7 + 1;
  lengths[25'000] = 3000;
  expect_right_both_ways(packed(), pattern_with_lengths(random_, lengths, 70'001));
}

TEST_P(Spmv, RowsOfOneLength) {
  for (const int64_t length :
       share_of<int64_t>({1,  2,  3,  4,  5,  6,   7,   8,   9,   10,   16,
                          27, 31, 32, 33, 64, 127, 128, 129, 257, 1024, 2049})) {
    const Pattern pattern = pattern_with_lengths(random_, Shape(9000 / length + 3, length), 500);
    EXPECT_TRUE(spmv_is_right(packed(), random_sparse_product(random_, pattern, REAM_NO_TRANS)))
        << "rows of " << length;
  }
}

TEST_P(Spmv, RowsAndColumnsOfEveryLength) {
  Shape lengths;
  for (int64_t length = 0; length <= 70; ++length) lengths.push_back(length);
  for (int64_t n = 128; n <= 4096; n *= 2) {
    lengths.insert(lengths.end(), {n - 1, n, n + 1, 0, 3, n, 1, n - 1, 2});
  }
  for (int round = 0; round < 3; ++round) {
    const Pattern pattern = pattern_with_lengths(random_, lengths, 3001);
    expect_right_both_ways(packed(), pattern);
    expect_right_both_ways(packed(), transposed(pattern));
    for (int64_t& length : lengths) std::swap(length, lengths[random_.below(std::ssize(lengths))]);
  }
}

TEST_P(Spmv, VeryLongRowsAndColumnsFirstLastAndAdjacent) {
  Shape lengths(2000, 2);
  lengths.front() = 10'007;
  lengths[700] = 100'003;
  lengths[701] = 16'384;
  lengths[702] = 0;
  lengths[703] = 12'001;
  lengths.back() = 20'011;
  const Pattern pattern = pattern_with_lengths(random_, lengths, 66'000);
  expect_right_both_ways(packed(), pattern);
  expect_right_both_ways(packed(), transposed(pattern));
  expect_right_both_ways(packed(), pattern_with_lengths(random_, {50'000}, 1));
}

TEST_P(Spmv, ManyRows) {
  const int64_t rows = on_gpu() ? 700'001 : 70'001;
  expect_right_both_ways(packed(), random_pattern(random_, rows, rows + 2, 5));
}

TEST_P(Spmv, ArraysLongerThanThePattern) {
  for (const ream_transpose trans : both_ways(type())) {
    SparseProduct product = random_sparse_product(random_, mixed_pattern(random_), trans);
    product.pattern.columns.insert(product.pattern.columns.end(), {-5, 1 << 30, 0});
    product.values.data.resize(product.values.data.size() + 10, kNan);
    product.values.core[0] += 10;
    EXPECT_TRUE(spmv_is_right(packed(), product));
  }
}

TEST_P(Spmv, StridedReversedAndMisalignedArrays) {
  constexpr Layout kPacked = Layout::kColumnMajor;
  const Pattern pattern = mixed_pattern(random_);
  for (const Arrangement& how : share_of<Arrangement>(
           {packed().with(Layout::kStrided), packed().with(Layout::kReversed),
            packed().with(Layout::kOneElementIn), packed().with(Layout::kHalfAligned),
            packed().with(Layout::kStrided, kPacked, kPacked),
            packed().with(kPacked, Layout::kReversed, kPacked),
            packed().with(kPacked, kPacked, Layout::kStrided),
            packed().with(kPacked, Layout::kHalfAligned, kPacked)})) {
    expect_right_both_ways(how, pattern);
  }
}

TEST_P(Spmv, ValuesMayChangeBetweenProducts) {
  const Pattern pattern = mixed_pattern(random_);
  const CsrArrays arrays(packed(), pattern, Values({}, {std::ssize(pattern.columns)}, kNan));
  const Csr m = arrays.matrix(packed());
  for (int round = 0; round < 2; ++round) {
    for (const ream_transpose trans : both_ways(type())) {
      const SparseProduct product = random_sparse_product(random_, pattern, trans);
      const Array fresh(place(), type(), product.values);
      const std::array views{fresh.view(), arrays.values.view()};
      require_status(ream_copy(views.data(), &views[1], nullptr));
      require_accurate_spmv(type(), product, run_spmv(packed(), m.get(), product));
    }
  }
}

TEST_P(Spmv, WithBeta0YIsNotReadAndWithAlpha0NothingElseIs) {
  const Pattern pattern = mixed_pattern(random_);
  Arrangement how = packed();
  for (const Place where : {Place::kHost, place()}) {
    how.scalar_place = where;
    for (const ream_transpose trans : both_ways(type())) {
      const SparseProduct ordinary = random_sparse_product(random_, pattern, trans);
      SparseProduct product = ordinary;
      std::ranges::fill(product.y.data, kNan);
      product.beta = scalar_of(0);
      EXPECT_TRUE(spmv_is_right(how, product));
      product.alpha = product.beta = std::nullopt;
      EXPECT_TRUE(spmv_is_right(how, product));
      product.alpha = scalar_of(0);
      std::ranges::fill(product.x.data, kNan);
      std::ranges::fill(product.values.data, kNan);
      EXPECT_TRUE(spmv_is_right(how, product));
      product.y = ordinary.y;
      product.beta = ordinary.beta;
      EXPECT_TRUE(spmv_is_right(how, product));
    }
  }
}

TEST_P(Spmv, ANanReachesOnlyTheRowsThatUseIt) {
  for (const ream_transpose trans : both_ways(type())) {
    SparseProduct product = random_sparse_product(random_, mixed_pattern(random_), trans);
    product.x.data.front() = product.x.data.back() = rounded(type(), kNan);
    product.values.data.front() = product.values.data.back() = rounded(type(), kNan);
    EXPECT_TRUE(spmv_is_right(packed(), product));
  }
}

TEST_P(Spmv, AlphaAndBetaOfAnotherTypeAreRounded) {
  SparseProduct product = random_sparse_product(random_, random_pattern(random_, 301, 255, 9),
                                                REAM_NO_TRANS, {}, Numbers::kUniform);
  Arrangement how = packed();
  const ream_type other = is_single(type()) ? REAM_FLOAT64 : REAM_FLOAT32;
  product.alpha = scalar_of(rounded(other, 0.1));
  product.beta = scalar_of(rounded(other, -1.3));
  const Values expected = run_spmv(how, product);
  how.scalar_type = other;
  for (const Place where : {Place::kHost, place(), on_gpu() ? Place::kPinned : Place::kHost}) {
    how.scalar_place = where;
    EXPECT_TRUE(same_bits(run_spmv(how, product), expected));
  }
}

TEST_P(Spmv, BitsRepeatAtAnyAlignment) {
  for (const ream_transpose trans : both_ways(type())) {
    const SparseProduct product =
        random_sparse_product(random_, mixed_pattern(random_), trans, {}, Numbers::kUniform);
    const CsrArrays arrays(packed(), product.pattern, product.values);
    const Csr m = arrays.matrix(packed());
    const Values first = run_spmv(packed(), m.get(), product);
    require_accurate_spmv(type(), product, first);
    for (int i = 0; i < 5; ++i) EXPECT_TRUE(same_bits(run_spmv(packed(), m.get(), product), first));
    for (const Layout layout :
         {Layout::kColumnMajor, Layout::kOneElementIn, Layout::kHalfAligned}) {
      EXPECT_TRUE(same_bits(run_spmv(packed().with(layout), product), first));
    }
  }
}

REAM_SUITE(SpmvBatches, each_type());

struct Batches {
  Shape values, x, y;
  Layout layout = Layout::kColumnMajor;
};

void expect_batch_right(const Arrangement& how, const Pattern& pattern, const Batches& batches) {
  Random random(how.type);
  for (const ream_transpose trans : both_ways(how.type)) {
    SparseProduct product = random_sparse_product(random, pattern, trans, batches.y);
    product.values = random.whole(batches.values, product.values.core);
    product.x = random.whole(batches.x, product.x.core);
    EXPECT_TRUE(spmv_is_right(how.with(batches.layout), product));
  }
}

TEST_P(SpmvBatches, OfSmallMatrices) {
  const Pattern pattern = random_pattern(random_, 22, 19, 8);
  for (const Batches& batches :
       share_of<Batches>({{{301}, {301}, {301}},
                          {{}, {301}, {301}},
                          {{301}, {}, {301}},
                          {{301}, {301}, {301}, Layout::kBatchFastest},
                          {{1}, {67}, {67}, Layout::kBatchFastest},
                          {{5, 1}, {1, 7}, {5, 7}, Layout::kPaddedColumns},
                          {{7}, {2, 3, 7}, {2, 3, 7}, Layout::kReversedBatch},
                          {{}, {}, {9}, Layout::kStrided}})) {
    expect_batch_right(packed(), pattern, batches);
    expect_batch_right(packed().as_fortran(), pattern, batches);
  }
}

TEST_P(SpmvBatches, OfMatricesWithLongRows) {
  const Pattern pattern = mixed_pattern(random_);
  for (const Batches& batches : share_of<Batches>({{{5}, {5}, {5}},
                                                   {{}, {2, 3}, {2, 3}, Layout::kPaddedColumns},
                                                   {{3}, {1}, {3}},
                                                   {{9}, {9}, {9}, Layout::kBatchFastest}})) {
    expect_batch_right(packed(), pattern, batches);
  }
}

TEST_P(SpmvBatches, AroundTheLimitOfAGridAxis) {
  const Pattern pattern{2, {0, 2, 3}, {1, 0, 1}};
  for (const int64_t members : {65'535, 65'536, 65'537}) {
    const ream_transpose trans = members == 65'536 ? REAM_TRANS : REAM_NO_TRANS;
    EXPECT_TRUE(spmv_is_right(packed(), random_sparse_product(random_, pattern, trans, {members})));
  }
}

// Member 1 has a beta of 0 and member 2 an alpha of 0, with NaNs in what they do not need.
TEST_P(SpmvBatches, WithAnAlphaAndABetaForEachMember) {
  for (const Pattern& pattern : {random_pattern(random_, 22, 19, 8), mixed_pattern(random_)}) {
    const Shape batch{2, 3};
    SparseProduct product = random_sparse_product(random_, pattern, REAM_NO_TRANS, batch);
    Values alphas = random_.whole(batch, {});
    Values betas = random_.whole(batch, {});
    betas.at(1) = alphas.at(2) = 0;
    std::fill_n(&product.y.at(1), product.y.rows(), kNan);
    std::fill_n(&product.x.at(2), product.x.rows(), kNan);
    product.alpha = alphas;
    product.beta = betas;
    EXPECT_TRUE(spmv_is_right(packed(), product));
    EXPECT_TRUE(spmv_is_right(packed().with(Layout::kBatchFastest).as_fortran(), product));
  }
}

REAM_SUITE(OneMatrix, each_device());

// The threads meet before their first call, which is also the first transposed product.
TEST_P(OneMatrix, ServesEightThreads) {
  constexpr int kThreads = 8;
  const Pattern pattern = mixed_pattern(random_);
  const Values values = random_.whole({}, {std::ssize(pattern.columns)});
  const CsrArrays arrays(packed(), pattern, values);
  const Csr m = arrays.matrix(packed());
  std::latch ready(kThreads);
  const auto work = [&, base = packed(), where = device()](int thread) {
    const Queue queue = make_queue(where);
    Arrangement how = base;
    if (thread % 4 != 0) how.queue = queue.get();
    Random random(how.type);
    random.uniform({thread}, {});
    for (int round = 0; round < 10; ++round) {
      SparseProduct product =
          random_sparse_product(random, pattern, round % 2 == 0 ? REAM_TRANS : REAM_NO_TRANS);
      product.values = values;
      how.around = [&](const Call& call) {
        if (round == 0) ready.arrive_and_wait();
        return call();
      };
      require_accurate_spmv(how.type, product, run_spmv(how, m.get(), product));
    }
  };
  std::vector<std::jthread> threads;
  threads.reserve(kThreads);
  for (int thread = 0; thread < kThreads; ++thread) {
    threads.emplace_back([&work, thread] { EXPECT_NO_THROW(work(thread)) << "thread " << thread; });
  }
}

REAM_SUITE(SparseFiles, each_type());

std::pair<Pattern, Values> read_sparse(const std::filesystem::path& path, ream_type type) {
  ream_mtx* file = nullptr;
  require_status(ream_mtx_read(&file, path.c_str()));
  const std::unique_ptr<ream_mtx, decltype(&ream_mtx_destroy)> owner(file, ream_mtx_destroy);
  ream_mtx_header header{};
  header.size = sizeof(header);
  require_status(ream_mtx_get_header(file, &header));
  Pattern pattern{header.columns, Shape(header.rows + 1), Shape(header.entries)};
  const auto view_of = [](const Shape& indices) {
    const int64_t count = std::ssize(indices);
    return ream_row_major(indices.data(), REAM_INT64, 1, &count);
  };
  const Array values(Place::kHost, type, Values({}, {header.entries}));
  const std::array views{view_of(pattern.row_start), view_of(pattern.columns), values.view()};
  require_status(ream_mtx_to_csr(file, views.data(), &views[1], &views[2], nullptr));
  return {pattern, values.read()};
}

TEST_P(SparseFiles, EveryOneInEachDirection) {
  const std::filesystem::path folder = shared_data("sparse");
  if (!is_directory(folder)) GTEST_SKIP() << "REAM_SHARED_DIR names no folder with data/sparse/";
  int files = 0;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
    if (path.extension() != ".mtx") continue;
    ++files;
    const auto [pattern, values] = read_sparse(path, type());
    for (const ream_transpose trans : both_ways(type())) {
      SparseProduct product = random_sparse_product(random_, pattern, trans, {}, Numbers::kUniform);
      product.values = values;
      EXPECT_TRUE(spmv_is_right(packed(), product)) << path;
    }
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace ream::test
