// Lets a program print the rows that its report should have.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#define UP "host to GPU"
#define DOWN "GPU to host"
#define ACROSS "GPU to GPU"

static inline void must(int result, int line) {
  if (result == 0) return;
  fprintf(stderr, "CUDA error %d at line %d\n", result, line);
  exit(EXIT_FAILURE);
}

static inline void expect(int copies, int bytes, const char* direction, int line) {
  printf("%d|%d|%s|%d\n", copies, bytes, direction, line);
  fflush(stdout);
}

#define MUST(call) must(call, __LINE__)
// Each use must fit on one line, since compilers disagree on the line of a longer one.
#define COPIES(count, bytes, direction, call) \
  (MUST(call), expect(count, bytes, direction, __LINE__))
#define COPY(bytes, direction, call) COPIES(1, bytes, direction, call)
