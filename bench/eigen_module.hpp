// Chooses among the modules that hold Eigen, one for each -march.
#pragma once

#include <string>

#include "shared_library.hpp"

namespace ream::bench {

struct EigenModule {
  SharedLibrary library;
  std::string version;  // with the -march
};

// The one that uses most of this processor's extensions. Throws if none will run.
EigenModule best_eigen_module();

}  // namespace ream::bench
