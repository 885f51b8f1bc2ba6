#include "eigen_module.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "eigen/interface.hpp"

#if !defined(REAM_EIGEN_ARCHS)
#define REAM_EIGEN_ARCHS ""
#define REAM_EIGEN_VERSION ""
#endif

namespace ream::bench {

// The modules lie beside libream, so the program's run path finds them.
EigenModule best_eigen_module() {
  std::optional<EigenModule> best;
  int best_rank = 0;
  std::string reasons;
  std::istringstream archs(REAM_EIGEN_ARCHS);
  for (std::string arch; std::getline(archs, arch, ',');) {
    try {
      const SharedLibrary library({"libream_bench_eigen_" + arch + ".so"});
      const int rank = library.get<EigenRank>("ream_eigen_rank")();
      if (rank == 0) throw std::runtime_error("this processor cannot run -march=" + arch);
      if (rank > best_rank) best = EigenModule{library, REAM_EIGEN_VERSION " -march=" + arch};
      best_rank = std::max(best_rank, rank);
    } catch (const std::runtime_error& error) {
      reasons += (reasons.empty() ? "" : "; ") + std::string(error.what());
    }
  }
  if (best) return *best;
  throw std::runtime_error(reasons.empty() ? "built without Eigen 3.4 (libeigen3-dev)" : reasons);
}

}  // namespace ream::bench
