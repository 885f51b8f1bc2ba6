// Writes statements for a group of lanes that share a member. Every lane computes the scalars, and
// the lanes share out the trips of independent loops.
//
// Barriers and shuffles need the whole warp. So wherever a statement holds one, the warp stays
// together, and each group has a flag that says whether it is active there. Anything else goes to a
// ThreadWriter, under that flag.
#pragma once

#include "cuda/tuning/routine/thread_writer.hpp"

namespace ream::cuda {

class GroupWriter {
 public:
  GroupWriter(const Survey& survey, const Strategy& strategy, const Expressions& expressions,
              Code& code)
      : survey_(survey),
        strategy_(strategy),
        expressions_(expressions),
        code_(code),
        thread_(survey, strategy, expressions, code) {}

  // `active` names the flag.
  void write(const routine::Block& block, const std::string& active);

 private:
  bool is_in_tile(routine::VariableId id) const {
    return strategy_.variables[id].home == Home::kTile;
  }
  bool needs_warp(const routine::Statement& statement) const;
  bool can_spread(const routine::Loop& loop) const;
  bool is_worth_spreading(const routine::Loop& reduction) const;

  void write(const routine::Statement& statement, const std::string& active);
  void write_define(routine::ValueId id, const std::string& active);
  void write_branch(const routine::Branch& branch, const std::string& active);
  void write_serial(const routine::Loop& loop, const std::string& active);
  void write_spread(const routine::Loop& loop, const std::string& active);
  void write_terms(const routine::Loop& loop, const std::vector<const routine::Accumulate*>& sums,
                   const std::string& active);
  void write_solver(const routine::Solver& solver, const std::string& active);
  void open_passes(const routine::Loop& loop, const std::string& active, bool shuffles);
  void open_trip(const routine::Loop& loop, const std::string& active);
  void barrier();
  std::string new_flag() { return concat("active", ++flags_); }

  const Survey& survey_;
  const Strategy& strategy_;
  const Expressions& expressions_;
  Code& code_;
  ThreadWriter thread_;
  int flags_ = 0;
  bool is_after_barrier_ = true;  // Nothing has touched a tile since the last barrier.
};

}  // namespace ream::cuda
