// What a test does when it needs a GPU and there is none.
#pragma once

namespace ream::test {

// Whether there is a GPU. If not, the running test is marked as skipped, or as failed when the
// environment has REAM_REQUIRE_GPU=1, and should return. A call from SetUp() stops the test's body.
bool require_gpu();

}  // namespace ream::test
