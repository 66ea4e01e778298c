#define _POSIX_C_SOURCE 200809L
#include "store.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

char *store_read(const char *path) {
  FILE *file = fopen(path, "r");
  if (!file) return NULL;
  char *text = NULL;
  size_t room = 0;
  if (getdelim(&text, &room, '\0', file) < 0) {
    free(text);
    text = NULL;
  }
  fclose(file);
  return text;
}

int store_write(const char *path, const char *text) {
  char draft[4096];
  if (snprintf(draft, sizeof draft, "%s.new", path) >= (int)sizeof draft) return 0;
  FILE *file = fopen(draft, "w");
  if (!file) return 0;
  int is_whole = fputs(text, file) >= 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
  return fclose(file) == 0 && is_whole && rename(draft, path) == 0;
}
