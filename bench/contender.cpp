#include "contender.hpp"

namespace ream::bench {

Run prepare_with_steps(const Contender& contender, const Call& call, const Peers& fellows) {
  if (Run run = contender.prepare(call); run || !call.steps) return run;
  std::vector<Run> runs;
  for (const Call& step : *call.steps) {
    Run run = contender.prepare(step);
    for (const Contender& fellow : fellows) {
      if (!run && !runs.empty() && fellow.name == contender.name) run = fellow.prepare(step);
    }
    if (!run) return {};
    runs.push_back(run);
  }
  return [runs](const Call& whole) {
    for (size_t i = 0; i < runs.size(); ++i) runs[i]((*whole.steps)[i]);
  };
}

}  // namespace ream::bench
