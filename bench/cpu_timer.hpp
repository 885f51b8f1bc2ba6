// Times calls of one problem on the CPU, with its operands either all in cache or all out of it.
#pragma once

#include <string>
#include <vector>

#include "contender.hpp"
#include "device_timer.hpp"
#include "workspace.hpp"

namespace ream::bench {

struct Entrant {
  Entrant(Role its_role, Contender* its_contender) : role(its_role), contender(its_contender) {}

  Role role;
  Contender* contender;           // null for the floor
  int64_t count = 0;              // members in a timed call
  std::vector<double> member_ms;  // a time for each repeat
  std::string error;
};

// A failure or a wrong result throws.
class CpuTimer {
 public:
  // `factorer` provides lu_solve's factors.
  CpuTimer(const Problem& problem, Workspace& workspace, Contender& factorer)
      : problem_(problem), workspace_(workspace), factorer_(factorer) {}

  // Makes the entrant's untimed first calls, and sets its count.
  void warm_up(Entrant& entrant);

  // Adds one repeat to its times.
  void time(Entrant& entrant, bool check);

 private:
  bool in_cache() const;
  void refill();
  Call take(int64_t count);
  double time_passes(const Entrant& entrant);

  Problem problem_;
  Workspace& workspace_;
  Contender& factorer_;
  int64_t unused_ = 0;  // members at the batch's end that nobody has had since the last refill
  bool factored_ = false;
};

}  // namespace ream::bench
