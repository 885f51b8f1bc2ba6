// cholesky and cholesky_solve.
#include <thread>

#include "support/family.hpp"
#include "support/fixture.hpp"
#include "support/queue.hpp"
#include "support/shared_data.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

REAM_SUITE(Cholesky, each_type());

TEST_P(Cholesky, KnownAnswers) {
  const Solution found =
      run_cholesky(packed(), stack({matrix_of({{1, 1}, {1, 1}}), matrix_of({{4, 777}, {2, 5}})}));
  EXPECT_EQ(found.info.data, (std::vector<Value>{2, 0}));
  EXPECT_EQ(member_of(found.x, 1).data, matrix_of({{2, 777}, {1, 2}}).data);
}

TEST_P(Cholesky, EitherTriangleAndSeveralRightHandSides) {
  for (const Shape& s : share_of<Shape>({{3, 1}, {9, 4}, {18, 40}, {32, 2}})) {
    for (const int64_t n : {s[0], s[0] + 40}) {
      const System system{positive_definite(random_, type(), {19}, n), uniform({19}, {n, s[1]})};
      for (const ream_triangle uplo : {REAM_LOWER, REAM_UPPER}) {
        EXPECT_TRUE(cholesky_is_right(packed(), system.a, uplo));
        EXPECT_TRUE(cholesky_solve_is_right(packed(), system, uplo));
      }
    }
  }
}

TEST_P(Cholesky, OneFactorServesABatch) {
  for (const int64_t n : {6, 35}) {
    EXPECT_TRUE(cholesky_solve_is_right(
        packed(), {positive_definite(random_, type(), {1}, n), uniform({99}, {n})}, REAM_UPPER));
  }
}

TEST_P(Cholesky, BadlyScaledAndIllConditioned) {
  for (const int64_t n : {4, 32, 33}) {
    const Values a = positive_definite(random_, type(), {5}, n);
    const Values nearly_singular =
        positive_definite(random_, type(), {5}, n, 2048 * epsilon(type()));
    for (const Values& hard : {graded(type(), a, true, true), nearly_singular}) {
      EXPECT_TRUE(cholesky_is_right(packed(), hard));
      EXPECT_TRUE(cholesky_solve_is_right(packed(), {hard, uniform({5}, {n})}));
    }
  }
}

TEST_P(Cholesky, EachColumnCanFailAndSparesTheNeighbours) {
  for (const int64_t n : {3, 32, 70}) {
    Values a = positive_definite(random_, type(), {2 * n}, n);
    for (int64_t j = 0; j < n; ++j) a.at(2 * j + 1, j, j) = j % 2 == 0 ? -1 : 0;
    EXPECT_TRUE(cholesky_is_right(packed().with(Info::kOnHost), a));
    run_cholesky(packed().with(Info::kAbsent).expecting(REAM_ERROR_SINGULAR), a);
    EXPECT_TRUE(message_has("matrix 1 "));
    EXPECT_TRUE(message_has("positive definite"));
  }
}

TEST_P(Cholesky, ANanIsNotPositive) {
  for (const int64_t n : Shape{3, 33, 130, kVendorSize}) {
    Values a = positive_definite(random_, type(), {3}, n);
    a.at(1, 2, 1) = NAN;
    EXPECT_EQ(run_cholesky(packed(), a).info.data, (std::vector<Value>{0, 3, 0})) << n;
  }
}

TEST_P(Cholesky, ALateColumnOfALargeMatrixCanFail) {
  Values a = positive_definite(random_, type(), {3}, kVendorSize);
  a.at(1, 200, 200) = -1;
  EXPECT_TRUE(cholesky_is_right(packed(), a, REAM_UPPER));
}

TEST_P(Cholesky, TinyAndHugeMatricesHaveExactRoots) {
  const int least = is_single(type()) ? -70 : -530;  // Its square is subnormal.
  for (const int64_t n : Shape{3, 33, kVendorSize}) {
    for (const double root : {std::ldexp(1, least), std::ldexp(1, -least * 9 / 10)}) {
      Values a = with_diagonal(Values({}, {n, n}), root * root);
      Values factor = with_diagonal(a, root);
      a.at(0, n - 1, 0) = root * root;
      a.at(0, n - 1, n - 1) *= 2;
      factor.at(0, n - 1, 0) = root;
      EXPECT_EQ(run_cholesky(packed(), a).x.data, factor.data) << n << ' ' << root;
    }
  }
}

REAM_SUITE(OtherTriangle, each_device());

// The lower triangles of one array and, a column further on, its upper triangles hold two batches.
// A call that wrote back what it had read of the other batch would undo the other call's work.
TEST_P(OtherTriangle, BelongsToAnotherCall) {
  for (const auto& [n, layout] : {std::pair{3, Layout::kColumnMajor},
                                  {7, Layout::kBatchFastest},
                                  {14, Layout::kRowMajor},
                                  {33, Layout::kStrided}}) {
    Values both({200'000 / n / n}, {n, n + 1});
    for (int64_t i = 0; i < both.members() * n; ++i) {
      both.at(i / n, i % n, i % n) = both.at(i / n, i % n, i % n + 1) = 0x1p256;
    }
    const Array a(place(), type(), both, layout);
    const auto take_eight_roots = [&a](ream_triangle uplo) {
      ream_view view = a.view();
      --view.extent[2];
      if (uplo == REAM_UPPER) view.data = static_cast<std::byte*>(view.data) + view.stride[2];
      const Queue queue = make_queue(device());
      const ream_options options = options_for(queue);
      for (int i = 0; i < 8; ++i) require_status(ream_cholesky(uplo, &view, nullptr, &options));
    };
    std::thread other(take_eight_roots, REAM_UPPER);
    take_eight_roots(REAM_LOWER);
    other.join();
    for (Value& entry : both.data) entry = entry == 0.0 ? 0 : 2;
    EXPECT_TRUE(same_bits(a.read(), both)) << n;
  }
}

REAM_SUITE(Diffusion, each_device());

// ani1_chol is Ginkgo's factor, in the lower triangle.
TEST_P(Diffusion, HasThePublishedFactor) {
  const std::filesystem::path folder = shared_data("sparse");
  if (!is_directory(folder)) GTEST_SKIP() << "REAM_SHARED_DIR names no folder with data/sparse";
  const Values a = read_matrix(folder / "ani1.mtx");
  EXPECT_TRUE(cholesky_is_right(packed(), a));
  const Values expected = triangle_of(read_matrix(folder / "ani1_chol.mtx"), REAM_LOWER);
  const Values found = triangle_of(run_cholesky(packed(), a).x, REAM_LOWER);
  for (size_t i = 0; i < found.data.size(); ++i) {
    ASSERT_NEAR(found.data[i].real(), expected.data[i].real(), 1e-12) << "element " << i;
  }
}

}  // namespace
}  // namespace ream::test
