#pragma once

namespace ream {

// A caller's device number as the host or a GPU that exists, with REAM_DEFAULT_DEVICE resolved.
int check_device(int device);

}  // namespace ream
