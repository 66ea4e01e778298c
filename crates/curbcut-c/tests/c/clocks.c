// Play goes on, whatever times the caller gives.

#include "driver.h"

static const uint64_t WALL_CLOCK = 1798599000000, DAY = 24 * 60 * 60 * 1000;

static void start_scanning(void) {
  start(NULL, "scheme=one-switch&scan=1000", MENU);
  wait_for(100);
}

static void the_switch_still_plays(int faults) {
  for (int step = 0; step < 100 && !is(LAST(HIGHLIGHT).id, "jam"); step++) wait_for(100);
  wait_for(300);
  tap("Enter", 0);
  SAME(LAST(ACTION).id, "jam");
  CHECK(LAST(FAULT).count == faults);
  if (faults) HAS(LAST(FAULT).text, "now: ");
}

static void an_input_by_another_clock(void) {
  const uint64_t times[] = {WALL_CLOCK, UINT64_MAX, 0, 5000000 + DAY};
  for (int each = 0; each < 4; each++) {
    start_scanning();
    for (int again = 0; again < 2; again++) {
      OK(curbcut_speech_ended(game, times[each], 1));
      settle();
    }
    the_switch_still_plays(1);
  }
}

static void a_press_by_another_clock_is_no_hold(void) {
  start(NULL, "scheme=two-switch", MENU);
  tap("Space", 0);
  SAME(LAST(HIGHLIGHT).id, "tea");
  now += 30000;
  OK(curbcut_key_down(game, 0, "Enter", NULL, 0));
  wait_for(80);
  OK(curbcut_key_up(game, 80, "Enter"));
  wait_for(270);
  SAME(LAST(ACTION).id, "tea");
}

static void a_poll_by_another_clock(void) {
  const uint64_t times[] = {WALL_CLOCK, UINT64_MAX, 0};
  for (int each = 0; each < 3; each++) {
    start_scanning();
    uint64_t right = now;
    now = times[each];
    settle();
    now = right;
    the_switch_still_plays(1);
  }
}

static void a_clock_that_starts_again(void) {
  start_scanning();
  now = 0;
  the_switch_still_plays(1);
}

static void sleep_and_slight_disorder_are_no_fault(void) {
  start_scanning();
  now += DAY;
  settle();
  OK(curbcut_speech_ended(game, now - 30, 1));
  OK(curbcut_speech_ended(game, now + 30, 1));
  now -= 5;
  the_switch_still_plays(0);
}

void test_clocks(void) {
  an_input_by_another_clock();
  a_press_by_another_clock_is_no_hold();
  a_poll_by_another_clock();
  a_clock_that_starts_again();
  sleep_and_slight_disorder_are_no_fault();
}
