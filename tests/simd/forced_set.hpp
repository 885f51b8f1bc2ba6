// Tests of the instruction set that REAM_CPU names, on the host and in each type.
#pragma once

#include <omp.h>

#include "support/fixture.hpp"

namespace ream::test {

inline std::vector<Target> on_the_host() {
  std::vector<Target> targets = each_type();
  std::erase_if(targets, [](const Target& target) { return target.place != Place::kHost; });
  return targets;
}

class OnForcedSet : public OnTarget {
 protected:
  template <class Body>
  static void with_each_thread_count(const Body& body) {
    const int before = omp_get_max_threads();
    for (const int threads : {1, 2, 7}) {
      SCOPED_TRACE(std::to_string(threads) + " threads");
      omp_set_num_threads(threads);
      body();
    }
    omp_set_num_threads(before);
  }
};

}  // namespace ream::test
