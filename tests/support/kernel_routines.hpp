// Routines that between them reach every part of the GPU's kernels for routines, and arguments for
// them in several layouts.
#pragma once

#include <ream/ream.h>

#include <functional>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

namespace ream::test {

using RoutineModule = std::unique_ptr<ream_module, decltype(&ream_module_destroy)>;

RoutineModule compile_kernel_routines();

// Returns the line of the routines' source that holds these words.
int line_with(const std::string& words);

struct RoutineDummy {
  enum Sharing { kOwn, kShared, kOnHost };

  ream_type type;
  std::vector<int64_t> extents;
  Sharing sharing = kOwn;
  // Gives an element, by its place in Fortran's order, from a random number between 0 and 1.
  std::function<double(int64_t member, int64_t element, double random)> value = nullptr;
};

enum class RoutineLayout {
  kPacked,
  kRowMajor,
  kBatchFirst,
  kHalo,       // This is batch-first, with a gap after each batch axis.
  kScattered,  // Every axis has gaps, and every other one is reversed.
};

struct RoutineCase {
  std::string routine;
  std::string name;
  std::vector<RoutineDummy> dummies;
  RoutineLayout layout = RoutineLayout::kPacked;
  std::vector<int64_t> batch{15, 9};
  bool is_masked = false;
  double tolerance = 0;  // This is for doubles, where the devices need not give the same bits.
};

std::ostream& operator<<(std::ostream& stream, const RoutineCase& call);

const std::vector<RoutineCase>& kernel_routine_cases();
const RoutineCase& kernel_routine_case(const std::string& name);

// This is one argument's bytes, with the gaps between its elements. Its batch axes come last.
class RoutineImage {
 public:
  RoutineImage(const RoutineDummy& dummy, const RoutineCase& call, unsigned seed);

  // `start` is where a copy of the bytes lies.
  ream_view view(std::byte* start) const;

  template <class T>
  T& at(int64_t member, int64_t element = 0) {
    return *reinterpret_cast<T*>(&bytes.at(offset_of(member * elements_ + element)));
  }

  std::vector<std::byte> bytes;

 private:
  void lay_out(RoutineLayout layout, int member_rank);
  int64_t offset_of(int64_t number) const;

  ream_view view_{};
  int64_t origin_ = 0;
  int64_t elements_ = 1;
};

}  // namespace ream::test
