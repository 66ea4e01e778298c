#include "driver.h"

Curbcut game;
uint64_t now;
Seen last[KINDS];

const char ABOUT[] = "{\"id\": \"toy\", \"title\": \"Toy\", \"defaultScheme\": \"direct\"}";
const char MENU[] = "{\"id\": \"menu\", \"title\": \"Menu\", \"items\": ["
                    "{\"id\": \"tea\", \"label\": \"Th\xc3\xa9\"}, {\"id\": \"jam\", \"label\": \"Jam\"}],"
                    "\"commands\": [{\"id\": \"ask\", \"label\": \"Ask\", \"keys\": [\"!\", \"z\"]}]}";

void start(const char *stored, const char *setup, const char *screen) {
  Curbcut before = game;
  OK(curbcut_open(ABOUT, stored, setup, NULL, &game));
  if (before) OK(curbcut_close(before));
  memset(last, 0, sizeof last);
  // A mod's clock has usually been running for a while.
  now = 5000000;
  if (!screen) return;
  OK(curbcut_show(game, screen));
  settle();
}

void finish(void) {
  OK(curbcut_close(game));
  game = 0;
}

#define KEEP(field) CHECK(snprintf(seen->field, sizeof seen->field, "%s", event->field) < (int)sizeof seen->field)

void settle(void) {
  const CurbcutEvent *event;
  do {
    OK(curbcut_poll(game, now, &event));
    CHECK(event->kind < KINDS);
    Seen *seen = &last[event->kind];
    seen->count++;
    seen->event = *event;
    KEEP(name);
    KEEP(id);
    KEEP(text);
    KEEP(json);
    if (event->wav_size) memcpy(seen->wav_header, event->wav, sizeof seen->wav_header);
    if (event->kind == CURBCUT_EVENT_SPEAK) OK(curbcut_speech_ended(game, now, event->number));
  } while (event->kind != CURBCUT_EVENT_IDLE);
}

void wait_for(uint64_t millis) {
  settle();
  for (uint64_t end = now + millis; now < end; settle()) {
    now += LAST(IDLE).event.number;
    if (now > end) now = end;
  }
}

void tap(const char *code, uint32_t flags) {
  OK(curbcut_key_down(game, now, code, NULL, flags));
  wait_for(80);
  OK(curbcut_key_up(game, now, code));
  wait_for(270);
}

void click(const char *id) {
  OK(curbcut_activate(game, now, id));
  wait_for(270);
}

int main(void) {
  CHECK(curbcut_version() == CURBCUT_VERSION);
  SAME(curbcut_error(), "");
  test_mistakes();
  test_playing();
  test_maps();
  test_storing();
  test_clocks();
  test_languages();
  finish();
  return 0;
}
