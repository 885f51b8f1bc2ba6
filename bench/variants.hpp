// What a problem's Variant needs beyond shapes and strides, and other ways to ask for its result.
#pragma once

#include "workspace.hpp"

namespace ream::bench {

// Gives a call whose operands have their arrays its mask, its lists of addresses and its steps.
void arrange(Call& call, Workspace& workspace, Device& device);

// Whether all members have one a, and their columns follow one another in the other operands.
bool has_one_run_of_columns(const Problem& problem);

// Returns such a problem on the same elements, as members of `width` columns each, or if that is
// 0 as one member.
Problem in_blocks(Problem problem, int64_t width);

// Says how a problem differs from the sweep's, as in " k=8 shared=a".
std::string describe_variant(const Problem& problem);

struct Form {
  std::string name;  // empty for the first form
  Call call;
};

// The first form is the call as near as a peer can take it. With one run of columns, the others are
// one call on all of them, and batches of blocks of them.
std::vector<Form> forms_for_peers(const Call& call, Workspace& workspace);

}  // namespace ream::bench
