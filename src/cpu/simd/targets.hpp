// The instruction sets that Highway compiles the kernels for. Include this before any of its
// headers. Sets without a fused multiply-add would give other bits, and get the plain loops.
#pragma once

#define REAM_VECTOR_TARGETS (HWY_AVX3 | HWY_AVX2 | HWY_NEON)
#define HWY_DISABLED_TARGETS (~(REAM_VECTOR_TARGETS | HWY_EMU128 | HWY_SCALAR))
// Even those below the compiler's own baseline, so that REAM_CPU can name them.
#define HWY_COMPILE_ALL_ATTAINABLE
// Every 64-bit Arm has NEON. This turns off Highway's dispatch there, whose attribute would also
// ask for AES and keep GCC from inlining into implicit constructors.
#if defined(__aarch64__)
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

// The chosen set's instance of a function, or null.
#define REAM_FOR_INSTRUCTION_SET(Pointer, function)                                     \
  std::array<Pointer, 4>{nullptr, HWY_CHOOSE_NEON(function), HWY_CHOOSE_AVX2(function), \
                         HWY_CHOOSE_AVX3(function)}                                     \
      .at(static_cast<std::size_t>(instruction_set()))
