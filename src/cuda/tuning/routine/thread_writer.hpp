// Writes statements that one thread runs without any other, with C++'s own branches and loops.
#pragma once

#include "cuda/tuning/routine/code.hpp"
#include "cuda/tuning/routine/expressions.hpp"

namespace ream::cuda {

class ThreadWriter {
 public:
  ThreadWriter(const Survey& survey, const Strategy& strategy, const Expressions& expressions,
               Code& code)
      : survey_(survey), strategy_(strategy), expressions_(expressions), code_(code) {}

  void write(const routine::Block& block);
  void write(const routine::Statement& statement);

  // Returns the statement that accumulates `value`.
  std::string accumulation(const routine::Accumulate& accumulate, const std::string& value) const;

  // A group's steps are written in the same way as a thread's. `first` is the lane's first trip,
  // and `source` gives the entries of a solver's matrix unless it is empty.
  void write_product(const routine::Product& product, const std::string& first);
  void write_solver(const routine::Solver& solver, const std::string& active,
                    const std::string& source = {});

 private:
  void write(const routine::Define& define);
  void write(const routine::Store& store);
  void write(const routine::Accumulate& accumulate);
  void write(const routine::Require& require);
  void write(const routine::Branch& branch);
  void write(const routine::Loop& loop);
  void write(const routine::Product& product) { write_product(product, "0"); }
  void write(const routine::Solver& solver) { write_solver(solver, "true"); }

  std::vector<routine::ValueId> streamed_loads(const routine::Loop& loop) const;
  void write_streaming(const routine::Loop& loop, const std::vector<routine::ValueId>& loads);

  const Survey& survey_;
  const Strategy& strategy_;
  const Expressions& expressions_;
  Code& code_;
};

}  // namespace ream::cuda
