// The parts of --suite apps that a GPU's peers rest on, and that its checks let no wrong result by.
#include <gtest/gtest.h>

#include <cstring>
#include <set>

#include "gpu_peers.hpp"
#include "ream_contender.hpp"
#include "suites/workloads.hpp"

namespace ream::bench {
namespace {

// Goes through pointer arrays, one member at a time, as a GPU's peers do.
Contender table_solver(Device& device, bool heeds_mask) {
  const Run run = [tables = std::make_shared<PointerTables>(device), heeds_mask](Call call) {
    using api::Solve;
    if (!heeds_mask) {
      call.active = nullptr;
      call.count = call.problem.batch;
    }
    auto* const* a = static_cast<std::byte**>(tables->get(call, Solve::kA));
    auto* const* b = static_cast<std::byte**>(tables->get(call, Solve::kB));
    for (int64_t i = 0; i < call.count; ++i) {
      Call one = call.part(0, 1);
      one.problem.variant = {};
      one.operands[Solve::kA].data = a[i];
      one.operands[Solve::kB].data = b[i];
      one.operands[Solve::kInfo].data = call.at(Solve::kInfo) + i * kIndexBytes;
      ream_contender().prepare(one)(one);
    }
  };
  return {heeds_mask ? "masked" : "unmasked", [run](const Call& /*call*/) { return Run(run); }};
}

std::vector<Problem> rows_of(const std::set<std::string>& names, double scale) {
  std::vector<Problem> rows = workloads(scale);
  std::erase_if(rows, [&](const Problem& row) { return !names.contains(row.workload); });
  return rows;
}

Problem product(Type type, int n, int batch, Variant variant) {
  return {&operation("gemm"), kPacked, type, n, batch, 0, variant, "test"};
}

class BenchApps : public testing::Test {
 protected:
  Row measure(const Problem& problem) {
    return DeviceTimer{*device_, workspace_, 1, 1}.measure(workspace_.place(problem),
                                                           ream_contender(), peers_);
  }

  // Multiplies each member that the pointer arrays name, and then lets `damage` at its c.
  void add_table_peer(const std::string& name, const std::function<void(std::byte*)>& damage) {
    using api::Gemm;
    const bench::Run run = [tables = std::make_shared<PointerTables>(*device_),
                            damage](const Call& call) {
      Problem lone = call.problem;
      lone.layout = kPacked;
      lone.batch = 1;
      for (int64_t i = 0; i < call.count; ++i) {
        Call one(lone);
        for (const int operand : {Gemm::kA, Gemm::kB, Gemm::kC}) {
          one.operands[operand].data = static_cast<std::byte**>(tables->get(call, operand))[i];
        }
        ream_contender().prepare(one)(one);
        damage(one.at(Gemm::kC));
      }
    };
    peers_.push_back({name, [run](const Call& call) { return call.steps ? nullptr : run; }});
    peers_.back().routine = "tables";
  }

  std::unique_ptr<Device> device_ = open_cpu();
  Workspace workspace_{*device_, kMegabyte};
  Peers peers_;
};

TEST_F(BenchApps, EveryFormOfAProductGivesItsResult) {
  add_table_peer("right", [](std::byte* /*c*/) {});
  add_table_peer("wrong", [](std::byte* c) { std::memset(c, 0, sizeof(double)); });
  for (const Problem& problem :
       rows_of({"neko", "seissol", "thornado", "cp2k", "abinit"}, 128e-6)) {
    const Row row = measure(problem);
    SCOPED_TRACE(row.layout + " " + row.shape);
    EXPECT_EQ(row.error, "");
    EXPECT_TRUE(row.peer_calls.at("right").starts_with("tables"));
    EXPECT_FALSE(row.peer_errors.contains("right"));
    EXPECT_NE(row.peer_errors.at("wrong").find("|C - AB|"), std::string::npos);
  }
}

TEST_F(BenchApps, OnlyASharedLeftOperandAllowsOneProduct) {
  const auto names = [&](char shared) {
    std::vector<std::string> list;
    const Call call = workspace_.place(product(Type::kD, 8, 4, {.shared = shared}));
    for (const Form& form : forms_for_peers(call, workspace_)) list.push_back(form.name);
    return list;
  };
  EXPECT_EQ(names('a'),
            (std::vector<std::string>{"", " as one product", " on blocks of 16 columns"}));
  EXPECT_EQ(names('b').size(), 1U);
}

TEST_F(BenchApps, PaddingIsOutsideTheFloorAndMustStayUntouched) {
  add_table_peer("spilling",
                 [](std::byte* c) { std::memset(c + 3 * sizeof(float), 0, sizeof(float)); });
  const Row row =
      measure(product(Type::kS, 2, 7, {.m = 3, .k = 5, .shared = 'a', .row_multiple = 4}));
  EXPECT_EQ(row.floor_ms, 4 * (15 + 7 * (10 + 6)));
  EXPECT_EQ(row.peer_errors.at("spilling"), "tables: member 0: c's padding was written");
}

TEST_F(BenchApps, APeerMustSolveTheActiveMembersAlone) {
  for (const bool heeds_mask : {true, false}) peers_.push_back(table_solver(*device_, heeds_mask));
  const Row row =
      measure({&operation("solve"), kPacked, Type::kD, 2, 40, 0, {.inactive = 25}, "test"});
  EXPECT_EQ(row.error, "");
  EXPECT_EQ(row.floor_ms, 30 * (32 + 2 * 16 + 4) + 40 * 4);
  EXPECT_TRUE(row.peers.contains("masked"));
  EXPECT_NE(row.peer_errors.at("unmasked").find("inactive"), std::string::npos);
}

TEST_F(BenchApps, KeptFactorsMustSolveEveryRightHandSide) {
  const auto all_but_the_last = [](const Call& call) {
    for (const Call& step : std::span(*call.steps).first(3)) ream_contender().prepare(step)(step);
  };
  peers_.push_back({"hasty", [=](const Call& /*call*/) { return all_but_the_last; }});
  const Row row =
      measure({&operation("solve"), kPacked, Type::kD, 4, 10, 0, {.k = 3, .keeps_factors = true}});
  EXPECT_EQ(row.error, "");
  EXPECT_EQ(row.floor_ms, 10 * (2 * 128 + 16 + 4) + 3 * 10 * (128 + 16 + 2 * 32));
  EXPECT_NE(row.peer_errors.at("hasty").find("at element 8"), std::string::npos);
}

TEST(BenchGpu, ReamAndCublasPassTheChecksOfTheWorkloads) {
  if (!test::require_gpu()) return;
  GpuPeers gpu;
  if (gpu.libraries.find<Cublas>() == nullptr) GTEST_SKIP() << "cuBLAS does not load";
  const Peers peers =
      gpu.libraries.peers_for({&operation("gemm"), &operation("solve"), &operation("lu_solve")});
  for (const Problem& problem : rows_of({"cp2k", "abinit", "pele", "xnet", "weather"}, 0.002)) {
    const Row row =
        gpu.timer.measure(gpu.workspace.place(problem), ream_contender(gpu.queue), peers);
    EXPECT_EQ(row.error, "");
    EXPECT_TRUE(row.peers.contains("cublas") && row.peer_errors.empty()) << row.layout;
  }
}

}  // namespace
}  // namespace ream::bench
