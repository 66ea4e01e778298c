// Explores a map by ear, in a terminal, with keys or with Enter as a single switch.
//
//     explore [--silent] [--save FILE] [SETTING...]
//
// A SETTING is such as scheme=one-switch or scan=1500. Ctrl+C leaves.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "island.h"
#include "keys.h"
#include "repeats.h"
#include "speaker.h"
#include "store.h"
#include "terminal.h"

enum { CTRL_C = 3, SPEECH_CHECK = 20 };

static Curbcut game;
static int is_silent, is_over, is_scanning;
static const char *save_path;
// The number of the speech whose end the engine is waiting to hear of.
static uint32_t utterance;
static int is_awaited;
static char highlight[256];

static void carry_out(const CurbcutEvent *event) {
  switch (event->kind) {
  case CURBCUT_EVENT_ACTION:
    if (strcmp(event->name, "exit") == 0) {
      is_over = 1;
    } else if (strcmp(event->name, "link") == 0) {
      fprintf(stderr, "That is no setting; give scheme, scan, speech or player: %s\n", event->json);
    } else {
      island_act(game, event);
    }
    break;
  case CURBCUT_EVENT_RESTART:
    island_start(game);
    break;
  case CURBCUT_EVENT_VIEW:
    is_scanning = strstr(event->json, "\"scanning\":true") != NULL;
    break;
  case CURBCUT_EVENT_HIGHLIGHT:
    if (event->text[0] && strcmp(event->text, highlight) != 0) printf("[%s]\n", event->text);
    snprintf(highlight, sizeof highlight, "%s", event->text);
    break;
  case CURBCUT_EVENT_SPEAK:
    if (strcmp(event->text, highlight) != 0) puts(event->text);
    if (!is_silent) speaker_say(event);
    utterance = event->number;
    is_awaited = 1;
    break;
  case CURBCUT_EVENT_ANNOUNCE:
    // A screen reader reads a terminal's new lines by itself.
    if (strcmp(event->name, "focus") != 0) puts(event->text);
    break;
  case CURBCUT_EVENT_HUSH:
    speaker_hush();
    is_awaited = 0;
    break;
  case CURBCUT_EVENT_SOUND:
    if (!is_silent) speaker_play(event);
    break;
  case CURBCUT_EVENT_STORE:
    if (save_path && !store_write(save_path, event->text)) {
      must(curbcut_tell(game, terminal_now(), CURBCUT_TELL_STORE_FAILED, NULL));
    }
    break;
  case CURBCUT_EVENT_FAULT:
    fprintf(stderr, "%s\n", event->text);
    break;
  }
}

// Returns how long there is until the next thing to do.
static uint32_t carry_out_all(void) {
  for (;;) {
    const CurbcutEvent *event;
    must(curbcut_poll(game, terminal_now(), &event));
    if (event->kind != CURBCUT_EVENT_IDLE) {
      carry_out(event);
    } else if (is_awaited && !speaker_is_speaking()) {
      is_awaited = 0;
      must(curbcut_speech_ended(game, terminal_now(), utterance));
    } else {
      fflush(stdout);
      return is_awaited && event->number > SPEECH_CHECK ? SPEECH_CHECK : event->number;
    }
  }
}

// A terminal does not say when a key comes up, so each is a tap.
static void tap(Key key) {
  if (!key.code[0]) return;
  uint64_t now = terminal_now();
  // Any key may be a switch. With a whole keyboard, a held arrow should go on moving.
  int selects = is_scanning || strcmp(key.code, "Enter") == 0 || strcmp(key.code, "Space") == 0;
  if (repeats_last_key(key, now) && selects) return;
  must(curbcut_key_down(game, now, key.code, key.printed, key.flags));
  must(curbcut_key_up(game, now, key.code));
}

int main(int count, char **arguments) {
  char setup[1024] = "";
  for (int each = 1; each < count; each++) {
    if (strcmp(arguments[each], "--silent") == 0) {
      is_silent = 1;
    } else if (strcmp(arguments[each], "--save") == 0 && each + 1 < count) {
      save_path = arguments[++each];
    } else if (arguments[each][0] != '-' && strlen(setup) + strlen(arguments[each]) + 1 < sizeof setup) {
      strcat(strcat(setup, "&"), arguments[each]);
    } else {
      fputs("usage: explore [--silent] [--save FILE] [SETTING...]\n", stderr);
      return EXIT_FAILURE;
    }
  }

  char *stored = save_path ? store_read(save_path) : NULL;
  CurbcutStatus opened = curbcut_open(ISLAND_ABOUT, stored, setup, NULL, &game);
  free(stored);
  must(opened);
  island_start(game);
  terminal_open();

  for (uint32_t wait = carry_out_all(); !is_over; wait = carry_out_all()) {
    int byte = terminal_read(wait);
    if (byte == TERMINAL_CLOSED || byte == CTRL_C) break;
    if (byte != TERMINAL_NOTHING) tap(key_from(byte));
  }

  must(curbcut_tell(game, terminal_now(), CURBCUT_TELL_HIDDEN, NULL));
  carry_out_all();
  speaker_hush();
  must(curbcut_close(game));
  return EXIT_SUCCESS;
}
