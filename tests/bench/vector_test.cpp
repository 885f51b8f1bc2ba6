// The vector and sparse rows: their patterns, their floors, and checks that pass no wrong result.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "support/gpu.hpp"
#include "vectors/vector_timer.hpp"

namespace ream::bench {
namespace {

constexpr int kLength = 5;
constexpr int64_t kBytes = 1 << 16;

// Follows a script that is given Ream's call.
class Tampering final : public VectorContender {
 public:
  using Script = std::function<void(const VectorCall&, const Device::Action&)>;

  explicit Tampering(Script script) : script_(std::move(script)) {}

  std::string name() const override { return "tampering"; }
  bool supports(const VectorProblem& /*problem*/) const override { return true; }

  Device::Action prepare(const VectorCall& call) override {
    return [this, call, work = ream_->prepare(call)] { script_(call, work); };
  }

 private:
  std::unique_ptr<VectorContender> ream_ = ream_vectors({});
  Script script_;
};

std::vector<VectorRequest> every_case(Type type) {
  std::vector<VectorRequest> requests;
  for (size_t op = 0; op < kVectorOpNames.size(); ++op) {
    for (size_t layout = 0; layout < kVectorCaseNames.size(); ++layout) {
      const VectorRequest request{VectorOp(op), VectorCase(layout), type, kLength, kBytes};
      if (has_case(request.op, request.layout)) requests.push_back(request);
    }
  }
  return requests;
}

// By both methods, Ream must pass and a peer that follows the script must not.
void expect_rejected(const VectorRequest& request, const Tampering::Script& script) {
  SCOPED_TRACE(name(request.op) + " " + name(request.layout));
  const std::unique_ptr<Device> device = open_cpu();
  const VectorJob job(request, *device);
  VectorArrays arrays(*device);
  arrays.provide(request.type, job.array_bytes());
  const std::unique_ptr<VectorContender> ream = ream_vectors({});
  VectorPeers peers;
  peers.push_back(std::make_unique<Tampering>(script));
  const VectorTimer timer{*device, arrays, 1, *ream, peers};
  for (const Row& row : {timer.against_copy(job, 1), timer.in_turns(job)}) {
    EXPECT_EQ(row.error, "");
    EXPECT_TRUE(row.peers.empty());
    EXPECT_TRUE(row.peer_errors.at("tampering").starts_with("element "));
  }
}

template <typename Real>
Tampering::Script adding_to_last(Real error) {
  return [error](const VectorCall& call, const Device::Action& work) {
    work();
    *(reinterpret_cast<Real*>(call.result + call.problem.result_bytes()) - 1) += error;
  };
}

TEST(BenchVectors, ChecksRejectASlightlyWrongLastElement) {
  for (const auto& request : every_case(Type::kS)) expect_rejected(request, adding_to_last(1e-2F));
  for (const auto& request : every_case(Type::kZ)) expect_rejected(request, adding_to_last(1e-10));
}

TEST(BenchVectors, ChecksRejectNanAndAResultLeftFromAnotherCall) {
  for (const VectorRequest& request : every_case(Type::kD)) {
    expect_rejected(request, adding_to_last(std::nan("")));
    expect_rejected(request, [](const VectorCall& /*call*/, const Device::Action& /*work*/) {});
  }
}

TEST(BenchVectors, FloorIsTheFewestBytes) {
  using enum VectorOp;
  using enum VectorCase;
  const auto floor = [](const VectorProblem& problem) { return problem.floor_bytes(); };
  EXPECT_EQ(floor({kScal, kPerMember, Type::kS, 3, 10}), 10 * (2 * 12 + 4));
  EXPECT_EQ(floor({kAxpy, kLong, Type::kD, 100, 1}), 3 * 800 + 8);
  EXPECT_EQ(floor({kEval, kLong, Type::kD, 100, 1}), 3 * 800);
  EXPECT_EQ(floor({kDot, kPacked, Type::kZ, 3, 10}), 10 * (2 * 48 + 16));
  EXPECT_EQ(floor({kNrm2, kPacked, Type::kZ, 3, 10}), 10 * (48 + 8));
  EXPECT_EQ(floor({kSpmv, kStencil7Int64, Type::kS, 8, 1, 32}), 9 * 8 + 32 * (8 + 4) + 2 * 32);
  EXPECT_EQ(floor({kSpmv, kSharedPattern, Type::kD, 8, 5, 32}), 41 * 4 + 5 * (32 * 8 + 2 * 64));
}

std::vector<int32_t> row_of(const Pattern& pattern, int64_t row) {
  return {pattern.columns.begin() + pattern.row_start[row],
          pattern.columns.begin() + pattern.row_start[row + 1]};
}

TEST(BenchPatterns, StencilsJoinNeighboursOnACube) {
  const Pattern faces = stencil(Neighbours::kFaces, 33);
  EXPECT_EQ(faces.rows(), 27);
  EXPECT_EQ(row_of(faces, 0), (std::vector{0, 1, 3, 9}));
  EXPECT_EQ(row_of(faces, 13), (std::vector{4, 10, 12, 13, 14, 16, 22}));
  const Pattern all = stencil(Neighbours::kAll, 343);
  EXPECT_EQ(all.entries(), 343);
  EXPECT_EQ(row_of(all, 26), (std::vector{13, 14, 16, 17, 22, 23, 25, 26}));
  EXPECT_EQ(row_of(all, 13).size(), 27U);
}

TEST(BenchPatterns, PowerLawHasAHeavyTailAndAscendingColumns) {
  constexpr int64_t kEntries = 300'000;
  for (const Spread spread : {Spread::kUniform, Spread::kNearDiagonal}) {
    const Pattern pattern = power_law(spread, kEntries);
    EXPECT_GE(pattern.entries(), kEntries);
    size_t longest = 0;
    int64_t far_rows = 0;
    for (int64_t row = 0; row < pattern.rows(); ++row) {
      const std::vector<int32_t> columns = row_of(pattern, row);
      ASSERT_EQ(std::ranges::adjacent_find(columns, std::greater_equal()), columns.end());
      ASSERT_TRUE(columns.front() >= 0 && columns.back() < pattern.rows());
      longest = std::max(longest, columns.size());
      far_rows += std::max(row - columns.front(), columns.back() - row) > 1024 ? 1 : 0;
    }
    EXPECT_GT(longest, 15'000U);
    EXPECT_EQ(far_rows > pattern.rows() / 100, spread == Spread::kUniform);
  }
}

TEST(BenchGpu, VectorsAndSparseProductsPassTheChecksWithTheirPeers) {
  if (!test::require_gpu()) return;
  const std::unique_ptr<Device> device = open_gpu();
  VectorPeers peers;
  try {
    add_cublas_vectors(*device, peers);
    add_cusparse(*device, peers);
  } catch (const std::runtime_error& error) {
    GTEST_SKIP() << "no cuBLAS or no cuSPARSE: " << error.what();
  }
  const auto ream = ream_vectors({device->ream_number(), device->stream()});
  VectorArrays arrays(*device);
  for (const auto& [op, layout, peer] :
       {std::tuple{VectorOp::kNrm2, VectorCase::kLong, "cublas"},
        {VectorOp::kSpmv, VectorCase::kStencil7, "cusparse_alg2"}}) {
    const VectorJob job({op, layout, Type::kZ, 0, kBytes}, *device);
    arrays.provide(Type::kZ, job.array_bytes());
    const Row row = VectorTimer{*device, arrays, 1, *ream, peers}.against_copy(job, 1);
    EXPECT_EQ(row.error, "");
    EXPECT_TRUE(row.peers.contains(peer)) << peer;
  }
}

}  // namespace
}  // namespace ream::bench
