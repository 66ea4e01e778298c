// Inputs become actions, and replies become events that need no JSON parser.

#include <pthread.h>

#include "driver.h"

static void keys(void) {
  start(NULL, NULL, MENU);
  SAME(LAST(HIGHLIGHT).text, "Th\xc3\xa9");
  tap("ArrowDown", 0);
  SAME(LAST(HIGHLIGHT).id, "jam");
  tap("Enter", 0);
  SAME(LAST(ACTION).name, "choose");
  SAME(LAST(ACTION).json, "{\"type\":\"choose\",\"id\":\"jam\"}");

  tap("Digit1", CURBCUT_KEY_SHIFT);
  SAME(LAST(ACTION).id, "ask");
  OK(curbcut_key_down(game, now, "KeyY", "z", 0));
  settle();
  CHECK(LAST(ACTION).count == 3 && LAST(KEY_UNUSED).count == 0);
  tap("F9", 0);
  SAME(LAST(KEY_UNUSED).id, "F9");
}

static void a_gamepad(void) {
  const float pushed_down[2] = {0, 1};
  start(NULL, "speech=voice", MENU);
  OK(curbcut_gamepad(game, now, 3, 0, NULL, 0));
  OK(curbcut_gamepad(game, now, 3, 0, pushed_down, 2));
  OK(curbcut_gamepad(game, now, 3, 1, NULL, 0));
  settle();
  SAME(LAST(ACTION).id, "jam");
  OK(curbcut_gamepad_gone(game, now, 3));
  wait_for(1000);
  HAS(LAST(SPEAK).text, "disconnected");
}

static void press(uint32_t button, uint32_t end, const char *target) {
  OK(curbcut_pointer(game, now, button, CURBCUT_PHASE_DOWN, target));
  wait_for(80);
  OK(curbcut_pointer(game, now, button, end, target));
  wait_for(400);
}

static void a_pointer(void) {
  start(NULL, NULL, MENU);
  press(0, CURBCUT_PHASE_CANCEL, "jam");
  press(1, CURBCUT_PHASE_UP, "jam");
  CHECK(LAST(ACTION).count == 0);
  press(0, CURBCUT_PHASE_UP, "jam");
  SAME(LAST(ACTION).id, "jam");
  press(CURBCUT_TOUCH, CURBCUT_PHASE_UP, "tea");
  SAME(LAST(ACTION).id, "tea");
}

static void an_overdue_selection_comes_before_the_next_input(void) {
  const CurbcutEvent *event;
  start(NULL, "scheme=one-switch", MENU);
  OK(curbcut_key_down(game, now, "Enter", NULL, 0));
  OK(curbcut_key_up(game, now + 80, "Enter"));
  OK(curbcut_activate(game, now + 200, "sip"));
  now += 200;
  do OK(curbcut_poll(game, now, &event));
  while (event->kind != CURBCUT_EVENT_ACTION && event->kind != CURBCUT_EVENT_IDLE);
  SAME(event->id, "tea");
  OK(curbcut_show(game, "{\"id\": \"cup\", \"title\": \"Cup\", \"items\": [{\"id\": \"sip\", \"label\": \"Sip\"}]}"));
  settle();
  SAME(LAST(ACTION).id, "sip");
}

static void ticks_come_at_any_frame_rate(void) {
  for (uint64_t frame = 5; frame <= 200; frame += 195) {
    start(NULL, NULL, "{\"id\": \"run\", \"title\": \"Run\", \"tick\": 50, \"inMotion\": true}");
    for (uint64_t end = now + 1000; now < end; settle()) now += frame;
    SAME(LAST(ACTION).name, "tick");
    CHECK(LAST(ACTION).count == 20);
  }
}

static void speech(void) {
  start(NULL, "speech=voice", MENU);
  OK(curbcut_tell(game, now, CURBCUT_TELL_VOICES, "[{\"name\": \"Ava\", \"language\": \"en-US\"}]"));
  settle();
  OK(curbcut_reply(game, "{\"prosody\": {\"rate\": 150}, \"say\": \"Hot\", \"vibrate\": 40}"));
  settle();
  SAME(LAST(SPEAK).text, "Hot");
  SAME(LAST(SPEAK).name, "Ava");
  HAS(LAST(SPEAK).id, "en");
  CHECK(LAST(SPEAK).event.rate == 150 && LAST(SPEAK).event.volume == 100);
  SAME(LAST(CAPTION).text, "Hot");
  CHECK(LAST(VIBRATE).event.number == 40 && LAST(ANNOUNCE).count == 0);

  start(NULL, "speech=reader", MENU);
  OK(curbcut_reply(game, "\"Cold\""));
  wait_for(1000);
  SAME(LAST(ANNOUNCE).text, "Cold");
  SAME(LAST(ANNOUNCE).name, "messages");
  tap("ArrowDown", 0);
  SAME(LAST(ANNOUNCE).text, "Jam");
  SAME(LAST(ANNOUNCE).name, "focus");
  CHECK(LAST(SPEAK).count == 0);
}

static uint32_t play(const char *reply) {
  OK(curbcut_reply(game, reply));
  settle();
  const uint8_t *header = LAST(SOUND).wav_header;
  CHECK(memcmp(header, "RIFF", 4) == 0 && memcmp(header + 36, "data", 4) == 0);
  CHECK(LAST(SOUND).event.wav_size == 44u + header[40] + (header[41] << 8) + (header[42] << 16));
  return LAST(SOUND).event.number;
}

static void sounds(void) {
  start(NULL, NULL, MENU);
  uint32_t bump = play("{\"sound\": \"bump\"}");
  SAME(LAST(SOUND).name, "bump");
  CHECK(play("{\"sound\": {\"file\": \"moo.ogg\", \"notes\": [{\"pitch\": 3}], \"pan\": 50}}") != bump);
  SAME(LAST(SOUND).text, "moo.ogg");
  CHECK(LAST(SOUND).wav_header[22] == 2);
  CHECK(play("{\"sound\": \"bump\"}") == bump);
}

static void the_view(void) {
  start(NULL, NULL, "{\"id\": \"yard\", \"title\": \"Yard\", \"items\": [{\"id\": \"gate\", \"label\": \"Gate\","
                    "\"toggle\": true, \"at\": {\"x\": 0.5, \"y\": 0.25, \"width\": 0.125, \"height\": 0.75}}]}");
  const CurbcutEvent *at = &LAST(HIGHLIGHT).event;
  CHECK(at->number == 1 && at->x == 0.5f && at->y == 0.25f && at->width == 0.125f && at->height == 0.75f);
  HAS(LAST(VIEW).json, "\"on\":true,\"locked\":false,\"bounds\":[0.5000,0.2500,0.1250,0.7500]");
  CHECK(LAST(VIEW).event.number == 0);
  click("pause");
  SAME(LAST(VIEW).text, "Paused");
  HAS(LAST(VIEW).json, "{\"id\":\"continue\",\"kind\":\"button\",\"label\":\"Continue\"");
  CHECK(LAST(VIEW).event.number == 1);
}

static void a_hold(void) {
  start(NULL, "scheme=one-switch", MENU);
  OK(curbcut_key_down(game, now, "Enter", NULL, 0));
  wait_for(3000);
  SAME(LAST(WAITING).name, "hold");
  CHECK(LAST(WAITING).event.number > 0 && LAST(WAITING).event.number < 100);
  OK(curbcut_tell(game, now, CURBCUT_TELL_BLUR, NULL));
  settle();
  CHECK(LAST(WAITING).event.number == CURBCUT_NONE && LAST(ACTION).count == 0);
}

static void an_aim(void) {
  start(NULL, NULL, "{\"id\": \"range\", \"title\": \"Range\", \"aim\": {\"id\": \"shoot\", \"min\": -45, \"max\": 45,"
                    "\"marks\": [{\"id\": \"can\", \"label\": \"Can\", \"at\": 20, \"target\": true}]}}");
  tap("ArrowUp", 0);
  SAME(LAST(MARKER).name, "angle");
  CHECK(LAST(MARKER).event.value == 20);
  tap("Enter", 0);
  SAME(LAST(ACTION).name, "aimed");
  CHECK(LAST(ACTION).event.value == 20);
}

static void text_entry(void) {
  start(NULL, NULL, MENU);
  OK(curbcut_reply(game, "{\"askForText\": {\"id\": \"name\", \"prompt\": \"Name\", \"maxLength\": 8}}"));
  OK(curbcut_tell(game, now, CURBCUT_TELL_TYPED, "Ada"));
  settle();
  HAS(LAST(VIEW).json, "\"field\":{\"text\":\"Ada\",\"secret\":false,\"maxLength\":8,\"accept\":\"curbcut:done\"}");
  click("curbcut:done");
  SAME(LAST(ACTION).id, "name");
  SAME(LAST(ACTION).text, "Ada");
}

static void what_only_a_browser_does_is_a_fault(void) {
  start(NULL, NULL, MENU);
  OK(curbcut_reply(game, "{\"forgetFile\": \"levels\"}"));
  settle();
  HAS(LAST(FAULT).text, "forgetFile");
}

static void *activate_often(void *unused) {
  for (int each = 0; each < 20; each++) OK(curbcut_activate(game, now, "jam"));
  FAILS(curbcut_activate(game, now, NULL), CURBCUT_ERROR_ARGUMENT, "id is null");
  return unused;
}

static void inputs_from_another_thread(void) {
  pthread_t other;
  start(NULL, NULL, MENU);
  FAILS(curbcut_show(game, NULL), CURBCUT_ERROR_ARGUMENT, "screen is null");
  CHECK(pthread_create(&other, NULL, activate_often, NULL) == 0);
  for (int each = 0; each < 20; each++) settle();
  CHECK(pthread_join(other, NULL) == 0);
  settle();
  CHECK(LAST(ACTION).count == 20);
  SAME(curbcut_error(), "screen is null");
}

void test_playing(void) {
  keys();
  a_gamepad();
  a_pointer();
  an_overdue_selection_comes_before_the_next_input();
  ticks_come_at_any_frame_rate();
  speech();
  sounds();
  the_view();
  a_hold();
  an_aim();
  text_entry();
  what_only_a_browser_does_is_a_fault();
  inputs_from_another_thread();
}
