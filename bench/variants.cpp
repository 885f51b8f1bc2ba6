#include "variants.hpp"

#include <sstream>

#include "operation.hpp"
#include "random.hpp"

namespace ream::bench {
namespace {

// cuBLAS asks this alignment of the matrices in a pointer array.
constexpr int64_t kScatteredAlignment = 16;

constexpr std::array kBlockWidths{16, 32, 64, 1000};

Activity draw_activity(const Problem& problem, Device& device) {
  const Variant& variant = problem.variant;
  std::vector<int32_t> mask(problem.batch, 1);
  std::fill_n(mask.begin(), (problem.batch * variant.inactive + 99) / 100, 0);
  shuffle(mask, 6);
  Activity activity{{}, {}, copy_to(device, mask)};
  for (int64_t i = 0; i < problem.batch; ++i) {
    const bool is_in_gap = i % (variant.inner_axis + variant.axis_gap) >= variant.inner_axis;
    (mask[i] != 0 && !is_in_gap ? activity.members : activity.others).push_back(i);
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
  const auto offsets = std::make_shared<std::vector<int64_t>>(call.count);
  for (int64_t next = 0; const auto& [i, bytes] : members_and_bytes) {
    (*offsets)[i] = next;
    next += enough_for(bytes, kScatteredAlignment) * kScatteredAlignment;
  }
  const auto list = [&](Call& its_call) {
    its_call.operands[operand].data = call.operands[operand].data;
    its_call.operands[operand].strides.member = 0;
    its_call.operands[operand].listed = offsets;
  };
  list(call);
  std::ranges::for_each(groups, list);
}

// Members that are alike keep their packed places, but lie in no order within each short run. So
// they have no stride, and yet memory serves them about as fast as an array.
void list_members(Call& call) {
  constexpr int64_t kRun = 8;
  for (size_t i = 0; const api::Operand& described : call.problem.op->description->operands) {
    Operand& operand = call.operands.at(i++);
    if (!described.may_be_listed || operand.use == Use::kAbsent || operand.is_shared) continue;
    std::vector<int64_t> offsets(call.count);
    for (int64_t member = 0; member < call.count; ++member) {
      offsets[member] = member * operand.strides.member;
      std::swap(offsets[member], offsets[member - random_below(member % kRun + 1, 7, member)]);
    }
    operand.listed = std::make_shared<std::vector<int64_t>>(std::move(offsets));
  }
}

// A peer has neither masks, gaps nor batch objects, and gets as many members in an array instead.
// Of the layouts that no peer takes, only a workload's are replaced.
Call nearest_for_peers(Call call, Workspace& workspace) {
  Problem problem = call.problem;
  const bool is_workload = problem.workload != nullptr;
  if (is_workload && call.active) {
    call.count = std::ssize(call.active->members);
    call.is_compact = true;
    return call;
  }
  if (problem.layout == (is_workload ? kBatchFirst : kListed)) problem.layout = kPacked;
  if (call.active) problem.batch = std::ssize(call.active->members);
  problem.variant.inactive = problem.variant.axis_gap = 0;
  return problem == call.problem ? call : workspace.place(problem);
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
  if (call.problem.layout == kListed && !variant.is_mixed) list_members(call);
  if (variant.inactive > 0 || variant.axis_gap > 0) {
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
  const bool has_columns = problem.op->name == "gemm" || problem.op->solves();
  return has_columns && problem.layout == kPacked && problem.variant.shared == 'a' &&
         problem.variant.transb == 'N';
}

Problem in_blocks(Problem problem, int64_t width) {
  Variant& variant = problem.variant;
  if (!problem.op->solves()) {
    variant.m = problem.extent('m');
    variant.k = problem.extent('k');
  }
  int64_t& own_width = problem.op->solves() ? variant.k : problem.n;
  const int64_t columns = problem.batch * std::max<int64_t>(own_width, 1);
  own_width = width != 0 ? width : columns;
  problem.batch = columns / own_width;
  return problem;
}

std::string describe_variant(const Problem& problem) {
  const Variant& variant = problem.variant;
  std::ostringstream text;
  const auto add = [&](const char* name, auto Variant::* field) {
    if (variant.*field != Variant().*field) text << ' ' << name << '=' << variant.*field;
  };
  add("m", &Variant::m);
  add("k", &Variant::k);
  add("shared", &Variant::shared);
  add("transa", &Variant::transa);
  add("transb", &Variant::transb);
  add("row_multiple", &Variant::row_multiple);
  add("inner_axis", &Variant::inner_axis);
  add("axis_gap", &Variant::axis_gap);
  add("inactive", &Variant::inactive);
  add("crowded", &Variant::is_crowded);
  add("one_thread", &Variant::on_one_thread);
  add("formula", &Variant::formula);
  return text.str();
}

std::vector<Form> forms_for_peers(const Call& call, Workspace& workspace) {
  std::vector<Form> forms{{"", nearest_for_peers(call, workspace)}};
  const Problem problem = forms.front().call.problem;
  if (!has_one_run_of_columns(problem)) return forms;
  const Problem whole = in_blocks(problem, 0);
  if (problem.batch > 1) forms.push_back({" as one product", workspace.place(whole)});
  if (problem.op->solves()) return forms;
  for (const int width : kBlockWidths) {
    if (width == problem.n || width >= whole.n || whole.n % width != 0) continue;
    forms.push_back({" on blocks of " + std::to_string(width) + " columns",
                     workspace.place(in_blocks(problem, width))});
  }
  return forms;
}

}  // namespace ream::bench
