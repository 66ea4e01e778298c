#define _POSIX_C_SOURCE 200809L
#include "driver.h"

static const char ENGLISH[] = "title = Bell\nring = Ring \"it\"\nrope = Rope\n"
                              "rung = { $count ->\n [one] One ring\n *[other] { $count } rings\n}\n";
static const char SPANISH[] = "title = Campana\nring = Tocar\n"
                              "rung = { $count ->\n [one] Un toque\n *[other] { $count } toques\n}\n";
// Every mark of a language starts with these bytes.
static const char MARK[] = "\xf3\xa0";

static const char *phrase(const char *key, const char *blanks, uint32_t form) {
  const char *text;
  OK(curbcut_phrase(game, key, blanks, form, &text));
  return text;
}

static void show_tower(void) {
  char screen[512];
  snprintf(screen, sizeof screen,
           "{\"id\": \"tower\", \"title\": %s, \"items\": [{\"id\": \"ring\", \"label\": %s},"
           " {\"id\": \"rope\", \"label\": %s}]}",
           phrase("title", NULL, CURBCUT_FORM_JSON), phrase("ring", NULL, CURBCUT_FORM_JSON),
           phrase("rope", NULL, CURBCUT_FORM_JSON));
  OK(curbcut_show(game, screen));
  settle();
}

static void start_bell(const char *stored, const char *setup) {
  start(stored, setup, NULL);
  OK(curbcut_add_language(game, "en", ENGLISH));
  OK(curbcut_add_language(game, "es", SPANISH));
  show_tower();
}

static void the_first_language_is_the_systems(void) {
  setenv("LANGUAGE", "xx:es_MX:en", 1);
  start_bell(NULL, "speech=voice");
  setenv("LANGUAGE", "en", 1);
  SAME(LAST(SPEAK).text, "Tocar");
  SAME(LAST(SPEAK).id, "es");
  SAME(phrase("rung", "{\"count\": 1}", CURBCUT_FORM_PLAIN), "Un toque");
  SAME(phrase("nothing", NULL, CURBCUT_FORM_PLAIN), "nothing");
  CHECK(LAST(FAULT).count == 0);
}

static void a_missing_phrase_is_in_english_and_shows_no_mark(void) {
  start_bell(NULL, "speech=voice&lang=es");
  HAS(phrase("rope", NULL, CURBCUT_FORM_MARKED), MARK);
  SAME(phrase("rope", NULL, CURBCUT_FORM_PLAIN), "Rope");
  tap("ArrowDown", 0);
  SAME(LAST(SPEAK).text, "Rope");
  SAME(LAST(SPEAK).id, "en");
  SAME(LAST(HIGHLIGHT).text, "Rope");
  HAS(LAST(VIEW).json, "\"label\":\"Rope\",\"detail\":\"\",\"language\":\"en\"");
  CHECK(!strstr(LAST(VIEW).json, MARK) && !strstr(LAST(CAPTION).text, MARK));

  start_bell(NULL, "speech=reader&lang=es");
  wait_for(3000);
  SAME(LAST(ANNOUNCE).id, "es");
  tap("ArrowDown", 0);
  SAME(LAST(ANNOUNCE).text, "Rope");
  SAME(LAST(ANNOUNCE).id, "en");
}

static void choose_language(const char *id) {
  click("pause");
  click("settings");
  click("curbcut:languages");
  click(id);
}

static void a_change_is_told_and_stored(void) {
  static char stored[LONGEST];
  start_bell(NULL, "speech=voice");
  SAME(LAST(SPEAK).text, "Ring \"it\"");
  choose_language("curbcut:language.es");
  SAME(LAST(ACTION).name, "language");
  SAME(LAST(ACTION).text, "es");
  SAME(phrase("ring", NULL, CURBCUT_FORM_MARKED), "Tocar");
  strcpy(stored, LAST(STORE).text);
  start_bell(stored, NULL);
  SAME(LAST(SPEAK).text, "Tocar");
}

static void a_restart_in_the_original_language_is_told_too(void) {
  static char backup[LONGEST];
  start_bell(NULL, "lang=en");
  const char *const way[] = {"pause",    "settings", "curbcut:more", "curbcut:backup", "curbcut:backup.save",
                             "continue"};
  for (size_t step = 0; step < sizeof way / sizeof *way; step++) click(way[step]);
  strcpy(backup, LAST(DOWNLOAD).text);

  start_bell(NULL, "lang=es");
  SAME(LAST(ACTION).text, "es");
  OK(curbcut_tell(game, now, CURBCUT_TELL_BACKUP, backup));
  wait_for(1000);
  click("continue");
  CHECK(LAST(RESTART).count == 1);
  SAME(LAST(ACTION).name, "language");
  SAME(LAST(ACTION).text, "en");
}

static void a_game_with_no_files_has_every_language_too(void) {
  start(NULL, "lang=ar", MENU);
  HAS(LAST(VIEW).json, "\"rightToLeft\":true,\"mirrored\":true");
  choose_language("curbcut:language.ja");
  HAS(LAST(VIEW).json, "\"rightToLeft\":false");
  HAS(LAST(VIEW).json, "\xe6\x97\xa5\xe6\x9c\xac\xe8\xaa\x9e");
}

static void own_words_for_the_engine_outlive_a_mistake_and_tell_of_damage(void) {
  finish();
  const char *words = "language = pt\npause = Pausar\nhlep = Ajuda\nset-aside =\n    Dados perdidos\n";
  OK(curbcut_open(ABOUT, "damaged", "scheme=direct", words, &game));
  memset(last, 0, sizeof last);
  OK(curbcut_add_language(game, "en", ENGLISH));
  show_tower();
  HAS(LAST(VIEW).json, "\"label\":\"Pausar\"");
  HAS(LAST(CAPTION).text, "Dados perdidos");
  HAS(LAST(FAULT).text, "line 3: no phrase has the key \"hlep\"");
}

static void mistakes(void) {
  const char *text;
  start(NULL, NULL, NULL);
  FAILS(curbcut_phrase(game, "ring", NULL, 0, &text), CURBCUT_ERROR_ORDER, "curbcut_add_language");
  FAILS(curbcut_add_language(game, "Spanish", SPANISH), CURBCUT_ERROR_ARGUMENT, "language tag");
  FAILS(curbcut_add_language(game, "es", NULL), CURBCUT_ERROR_ARGUMENT, "file is null");
  start_bell(NULL, NULL);
  FAILS(curbcut_add_language(game, "de", ""), CURBCUT_ERROR_ORDER, "before any screen");
  FAILS(curbcut_phrase(game, "rung", "[1]", 0, &text), CURBCUT_ERROR_DATA, "blanks: it must be an object");
  FAILS(curbcut_phrase(game, "ring", NULL, 3, &text), CURBCUT_ERROR_ARGUMENT, "3 is no CURBCUT_FORM_");
}

void test_languages(void) {
  the_first_language_is_the_systems();
  a_missing_phrase_is_in_english_and_shows_no_mark();
  a_change_is_told_and_stored();
  a_restart_in_the_original_language_is_told_too();
  a_game_with_no_files_has_every_language_too();
  own_words_for_the_engine_outlive_a_mistake_and_tell_of_damage();
  mistakes();
}
