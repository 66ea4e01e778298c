// A caller on simulated time, which keeps the last event of each kind. Its voice ends at once.

#ifndef DRIVER_H
#define DRIVER_H

#include "check.h"

enum { KINDS = CURBCUT_EVENT_FAULT + 1, LONGEST = 8192 };

typedef struct {
  int count;
  // Its pointers are stale, and these are copies of what they led to.
  CurbcutEvent event;
  char name[64], id[64], text[LONGEST], json[LONGEST];
  uint8_t wav_header[44];
} Seen;

extern Curbcut game;
extern uint64_t now;
extern Seen last[KINDS];
#define LAST(kind) last[CURBCUT_EVENT_##kind]

extern const char ABOUT[], MENU[];

// Closes any game before it, and shows `screen` unless that is null.
void start(const char *stored, const char *setup, const char *screen);
void finish(void);
void settle(void);
void wait_for(uint64_t millis);
void tap(const char *code, uint32_t flags);
void click(const char *id);

void test_mistakes(void);
void test_playing(void);
void test_maps(void);
void test_storing(void);
void test_clocks(void);
void test_languages(void);

#endif
