// ream_scal, ream_axpy, ream_hadamard and ream_fill.
#include <cmath>

#include "support/fixture.hpp"
#include "support/vectors.hpp"

namespace ream::test {
namespace {

using enum Elementwise;

REAM_SUITE(Updates, each_type());

TEST_P(Updates, LengthsAroundVectorsBlocksAndChunks) {
  Shape lengths;
  for (int64_t n = 0; n <= 70; ++n) lengths.push_back(n);
  for (int64_t n = 128; n <= 8192; n *= 2) lengths.insert(lengths.end(), {n - 1, n, n + 1});
  for (const Elementwise operation : kElementwise) {
    for (const int64_t n : lengths) {
      ASSERT_TRUE(update_is_right(packed(), random_update(random_, operation, {}, {n})));
    }
  }
}

TEST_P(Updates, LongVectors) {
  for (const int64_t n : {65'537, on_gpu() ? 2'500'003 : 300'007}) {
    const Elementwise operation = kElementwise.at((type() + n / 100'000) % 4);
    EXPECT_TRUE(update_is_right(packed(), random_update(random_, operation, {}, {n})));
  }
}

TEST_P(Updates, EachOperandMisalignedAlone) {
  constexpr Layout kAligned = Layout::kColumnMajor;
  std::vector<Arrangement> cases;
  for (const Layout off : {Layout::kOneElementIn, Layout::kHalfAligned}) {
    cases.insert(cases.end(),
                 {packed().with(off, kAligned, kAligned), packed().with(kAligned, off, kAligned),
                  packed().with(kAligned, kAligned, off), packed().with(off)});
  }
  for (const Arrangement& how : share_of(cases)) {
    for (const int64_t n : {1, 2, 5, 64, 1027, 9001}) {
      EXPECT_TRUE(update_is_right(how, random_update(random_, kAxpy, {}, {n})));
      EXPECT_TRUE(update_is_right(how, random_update(random_, kHadamard, {}, {n})));
    }
  }
}

TEST_P(Updates, RanksFrom0To8) {
  const Shape extents{2, 3, 1, 2, 5, 2, 3, 4};
  for (const int rank : share_of<int>({0, 1, 2, 3, 4, 5, 6, 7, 8})) {
    const Shape shape(extents.end() - rank, extents.end());
    Arrangement how = packed().with(Layout::kStrided, Layout::kReversed, Layout::kPaddedRows);
    const Update update = random_update(random_, kElementwise.at(rank % 4), shape, {});
    EXPECT_TRUE(update_is_right(how, update));
    EXPECT_TRUE(update_is_right(how.as_fortran(), update));
  }
}

TEST_P(Updates, NothingToDo) {
  for (const Elementwise operation : kElementwise) {
    for (const Shape& shape : {Shape{0}, {0, 5}, {5, 0}, {2, 0, 3}}) {
      EXPECT_TRUE(update_is_right(packed(), random_update(random_, operation, shape, {})));
    }
  }
  EXPECT_TRUE(
      update_is_right(packed(), {kAxpy, uniform({0}, {}), uniform({1}, {5}), Values({0}, {5})}));
}

TEST_P(Updates, SharedInputs) {
  const Shape whole{5, 7, 67};
  const std::vector<std::pair<Shape, Shape>> cases{
      {{67}, whole},        {whole, {7, 67}}, {{5, 7, 1}, whole}, {{5, 1, 67}, {7, 1}},
      {{5, 1, 1}, {1, 67}}, {{1}, whole},     {{1, 1, 1}, {67}},  {{}, whole}};
  for (const auto& [x_shape, y_shape] : share_of(cases)) {
    const Values x = uniform(x_shape, {});
    for (const Arrangement& how : {packed(), packed().as_fortran()}) {
      EXPECT_TRUE(update_is_right(how, {kHadamard, uniform(y_shape, {}), x, Values(whole, {})}));
      EXPECT_TRUE(update_is_right(how, {kAxpy, uniform({}, {}), x, uniform(whole, {})}));
    }
  }
}

TEST_P(Updates, AnInputWithAStrideOfZero) {
  const Values row = uniform({}, {1, 37});
  const Values y = uniform({}, {9, 37});
  const Array x(place(), type(), row);
  const Array z(place(), type(), y);
  ream_view x_view = x.view();
  x_view.extent[0] = 9;
  x_view.stride[0] = 0;
  const ream_view z_view = z.view();
  require_status(ream_hadamard(&x_view, &z_view, &z_view, nullptr));
  EXPECT_TRUE(same_bits(z.read(), run_update(packed(), {kHadamard, y, row, y})));
}

TEST_P(Updates, BatchesAroundTheLimitOfAGridAxis) {
  for (const int64_t members : {65'535, 65'536, 65'537}) {
    Update update = random_update(random_, kAxpy, {members}, {3});
    update.factor = uniform({members}, {});
    EXPECT_TRUE(update_is_right(packed().with(Layout::kPaddedColumns), update));
  }
}

TEST_P(Updates, ZeroTimesNanOrInfinityIsNan) {
  const Values x = broadcast(vector_of({NAN, kInfinity, 1}), {5});
  const Values expected = broadcast(vector_of({NAN, NAN, 0}), x.batch);
  Arrangement how = packed();
  for (const Place where : {Place::kHost, place()}) {
    how.scalar_place = where;
    EXPECT_TRUE(same_bits(run_update(how, {kScal, scalar_of(0), {}, x}), expected));
  }
  EXPECT_TRUE(same_bits(run_update(how, {kScal, Values(x.batch, {}), {}, x}), expected));
}

TEST_P(Updates, AxpyWithAlpha0LeavesY) {
  const Values y = special({200}, {5});
  const Values x(y.batch, y.core, {NAN, kInfinity});
  Arrangement how = packed();
  for (const Place where : {Place::kHost, place()}) {
    how.scalar_place = where;
    EXPECT_TRUE(same_bits(run_update(how, {kAxpy, scalar_of(-0.0), x, y}), y));
  }
  Values alphas = uniform(y.batch, {});
  for (int64_t member = 0; member < 200; member += 3) alphas.at(member) = 0;
  EXPECT_TRUE(update_is_right(how, {kAxpy, alphas, Values(y.batch, y.core, {NAN, NAN}), y}));
}

// A real alpha acts on each part alone.
TEST_P(Updates, SpecialValuesHaveTheBitsOfOneRounding) {
  const Values x = special({400}, {7});
  const Values y = special({400}, {7});
  for (const double alpha : {1.0, -0.3, smallest(type()), largest(type()), kInfinity}) {
    for (const Elementwise operation : {kScal, kAxpy, kFill}) {
      EXPECT_TRUE(update_is_right(packed(), {operation, scalar_of(alpha), x, y})) << alpha;
    }
  }
  for (const Elementwise operation : kElementwise) {
    const Update update{operation, operation == kHadamard ? y : scalar_of({-0.0, 0.7}), x, y};
    const Arrangement cpu = Arrangement{.type = type()}.with(Layout::kStrided);
    EXPECT_TRUE(same_bits(run_update(packed(), update), run_update(cpu, update)));
  }
  EXPECT_TRUE(same_bits(run_update(packed(), {kFill, scalar_of(-0.0), {}, y}),
                        Values(y.batch, y.core, -0.0)));
}

TEST_P(Updates, ANegativeStride) {
  const Array x(place(), type(), vector_of({1, 2, 3}));
  const Array y(place(), type(), vector_of({1, 10, 100}));
  ream_view backward = x.view();
  backward.data = static_cast<std::byte*>(backward.data) + 2 * size_of(type());
  backward.stride[0] = -size_of(type());
  const ream_view y_view = y.view();
  require_status(ream_hadamard(&backward, &y_view, &y_view, nullptr));
  EXPECT_TRUE(same_bits(y.read(), vector_of({3, 20, 100})));
}

TEST_P(Updates, TheOutputMayBeAnInput) {
  const Values values = uniform({}, {5003});
  const Values alpha = uniform({}, {});
  const Array factor(Place::kHost, type(), alpha);
  const ream_view alpha_view = factor.view();
  for (const Elementwise operation : {kHadamard, kAxpy}) {
    const Array x(place(), type(), values);
    const ream_view view = x.view();
    require_status(operation == kAxpy ? ream_axpy(&alpha_view, &view, &view, nullptr)
                                      : ream_hadamard(&view, &view, &view, nullptr));
    const Update apart{operation, operation == kAxpy ? alpha : values, values, values};
    EXPECT_TRUE(same_bits(x.read(), run_update(packed(), apart)));
  }
}

TEST_P(Updates, OddElementsFromEvenOnes) {
  constexpr int64_t kPairs = 1501;
  Values expected = random_.whole({kPairs}, {2});
  const Array x(place(), type(), expected);
  ream_view odd = x.view();
  odd.rank = 1;
  ream_view even = odd;
  even.data = static_cast<std::byte*>(odd.data) + size_of(type());
  require_status(ream_hadamard(&even, &even, &odd, nullptr));
  for (int64_t i = 0; i < kPairs; ++i) expected.at(i, 0) = expected.at(i, 1) * expected.at(i, 1);
  EXPECT_TRUE(x.read().data == expected.data);
}

REAM_SUITE(UpdateLayouts, each_layout());

TEST_P(UpdateLayouts, OfEveryOperand) {
  for (const Elementwise operation : share_of<Elementwise>({kScal, kAxpy, kHadamard, kFill})) {
    const Update update = random_update(random_, operation, {3, 5}, {19, 13});
    EXPECT_TRUE(update_is_right(packed().with(layout()), update));
    EXPECT_TRUE(update_is_right(packed().with(layout()).as_fortran(), update));
  }
}

TEST_P(UpdateLayouts, OfOneOperand) {
  constexpr Layout kPacked = Layout::kColumnMajor;
  for (const Arrangement& how : share_of<Arrangement>(
           {packed().with(layout(), kPacked, kPacked), packed().with(kPacked, layout(), kPacked),
            packed().with(kPacked, kPacked, layout())})) {
    EXPECT_TRUE(update_is_right(how, random_update(random_, kHadamard, {5}, {67, 35})));
  }
}

REAM_SUITE(Alpha, each_type());

// Values with all of a double's digits, which have to be rounded before they are used.
Values unrounded(ream_type type, ream_type scalar_type, const Shape& batch) {
  const bool complex = is_complex(type) && is_complex(scalar_type);
  return Random(complex ? scalar_type : real_type(scalar_type)).uniform(batch, {});
}

std::vector<ream_type> types_that_fit(ream_type type) {
  if (!is_complex(type)) return {REAM_FLOAT32, REAM_FLOAT64};
  return {REAM_FLOAT32, REAM_FLOAT64, REAM_COMPLEX64, REAM_COMPLEX128};
}

TEST_P(Alpha, OfAnyTypeInAnyPlace) {
  const std::vector<Place> places =
      on_gpu() ? std::vector{Place::kHost, Place::kGpu, Place::kPinned, Place::kManaged}
               : std::vector{Place::kHost};
  for (const ream_type scalar_type : types_that_fit(type())) {
    for (const Elementwise operation : share_of<Elementwise>({kScal, kAxpy, kFill, kAxpy})) {
      Update update = random_update(random_, operation, {}, {1031});
      update.factor = unrounded(type(), scalar_type, {});
      for (const Place where : places) {
        for (const Layout alignment : {Layout::kColumnMajor, Layout::kHalfAligned}) {
          Arrangement how = packed();
          how.scalar_type = scalar_type;
          how.scalar_place = where;
          how.b_layout = alignment;
          EXPECT_TRUE(update_is_right(how, update));
        }
      }
    }
  }
}

TEST_P(Alpha, OfAnyTypeForEachMember) {
  for (const ream_type scalar_type : types_that_fit(type())) {
    Update update = random_update(random_, kAxpy, {37}, {29});
    update.factor = unrounded(type(), scalar_type, {37});
    Arrangement how = packed();
    how.scalar_type = scalar_type;
    EXPECT_TRUE(update_is_right(how, update));
  }
}

TEST_P(Alpha, ForEachMember) {
  struct Case {
    Elementwise operation;
    Shape alphas, batch, core;
    Layout layout = Layout::kColumnMajor;
  };
  const std::vector<Case> cases{{kScal, {1001}, {1001}, {3}},
                                {kAxpy, {3}, {3}, {5003}},
                                {kFill, {4, 5}, {4, 5}, {8, 8}},
                                {kAxpy, {7, 7}, {7, 7}, {7}},
                                {kScal, {4, 1}, {4, 5}, {33}},
                                {kAxpy, {1}, {9}, {33}},
                                {kScal, {515}, {515}, {}},
                                {kAxpy, {301}, {301}, {6}, Layout::kBatchFastest},
                                {kScal, {3, 9}, {3, 9}, {64}, Layout::kReversedBatch},
                                {kFill, {70}, {70}, {2, 3}, Layout::kStrided}};
  for (const Case& c : share_of(cases)) {
    Update update = random_update(random_, c.operation, c.batch, c.core);
    update.factor = uniform(c.alphas, {});
    EXPECT_TRUE(update_is_right(packed().with(c.layout), update));
    EXPECT_TRUE(update_is_right(packed().with(c.layout).as_fortran(), update));
  }
}

}  // namespace
}  // namespace ream::test
