// The calls of --suite cliffs. Each is one step away from a fast call, which is its neighbour.
#pragma once

#include <vector>

#include "problem.hpp"

namespace ream::bench {

using Problems = std::vector<Problem>;

// Returns the calls that together do comparable work. Where a batch is 0, the suite chooses it.
using FindNeighbours = Problems (*)(Problem);

// What a row must reach besides the rule, in each of its operations.
struct Target {
  enum Figure { kNone, kMeanOverPeer, kMedianOfFloor, kLeastOfFloor, kMostOverNeighbour };

  Figure figure = kNone;
  double bound = 0;
};

// A row has a call for each of its operations and sizes, in each type.
struct Cliff {
  enum Devices { kCpu, kGpu, kBoth };

  std::string_view name;
  Devices devices;
  std::vector<std::string_view> ops;
  std::vector<int> sizes;  // 0 if the size follows from --megabytes
  FindNeighbours neighbours;
  Target target{};
  Variant variant{};
  Case layout = kPacked;
  int64_t batch = 0;
};

const std::vector<Cliff>& cliffs();

// A random call depends on its seed and the kind of device alone. Its batch is 0, or a short one.
Problem draw_call(uint64_t seed, bool on_gpu);

// Takes away the call's layout and options or, if it has none, its shape, or else lowers its size.
Problems nearest_neighbour(Problem problem);

}  // namespace ream::bench
