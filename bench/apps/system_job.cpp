#include "system_job.hpp"

#include <stdexcept>

#include "member_reader.hpp"
#include "pieces.hpp"
#include "random.hpp"

namespace ream::bench {
namespace {

constexpr int64_t kInactiveOneIn = 4;

}  // namespace

SystemJob::SystemJob(Type type, const Systems& work, Role role, Device& device,
                     Workspace& workspace)
    : work_(work),
      role_(role),
      device_(device),
      workspace_(workspace),
      problem_{Op::kSolve, role == Role::kPeer ? Case::kPacked : work.layout, type, work.n,
               work.batch} {
  if (!work.masked) return;
  std::vector<int32_t> mask(work.batch, 1);
  std::fill_n(mask.begin(), (work.batch + kInactiveOneIn - 1) / kInactiveOneIn, 0);
  shuffle(mask, 6);
  for (int64_t i = 0; i < work.batch; ++i)
    (mask[i] != 0 ? active_.members : inactive_).push_back(i);
  active_.mask = copy_to(device, mask);
}

bool SystemJob::suits(const Contender& factorer, const Contender& solver) const {
  if (work_.solves == 0) return &factorer == &solver && solver.supports(problem_);
  return factorer.name() == solver.name() && factorer.supports(problem_.with(Op::kLu)) &&
         solver.supports(problem_.with(Op::kLuSolve));
}

int64_t SystemJob::count() const {
  return work_.masked && role_ == Role::kPeer ? std::ssize(active_.members) : work_.batch;
}

int64_t SystemJob::floor_bytes() const {
  if (work_.solves > 0) {
    return problem_.with(Op::kLu).floor_bytes() +
           work_.solves * problem_.with(Op::kLuSolve).floor_bytes();
  }
  Problem solved = problem_;
  solved.batch -= std::ssize(inactive_);
  return solved.floor_bytes() + (work_.masked ? work_.batch * kIndexBytes : 0);
}

void SystemJob::reset() const {
  workspace_.reset(problem_);
  const Operands& operands = workspace_.operands();
  if (rounds() > 1) device_.copy(operands.vectors, operands.b, rounds() * round_bytes());
}

void SystemJob::start(Contender& factorer, Contender& solver, int64_t piece) const {
  Call call{problem_, workspace_.operands(), 0, count(), work_.masked ? &active_ : nullptr};
  if (work_.solves > 0) {
    call.problem.op = Op::kLu;
    start_in_pieces(factorer, call, piece);
    call.problem.op = Op::kLuSolve;
  }
  for (int64_t round = 0; round < rounds(); ++round) {
    start_in_pieces(solver, call, piece);
    call.operands.vectors += round_bytes();
  }
}

void SystemJob::check() const {
  device_.wait();
  const int64_t solved = work_.batch - std::ssize(inactive_);
  check_sample(work_.n, 0, rounds() * solved,
               [&](int64_t index) { check_solution(index / solved, index % solved); });
  if (inactive_.empty()) return;
  check_sample(work_.n, 0, std::ssize(inactive_),
               [&](int64_t index) { check_untouched(inactive_[index]); });
}

void SystemJob::check_solution(int64_t round, int64_t position) const {
  const Operands& operands = workspace_.operands();
  const int64_t member = work_.masked ? active_.members[position] : position;
  MemberReader{device_, problem_, role_ == Role::kPeer ? position : member}.require_regular(
      operands.info);
  const MemberReader read{device_, problem_, member};
  const int64_t offset = round * round_bytes();
  check_solve(problem_, read.matrix(operands.a), read.vector(operands.b + offset),
              read.vector(operands.vectors + offset));
}

void SystemJob::check_untouched(int64_t member) const {
  const MemberReader read{device_, problem_, member};
  if (read.vector(workspace_.operands().vectors) != read.vector(workspace_.operands().b)) {
    throw std::runtime_error("it is inactive, but its right-hand side has changed");
  }
}

}  // namespace ream::bench
