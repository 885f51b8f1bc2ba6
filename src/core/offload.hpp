// The caller's OpenACC or OpenMP runtime, found in the running process.
//
// GCC's runtime exports both models' functions to every program, Ream's own threads being reason
// enough to load it. Nearly all of them start the GPU, and OpenACC stops the program if it finds
// that OpenMP has started it first. So nothing here asks a model before the program has used it.
#pragma once

#include <cstddef>
#include <optional>

namespace ream::offload {

enum class Model { kOpenacc, kOpenmp };

// The model that may be asked about mappings, on a thread that has a current CUDA context.
std::optional<Model> model_in_use();

// The GPU's copy of a host byte, or null. GCC's OpenMP counts the byte after a mapped array as part
// of it, so do not ask about the first byte of an array.
std::byte* device_copy_of(Model model, std::byte* address);

// The CUDA stream of async(async), which is created if need be, and null for CUDA's default stream.
// There is none if the program has no OpenACC or runs it on the host.
std::optional<void*> openacc_stream(int async);

}  // namespace ream::offload
