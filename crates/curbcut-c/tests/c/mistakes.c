// A caller's mistake is an error that names its cause, and changes nothing.

#include <math.h>

#include "driver.h"

#define BAD_ARGUMENT(call, cause) FAILS(call, CURBCUT_ERROR_ARGUMENT, cause)
#define BAD_DATA(call, cause) FAILS(call, CURBCUT_ERROR_DATA, cause)

static void nothing_has_changed(void) {
  const CurbcutEvent *event;
  OK(curbcut_poll(game, now, &event));
  CHECK(event->kind == CURBCUT_EVENT_IDLE);
  tap("Enter", 0);
  SAME(LAST(ACTION).id, "tea");
}

static void null_pointers(void) {
  start(NULL, NULL, MENU);
  Curbcut other = 0;
  BAD_ARGUMENT(curbcut_open(NULL, NULL, NULL, NULL, &other), "about is null");
  BAD_ARGUMENT(curbcut_open(ABOUT, NULL, NULL, NULL, NULL), "handle is null");
  BAD_ARGUMENT(curbcut_poll(game, now, NULL), "event is null");
  BAD_ARGUMENT(curbcut_show(game, NULL), "screen is null");
  BAD_ARGUMENT(curbcut_reply(game, NULL), "reply is null");
  BAD_ARGUMENT(curbcut_save(game, NULL), "progress is null");
  BAD_ARGUMENT(curbcut_progress(game, NULL), "progress is null");
  BAD_ARGUMENT(curbcut_set_tiles(game, 1, 0, NULL, 1, 0, 0, 1, 1), "cells is null");
  BAD_ARGUMENT(curbcut_key_down(game, now, NULL, NULL, 0), "code is null");
  BAD_ARGUMENT(curbcut_key_up(game, now, NULL), "code is null");
  BAD_ARGUMENT(curbcut_gamepad(game, now, 0, 1, NULL, 2), "axes is null");
  BAD_ARGUMENT(curbcut_activate(game, now, NULL), "id is null");
  CHECK(other == 0);
  nothing_has_changed();
}

static void text_that_is_not_utf8(void) {
  const char *latin1 = "Th\xe9";
  start(NULL, NULL, MENU);
  Curbcut other;
  BAD_ARGUMENT(curbcut_open(ABOUT, NULL, latin1, NULL, &other), "setup is not UTF-8, at byte 2");
  BAD_ARGUMENT(curbcut_show(game, latin1), "screen is not UTF-8");
  BAD_ARGUMENT(curbcut_define_map(game, 1, latin1), "plan is not UTF-8");
  BAD_ARGUMENT(curbcut_key_down(game, now, "KeyE", latin1, 0), "printed is not UTF-8");
  BAD_ARGUMENT(curbcut_pointer(game, now, 0, CURBCUT_PHASE_DOWN, latin1), "target is not UTF-8");
  BAD_ARGUMENT(curbcut_tell(game, now, CURBCUT_TELL_TYPED, latin1), "text is not UTF-8");
  nothing_has_changed();
}

static void numbers_out_of_range(void) {
  const float axes[33] = {0, NAN};
  start(NULL, NULL, MENU);
  BAD_ARGUMENT(curbcut_key_down(game, now, "", NULL, 0), "code is empty");
  BAD_ARGUMENT(curbcut_key_down(game, now, "Enter", NULL, 32), "the flags 32");
  BAD_ARGUMENT(curbcut_gamepad(game, now, 0, 1, axes, 33), "limit of 32");
  BAD_ARGUMENT(curbcut_gamepad(game, now, 0, 1, axes, 2), "axes[1] is not a finite number");
  BAD_ARGUMENT(curbcut_pointer(game, now, 5, CURBCUT_PHASE_DOWN, NULL), "button is neither");
  BAD_ARGUMENT(curbcut_pointer(game, now, 0, 3, NULL), "the phase 3");
  BAD_ARGUMENT(curbcut_position(game, now, 0, axes[1]), "not a finite number");
  BAD_ARGUMENT(curbcut_tell(game, now, 99, NULL), "99 is no CURBCUT_TELL_");
  nothing_has_changed();
}

static void bad_data(void) {
  start(NULL, NULL, MENU);
  Curbcut other;
  BAD_DATA(curbcut_open("{\"id\": \"a\"}", NULL, NULL, NULL, &other), "about: title is missing");
  BAD_DATA(curbcut_show(game, "{\"id\": "), "screen: ");
  BAD_DATA(curbcut_show(game, ""), "screen: ");
  BAD_DATA(curbcut_show(game, "{\"id\": \"a\", \"title\": \"A\", \"items\": [{\"id\": \"b\", \"lable\": \"B\"}]}"),
           "items[0].lable is not a field; did you mean label?");
  BAD_DATA(curbcut_show(game, "{\"id\": \"a\", \"title\": \"A\", \"commands\": [\"undo\", \"undo\"]}"),
           "is used twice");
  BAD_DATA(curbcut_reply(game, "[\"Said first\", {\"sound\": \"moo\"}]"), "reply: [1].sound");
  BAD_DATA(curbcut_save(game, "[1]"), "progress: ");
  BAD_DATA(curbcut_tell(game, now, CURBCUT_TELL_VOICES, "[{}]"), "voices: [0].name is missing");
  nothing_has_changed();
}

static void bad_settings(void) {
  Curbcut other;
  BAD_DATA(curbcut_open(ABOUT, NULL, "scheme=oneswitch", NULL, &other),
           "setup: scheme cannot be \"oneswitch\"; give one of direct, one-switch, two-switch");
  BAD_DATA(curbcut_open(ABOUT, NULL, "speech=off&scan=abc", NULL, &other), "300 to 20000 milliseconds");
  BAD_DATA(curbcut_open(ABOUT, NULL, "speech=loud", NULL, &other), "auto, voice, reader, off");
  BAD_DATA(curbcut_open(ABOUT, NULL, "scheme=one-switch scan=3000", NULL, &other), "put & between");

  start(NULL, "sheme=one-switch", MENU);
  SAME(LAST(ACTION).name, "link");
  SAME(LAST(ACTION).json, "{\"type\":\"link\",\"name\":\"sheme\",\"value\":\"one-switch\"}");
}

static void a_misnamed_switch_works_and_is_reported_once(void) {
  start(NULL, "scheme=one-switch", MENU);
  tap("Return", 0);
  tap("Return", 0);
  SAME(LAST(ACTION).id, "tea");
  CHECK(LAST(ACTION).count == 2 && LAST(FAULT).count == 1);
  SAME(LAST(FAULT).text, "the key \"Return\" was taken as \"Enter\"; use that name");
  tap("LaunchApp2", 0);
  CHECK(LAST(FAULT).count == 1);
}

static void show_filled(const char *head, char filler, size_t count, const char *tail, const char *cause) {
  char *json = malloc(strlen(head) + count + strlen(tail) + 1);
  CHECK(json);
  strcpy(json, head);
  memset(json + strlen(head), filler, count);
  strcpy(json + strlen(head) + count, tail);
  BAD_DATA(curbcut_show(game, json), cause);
  free(json);
}

static void limits(void) {
  start(NULL, NULL, MENU);
  show_filled("{\"id\": \"a\", \"title\": \"", 'a', 10001, "\"}", "limit of 10,000 characters");
  show_filled("", ' ', 32 * 1024 * 1024, MENU, "limit of 32 MB");
  show_filled("", '[', 100000, "", "depth exceeded");
  nothing_has_changed();

  for (int each = 0; each < 10000; each++) OK(curbcut_speech_ended(game, now, 0));
  FAILS(curbcut_activate(game, now, "jam"), CURBCUT_ERROR_ORDER, "limit of 10,000 inputs");
}

static void calls_out_of_order(void) {
  const CurbcutEvent *event = NULL;
  start(NULL, NULL, NULL);
  FAILS(curbcut_poll(game, now, &event), CURBCUT_ERROR_ORDER, "call curbcut_show first");
  CHECK(event == NULL);

  Curbcut closed = game;
  start(NULL, NULL, MENU);
  FAILS(curbcut_show(closed, MENU), CURBCUT_ERROR_HANDLE, "is not open");
  FAILS(curbcut_close(closed), CURBCUT_ERROR_HANDLE, "is not open");
  FAILS(curbcut_poll(0, now, &event), CURBCUT_ERROR_HANDLE, "the handle 0 is not open");
  nothing_has_changed();
}

static void a_wild_clock_is_absorbed(void) {
  const uint64_t times[] = {0, UINT64_MAX, 7};
  start(NULL, "scheme=one-switch", MENU);
  for (int each = 0; each < 3; each++) {
    now = times[each];
    OK(curbcut_activate(game, now, "jam"));
    settle();
    CHECK(LAST(ACTION).count == each + 1);
  }
}

void test_mistakes(void) {
  null_pointers();
  text_that_is_not_utf8();
  numbers_out_of_range();
  bad_data();
  bad_settings();
  a_misnamed_switch_works_and_is_reported_once();
  limits();
  calls_out_of_order();
  a_wild_clock_is_absorbed();
}
