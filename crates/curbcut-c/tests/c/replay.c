// Plays an input script on the README's Lamps game, and prints the transcript as Rust's Sim would.

#include <ctype.h>

#include "check.h"

enum { TAP = 80, REST = 270, SAME_PRESS = 350, CHARACTERS_A_SECOND = 15, LONGEST = 256 };
#define NEVER UINT64_MAX

static const int START[9] = {1, 0, 0, 0, 1, 1, 0, 1, 0};
static int lamps[9];

static Curbcut game;
static uint64_t now, deadline, speech_ends = NEVER;
static uint32_t utterance;

// A step of the script that nothing has come of yet.
static char step[LONGEST];
static uint64_t step_time;

static void show(void) {
  char json[1024] = "{\"id\": \"lamps\", \"title\": \"Lamps\", \"commands\": [\"restart\"],"
                    " \"text\": \"Put every lamp out. Each flips its neighbours too.\","
                    " \"grid\": {\"columns\": 3, \"rows\": 3}, \"items\": [";
  for (int n = 0; n < 9; n++) {
    sprintf(json + strlen(json), "{\"id\": \"%d\", \"label\": \"Lamp %d\", \"toggle\": %s}%s", n,
            n + 1, lamps[n] ? "true" : "false", n < 8 ? "," : "]}");
  }
  OK(curbcut_show(game, json));
}

static void act(const char *id) {
  int lit = 0, chosen = atoi(id);
  for (int n = 0; n < 9; n++) {
    if (is(id, "restart")) lamps[n] = START[n];
    if (isdigit(id[0])) lamps[n] ^= abs(n % 3 - chosen % 3) + abs(n / 3 - chosen / 3) <= 1;
    lit += lamps[n];
  }
  char reply[32];
  sprintf(reply, "{\"say\": \"%d lit\"}", lit);
  OK(curbcut_reply(game, lit ? reply : "{\"sound\": \"win\", \"say\": \"All out. You win!\"}"));
  show();
}

static void print_line(uint64_t time, const char *result) {
  printf("%4d.%03d  %-*s%s\n", (int)(time / 1000), (int)(time % 1000), result[0] ? 26 : 0, step, result);
  step[0] = '\0';
}

static void print_lone_step(void) {
  if (step[0]) print_line(step_time, "");
}

// Returns whether it differs from the last.
static int take_up(char last[LONGEST], const char *id) {
  int is_new = !is(last, id);
  snprintf(last, LONGEST, "%s", id);
  return is_new;
}

static void print_event(const CurbcutEvent *event) {
  static char screen[LONGEST], highlight[LONGEST];
  char line[LONGEST] = "";
  if (event->kind == CURBCUT_EVENT_VIEW && take_up(screen, event->id)) {
    highlight[0] = '\0';
    snprintf(line, sizeof line, "screen %s", event->id);
  } else if (event->kind == CURBCUT_EVENT_HIGHLIGHT && take_up(highlight, event->id)) {
    snprintf(line, sizeof line, "[%s]", event->text);
  } else if (event->kind == CURBCUT_EVENT_SPEAK) {
    snprintf(line, sizeof line, "voice: %s", event->text);
  } else if (event->kind == CURBCUT_EVENT_SOUND && strncmp(event->name, "hold-", 5) == 0) {
    snprintf(line, sizeof line, "sound Hold(%s)", event->name + 5);
  } else if (event->kind == CURBCUT_EVENT_SOUND) {
    snprintf(line, sizeof line, "sound %c%s", toupper(event->name[0]), event->name + 1);
  } else if (event->kind == CURBCUT_EVENT_VIBRATE) {
    snprintf(line, sizeof line, "vibrate %d", (int)event->number);
  } else if (event->kind == CURBCUT_EVENT_ANNOUNCE || event->kind == CURBCUT_EVENT_FAULT) {
    snprintf(line, sizeof line, "unexpected: %s", event->text);
  } else {
    return;
  }
  if (now > step_time + SAME_PRESS) print_lone_step();
  print_line(now, line);
}

static uint64_t time_to_say(const char *text) {
  uint64_t characters = 0;
  for (; *text; text++) characters += (*text & 0xc0) != 0x80;
  return characters * 1000 / CHARACTERS_A_SECOND;
}

static void settle(void) {
  const CurbcutEvent *event;
  do {
    OK(curbcut_poll(game, now, &event));
    print_event(event);
    if (event->kind == CURBCUT_EVENT_ACTION) act(event->id);
    if (event->kind == CURBCUT_EVENT_HUSH) speech_ends = NEVER;
    if (event->kind == CURBCUT_EVENT_SPEAK) {
      utterance = event->number;
      speech_ends = now + time_to_say(event->text);
    }
  } while (event->kind != CURBCUT_EVENT_IDLE);
  deadline = now + event->number;
}

// With a `frame`, it also polls that often, as a game engine would.
static uint64_t frame;

static void wait_for(uint64_t millis) {
  settle();
  for (uint64_t end = now + millis; now < end; settle()) {
    if (frame && now + frame < deadline) deadline = now + frame;
    now = deadline < end ? deadline : end;
    if (speech_ends <= now) {
      now = speech_ends;
      speech_ends = NEVER;
      OK(curbcut_speech_ended(game, now, utterance));
    }
  }
}

static void read_gamepad(uint32_t buttons, uint64_t then_wait) {
  static const float AT_REST[4] = {0, 0, 0, 0};
  OK(curbcut_gamepad(game, now, 0, buttons, AT_REST, 4));
  wait_for(then_wait);
}

static void play(const char *verb, const char *argument) {
  if (is(verb, "open")) {
    const char *about = "{\"id\": \"game\", \"title\": \"Lamps\"}";
    OK(curbcut_open(about, NULL, strchr(argument, '?'), NULL, &game));
    memcpy(lamps, START, sizeof lamps);
    show();
    settle();
    return;
  }
  if (is(verb, "wait")) {
    wait_for((uint64_t)atoi(argument));
    return;
  }

  int is_tap = is(verb, "tap");
  if (is(verb, "gamepad")) read_gamepad(0, 0);
  print_lone_step();
  snprintf(step, sizeof step, "%s%s%s", verb, argument[0] ? " " : "", argument);
  step_time = now;
  if (is_tap || is(verb, "down")) {
    OK(curbcut_key_down(game, now, argument, NULL, 0));
    wait_for(is_tap ? TAP : 0);
  }
  if (is_tap || is(verb, "up")) {
    OK(curbcut_key_up(game, now, argument));
    wait_for(is_tap ? REST : 0);
  } else if (is(verb, "gamepad")) {
    read_gamepad(1u << atoi(argument), TAP);
    read_gamepad(0, REST);
  } else if (is(verb, "click")) {
    OK(curbcut_activate(game, now, argument));
    wait_for(REST);
  } else if (!is(verb, "down")) {
    SAME(verb, "blur");
    OK(curbcut_tell(game, now, CURBCUT_TELL_BLUR, NULL));
    settle();
  }
}

int main(int count, char **arguments) {
  frame = count > 1 ? (uint64_t)atoi(arguments[1]) : 0;
  for (char line[LONGEST]; fgets(line, sizeof line, stdin);) {
    char verb[16] = "", argument[128] = "";
    if (sscanf(line, "%15s %127s", verb, argument) >= 1 && verb[0] != '#') play(verb, argument);
  }
  print_lone_step();
  OK(curbcut_close(game));
  return 0;
}
