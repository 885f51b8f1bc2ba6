// Libraries loaded at run time, so that the program starts on a machine that lacks them.
#pragma once

#include <string>
#include <vector>

namespace ream::bench {

// Stays loaded until the process ends: CUDA's libraries are not safe to unload.
class SharedLibrary {
 public:
  // Loads the first candidate that will load, or throws with the reason for each.
  explicit SharedLibrary(const std::vector<std::string>& candidates);

  bool has(const std::string& symbol) const;

  // Throws if the symbol is missing.
  template <typename Function>
  Function* get(const std::string& symbol) const {
    return reinterpret_cast<Function*>(address_of(symbol));
  }

 private:
  void* address_of(const std::string& symbol) const;

  void* handle_ = nullptr;
};

}  // namespace ream::bench
