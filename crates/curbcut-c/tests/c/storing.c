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

static void a_text_that_is_cut_short_still_starts(void) {
  save_a_score("scheme=one-switch");
  LAST(STORE).text[strlen(LAST(STORE).text) - 5] = 0;
  start(LAST(STORE).text, NULL, MENU);
  HAS(LAST(VIEW).json, "\"scanning\":true");
  SAME(progress(), "{\"score\":12}");
  HAS(LAST(FAULT).text, "stored: it is damaged, and every record was recovered");
  HAS(LAST(CAPTION).text, "last good copy");
  HAS(LAST(STORE).text, "store.1.damaged");

  start(LAST(STORE).text, NULL, MENU);
  SAME(progress(), "{\"score\":12}");
  CHECK(LAST(FAULT).count == 0);
}

static void a_player_whose_settings_are_lost_is_asked_again(void) {
  start("Th\xc3", NULL, MENU);
  HAS(LAST(FAULT).text, "records may be missing");
  HAS(LAST(CAPTION).text, "set aside");
  HAS(LAST(STORE).text, "\"text\":\"Th");
  SAME(LAST(VIEW).id, "curbcut:first-run");
  tap("Enter", 0);
  HAS(LAST(VIEW).json, "\"scanning\":true");
  CHECK(LAST(SPEAK).count > 0);
}

static void a_newer_text_is_never_replaced(void) {
  start("{\"version\": 2, \"format\": \"curbcut-store\"}", "scheme=one-switch", MENU);
  HAS(LAST(FAULT).text, "newer version");
  HAS(LAST(CAPTION).text, "not saving");
  OK(curbcut_save(game, "{\"score\": 1}"));
  tap("Enter", 0);
  CHECK(LAST(ACTION).count == 1 && LAST(STORE).count == 0);
}

static void save(const char *json) {
  OK(curbcut_save(game, json));
  settle();
}

static void a_lower_version_is_a_fault(void) {
  start(NULL, NULL, MENU);
  save("{\"version\": 2, \"gold\": 10}");
  save("{\"gold\": 11}");
  HAS(LAST(FAULT).text, "its version is 0 and the stored one is 2");

  start(LAST(STORE).text, NULL, MENU);
  SAME(progress(), "{\"version\":2,\"gold\":10}");
  save("{\"version\": 1, \"gold\": 11}");
  save("{\"version\": 1, \"gold\": 12}");
  CHECK(LAST(FAULT).count == 1);
  HAS(LAST(CAPTION).text, "not saving");
  save("{\"version\": 2, \"gold\": 12}");
  start(LAST(STORE).text, NULL, MENU);
  SAME(progress(), "{\"version\":2,\"gold\":12}");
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

static void a_backup_that_cannot_be_stored_changes_nothing(void) {
  static char backup[LONGEST];
  save_a_score(NULL);
  open_backups();
  click("curbcut:backup.save");
  click("continue");
  strcpy(backup, LAST(DOWNLOAD).text);

  start(NULL, NULL, MENU);
  OK(curbcut_tell(game, now, CURBCUT_TELL_BACKUP, backup));
  wait_for(1000);
  OK(curbcut_activate(game, now, "continue"));
  const CurbcutEvent *event;
  do OK(curbcut_poll(game, now, &event));
  while (event->kind != CURBCUT_EVENT_STORE && event->kind != CURBCUT_EVENT_IDLE);
  OK(curbcut_tell(game, now, CURBCUT_TELL_STORE_FAILED, NULL));
  settle();
  HAS(LAST(CAPTION).text, "The backup was not loaded");
  CHECK(LAST(RESTART).count == 0);
  save("{\"gold\": 1}");
  CHECK(strstr(LAST(STORE).text, "score") == NULL);
}

static void another_copys_progress_is_taken_up_and_kept(void) {
  static char theirs[LONGEST];
  save_a_score(NULL);
  strcpy(theirs, LAST(STORE).text);

  start(NULL, NULL, MENU);
  OK(curbcut_tell(game, now, CURBCUT_TELL_STORED, theirs));
  settle();
  CHECK(LAST(RESTART).count == 1);
  HAS(progress(), "\"score\":12");
  tap("KeyM", 0);
  HAS(LAST(STORE).text, "score");
}

void test_storing(void) {
  the_next_visit_has_the_settings_and_the_progress();
  a_text_that_is_cut_short_still_starts();
  a_player_whose_settings_are_lost_is_asked_again();
  a_newer_text_is_never_replaced();
  a_lower_version_is_a_fault();
  a_failure_to_store_is_told();
  a_backup_restarts_the_game_on_another_device();
  a_backup_that_cannot_be_stored_changes_nothing();
  another_copys_progress_is_taken_up_and_kept();
}
