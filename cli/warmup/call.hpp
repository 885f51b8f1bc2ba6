// A call to compile for. Its addresses lead nowhere: a warm-up queue reads no array.
#pragma once

#include <ream/ream.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ream::warmup {

struct Call {
  // What decides the kernels, so that calls which differ in nothing else are made once.
  std::string key() const;

  // A trace does not hold a batch object's members, so such a call cannot be made again.
  bool has_batch_object() const;

  std::string routine;
  std::shared_ptr<const ream_module> module;  // A user's routine has this.
  ream_axis_order axis_order = REAM_BATCH_LAST;
  std::map<std::string, ream_view> operands;
  std::map<std::string, std::string> settings;  // those that are not their defaults
};

// Returns an address for the array with this number, counted from 1, far from all the others.
void* imagined_address(std::size_t index, std::uintptr_t offset = 0);

// The call with each array at each kind of address that has kernels of its own. Some variants may
// be alike.
std::vector<Call> in_every_alignment(const Call& call);

// Whether the routine is one that launches kernels.
bool has_kernels(const std::string& routine);

// Throws the library's message if it refuses the call.
void make(const Call& call, ream_queue* queue);

}  // namespace ream::warmup
