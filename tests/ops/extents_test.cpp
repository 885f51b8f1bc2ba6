// Counts and offsets at the edges: none, past a grid's limit, past 32 bits.
#include <sys/mman.h>

#include <algorithm>
#include <numeric>

#include "support/fixture.hpp"
#include "support/reference.hpp"
#include "support/sparse.hpp"
#include "support/vectors.hpp"

namespace ream::test {
namespace {

constexpr int64_t kPast32Bits = int64_t{1} << 31;

REAM_SUITE(Extents, each_type());

TEST_P(Extents, NothingIsWrittenWhenThereIsNothingToDo) {
  for (const int64_t n : {3, 40}) {
    // Of the batch, and of the rows and columns of c or b. Empty arrays have null addresses.
    for (const Shape& s : {Shape{0, n, n}, {2, 0, n}, {2, n, 0}}) {
      const Shape batch{s[0]};
      const int64_t rows = s[1];
      EXPECT_TRUE(run_gemm(packed(), random_product(batch, rows, s[2], n)).data.empty());
      const Values b = uniform(batch, {rows, s[2]});
      const Values unset = run_lu(packed(), b).info;
      EXPECT_TRUE(std::ranges::all_of(unset.data, [](Value info) { return info.real() < 0; }));

      const Values a = uniform(batch, {rows, rows});
      EXPECT_TRUE(same_bits(run_solve(packed(), {a, b}).info, unset));
      const Factors factors{a, Values(batch, {rows}), {}};
      EXPECT_TRUE(run_lu_solve(packed().into_x(), factors, b).data.empty());
    }
  }
}

TEST_P(Extents, AnEmptyBatchBesideASharedInput) {
  const Values shared = uniform({1}, {3, 3});
  const Values none({0}, {3, 3});
  EXPECT_TRUE(run_gemm(packed(), {shared, none, none}).data.empty());
  EXPECT_TRUE(run_solve(packed(), {shared, none}).x.data.empty());
}

// Member i solves d I x = d (i, 1, 0). d is i, or a power of two where i * i would be rounded.
void check_grid_limit(const Arrangement& how, int64_t members) {
  Values a({members}, {3, 3});
  Values x({members}, {3});
  Values b = x;
  for (int64_t member = 0; member < members; ++member) {
    const auto number = static_cast<double>(member + 1);
    const double diagonal = is_single(how.type) ? 1 << member % 7 : number;
    for (int64_t i = 0; i < 3; ++i) a.at(member, i, i) = diagonal;
    x.at(member, 0) = number;
    x.at(member, 1) = 1;
    for (int64_t i = 0; i < 2; ++i) b.at(member, i) = x.at(member, i) * diagonal;
  }
  EXPECT_TRUE(run_solve(how, {a, b}).x.data == x.data) << members;
  EXPECT_TRUE(run_lu_solve(how, run_lu(how, a), b).data == x.data) << members;
  x.core = {3, 1};
  EXPECT_TRUE(run_gemm(how, {a, x, Values(x.batch, x.core)}).data == b.data) << members;
}

TEST_P(Extents, BatchesAroundTheLimitOfAGridAxis) {
  for (const int64_t members : {65'535, 65'536, 65'537}) check_grid_limit(packed(), members);
}

REAM_SUITE(LongBatches, each_device());

TEST_P(LongBatches, LargeProductsPastTheLimitOfAGridAxis) {
  const Arrangement how{.place = place(), .type = REAM_FLOAT32};
  Random random(how.type);
  const Product product{random.uniform({}, {33, 1}), random.uniform({65'537}, {1, 1}),
                        Values({65'537}, {33, 1})};
  EXPECT_TRUE(gemm_is_right(how, product));
}

TEST_P(LongBatches, InfoOnTheHostForOverAMillionMatrices) {
  const Shape batch{1'100'003};
  System system{Values(batch, {1, 1}, 2), Values(batch, {1}, 6)};
  Values expected(batch, {});
  for (int64_t member = batch[0] - 1; member >= 0; member -= 997) {
    system.a.at(member) = 0;
    expected.at(member) = 1;
  }
  for (const Layout layout : {Layout::kColumnMajor, Layout::kStrided}) {
    const Arrangement how =
        packed().with(Info::kOnHost).with(Layout::kColumnMajor, Layout::kColumnMajor, layout);
    EXPECT_TRUE(same_bits(run_lu(how, system.a).info, expected));
    EXPECT_TRUE(same_bits(run_solve(how, system).info, expected));
  }
}

// Null if there is no room. On the host only the pages that are touched take memory.
Memory reserve(Place place, int64_t bytes) {
  void* address = nullptr;
  if (place == Place::kGpu) {
    const ream_status status = ream_allocate(&address, bytes, 0);
    if (status == REAM_ERROR_MEMORY) return nullptr;
    require_status(status);
    return {static_cast<std::byte*>(address), ream_deallocate};
  }
  address = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (address == MAP_FAILED) return nullptr;
  return {static_cast<std::byte*>(address), [bytes](std::byte* memory) { munmap(memory, bytes); }};
}

// Operands of two members, 2^31 elements apart, that share one stretch of memory.
class FarApart {
 public:
  FarApart(Place place, ream_type type)
      : place_(place), memory_(reserve(place, kPast32Bits * size_of(type) + kSlots * kSlotBytes)) {}

  bool has_room() const { return memory_ != nullptr; }

  ream_view add(ream_type type, const Values& values) {
    const int64_t stride = kPast32Bits * size_of(type);
    std::byte* const slot = memory_.get() + std::ssize(members_) / 2 * kSlotBytes;
    for (const int64_t member : {0, 1}) {
      members_.emplace_back(place_, type, stack({member_of(values, member)}), Layout::kColumnMajor,
                            Memory(memory_, slot + member * stride));
    }
    ream_view view = members_[members_.size() - 2].view();
    view.extent[0] = 2;
    view.stride[0] = stride;
    return view;
  }

  // Of the operand that was added in this position.
  Values read(size_t operand) const {
    return stack({member_of(members_[2 * operand].read(), 0),
                  member_of(members_[2 * operand + 1].read(), 0)});
  }

 private:
  static constexpr int64_t kSlots = 8;
  static constexpr int64_t kSlotBytes = 1 << 16;

  Place place_;
  Memory memory_;
  std::vector<Array> members_;
};

void check_far_apart(FarApart& far, ream_type type, int64_t n) {
  Random random(type);
  const Values matrices = random.uniform({2}, {n, n});
  const Values vectors = random.uniform({2}, {n});
  const ream_view a = far.add(type, matrices);
  const ream_view c = far.add(type, Values({2}, {n, n}));
  const ream_view b = far.add(type, vectors);
  const ream_view x = far.add(type, Values({2}, {n}));
  const ream_view ipiv = far.add(REAM_INT32, Values({2}, {n}));
  const ream_view info = far.add(REAM_INT32, Values({2}, {}, -1));

  require_status(ream_gemm('N', 'N', nullptr, &a, &a, nullptr, &c, nullptr));
  require_accurate_product(type, {matrices, matrices, matrices}, far.read(1));
  require_status(ream_solve('N', &a, &b, &x, nullptr, nullptr));
  require_accurate_solution(type, {matrices, vectors}, far.read(3));
  require_status(ream_copy(&a, &c, nullptr));
  EXPECT_TRUE(same_bits(far.read(1), matrices));
  require_status(ream_lu(&a, &ipiv, &info, nullptr));
  require_accurate_factors(type, matrices, {far.read(0), far.read(4), {}});
  EXPECT_TRUE(same_bits(far.read(5), Values({2}, {})));
  require_status(ream_lu_solve('N', &a, &ipiv, &b, nullptr, nullptr));
  require_accurate_solution(type, {matrices, vectors}, far.read(2));
}

TEST_P(LongBatches, BatchStrideOf2To31Elements) {
  for (const auto& [type, n] :
       {std::pair<ream_type, int64_t>{REAM_FLOAT32, 3}, {REAM_COMPLEX64, 12}, {REAM_FLOAT64, 40}}) {
    FarApart far(place(), type);
    if (!far.has_room()) GTEST_SKIP() << "there is no room for 2^31 elements";
    EXPECT_NO_THROW(check_far_apart(far, type, n)) << n;
  }
}

// The long stride is between members, and then between the elements of one.
void check_vectors_far_apart(FarApart& far, Place place, ream_type type, int64_t n) {
  Random random(type);
  const Pattern pattern = random_pattern(random, n, n, 5);
  SparseProduct product = random_sparse_product(random, pattern, REAM_NO_TRANS, {2});
  product.alpha = product.beta = std::nullopt;
  const ream_view x = far.add(type, product.x);
  const ream_view y = far.add(type, product.y);
  const ream_view r = far.add(type, Values({2}, {}));
  const ream_view values = far.add(type, product.values);

  const Sums sums{Reduction::kDot, product.x, product.y};
  require_status(ream_dot('N', &x, &y, &r, nullptr));
  require_accurate_sums(type, sums, far.read(2));
  const Array total(place, type, scalar_of(0));
  const ream_view total_view = total.view();
  require_status(ream_dot('N', &x, &y, &total_view, nullptr));
  EXPECT_EQ(total.read().at(0), far.read(2).at(0) + far.read(2).at(1));

  require_status(ream_axpy(&r, &x, &y, nullptr));
  const Update update{Elementwise::kAxpy, far.read(2), product.x, product.y};
  EXPECT_TRUE(same_bits(far.read(1), run_update({.type = type}, update)));

  const CsrArrays arrays({.place = place, .type = type}, pattern, product.values);
  const std::array indices{arrays.row_start.view(), arrays.columns.view()};
  ream_csr* m = nullptr;
  require_status(ream_csr_create(&m, indices.data(), &indices[1], &values, REAM_SQUARE, nullptr));
  const Csr owner(m, ream_csr_destroy);
  for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS}) {
    product.trans = trans;
    require_status(ream_spmv(trans, nullptr, m, &x, nullptr, &y, nullptr));
    require_accurate_spmv(type, product, far.read(1));
  }
}

TEST_P(LongBatches, VectorsWithAStrideOf2To31Elements) {
  for (const auto& [type, n] :
       {std::pair<ream_type, int64_t>{REAM_FLOAT32, 3}, {REAM_COMPLEX64, 1201}}) {
    FarApart far(place(), type);
    if (!far.has_room()) GTEST_SKIP() << "there is no room for 2^31 elements";
    EXPECT_NO_THROW(check_vectors_far_apart(far, place(), type, n)) << n;
  }
}

// Only the last matrices of a are written, and the zeros before them take no memory on the host.
TEST(HugeBatchOnTheHost, Past2To31Elements) {
  constexpr int64_t kSize = 32;
  const Shape last{5};
  const int64_t zeros = kPast32Bits / (kSize * kSize) - 2;
  const Shape a_extents{zeros + last[0], kSize, kSize};
  const Shape c_extents{zeros + last[0], kSize, 1};
  const Memory a = reserve(Place::kHost, count_of(a_extents) * 4);
  if (!a) GTEST_SKIP() << "there is no room for 2^31 elements";
  std::vector<float> c(count_of(c_extents), NAN);

  Random random(REAM_FLOAT32);
  const Product tail{random.uniform(last, {kSize, kSize}), random.uniform({}, {kSize, 1}),
                     Values(last, {kSize, 1})};
  std::ranges::transform(tail.a.data, reinterpret_cast<float*>(a.get()) + zeros * kSize * kSize,
                         [](Value value) { return static_cast<float>(value.real()); });
  const Array b(Place::kHost, REAM_FLOAT32, tail.b);
  const ream_view a_view = ream_row_major(a.get(), REAM_FLOAT32, 3, a_extents.data());
  const ream_view b_view = b.view();
  const ream_view c_view = ream_row_major(c.data(), REAM_FLOAT32, 3, c_extents.data());
  require_status(ream_gemm('N', 'N', nullptr, &a_view, &b_view, nullptr, &c_view, nullptr));

  const auto after_zeros = c.begin() + zeros * kSize;
  EXPECT_EQ(std::count(c.begin(), after_zeros, 0.0F), zeros * kSize);
  EXPECT_EQ(std::vector<Value>(after_zeros, c.end()), run_gemm({.type = REAM_FLOAT32}, tail).data);

  const Array norm(Place::kHost, REAM_FLOAT32, scalar_of(0));
  const ream_view norm_view = norm.view();
  require_status(ream_nrm2(&a_view, &norm_view, nullptr));
  require_accurate_sums(REAM_FLOAT32, {Reduction::kNorm, vector_of(tail.a.data), {}}, norm.read());
}

// A packed batch on the GPU that repeats a short one. The period is prime, so an offset that wraps
// at a power of two lands on other values. One more period follows as a guard.
class Repeated {
 public:
  static constexpr int64_t kPeriod = 1021;

  Repeated(ream_type type, const Values& period, int64_t repeats)
      : type_(type),
        period_(period),
        repeats_(repeats),
        period_bytes_(std::ssize(period.data) * size_of(type)),
        memory_(reserve(Place::kGpu, (repeats + 1) * period_bytes_)) {
    if (!memory_) return;
    const Array source(Place::kGpu, type, period);
    const Shape extents{repeats + 1, period_bytes_ / 4};
    ream_view from = ream_row_major(source.view().data, REAM_INT32, 2, extents.data());
    from.stride[0] = 0;
    const ream_view to = ream_row_major(memory_.get(), REAM_INT32, 2, extents.data());
    require_status(ream_copy(&from, &to, nullptr));
  }

  bool has_room() const { return memory_ != nullptr; }

  ream_view view() const {
    ream_view result = Array(Place::kHost, type_, period_).view();
    result.data = memory_.get();
    result.extent[0] *= repeats_;
    return result;
  }

  // Looks at the first, middle and last periods, which include the one with element 2^31.
  void expect_each_period(const Values& expected) const {
    for (const int64_t i : Shape{0, repeats_ / 2, repeats_ - 3, repeats_ - 2, repeats_ - 1}) {
      EXPECT_TRUE(same_bits(read(i), expected)) << "period " << i;
    }
    EXPECT_TRUE(same_bits(read(repeats_), period_)) << "past the end";
  }

 private:
  Values read(int64_t index) const {
    const Array host(Place::kHost, type_, period_);
    transfer(Place::kGpu, memory_.get() + index * period_bytes_,
             static_cast<std::byte*>(host.view().data), period_bytes_);
    return host.read();
  }

  ream_type type_;
  Values period_;
  int64_t repeats_;
  int64_t period_bytes_;
  Memory memory_;
};

REAM_SUITE(HugeBatch, gpu_only());

// With n = 1 the members too number over 2^31. That takes 24 GiB.
TEST_P(HugeBatch, Past2To31Elements) {
  const Arrangement cpu{.type = REAM_FLOAT32};
  const Shape period{Repeated::kPeriod};
  Random random(cpu.type);
  for (const int64_t n : {1, 2, 16}) {
    const int64_t repeats = kPast32Bits / (Repeated::kPeriod * n * n) + 3;
    const System system{random.uniform(period, {n, n}), random.uniform(period, {n, n})};
    const Repeated a(cpu.type, system.a, repeats);
    const Repeated b(cpu.type, system.b, repeats);
    const Repeated ipiv(REAM_INT32, Values(period, {n}, -1), repeats);
    if (!a.has_room() || !b.has_room() || !ipiv.has_room()) GTEST_SKIP() << "the GPU is too small";
    const ream_view a_view = a.view();
    const ream_view b_view = b.view();
    const ream_view ipiv_view = ipiv.view();

    require_status(ream_gemm('N', 'N', nullptr, &a_view, &a_view, nullptr, &b_view, nullptr));
    Values expected = run_gemm(cpu, {system.a, system.a, system.b});
    b.expect_each_period(expected);
    require_status(ream_solve('N', &a_view, &b_view, nullptr, nullptr, nullptr));
    expected = run_solve(cpu, {system.a, expected}).x;
    b.expect_each_period(expected);
    require_status(ream_lu(&a_view, &ipiv_view, nullptr, nullptr));
    const Factors factors = run_lu(cpu, system.a);
    a.expect_each_period(factors.lu);
    ipiv.expect_each_period(factors.pivots);
    require_status(ream_lu_solve('N', &a_view, &ipiv_view, &b_view, nullptr, nullptr));
    b.expect_each_period(run_lu_solve(cpu, factors, expected));
  }
}

// Whole numbers keep every sum exact. With n = 1 the members too number over 2^31.
TEST_P(HugeBatch, VectorsPast2To31Elements) {
  const Arrangement cpu{.type = REAM_FLOAT32};
  const Shape period{Repeated::kPeriod};
  Random random(cpu.type);
  for (const int64_t n : {1, 3, 300}) {
    SCOPED_TRACE(n);
    const int64_t repeats = kPast32Bits / (Repeated::kPeriod * n) + 3;
    const Values x_values = random.whole(period, {n});
    const Repeated x(cpu.type, x_values, repeats);
    const Repeated y(cpu.type, Values(period, {n}, 1), repeats);
    const Repeated r(cpu.type, Values(period, {}, -1), repeats);
    if (!x.has_room() || !y.has_room() || !r.has_room()) GTEST_SKIP() << "the GPU is too small";
    const ream_view x_view = x.view();
    const ream_view y_view = y.view();
    const ream_view r_view = r.view();

    require_status(ream_hadamard(&x_view, &y_view, &y_view, nullptr));
    y.expect_each_period(x_values);
    require_status(ream_dot('N', &x_view, &y_view, &r_view, nullptr));
    const Values squares = run_sums(cpu, {Reduction::kDot, x_values, x_values});
    r.expect_each_period(squares);

    float total = 0;
    const ream_view total_view = ream_scalar(&total, cpu.type);
    require_status(ream_dot('N', &x_view, &y_view, &total_view, nullptr));
    const double each = std::reduce(squares.data.begin(), squares.data.end()).real();
    EXPECT_EQ(total, static_cast<float>(each * static_cast<double>(repeats)));

    require_status(ream_scal(&r_view, &y_view, nullptr));
    y.expect_each_period(run_update(cpu, {Elementwise::kScal, squares, {}, x_values}));

    const Pattern pattern = pattern_with_lengths(random, Shape(n, 1), n);
    const SparseProduct product{pattern, random.whole({}, {n}), x_values, x_values};
    const CsrArrays arrays({.place = place(), .type = cpu.type}, pattern, product.values);
    require_status(
        ream_spmv('N', nullptr, arrays.matrix({}).get(), &x_view, nullptr, &y_view, nullptr));
    y.expect_each_period(run_spmv(cpu, product));
  }
}

}  // namespace
}  // namespace ream::test
