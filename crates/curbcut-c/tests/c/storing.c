// Settings and progress, as one text to store.

#include "driver.h"

static const char *progress(void) {
  const char *text;
  OK(curbcut_progress(game, &text));
  return text;
}

static void save_a_score(const char *setup) {
  start(NULL, setup, MENU);
  SAME(progress(), "");
  OK(curbcut_save(game, "{\"score\": 12}"));
  settle();
}

static void the_next_visit_has_the_settings_and_the_progress(void) {
  save_a_score("scheme=one-switch");
  start(LAST(STORE).text, NULL, MENU);
  HAS(LAST(VIEW).json, "\"scanning\":true");
  SAME(progress(), "{\"score\":12}");
}

static void other_text_is_refused(void) {
  Curbcut other;
  FAILS(curbcut_open(ABOUT, "{\"vers", NULL, NULL, &other), CURBCUT_ERROR_DATA, "stored: ");
  FAILS(curbcut_open(ABOUT, "{}", NULL, NULL, &other), CURBCUT_ERROR_DATA, "CURBCUT_EVENT_STORE");
  FAILS(curbcut_open(ABOUT, "{\"version\": 2}", NULL, NULL, &other), CURBCUT_ERROR_DATA, "newer version");
}

static void a_failure_to_store_is_told(void) {
  start(NULL, NULL, MENU);
  OK(curbcut_tell(game, now, CURBCUT_TELL_STORE_FAILED, NULL));
  settle();
  HAS(LAST(CAPTION).text, "not saving");
}

static void open_backups(void) {
  click("settings");
  click("curbcut:more");
  click("curbcut:backup");
}

static void a_backup_restarts_the_game_on_another_device(void) {
  static char backup[LONGEST];
  save_a_score(NULL);
  open_backups();
  click("curbcut:backup.save");
  click("continue");
  HAS(LAST(DOWNLOAD).name, ".json");
  strcpy(backup, LAST(DOWNLOAD).text);

  start(NULL, NULL, MENU);
  open_backups();
  click("curbcut:backup.load");
  click("continue");
  CHECK(LAST(PICK_BACKUP).count == 1);
  OK(curbcut_tell(game, now, CURBCUT_TELL_BACKUP, backup));
  wait_for(1000);
  click("continue");
  CHECK(LAST(RESTART).count == 1);
  HAS(progress(), "\"score\":12");
  HAS(LAST(STORE).text, "score");
  SAME(LAST(VIEW).id, "menu");
  tap("Enter", 0);
  SAME(LAST(ACTION).id, "tea");
}

void test_storing(void) {
  the_next_visit_has_the_settings_and_the_progress();
  other_text_is_refused();
  a_failure_to_store_is_told();
  a_backup_restarts_the_game_on_another_device();
}
