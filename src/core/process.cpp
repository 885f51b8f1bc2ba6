#include "core/process.hpp"

#include <pthread.h>

#include <cstdlib>

namespace ream {
namespace {

bool forked = false;  // written only while the child has one thread

[[gnu::constructor]] void watch_for_forks() {
  pthread_atfork(nullptr, nullptr, [] { forked = true; });
}

}  // namespace

bool is_forked_child() {
  return forked;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace ream
