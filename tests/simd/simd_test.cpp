// The vector kernels of the instruction set that REAM_CPU names give the bits of the plain loops.
#include "forced_set.hpp"
#include "support/family.hpp"
#include "support/special_matrices.hpp"

namespace ream::test {
namespace {

constexpr int64_t kMostLanes = 16;

// A single matrix with no two elements side by side is left to the plain loops by every set.
template <class Run>
Values one_at_a_time(ream_type type, int64_t members, const Run& run) {
  std::vector<Values> results;
  results.reserve(members);
  for (int64_t i = 0; i < members; ++i) {
    results.push_back(run(Arrangement{.type = type}.with(Layout::kStrided), [i](const Values& all) {
      return member_of(all, all.members() == 1 ? 0 : i);
    }));
  }
  return stack(results);
}

class Kernels : public OnForcedSet {
 protected:
  static void expect_product(const Product& product, const std::vector<Layout>& layouts) {
    const Values want =
        one_at_a_time(type(), product.c.members(), [&](const Arrangement& how, const auto& pick) {
          return run_gemm(how, {pick(product.a), pick(product.b), pick(product.c), product.alpha,
                                product.beta, product.transa, product.transb});
        });
    for (const Layout layout : layouts) {
      EXPECT_TRUE(same_bits(run_gemm(packed().with(layout), product), want))
          << to_string(product.a.core) << " by " << to_string(product.b.core) << ", "
          << name_of(layout);
    }
  }

  static Factors expect_factors(const Values& a, const std::vector<Layout>& layouts,
                                bool pivot = true) {
    std::vector<Values> pivots;
    std::vector<Values> info;
    Factors want;
    want.lu = one_at_a_time(type(), a.members(), [&](const Arrangement& how, const auto& pick) {
      const Factors one = run_lu(how, pick(a), pivot);
      pivots.push_back(one.pivots);
      info.push_back(one.info);
      return one.lu;
    });
    want.pivots = stack(pivots);
    want.info = stack(info);
    for (const Layout layout : layouts) {
      EXPECT_TRUE(same_bits(run_lu(packed().with(layout), a, pivot), want))
          << to_string(a.core) << ", " << name_of(layout);
    }
    return want;
  }

  static void expect_solutions(const System& system, const std::vector<Layout>& layouts) {
    const Factors factors = expect_factors(system.a, layouts);
    const int64_t members = system.b.members();
    std::vector<Values> info;
    const Values fused =
        one_at_a_time(type(), members, [&](const Arrangement& how, const auto& pick) {
          const Solution one = run_solve(how, {pick(system.a), pick(system.b), system.trans});
          info.push_back(one.info);
          return one.x;
        });
    const Values split =
        one_at_a_time(type(), members, [&](const Arrangement& how, const auto& pick) {
          const Factors one{pick(factors.lu), pick(factors.pivots), pick(factors.info)};
          return run_lu_solve(how, one, pick(system.b), system.trans).x;
        });
    for (const Layout layout : layouts) {
      SCOPED_TRACE(to_string(system.b.core) + name_of(layout));
      const Arrangement how = packed().with(layout);
      const Solution solution = run_solve(how, system);
      EXPECT_TRUE(same_bits(solution.x, fused));
      EXPECT_TRUE(same_bits(solution.info, stack(info)));
      EXPECT_TRUE(same_bits(run_lu_solve(how, factors, system.b, system.trans).x, split));
    }
  }

  static void expect_every_solver(const System& system, const std::vector<Layout>& layouts) {
    std::vector<Outputs> each;
    each.reserve(system.a.members());
    for (int64_t i = 0; i < system.a.members(); ++i) {
      each.push_back(solver_outputs(packed().with(Layout::kStrided),
                                    {member_of(system.a, i), member_of(system.b, i)}));
    }
    for (const Layout layout : layouts) {
      const Outputs all = solver_outputs(packed().with(layout), system);
      for (size_t i = 0; i < all.size(); ++i) {
        std::vector<Values> want;
        want.reserve(each.size());
        for (const Outputs& one : each) want.push_back(one[i].second);
        EXPECT_TRUE(same_bits(all[i].second, stack(want)))
            << all[i].first << to_string(system.b.core) << name_of(layout);
      }
    }
  }

  static std::vector<Layout> all_layouts() {
    std::vector<Layout> layouts;
    layouts.reserve(kLayoutCount);
    for (int i = 0; i < kLayoutCount; ++i) layouts.push_back(Layout{i});
    return layouts;
  }

  const std::vector<Layout> usual_{Layout::kColumnMajor, Layout::kRowMajor, Layout::kBatchFastest};
};

INSTANTIATE_TEST_SUITE_P(, Kernels, testing::ValuesIn(on_the_host()),
                         testing::PrintToStringParamName());

TEST_P(Kernels, EverySize) {
  for (int64_t n = 1; n <= kLargestOwnSize; ++n) {
    const Shape batch{kMostLanes + 1 + n % 3};
    Product product = random_product(batch, n, n, n);
    expect_product(product, usual_);
    product.alpha = 1;
    product.beta = 0;
    expect_product(product, usual_);
    expect_solutions({uniform(batch, {n, n}), uniform(batch, {n})}, usual_);
  }
}

TEST_P(Kernels, InversesDeterminantsAndTriangles) {
  for (int64_t n = 1; n <= kLargestOwnSize; n += n < 18 ? 1 : 7) {
    const Shape batch{kMostLanes + 1 + n % 3};
    const Shape rhs = n % 3 == 0 ? Shape{n, 2} : Shape{n};
    expect_every_solver({positive_definite(random_, type(), batch, n, 0.25), uniform(batch, rhs)},
                        usual_);
    expect_every_solver({special(batch, {n, n}), special(batch, rhs)}, {Layout::kColumnMajor});
  }
}

TEST_P(Kernels, Rectangles) {
  const auto size = [&] { return 1 + random_.below(random_.below(2) == 0 ? 9 : kLargestOwnSize); };
  for (int trial = 0; trial < 150; ++trial) {
    const Shape sizes{size(), size(), size()};
    expect_product(random_product({3}, sizes[0], sizes[1], sizes[2]), usual_);
    expect_factors(uniform({3}, {sizes[0], sizes[1]}), usual_);
  }
}

// Here the plain loops give way to the BLAS, whose bits differ.
TEST_P(Kernels, RectanglesUpTo64AndOneLongExtent) {
  for (int trial = 0; trial < 40; ++trial) {
    Shape sizes{1 + random_.below(64), 1 + random_.below(64), 1 + random_.below(64)};
    sizes[trial % 2] = trial < 8 ? 62 + trial / 2 : sizes[trial % 2] * (1 + trial % 3 * 2);
    const Layout layout = trial % 4 < 2 ? Layout::kPaddedColumns : Layout::kRowMajor;
    EXPECT_TRUE(
        gemm_is_right(packed().with(layout), random_product({2}, sizes[0], sizes[1], sizes[2])));
  }
}

TEST_P(Kernels, EveryRemainderAndSeveralBlocks) {
  for (const int64_t n : {2, 5, 11}) {
    Shape counts{600 / n + 1};
    for (int64_t count = 1; count <= 2 * kMostLanes + 1; ++count) counts.push_back(count);
    for (const int64_t count : counts) {
      expect_product(random_product({count}, n, n, n), usual_);
      expect_solutions({uniform({count}, {n, n}), uniform({count}, {n})}, usual_);
    }
  }
}

TEST_P(Kernels, EveryLayoutAndTranspose) {
  for (const int64_t n : {3, 4, 10}) {
    for (const ream_transpose trans : {REAM_NO_TRANS, REAM_TRANS, REAM_CONJ_TRANS}) {
      const Shape batch{kMostLanes + 3};
      expect_product(random_product(batch, n, n + 1, n + 2, trans), all_layouts());
      expect_product(random_product(batch, n, n, n, REAM_NO_TRANS, trans), all_layouts());
      expect_solutions({uniform(batch, {n, n}), uniform(batch, {n}), trans}, all_layouts());
      expect_solutions({uniform(batch, {n, n}), uniform(batch, {n, 3}), trans}, all_layouts());
    }
  }
}

TEST_P(Kernels, SharedOperands) {
  for (const int64_t n : {2, 7, 13}) {
    const Shape batch{1000 / n};
    expect_product({uniform(batch, {n, n}), uniform({1}, {n, n}), uniform(batch, {n, n})}, usual_);
    expect_product({uniform({1}, {n, n}), uniform(batch, {n, n}), uniform(batch, {n, n})}, usual_);
    expect_solutions({uniform({1}, {n, n}), uniform(batch, {n})}, usual_);
  }
}

TEST_P(Kernels, AMatrixSharedAlongAShortAxis) {
  for (const int64_t length : {2, 3, 19}) {
    const System system{uniform({7, 1}, {4, 4}), uniform({7, length}, {4})};
    const Values all = broadcast(system.a, system.b.batch);
    EXPECT_TRUE(same_bits(run_solve(packed(), system).x, run_solve(packed(), {all, system.b}).x));
    EXPECT_TRUE(solve_is_right(packed(), system));
    EXPECT_TRUE(lu_solve_is_right(packed(), system));
  }
}

// Each column is a member here, whose one right-hand side the plain loops take.
Values one_column_each(const Values& b) {
  Values columns({b.members() * b.columns()}, {b.rows()});
  for (int64_t i = 0; i < columns.members(); ++i) {
    for (int64_t row = 0; row < b.rows(); ++row)
      columns.at(i, row) = b.at(i / b.columns(), row, i % b.columns());
  }
  return columns;
}

using Solver = Solution (*)(const Arrangement&, const Values& a, const Values& b);

// Those that start from factors take a's entries for them.
constexpr std::pair<const char*, Solver> kSolvers[]{
    {"solve", [](auto& how, auto& a, auto& b) { return run_solve(how, {a, b}); }},
    {"definite", [](auto& how, auto& a, auto& b) { return run_solve(how, {a, b}, REAM_UPPER); }},
    {"lu_solve",
     [](auto& how, auto& a, auto& b) {
       return run_lu_solve(how, run_lu(baseline(how), a), b, REAM_CONJ_TRANS);
     }},
    {"cholesky_solve",
     [](auto& how, auto& a, auto& b) { return run_cholesky_solve(how, a, b, REAM_UPPER); }},
    {"trsm", [](auto& how, auto& a, auto& b) {
       return run_trsm(how, {.a = a, .b = b, .uplo = REAM_UPPER, .alpha = 3});
     }}};

class Sides : public Kernels {
 protected:
  // Every solver must give each column and each member's info what it gives for that column alone.
  static void expect_columns(const System& system, const std::vector<Layout>& layouts) {
    const Values all = broadcast(system.a, system.b.batch);
    const Values columns = one_column_each(system.b);
    const int64_t width = system.b.columns();
    for (const auto& [name, solve] : kSolvers) {
      std::vector<Values> x;
      std::vector<Value> info;
      for (int64_t i = 0; i < columns.members(); ++i) {
        const Solution one = solve(packed().with(Layout::kStrided).into_x(),
                                   member_of(all, i / width), member_of(columns, i));
        x.push_back(one.x);
        if (i % width == 0) info.push_back(one.info.at(0));
      }
      for (const Layout layout : layouts) {
        SCOPED_TRACE(name + describe("a", system.a) + describe("b", system.b) + name_of(layout));
        const Solution found = solve(packed().with(layout).into_x(), system.a, system.b);
        EXPECT_TRUE(same_bits(one_column_each(found.x), stack(x)));
        EXPECT_EQ(found.info.data, info);
      }
    }
  }

  // The last matrix fails in every solver.
  Values matrices(const Shape& batch, int64_t n) {
    Values a = positive_definite(random_, type(), batch, n);
    if (a.members() > 1) std::fill_n(&a.at(a.members() - 1), n * n, 0);
    return a;
  }
};

INSTANTIATE_TEST_SUITE_P(, Sides, testing::ValuesIn(on_the_host()),
                         testing::PrintToStringParamName());

TEST_P(Sides, OneColumnWithAFailureInAWholeGroup) {
  for (int64_t n = 2; n <= 9; ++n) {
    const Shape batch{4 * kMostLanes};
    expect_columns({matrices(batch, n), uniform(batch, {n})}, usual_);
  }
}

TEST_P(Sides, AnyNumberOfColumns) {
  for (const Shape& s : {Shape{1, 5}, {2, 19}, {3, 8}, {4, 2}, {5, 3}, {6, 4}, {9, 7}, {18, 11}}) {
    expect_columns({matrices({kMostLanes + 2}, s[0]), uniform({kMostLanes + 2}, s)}, usual_);
  }
  for (const Shape& s : {Shape{1, 4}, {3, 300}, {10, 37}, {32, 70}}) {
    expect_columns({matrices({2}, s[0]), uniform({2}, s)}, usual_);
    expect_columns({special({1}, {s[0], s[0]}), special({1}, s)}, {Layout::kColumnMajor});
  }
}

TEST_P(Sides, AMatrixSharedAlongAnyAxes) {
  for (const Shape& core : {Shape{3}, {7, 2}}) {
    for (const Shape& batch :
         {Shape{1, 1, 1}, {4, 1, 1}, {1, 3, 1}, {1, 1, 5}, {4, 1, 5}, {4, 3, 1}}) {
      expect_columns({matrices(batch, core[0]), uniform({4, 3, 5}, core)}, usual_);
    }
  }
}

TEST_P(Sides, AFailedSharedMatrixIsNamedByItsFirstMemberAndKeepsEveryB) {
  const System system{matrices({4, 1, 5}, 3), uniform({4, 3, 5}, {3})};
  const Solution found =
      run_solve(packed().with(Info::kAbsent).expecting(REAM_ERROR_SINGULAR), system);
  EXPECT_TRUE(message_has("matrix (3,0,4) "));
  for (const int64_t member : {49, 54, 59})
    EXPECT_TRUE(same_bits(member_of(found.x, member), member_of(system.b, member)));
}

TEST_P(Sides, AMaskNeedNotBeSharedWithTheMatrix) {
  const System system{uniform({4, 1}, {5, 5}), uniform({4, 9}, {5})};
  const Values solved = run_solve(packed(), system).x;
  for (const Shape& shape : {Shape{4, 1}, {4, 9}}) {
    Values mask(shape, {}, 1);
    mask.at(2) = 0;
    const Solution found = run_solve(packed().masked(mask), system);
    for (int64_t i = 0; i < solved.members(); ++i) {
      const bool is_active = i / (9 / shape[1]) != 2;
      EXPECT_TRUE(same_bits(member_of(found.x, i), member_of(is_active ? solved : system.b, i)));
      EXPECT_EQ(found.info.at(i), Value(is_active ? 0 : kUnset));
    }
  }
}

TEST_P(Sides, PivotsMayNameEarlierRows) {
  const Factors factors{uniform({kMostLanes}, {4, 4}), Values({kMostLanes}, {4}, 1), {}};
  const Values b = uniform({kMostLanes}, {4, 3});
  const Values want =
      one_at_a_time(type(), kMostLanes, [&](const Arrangement& how, const auto& pick) {
        return run_lu_solve(how, {pick(factors.lu), pick(factors.pivots), {}}, pick(b)).x;
      });
  EXPECT_TRUE(same_bits(run_lu_solve(packed(), factors, b).x, want));
}

// Beyond the factors, the plain loops give way to LAPACK here, whose bits differ.
TEST_P(Kernels, AboveSize32) {
  for (const int64_t n : {33, 50}) {
    const Shape batch{kMostLanes / 2 + 1};
    expect_factors(special(batch, {n, n}), {Layout::kColumnMajor});
    expect_factors(uniform(batch, {n, 83 - n}), usual_);
    const Values definite = positive_definite(random_, type(), batch, n);
    for (const Layout layout : usual_) {
      const Arrangement how = packed().with(layout);
      EXPECT_TRUE(all_are_right(how, n, batch));
      EXPECT_TRUE(inv_is_right(how, uniform(batch, {n, n})));
      EXPECT_TRUE(cholesky_is_right(how, definite));
      EXPECT_TRUE(cholesky_solve_is_right(how, {definite, uniform(batch, {n, 3})}));
      EXPECT_TRUE(solve_is_right(how, {uniform({1}, {n, n}), uniform({2 * n + 1}, {n, 2})}));
    }
  }
}

// One troubled matrix at a time, so that the lanes beside it must come through the careful path
// too.
TEST_P(Kernels, SpecialValuesInEveryLane) {
  for (const int64_t n : {1, 2, 4, 7, 10}) {
    for (int64_t lane = 0; lane < 8 * kMostLanes; ++lane) {
      Values a = uniform({kMostLanes}, {n, n});
      std::ranges::copy(special({1}, {n, n}).data, &a.at(lane % kMostLanes));
      expect_solutions({a, uniform(a.batch, {n})}, {Layout::kColumnMajor});
    }
  }
}

TEST_P(Kernels, SpecialValuesEverywhere) {
  for (const int64_t n : {2, 3, 4, 5, 6, 7, 8, 13, 16, 20}) {
    const Shape batch{3 * kMostLanes};
    const auto matrices = [&] { return special(batch, {n, n}); };
    expect_product({matrices(), matrices(), matrices()}, usual_);
    expect_product({matrices(), matrices(), matrices(), 2, -1}, usual_);
    expect_solutions({matrices(), special(batch, {n})}, usual_);
    expect_solutions({matrices(), special(batch, {n, 2}), REAM_CONJ_TRANS}, usual_);
    expect_factors(special(batch, {n + 3, n}), usual_);
    expect_factors(special(batch, {n, n + 3}), usual_);
  }
}

TEST_P(Kernels, OneOrTwoMatrices) {
  for (int64_t n = 1; n <= 5; ++n) {
    for (int trial = 0; trial < 40; ++trial) {
      const Shape batch{1 + trial % 2};
      const Values a = trial < 4 ? uniform(batch, {n, n}) : special(batch, {n, n});
      expect_solutions({a, uniform(batch, {n})}, usual_);
    }
  }
}

// Entries of -1, 0 and 1 give zero pivots with nonzeros under them, and entries equal to a pivot.
TEST_P(Kernels, WithoutPivoting) {
  for (int64_t n = 1; n <= kLargestOwnSize; ++n) {
    for (const Shape& shape : {Shape{n, n}, Shape{n, 1 + random_.below(kLargestOwnSize)}}) {
      for (const int64_t members : {int64_t{2}, kMostLanes + 3}) {
        Values whole = uniform({members}, shape);
        for (auto& entry : whole.data) entry = std::round(entry.real());
        for (const Values& a : {uniform({members}, shape), special({members}, shape), whole}) {
          expect_factors(a, usual_, false);
        }
      }
    }
  }
}

TEST_P(Kernels, WithoutPivotingTheBlasKeepsTheFirstZeroPivot) {
  constexpr int64_t kSize = 100;
  for (const int64_t zero : {0, 49, 50, 98}) {
    Values a = uniform({1}, {kSize, kSize});
    for (int64_t i = 0; i < kSize; ++i) {
      for (const int64_t col : {zero, kSize - 1}) a.at(0, i, col) = 0;
    }
    a.at(0, kSize - 1, zero) = 3;
    const Factors factors = run_lu(packed(), a, false);
    EXPECT_EQ(factors.info.at(0).real(), zero + 1);
    EXPECT_EQ(factors.lu.at(0, kSize - 1, zero).real(), 3);
  }
}

TEST_P(Kernels, PackedSystemsIntoXAndFromOne) {
  for (int64_t n = 2; n <= 9; ++n) {
    const System system{uniform({2 * kMostLanes + 1}, {n, n}), uniform({2 * kMostLanes + 1}, {n})};
    const Arrangement strided = packed().with(Layout::kStrided);
    EXPECT_TRUE(same_bits(run_solve(packed().into_x(), system).x, run_solve(strided, system).x));
    EXPECT_TRUE(same_bits(run_lu(packed().as_fortran(), system.a), run_lu(strided, system.a)));
  }
}

TEST_P(Kernels, TheFirstSingularMatrixOfALongBatchIsNamed) {
  constexpr int64_t kMembers = 2500 + 3;
  for (const int64_t singular : {int64_t{5}, int64_t{1500}, kMembers - 2}) {
    Values a = uniform({kMembers}, {3, 3});
    for (const int64_t member : {singular, kMembers - 1}) std::fill_n(&a.at(member), 9, 0);
    const Arrangement how = packed().with(Info::kAbsent).expecting(REAM_ERROR_SINGULAR);
    const std::string name = "matrix " + std::to_string(singular) + " ";
    run_lu(how, a);
    EXPECT_TRUE(message_has(name));
    run_solve(how, {a, uniform(a.batch, {3})});
    EXPECT_TRUE(message_has(name));
  }
}

TEST_P(Kernels, ABadPivotInEveryLaneSparesTheOthers) {
  const System system{uniform({kMostLanes + 2}, {5, 5}), uniform({kMostLanes + 2}, {5})};
  const Factors good = run_lu(packed(), system.a);
  const Values solved = run_lu_solve(packed(), good, system.b).x;
  for (int64_t lane = 0; lane < system.a.members(); ++lane) {
    Factors factors = good;
    factors.pivots.at(lane, 2) = 5;
    Values want = solved;
    std::ranges::copy(member_of(system.b, lane).data, &want.at(lane));
    EXPECT_TRUE(
        same_bits(run_lu_solve(packed().expecting(REAM_ERROR_PIVOT), factors, system.b).x, want));
    EXPECT_TRUE(message_has("matrix " + std::to_string(lane)));
  }
}

TEST_P(Kernels, AnyNumberOfThreads) {
  const Shape batch{403};
  const Product product = random_product(batch, 17, 17, 17);
  const System system{product.a, uniform(batch, {17})};
  with_each_thread_count([&] {
    expect_product(product, {Layout::kColumnMajor});
    expect_solutions(system, {Layout::kColumnMajor});
    EXPECT_TRUE(solve_is_right(packed(), {uniform({1}, {17, 17}), uniform({3000}, {17})}));
  });
}

}  // namespace
}  // namespace ream::test
