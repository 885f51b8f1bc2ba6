// Puts faulty contenders through a sweep, to show that the checks let no wrong result be timed.
#include "sweep.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <set>
#include <stdexcept>

#include "cpu_sweep.hpp"
#include "peers.hpp"
#include "ream_contender.hpp"
#include "support/gpu.hpp"

namespace ream::bench {
namespace {

constexpr int kSize = 5;
constexpr int64_t kBatch = 37;
constexpr std::array kOps{Op::kGemm, Op::kLu,       Op::kLuSolve, Op::kSolve,
                          Op::kInv,  Op::kCholesky, Op::kGemv,    Op::kTrsm};

class Scripted final : public Contender {
 public:
  using Script = std::function<void(const Call&)>;

  Scripted(std::string name, Script script) : name_(std::move(name)), script_(std::move(script)) {}

  std::string name() const override { return name_; }
  bool supports(const Problem& /*problem*/) const override { return true; }
  void start(const Call& call) override { script_(call); }

 private:
  std::string name_;
  Script script_;
};

void right(const Call& call) {
  ReamContender().start(call);
}

Row measure(const Problem& problem, const Scripted::Script& script, const Peers& peers = {}) {
  const std::unique_ptr<Device> device = open_cpu();
  Workspace workspace(*device, {problem}, 0);
  workspace.randomise(problem.type);
  Scripted contender("ream", script);
  return Sweep(*device, workspace, 1).measure(problem, contender, peers);
}

// The last element of the last member, in every layout.
template <typename Real>
Real& last_output(const Call& call) {
  const Problem& problem = call.problem;
  std::byte* end = problem.op == Op::kGemm || problem.op == Op::kLu || problem.op == Op::kCholesky
                       ? call.operands.matrices + problem.batch * problem.matrix_bytes()
                       : call.operands.vectors + problem.batch * problem.vector_bytes();
  if (problem.op == Op::kInv) end = call.operands.inverses + problem.batch * problem.matrix_bytes();
  return *(reinterpret_cast<Real*>(end) - 1);
}

// The error of a row whose operation gives the right result, which `damage` then changes.
std::string error_after(const Problem& problem, const Scripted::Script& damage) {
  const auto script = [&](const Call& call) {
    right(call);
    if (call.problem.op == problem.op) damage(call);
  };
  return measure(problem, script).error;
}

TEST(BenchChecks, RejectASlightlyWrongLastElement) {
  for (const Op op : kOps) {
    for (const Case layout : {Case::kPacked, Case::kBatchFirst}) {
      SCOPED_TRACE(name(op) + " " + name(layout));
      const Problem single{op, layout, Type::kS, kSize, kBatch};
      const Problem complex{op, layout, Type::kZ, kSize, kBatch};
      EXPECT_EQ(measure(single, right).error, "");
      EXPECT_EQ(measure(complex, right).error, "");
      EXPECT_TRUE(error_after(single, [](const Call& call) {
                    last_output<float>(call) += 1e-2F;
                  }).starts_with("member 36: |"));
      EXPECT_TRUE(error_after(complex, [](const Call& call) {
                    last_output<double>(call) += 1e-11;
                  }).starts_with(op == Op::kCholesky ? "member 36: L's diagonal" : "member 36: |"));
    }
  }
}

TEST(BenchChecks, RejectNanAndInfinity) {
  for (const Op op : kOps) {
    for (const double value : {std::nan(""), HUGE_VAL}) {
      const auto damage = [value](const Call& call) { last_output<double>(call) = value; };
      EXPECT_NE(error_after({op, Case::kPacked, Type::kD, kSize, kBatch}, damage), "") << name(op);
    }
  }
}

TEST(BenchChecks, RejectAResultLeftFromAnEarlierCall) {
  for (const Op op : kOps) {
    bool done = false;
    const auto only_once = [&](const Call& call) {
      if (!done) right(call);
      done = done || call.problem.op == op;
    };
    EXPECT_NE(measure({op, Case::kPacked, Type::kD, kSize, kBatch}, only_once).error, "");
  }
}

TEST(BenchChecks, RejectBadPivotsAndInfo) {
  const Problem lu{Op::kLu, Case::kPacked, Type::kD, kSize, kBatch};
  for (const int32_t pivot : {0, kSize + 1}) {
    const auto damage = [pivot](const Call& call) {
      *reinterpret_cast<int32_t*>(call.pivots()) = pivot;
    };
    EXPECT_EQ(error_after(lu, damage), "member 0: pivot 1 is " + std::to_string(pivot));
  }
  const auto singular = [](const Call& call) { *reinterpret_cast<int32_t*>(call.info()) = 2; };
  EXPECT_EQ(error_after(lu, singular), "member 0: info is 2");
  EXPECT_EQ(error_after(lu.with(Op::kSolve), singular), "member 0: info is 2");
}

TEST(BenchChecks, RejectExactFactorsWithoutPivoting) {
  const Problem problem{Op::kLu, Case::kPacked, Type::kD, 2, 1};
  const Values a{1, 2, 3, 8};
  EXPECT_NO_THROW(check_lu(problem, a, {2, 0.5, 8, -1}, {2, 2}));
  EXPECT_THROW(check_lu(problem, a, {1, 2, 3, 2}, {1, 2}), std::runtime_error);
}

TEST(BenchPeers, AWrongOrFailingPeerIsReportedAndLeftOut) {
  Peers peers;
  peers.push_back(std::make_unique<Scripted>("idle", [](const Call& /*call*/) {}));
  peers.push_back(std::make_unique<Scripted>(
      "failing", [](const Call& /*call*/) { throw std::runtime_error("no memory"); }));
  peers.push_back(std::make_unique<Scripted>("right", right));
  const Row row = measure({Op::kGemm, Case::kShared, Type::kC, kSize, kBatch}, right, peers);
  EXPECT_EQ(row.error, "");
  EXPECT_EQ(row.peers.size(), 1U);
  EXPECT_TRUE(row.peers.contains("right"));
  EXPECT_TRUE(row.peer_errors.at("idle").starts_with("member 0: |C - AB|"));
  EXPECT_EQ(row.peer_errors.at("failing"), "no memory");
}

TEST(BenchPeers, APeerWithABatchLimitGetsPieces) {
  constexpr int64_t kLimit = 65535;
  Peers peers;
  peers.push_back(std::make_unique<Scripted>("limited", [](const Call& call) {
    if (call.count > kLimit) throw std::runtime_error("batch too long");
    right(call);
  }));
  const Row row = measure({Op::kLuSolve, Case::kPacked, Type::kD, 2, kLimit + 9}, right, peers);
  EXPECT_TRUE(row.peers.contains("limited"));
}

TEST(BenchFloor, IsTheFewestBytes) {
  const Problem gemm{Op::kGemm, Case::kPacked, Type::kD, 4, 10};
  EXPECT_EQ(gemm.floor_bytes(), 10 * 3 * 128);
  EXPECT_EQ((Problem{Op::kGemm, Case::kShared, Type::kD, 4, 10}.floor_bytes()), 10 * 2 * 128 + 128);
  EXPECT_EQ(gemm.with(Op::kLu).floor_bytes(), 10 * (2 * 128 + 16 + 4));
  EXPECT_EQ(gemm.with(Op::kLuSolve).floor_bytes(), 10 * (128 + 16 + 2 * 32));
  EXPECT_EQ(gemm.with(Op::kSolve).floor_bytes(), 10 * (128 + 2 * 32 + 4));
  EXPECT_EQ(gemm.with(Op::kInv).floor_bytes(), 10 * (2 * 128 + 4));
  EXPECT_EQ(gemm.with(Op::kCholesky).floor_bytes(), 10 * (2 * 80 + 4));
  EXPECT_EQ(gemm.with(Op::kGemv).floor_bytes(), 10 * (128 + 2 * 32));
  EXPECT_EQ(gemm.with(Op::kTrsm).floor_bytes(), 10 * (80 + 2 * 32));
}

Row measure_cpu(const Problem& problem, const Scripted::Script& script, const Peers& peers = {}) {
  const std::unique_ptr<Device> device = open_cpu();
  Workspace workspace(*device, {problem}, kMegabyte);
  Scripted contender("ream", script);
  return measure_on_cpu(problem, workspace, 2, contender, peers);
}

TEST(BenchCpu, APeerGetsNoCreditForTheResultOfAnother) {
  Peers peers;
  peers.push_back(std::make_unique<Scripted>("idle", [](const Call& /*call*/) {}));
  for (const Op op : kOps) {
    for (const Case layout : {Case::kPacked, Case::kCached}) {
      const Row row = measure_cpu({op, layout, Type::kD, kSize, kBatch}, right, peers);
      EXPECT_EQ(row.error, "");
      EXPECT_TRUE(row.peer_errors.contains("idle")) << name(op) << " " << name(layout);
    }
  }
}

TEST(BenchCpu, EachCachedPassHasOtherMatrices) {
  std::vector<double> corners;
  measure_cpu({Op::kLu, Case::kCached, Type::kD, kSize, kBatch}, [&](const Call& call) {
    corners.push_back(*reinterpret_cast<const double*>(call.matrices()));
    right(call);
  });
  ASSERT_GE(corners.size(), 5U);
  // The last five are of one repeat. Between repeats, the floor draws for as long as its time
  // lasts.
  EXPECT_EQ(std::set(corners.end() - 5, corners.end()).size(), 5U);
}

TEST(BenchGpu, ReamAndCublasPassTheChecks) {
  if (!test::require_gpu()) return;
  const std::unique_ptr<Device> device = open_gpu();
  Peers peers;
  try {
    add_cublas(*device, std::make_shared<PointerTables>(*device), peers);
  } catch (const std::runtime_error& error) {
    GTEST_SKIP() << "no cuBLAS: " << error.what();
  }
  const Problem packed{Op::kGemm, Case::kPacked, Type::kZ, 3, 1001};
  Workspace workspace(*device, {packed}, 0);
  ReamContender ream(device->ream_number(), device->stream());
  Sweep sweep(*device, workspace, 1);
  for (const Op op : kOps) {
    const Row row = sweep.measure(packed.with(op), ream, peers);
    EXPECT_EQ(row.error, "");
    EXPECT_EQ(row.peers.contains("cublas"), op != Op::kCholesky) << name(op);
  }
  EXPECT_EQ(sweep.measure({Op::kLu, Case::kBatchFirst, Type::kZ, 3, 1001}, ream, peers).error, "");
}

}  // namespace
}  // namespace ream::bench
