// ream_dot and ream_nrm2.
#include <cmath>

#include "support/fixture.hpp"
#include "support/queue.hpp"
#include "support/vectors.hpp"

namespace ream::test {
namespace {

using enum Reduction;

Sums random_sums(Random& random, Reduction operation, const Shape& batch, const Shape& core) {
  Values x = random.uniform(batch, core);
  return {operation, std::move(x), operation == kNorm ? Values() : random.uniform(batch, core)};
}

struct Shapes {
  Shape batch;
  Shape core;
  Layout layout = Layout::kColumnMajor;
};

// The three operations take turns.
void expect_each_right(const Arrangement& how, const std::vector<Shapes>& cases) {
  Random random(how.type);
  size_t turn = how.type;
  for (const auto& [batch, core, layout] : cases) {
    const Sums sums = random_sums(random, kReductions.at(++turn % 3), batch, core);
    EXPECT_TRUE(sums_are_right(how.with(layout), sums));
  }
}

REAM_SUITE(Reductions, each_type());

TEST_P(Reductions, KnownAnswers) {
  const Values x = vector_of({{1, 2}, {-3, 1}});
  const Values y = vector_of({{2, -1}, {1, 4}});
  const bool complex = is_complex(type());
  EXPECT_EQ(run_sums(packed(), {kDot, x, y}).at(0), complex ? Value(-3, -8) : -1);
  EXPECT_EQ(run_sums(packed(), {kConjugatedDot, x, y}).at(0), complex ? Value(1, -18) : -1);
  EXPECT_EQ(run_sums(packed(), {kNorm, vector_of({3, -4}), {}}).at(0), 5.0);

  const std::array arrays{Array(place(), type(), x), Array(place(), type(), y),
                          Array(place(), type(), scalar_of(NAN))};
  const std::array views{arrays[0].view(), arrays[1].view(), arrays[2].view()};
  for (const char trans : {'N', 'c', 'n', 't'}) {
    require_status(ream_dot(trans, views.data(), &views[1], &views[2], nullptr));
    const Sums same{trans == 'c' ? kConjugatedDot : kDot, x, y};
    EXPECT_TRUE(same_bits(arrays[2].read(), run_sums(packed(), same))) << trans;
  }
}

// On the GPU a short length may have a kernel of its own.
Shape lengths_to_try(bool on_gpu) {
  if (on_gpu) {
    return {1,  2,  3,  4,  5,   7,   8,   9,   12,  15,  16,  17,  31,  32,  33,   48,
            63, 64, 65, 96, 100, 127, 128, 129, 255, 256, 257, 511, 513, 999, 1000, 1025};
  }
  Shape lengths;
  for (int64_t n = 1; n <= 1025; ++n) lengths.push_back(n);
  return lengths;
}

TEST_P(Reductions, ShortVectorsAloneAndInBatches) {
  for (const int64_t n : share_of(lengths_to_try(on_gpu()))) {
    const int64_t members = on_gpu() ? 20'000 / n + 37 : 600 / n + 2;
    for (const Reduction operation : {n % 2 == 0 ? kDot : kConjugatedDot, kNorm}) {
      ASSERT_TRUE(sums_are_right(packed(), random_sums(random_, operation, {}, {n})));
      ASSERT_TRUE(sums_are_right(packed(), random_sums(random_, operation, {members}, {n})));
    }
  }
}

TEST_P(Reductions, LongVectors) {
  std::vector<Shapes> cases;
  for (int64_t n = 2048; n <= 65'536; n *= 2) {
    for (const int64_t length : {n - 1, n, n + 1}) cases.push_back({{}, {length}});
  }
  cases.push_back({{}, {on_gpu() ? 3'000'017 : 2'000'003 / size_of(type()) * 4}});
  expect_each_right(packed(), cases);
}

TEST_P(Reductions, ManyLongVectors) {
  const int64_t many = on_gpu() ? 1201 : 67;
  expect_each_right(packed(), {{{2}, {70'001}}, {{7}, {20'011}}, {{many}, {2053}}});
  expect_each_right(packed(), share_of<Shapes>({{{3}, {40'009}, Layout::kBatchFastest},
                                                {{37}, {3001}, Layout::kBatchFastest},
                                                {{3}, {40'009}, Layout::kStrided},
                                                {{2}, {301, 203}, Layout::kPaddedRows}}));
}

TEST_P(Reductions, BatchesAroundTheLimitOfAGridAxis) {
  expect_each_right(packed(), {{{65'535}, {3}}, {{65'536}, {3}}, {{65'537}, {3}}});
  if (on_gpu()) expect_each_right(packed(), {{{65'537}, {33}}});
}

TEST_P(Reductions, SeveralBatchAndMemberAxes) {
  const std::vector<Shapes> cases =
      share_of<Shapes>({{{}, {}},
                        {{301}, {}},
                        {{}, {9, 11, 13}, Layout::kPaddedColumns},
                        {{}, {2, 3, 2, 1, 3, 2, 2, 5}, Layout::kStrided},
                        {{2, 3, 2, 1, 3, 2, 2}, {5}, Layout::kStrided},
                        {{3, 2, 4, 2}, {2, 3, 4, 5}, Layout::kPaddedRows},
                        {{7, 7}, {7, 7}, Layout::kBatchFastest},
                        {{1, 5, 1}, {1, 40, 1}, Layout::kReversed}});
  expect_each_right(packed(), cases);
  expect_each_right(packed().as_fortran(), cases);
}

TEST_P(Reductions, SharedOperands) {
  const std::vector<std::pair<Shape, Shape>> cases{
      {{}, {67}}, {{67}, {1}}, {{5, 1}, {1, 9}}, {{9}, {5, 9}}};
  for (const auto& [x_batch, y_batch] : share_of(cases)) {
    for (const int64_t n : {6, 300, 5000}) {
      const Sums sums{kConjugatedDot, uniform(x_batch, {n}), uniform(y_batch, {n})};
      EXPECT_TRUE(sums_are_right(packed(), sums));
      EXPECT_TRUE(sums_are_right(packed().as_fortran(), sums));
    }
  }
}

TEST_P(Reductions, AVectorWithItself) {
  const Values values = uniform({}, {5003});
  const Array x(place(), type(), values);
  const Array r(place(), type(), scalar_of(NAN));
  const ream_view x_view = x.view();
  const ream_view r_view = r.view();
  require_status(ream_dot('C', &x_view, &x_view, &r_view, nullptr));
  EXPECT_TRUE(same_bits(r.read(), run_sums(packed(), {kConjugatedDot, values, values})));
}

TEST_P(Reductions, AnEmptySumIsZero) {
  Arrangement how = packed();
  for (const Place where : {place(), Place::kHost}) {
    how.result_place = where;
    for (const Reduction operation : {kDot, kNorm}) {
      for (const Shapes& s : {Shapes{{}, {0}}, {{5}, {0}}, {{5}, {3, 0}}, {{0}, {3}}, {{0}, {0}}}) {
        EXPECT_TRUE(same_bits(run_sums(how, random_sums(random_, operation, s.batch, s.core)),
                              Values(s.batch, {})));
      }
    }
  }
}

TEST_P(Reductions, SinglePrecisionIsSummedInDouble) {
  for (const int64_t n : {3, 300, 70'000}) {
    Values x({}, {n}, 1);
    x.data.front() = 0x1p30;
    x.data.back() = -0x1p30;
    EXPECT_EQ(run_sums(packed(), {kDot, x, Values({}, {n}, 1)}).at(0), static_cast<double>(n - 2));
  }
}

REAM_SUITE(ReductionLayouts, each_layout());

TEST_P(ReductionLayouts, OfEveryOperandOrOfOne) {
  constexpr Layout kPacked = Layout::kColumnMajor;
  const Reduction operation = kReductions.at((type() + size()) % 3);
  const Arrangement every = packed().with(layout());
  const Arrangement one = packed().with(kPacked, layout(), kPacked);
  const std::vector<std::pair<Arrangement, Sums>> cases{
      {every, random_sums(random_, operation, {3, 43}, {4, 3})},
      {every.as_fortran(), random_sums(random_, operation, {2, 5}, {33, 9})},
      {every, random_sums(random_, operation, {}, {131, 97})},
      {one, random_sums(random_, kConjugatedDot, {11}, {24, 6})}};
  for (const auto& [how, sums] : share_of(cases)) EXPECT_TRUE(sums_are_right(how, sums));
}

REAM_SUITE(NormRange, each_type());

TEST_P(NormRange, KnownAnswers) {
  const double huge = is_single(type()) ? 1e30 : 1e200;
  const double tiny = rounded(type(), is_single(type()) ? 2e-28 : 2e-280).real();
  const auto norm = [](const std::vector<Value>& x) {
    return run_sums(packed(), {kNorm, vector_of(x), {}}).at(0).real();
  };
  EXPECT_NEAR(norm({3 * huge, 4 * huge}), 5 * huge, 10 * huge * epsilon(type()));
  EXPECT_EQ(norm({tiny}), tiny);
  EXPECT_EQ(norm({3 * smallest(type()), 4 * smallest(type())}), 5 * smallest(type()));
  EXPECT_EQ(norm({0, -largest(type())}), largest(type()));
  EXPECT_EQ(norm({largest(type()), largest(type())}), kInfinity);
  EXPECT_TRUE(are_identical(norm({-0.0, -0.0}), 0.0));
}

// Each member has a scale of its own, from the subnormals to where the norm is just finite. Its
// elements lie up to `depth` powers of two below that.
Values scaled_vectors(Random& random, ream_type type, int64_t members, int64_t n, int64_t depth) {
  const int64_t lowest = std::ilogb(smallest(type)) + 2;
  const int64_t highest = std::ilogb(largest(type) / std::sqrt(2.0 * static_cast<double>(n)));
  Values x = random.uniform({members}, {n});
  for (int64_t member = 0; member < members; ++member) {
    const int64_t exponent = lowest + (highest - lowest) * member / (members - 1);
    for (int64_t i = 0; i < n; ++i) {
      const auto shift = static_cast<int>(exponent - random.below(depth + 1));
      Value& value = x.at(member, i);
      value = rounded(type, {std::ldexp(value.real(), shift), std::ldexp(value.imag(), shift)});
    }
  }
  return x;
}

const std::vector<Shapes>& one_of_each_size() {
  static const std::vector<Shapes> cases{
      {{2101}, {3}}, {{301}, {100}}, {{5}, {20'011}}, {{301}, {9}, Layout::kBatchFastest}};
  return cases;
}

TEST_P(NormRange, EveryScaleAndMixedOnes) {
  for (const auto& [batch, core, layout] : one_of_each_size()) {
    for (const int64_t depth : {0, 12, is_single(type()) ? 250 : 2000}) {
      const Values x = scaled_vectors(random_, type(), batch[0], core[0], depth);
      EXPECT_TRUE(sums_are_right(packed().with(layout), {kNorm, x, {}})) << "depth " << depth;
    }
  }
}

// The parts of a long vector may be summed apart, each with a scale of its own.
TEST_P(NormRange, ScalesThatChangeAlongOneVector) {
  const bool single = is_single(type());
  const double huge = single ? 1e30 : 1e290;
  const double tiny = single ? 1e-40 : 1e-310;
  for (const auto& [most, rest] :
       {std::pair{1.0, huge}, {tiny, 1.0}, {tiny, huge}, {0.0, tiny}, {huge, tiny}}) {
    for (const int64_t start : {0, 33'333, 69'990}) {
      Values x = uniform({}, {70'000});
      for (int64_t i = 0; i < x.rows(); ++i) {
        x.data[i] = rounded(type(), x.data[i] * (i >= start && i < start + 10 ? rest : most));
      }
      EXPECT_TRUE(sums_are_right(packed(), {kNorm, x, {}})) << most << " " << rest << " " << start;
    }
  }
}

TEST_P(NormRange, NanAndInfinityStayInTheirMember) {
  for (const auto& [batch, core, layout] : one_of_each_size()) {
    for (const Reduction operation : {kDot, kNorm}) {
      Sums sums = random_sums(random_, operation, batch, core);
      const int64_t last = core[0] - 1;
      sums.x.at(0, last) = NAN;
      sums.x.at(2, 0) = -kInfinity;
      sums.x.at(3, 0) = sums.x.at(3, last) = kInfinity;
      sums.x.at(4, 0) = largest(type());
      sums.x.at(4, last / 2) = NAN;
      EXPECT_TRUE(sums_are_right(packed().with(layout), sums));
    }
  }
}

REAM_SUITE(ReductionBits, each_type());

// The terms cancel, so that the order of a sum in double precision shows even in single.
Sums cancelling_sums(Random& random, ream_type type, const Shapes& shapes) {
  Sums sums = random_sums(random, kConjugatedDot, shapes.batch, shapes.core);
  const int64_t n = shapes.core[0];
  for (int64_t member = 0; member < sums.x.members(); ++member) {
    for (int64_t i = 0; i < n / 2; ++i) {
      sums.x.at(member, i) =
          rounded(type, std::ldexp(1, static_cast<int>(random.below(40))) * sums.x.at(member, i));
      sums.x.at(member, n - 1 - i) = -sums.x.at(member, i);
      sums.y.at(member, n - 1 - i) = sums.y.at(member, i);
    }
  }
  return sums;
}

TEST_P(ReductionBits, RepeatAtAnyAlignment) {
  const Arrangement one_off =
      packed().with(Layout::kOneElementIn, Layout::kColumnMajor, Layout::kColumnMajor);
  for (const Shapes& shapes : {Shapes{{301}, {8}}, {{31}, {100}}, {{}, {200'003}}}) {
    Sums sums = cancelling_sums(random_, type(), shapes);
    for (const Reduction operation : {kConjugatedDot, kNorm}) {
      sums.operation = operation;
      const Values first = run_sums(packed(), sums);
      for (const Arrangement& how :
           {packed(), packed(), one_off, packed().with(Layout::kHalfAligned)}) {
        EXPECT_TRUE(same_bits(run_sums(how, sums), first)) << describe("x", sums.x);
      }
    }
  }
}

REAM_SUITE(ReductionResults, gpu_only());

TEST_P(ReductionResults, MayBeAnywhere) {
  const Queue queue = make_queue(0);
  for (const Shapes& s : {Shapes{{}, {3}}, {{}, {70'001}}, {{7, 9}, {100}}, {{1'100'003}, {1}}}) {
    const Sums sums = random_sums(random_, s.batch.size() == 2 ? kNorm : kDot, s.batch, s.core);
    const Values expected = run_sums(packed(), sums);
    for (const Place where : {Place::kHost, Place::kPinned, Place::kManaged}) {
      SCOPED_TRACE(describe("x", sums.x) + " to place " + std::to_string(static_cast<int>(where)));
      Arrangement how = packed();
      how.result_place = where;
      EXPECT_TRUE(same_bits(run_sums(how, sums), expected));
      how.out_layout = Layout::kStrided;
      EXPECT_TRUE(same_bits(run_sums(how, sums), expected));
      how.queue = where == Place::kHost ? nullptr : queue.get();
      EXPECT_TRUE(same_bits(run_sums(how, sums), expected));
    }
  }
}

TEST_P(ReductionResults, AnEmptySumOnAQueueMayGoToPinnedMemory) {
  const Queue queue = make_queue(0);
  Arrangement how = packed();
  how.queue = queue.get();
  how.result_place = Place::kPinned;
  EXPECT_TRUE(sums_are_right(how, random_sums(random_, kNorm, {}, {0})));
}

}  // namespace
}  // namespace ream::test
