// Assertions that name their line, and that no build flag turns off.

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "curbcut.h"

#define CHECK(truth) check((truth) != 0, #truth, "", __FILE__, __LINE__)
#define SAME(text, expected) check_text(text, expected, 1, __FILE__, __LINE__)
#define HAS(text, part) check_text(text, part, 0, __FILE__, __LINE__)
#define OK(call) check_status(call, CURBCUT_OK, "", __FILE__, __LINE__)
#define FAILS(call, status, cause) check_status(call, status, cause, __FILE__, __LINE__)

static inline void check(int holds, const char *wanted, const char *found, const char *file, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: expected %s\n%s\n", file, line, wanted, found);
  exit(EXIT_FAILURE);
}

static inline void check_text(const char *text, const char *part, int is_whole, const char *file, int line) {
  check(is_whole ? strcmp(text, part) == 0 : strstr(text, part) != NULL, part, text, file, line);
}

static inline void check_status(CurbcutStatus status, CurbcutStatus wanted, const char *cause,
                                const char *file, int line) {
  check(status == wanted, wanted == CURBCUT_OK ? "success" : "another status", curbcut_error(), file, line);
  check_text(curbcut_error(), cause, 0, file, line);
}

static inline int is(const char *text, const char *other) { return strcmp(text, other) == 0; }

#endif
