#include "variants.hpp"

#include "operation.hpp"
#include "random.hpp"

namespace ream::bench {
namespace {

// cuBLAS asks this alignment of the matrices in a pointer array.
constexpr int64_t kScatteredAlignment = 16;

constexpr std::array kBlockWidths{16, 32, 64, 1000};

Activity draw_activity(const Problem& problem, Device& device) {
  std::vector<int32_t> mask(problem.batch, 1);
  std::fill_n(mask.begin(), (problem.batch * problem.variant.inactive + 99) / 100, 0);
  shuffle(mask, 6);
  Activity activity{{}, {}, copy_to(device, mask)};
  for (int64_t i = 0; i < problem.batch; ++i) {
    (mask[i] != 0 ? activity.members : activity.others).push_back(i);
  }
  return activity;
}

// Each group is a run of the batch's members that drew one shape.
std::vector<Call> draw_groups(Problem problem) {
  constexpr int64_t kSizes = kMixedSizes.size();
  std::map<int64_t, int64_t> counts;
  for (int64_t i = 0; i < problem.batch; ++i)
    ++counts[random_below(kSizes * kSizes * kSizes, 1, i)];
  problem.variant.is_mixed = false;
  std::vector<Call> groups;
  for (int64_t first = 0; const auto& [shape, count] : counts) {
    problem.variant.m = kMixedSizes.at(shape / kSizes / kSizes);
    problem.n = kMixedSizes.at(shape / kSizes % kSizes);
    problem.variant.k = kMixedSizes.at(shape % kSizes);
    groups.push_back(Call(problem).part(first, count));
    first += count;
  }
  return groups;
}

// Gives each member a place in the operand's array, in a seeded order that mixes the groups.
void scatter(Call& call, std::vector<Call>& groups, int operand, uint64_t seed) {
  std::vector<std::pair<int64_t, int64_t>> members_and_bytes;
  for (const Call& group : groups) {
    for (int64_t i = 0; i < group.count; ++i) {
      members_and_bytes.emplace_back(group.first + i, group.operands[operand].member_bytes());
    }
  }
  shuffle(members_and_bytes, seed);
  const auto addresses = std::make_shared<std::vector<std::byte*>>(call.count);
  for (std::byte* next = call.operands[operand].data; const auto& [i, bytes] : members_and_bytes) {
    (*addresses)[i] = next;
    next += enough_for(bytes, kScatteredAlignment) * kScatteredAlignment;
  }
  const auto list = [&](Call& its_call) {
    its_call.operands[operand].data = call.operands[operand].data;
    its_call.operands[operand].strides.member = 0;
    its_call.operands[operand].listed = addresses;
  };
  list(call);
  std::ranges::for_each(groups, list);
}

// The calls of lu and lu_solve have the same arrays as that of solve.
std::vector<Call> separate_solves(const Call& solve, Workspace& workspace) {
  Problem plain = solve.problem;
  plain.variant = {};
  std::vector<Call> steps{workspace.place(plain.with("lu"))};
  for (int64_t column = 0; column < solve.problem.variant.k; ++column) {
    steps.push_back(workspace.place(plain.with("lu_solve")));
    steps.back().operands[api::LuSolve::kB].data +=
        column * solve.operands[api::Solve::kB].strides.column;
  }
  return steps;
}

}  // namespace

void arrange(Call& call, Workspace& workspace, Device& device) {
  const Variant& variant = call.problem.variant;
  if (variant.inactive > 0) {
    call.active = std::make_shared<Activity>(draw_activity(call.problem, device));
  }
  std::vector<Call> steps;
  if (variant.keeps_factors) steps = separate_solves(call, workspace);
  if (variant.is_mixed) {
    steps = draw_groups(call.problem);
    for (uint64_t seed = 2; const int operand : {api::Gemm::kA, api::Gemm::kB, api::Gemm::kC}) {
      scatter(call, steps, operand, seed++);
    }
  }
  if (!steps.empty()) call.steps = std::make_shared<std::vector<Call>>(std::move(steps));
}

bool has_one_run_of_columns(const Problem& problem) {
  return problem.op->name == "gemm" && problem.layout == kPacked && problem.variant.shared == 'a' &&
         problem.variant.transb == 'N';
}

Problem in_blocks(Problem problem, int64_t width) {
  problem.variant.m = problem.extent('m');
  problem.variant.k = problem.extent('k');
  problem.batch = problem.batch * problem.n / width;
  problem.n = width;
  return problem;
}

std::vector<Form> forms_for_peers(const Call& call, Workspace& workspace) {
  Problem problem = call.problem;
  std::vector<Form> forms{{"", call}};
  Call& nearest = forms.front().call;
  if (problem.workload != nullptr && problem.layout == kBatchFirst) {
    problem.layout = kPacked;
    nearest = workspace.place(problem);
  }
  if (nearest.active) {
    nearest.count = std::ssize(nearest.active->members);
    nearest.is_compact = true;
  }
  if (!has_one_run_of_columns(problem)) return forms;
  const int64_t columns = problem.batch * problem.n;
  if (problem.batch > 1) {
    forms.push_back({" as one product", workspace.place(in_blocks(problem, columns))});
  }
  for (const int width : kBlockWidths) {
    if (width == problem.n || width >= columns || columns % width != 0) continue;
    forms.push_back({" on blocks of " + std::to_string(width) + " columns",
                     workspace.place(in_blocks(problem, width))});
  }
  return forms;
}

}  // namespace ream::bench
