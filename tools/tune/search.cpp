#include "search.hpp"

#include <cstdio>
#include <set>

#include "candidates.hpp"
#include "tables.hpp"

namespace ream::tune {
namespace {

constexpr double kNoise = 0.003;

template <class Tuning>
class Search {
 public:
  Search(const Searcher& searcher, const Workload& workload)
      : searcher_(searcher), workload_(workload) {}

  std::string from(const Tuning& start) {
    best_.tuning = start;
    attempt(start);
    for (const Stage stage : kStages) {
      if (searcher_.limits.blocks_only && stage != Stage::kBlock) continue;
      for (const Tuning& tuning :
           candidates(stage, workload_, searcher_.rig.architecture(), best_)) {
        if (best_.share < searcher_.limits.enough) attempt(tuning);
      }
    }
    return text_of(best_.tuning);
  }

 private:
  void attempt(const Tuning& tuning) {
    const cuda::KernelPlan plan = workload_.plan(tuning);
    const bool fits =
        plan.shared_bytes + plan.optional_bytes <= searcher_.rig.architecture().shared_limit();
    if (!fits || !tried_.insert(plan.source + plan.configuration).second) return;
    const CompileWorker::Result built = searcher_.compiler.compile(plan);
    const Rig::Result result = searcher_.rig.run(workload_, plan, built.cubin);
    std::printf("%s %s %d %s share %.3f registers %d spilled %d shared %d compile %.2f\n",
                workload_.table.name, name_of(workload_.type), workload_.n, text_of(tuning).c_str(),
                result.share, built.registers, built.spilled_bytes, plan.shared_bytes,
                built.seconds);
    if (tried_.size() == 1) digest_ = result.digest;
    if (result.digest != digest_) fail(REAM_ERROR_INTERNAL, text_of(tuning), " gave other bits");
    const double share =
        result.share * std::min(1.0, searcher_.limits.compile_seconds / built.seconds);
    if (share > best_.share * (1 + kNoise)) {
      best_ = {tuning, plan.threads, built.registers, built.spilled_bytes > 0, share};
    }
  }

  const Searcher& searcher_;
  Workload workload_;
  std::set<std::string> tried_;
  std::size_t digest_ = 0;
  Best<Tuning> best_{.tuning = {}, .threads = kernel::kWarp, .registers = 1};
};

}  // namespace

std::string Searcher::search(const Workload& workload) const {
  return std::visit(
      [&]<class Tuning>(const Tuning& start) {
        return Search<Tuning>(*this, workload).from(start);
      },
      workload.present_tuning(rig.architecture()));
}

}  // namespace ream::tune
