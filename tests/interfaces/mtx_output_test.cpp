// How a file's matrix gets into the caller's arrays.
#include <gtest/gtest.h>

#include <complex>

#include "mtx_fixture.hpp"
#include "refusal.hpp"
#include "support/gpu.hpp"

namespace ream::test {
namespace {

using Reals = std::vector<double>;
using Int32s = std::vector<std::int32_t>;
using Int64s = std::vector<std::int64_t>;

Mtx read_general(const std::string& lines) {
  return read_text(mtx_text("coordinate real general", lines));
}

// [0 0 0; 1 0 5; 0 0 0; 0 0 0], out of order, with a duplicate and a stored zero.
Mtx example() {
  return read_general("4 3 4\n3 2 0\n2 3 2\n2 1 1\n2 3 3\n");
}

TEST(MtxOutput, HeaderCountsWhatCsrHolds) {
  const ream_mtx_header header =
      read_text(mtx_text("coordinate integer symmetric", "3 3 3\n1 1 1\n3 1 1\n3 1 1\n")).header();
  EXPECT_EQ(header.entries, 3);
  EXPECT_EQ(header.format, REAM_MTX_COORDINATE);
  EXPECT_EQ(header.field, REAM_MTX_INTEGER);
  EXPECT_EQ(header.symmetry, REAM_MTX_SYMMETRIC);
}

TEST(MtxOutput, DenseTakesEachType) {
  const Mtx mtx = read_general("1 2 1\n1 2 0.1\n");
  EXPECT_EQ(dense<float>(mtx), (std::vector{0.0F, 0.1F}));
  EXPECT_EQ(dense<std::complex<float>>(mtx), (std::vector<std::complex<float>>{0, 0.1F}));
  EXPECT_EQ(dense<std::complex<double>>(mtx), (std::vector<std::complex<double>>{0, 0.1}));
}

TEST(MtxOutput, DenseFollowsStrides) {
  const Mtx mtx = read_text(mtx_text("array real general", "2 2\n1\n2\n3\n4\n"));
  Reals padded(6, 9);
  mtx.to_dense(strided(&padded[1], {2, 2}, {-1, 3}));
  EXPECT_EQ(padded, (Reals{2, 1, 9, 4, 3, 9}));
}

TEST(MtxOutput, ARowOrAColumnMayBeAVector) {
  for (const char* lines : {"3 1 1\n2 1 5\n", "1 3 1\n1 2 5\n"}) {
    Reals values(3, 9);
    read_general(lines).to_dense(whole(values));
    EXPECT_EQ(values, (Reals{0, 5, 0}));
  }
}

// Each shape has more elements than the library writes at a time.
void check_large_dense(int device) {
  for (const auto& [rows, columns] : {std::pair{700, 501}, std::pair{2, 300'001}}) {
    const int count = rows * columns;
    Reals expected(count);
    std::string lines;
    int entries = 0;
    for (int k = count - 1; k >= 0; k -= 97, ++entries) {
      expected[k] = k + 1;
      for (const int word : {k % rows + 1, k / rows + 1, k + 1})
        lines += std::to_string(word) + " ";
      lines += "\n";
    }
    const Mtx mtx = read_general(std::to_string(rows) + " " + std::to_string(columns) + " " +
                                 std::to_string(entries) + "\n" + lines);
    Reals result(count, 9);
    Buffer<double> buffer(count, device);
    copy(whole(result), buffer);
    mtx.to_dense(column_major(buffer.data_handle(), rows, columns));
    copy(buffer, whole(result));
    EXPECT_TRUE(result == expected) << rows << " x " << columns;
  }
}

TEST(MtxOutput, LargeDenseOnTheHost) {
  check_large_dense(kHost);
}

TEST(MtxOutput, LargeDenseOnAGpu) {
  if (require_gpu()) check_large_dense(0);
}

template <class T>
std::vector<T> fetch(const Buffer<T>& buffer) {
  std::vector<T> values(buffer.extent(0));
  copy(buffer, whole(values));
  return values;
}

void check_csr(int device) {
  const Mtx mtx = example();
  Buffer<std::int64_t> row_start(mtx.rows() + 1, device);
  Buffer<std::int32_t> columns(mtx.entries(), device);
  Buffer<double> values(mtx.entries(), device);
  mtx.to_csr(row_start, columns, values);
  EXPECT_EQ(fetch(row_start), (Int64s{0, 0, 2, 3, 3}));
  EXPECT_EQ(fetch(columns), (Int32s{0, 2, 1}));
  EXPECT_EQ(fetch(values), (Reals{1, 5, 0}));
  mtx.to_csr(row_start, columns, values, {.index_base = 1});
  EXPECT_EQ(fetch(row_start), (Int64s{1, 1, 3, 4, 4}));
  EXPECT_EQ(fetch(columns), (Int32s{1, 3, 2}));
}

TEST(MtxOutput, CsrOnTheHost) {
  check_csr(kHost);
}

TEST(MtxOutput, CsrOnAGpu) {
  if (require_gpu()) check_csr(0);
}

TEST(MtxOutput, CsrOfAnArrayFileHasEveryElement) {
  Int32s row_start(3);
  Int32s columns(4);
  Reals values(4);
  read_text(mtx_text("array real skew-symmetric", "2 2\n7\n"))
      .to_csr(whole(row_start), whole(columns), whole(values));
  EXPECT_EQ(row_start, (Int32s{0, 2, 4}));
  EXPECT_EQ(columns, (Int32s{0, 1, 0, 1}));
  EXPECT_EQ(values, (Reals{0, -7, 7, 0}));
}

TEST(MtxOutput, CsrMayHaveNoEntries) {
  Int32s row_start(3, 9);
  read_general("2 5 0\n").to_csr(whole(row_start), View<std::int32_t, 1>(), View<double, 1>());
  EXPECT_EQ(row_start, (Int32s{0, 0, 0}));
}

TEST(MtxOutput, Int32HoldsAnIndexOnlyIfItFits) {
  const Mtx mtx = read_general("1 5000000000 1\n1 2147483648 1\n");
  Int32s row_start(2, 9);
  Int32s narrow(1);
  Int64s wide(1);
  Reals values(1);
  EXPECT_TRUE(refuses(REAM_ERROR_LIMIT, "columns is int32, but must hold 2147483648", [&] {
    mtx.to_csr(whole(row_start), whole(narrow), whole(values), {.index_base = 1});
  }));
  EXPECT_EQ(row_start, Int32s(2, 9));
  mtx.to_csr(whole(row_start), whole(narrow), whole(values));
  EXPECT_EQ(narrow[0], 2147483647);
  mtx.to_csr(whole(row_start), whole(wide), whole(values), {.index_base = 1});
  EXPECT_EQ(wide[0], 2147483648);
}

TEST(MtxOutput, DenseIsUntouchedByAnError) {
  std::vector<float> a(12, 9);
  const auto expect = [](ream_status status, const char* message, const Mtx& mtx, auto view) {
    EXPECT_TRUE(refuses(status, message, [&] { mtx.to_dense(view); }));
  };
  expect(REAM_ERROR_SHAPE, "a(3,4)", example(), row_major(a.data(), 3, 4));
  expect(REAM_ERROR_SHAPE, "4 x 3", example(), whole(a));
  expect(REAM_ERROR_SHAPE, "a(12)", read_general("11 1 0\n"), whole(a));
  expect(REAM_ERROR_OVERLAP, "a(4,3)", example(), strided(a.data(), {4, 3}, {0, 1}));
  expect(REAM_ERROR_ARGUMENT, "null", example(), row_major<float>(nullptr, 4, 3));
  expect(REAM_ERROR_LIMIT, "entry (11,0)", read_general("12 1 1\n12 1 1e39\n"), whole(a));
  expect(REAM_ERROR_TYPE, "is complex",
         read_text(mtx_text("coordinate complex general", "12 1 1\n1 1 1 0\n")), whole(a));
  EXPECT_EQ(a, std::vector<float>(12, 9));
}

TEST(MtxOutput, CsrIsUntouchedByAnErrorInAnyArray) {
  const Mtx mtx = example();
  Int32s indices(8, 9);
  Reals values(3, 9);
  const auto row_start = row_major(indices.data(), 5);
  const auto columns = row_major(&indices[5], 3);
  EXPECT_TRUE(refuses(REAM_ERROR_SHAPE, "values(2) must have the shape (3)",
                      [&] { mtx.to_csr(row_start, columns, row_major(values.data(), 2)); }));
  EXPECT_TRUE(refuses(REAM_ERROR_ARGUMENT, "values(3) has a null",
                      [&] { mtx.to_csr(row_start, columns, row_major<double>(nullptr, 3)); }));
  EXPECT_TRUE(refuses(REAM_ERROR_OVERLAP, "columns",
                      [&] { mtx.to_csr(row_start, row_major(&indices[4], 3), whole(values)); }));
  EXPECT_EQ(indices, Int32s(8, 9));
  EXPECT_EQ(values, Reals(3, 9));
}

TEST(MtxOutput, TakesAHostQueue) {
  Queue queue(kHost);
  Reals a(1);
  read_general("1 1 1\n1 1 5\n").to_dense(whole(a), {.queue = &queue});
  queue.wait();
  EXPECT_EQ(a[0], 5);
}

TEST(MtxOutput, RefusesAnyQueueForAGpuArray) {
  if (!require_gpu()) return;
  Buffer<double, 2> a({4, 3}, 0);
  Queue on_gpu(0);
  Queue on_host(kHost);
  EXPECT_TRUE(refuses(REAM_ERROR_UNSUPPORTED, "without a queue",
                      [&] { example().to_dense(a, {.queue = &on_gpu}); }));
  EXPECT_TRUE(refuses(REAM_ERROR_PLACEMENT, "a is on GPU 0",
                      [&] { example().to_dense(a, {.queue = &on_host}); }));
}

TEST(MtxOutput, TheCInterfaceChecksWhatCppCannotPass) {
  const TemporaryFile file(mtx_text("array real general", "1 1\n5\n"));
  ream_mtx* mtx = nullptr;
  EXPECT_EQ(ream_mtx_read(nullptr, file.path().c_str()), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_read(&mtx, nullptr), REAM_ERROR_ARGUMENT);
  ASSERT_EQ(ream_mtx_read(&mtx, file.path().c_str()), REAM_SUCCESS);

  ream_mtx_header untagged{};
  EXPECT_EQ(ream_mtx_get_header(mtx, &untagged), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_get_header(mtx, nullptr), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_get_header(nullptr, &untagged), REAM_ERROR_ARGUMENT);

  Int64s memory(4);
  const std::array<std::int64_t, 2> lengths{1, 2};
  const ream_view row_start = ream_row_major(memory.data(), REAM_INT64, 1, &lengths[1]);
  const ream_view integer = ream_row_major(&memory[2], REAM_INT64, 1, lengths.data());
  const ream_view real = ream_row_major(&memory[3], REAM_FLOAT64, 1, lengths.data());
  EXPECT_EQ(ream_mtx_to_dense(nullptr, &real, nullptr), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_to_dense(mtx, nullptr, nullptr), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_to_dense(mtx, &integer, nullptr), REAM_ERROR_TYPE);
  EXPECT_EQ(ream_mtx_to_csr(mtx, &row_start, &real, &real, nullptr), REAM_ERROR_TYPE);
  EXPECT_EQ(ream_mtx_to_csr(mtx, &row_start, &integer, &integer, nullptr), REAM_ERROR_TYPE);
  EXPECT_EQ(memory, Int64s(4));
  EXPECT_EQ(ream_mtx_destroy(mtx), REAM_SUCCESS);

  ream_mtx_header header{};
  header.size = sizeof(header);
  EXPECT_EQ(ream_mtx_get_header(mtx, &header), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_to_dense(mtx, &real, nullptr), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_to_csr(mtx, &row_start, &integer, &real, nullptr), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_destroy(mtx), REAM_ERROR_ARGUMENT);
  EXPECT_EQ(ream_mtx_destroy(nullptr), REAM_SUCCESS);
}

}  // namespace
}  // namespace ream::test
