#include "island.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 16, HEIGHT = 8, CELLS = WIDTH * HEIGHT, MAP = 1, SKERRY_COLUMN = 12, HUT_COST = 2 };

// In the order of the plan's kinds, and of their signs.
enum { SEA, SAND, GRASS, TREE, ROCK, LIGHTHOUSE, HUT };
static const char SIGNS[] = "~:.TRLH";

static const char START[CELLS + 1] = "~~~~~~~~~~~~~~~~"
                                     "~::::::::~~~~~~~"
                                     "~:.T..TT.:~~~::~"
                                     "~:..L..T..:~:RT~"
                                     "~:T....R..:~~::~"
                                     "~~:..RR.T:~~~~~~"
                                     "~~~::::::~~~~~~~"
                                     "~~~~~~~~~~~~~~~~";

const char ISLAND_ABOUT[] = "{\"id\": \"explore\", \"title\": \"Explore\", \"handlesExit\": true}";

static const char PLAN[] =
    "{\"width\": 16, \"height\": 8, \"kinds\": {"
    " \"sea\": {\"name\": \"Sea\", \"one\": \"sea\", \"several\": \"sea\"},"
    " \"sand\": {\"name\": \"Sand\", \"one\": \"sand\", \"several\": \"sand\", \"sound\": \"slide\"},"
    " \"grass\": {\"name\": \"Grass\", \"one\": \"grass\", \"several\": \"grass\", \"sound\": \"step\"},"
    " \"tree\": {\"name\": \"Tree\", \"one\": \"tree\", \"several\": \"trees\"},"
    " \"rock\": {\"name\": \"Rock\", \"one\": \"rock\", \"several\": \"rocks\", \"sound\": \"bump\"},"
    " \"lighthouse\": {\"name\": \"Lighthouse\", \"one\": \"lighthouse\", \"several\": \"lighthouses\"},"
    " \"hut\": {\"name\": \"Hut\", \"one\": \"hut\", \"several\": \"huts\"}}}";

static const char SCREEN[] =
    "{\"id\": \"play\", \"title\": \"Explore\", \"text\": \"Chop two trees, and build a hut.\","
    " \"map\": {\"id\": \"islands\", \"tiles\": %d, \"landmark\": \"lighthouse\","
    "  \"regions\": [{\"name\": \"Home\", \"landmark\": {\"x\": 4, \"y\": 3}}, {\"name\": \"Skerry\"}],"
    "  \"resources\": [{\"name\": \"Wood\", \"amount\": %d, \"source\": \"tree\"}],"
    "  \"chop\": [\"tree\"],"
    "  \"buildings\": [{\"category\": \"Homes\","
    "   \"item\": {\"id\": \"hut\", \"label\": \"Hut\", \"value\": \"2 wood\", \"locked\": %s},"
    "   \"rules\": [{\"on\": [\"grass\"], \"reason\": \"Needs grass\"}]}]}}";

// A sign for each tile. It is the whole of the game's state.
static char world[CELLS + 1];

void must(CurbcutStatus status) {
  if (status != CURBCUT_OK) {
    fprintf(stderr, "%s\n", curbcut_error());
    exit(EXIT_FAILURE);
  }
}

static int kind_at(const char *signs, int cell) { return (int)(strchr(SIGNS, signs[cell]) - SIGNS); }

static int wood(void) {
  int amount = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    amount += (kind_at(START, cell) == TREE) - (kind_at(world, cell) == TREE);
    amount -= HUT_COST * (kind_at(world, cell) == HUT);
  }
  return amount;
}

static void send_tiles(Curbcut game, uint32_t column, uint32_t row, uint32_t width, uint32_t height) {
  static const uint32_t LAYERS[] = {CURBCUT_LAYER_TERRAIN, CURBCUT_LAYER_CONTENT, CURBCUT_LAYER_REGION};
  uint16_t cells[3][CELLS];
  for (int cell = 0; cell < CELLS; cell++) {
    int kind = kind_at(world, cell);
    cells[0][cell] = (uint16_t)(kind > GRASS ? GRASS : kind);
    cells[1][cell] = (uint16_t)(kind > GRASS ? kind : CURBCUT_NONE);
    cells[2][cell] = (uint16_t)(kind == SEA ? CURBCUT_NONE : cell % WIDTH >= SKERRY_COLUMN);
  }
  for (int each = 0; each < 3; each++) {
    must(curbcut_set_tiles(game, MAP, LAYERS[each], cells[each], CELLS, column, row, width, height));
  }
}

static void show_and_save(Curbcut game) {
  char json[1024];
  snprintf(json, sizeof json, SCREEN, MAP, wood(), wood() < HUT_COST ? "\"Needs 2 wood\"" : "null");
  must(curbcut_show(game, json));
  snprintf(json, sizeof json, "{\"version\": 1, \"world\": \"%s\"}", world);
  must(curbcut_save(game, json));
}

static void lay_out(Curbcut game, const char *signs) {
  memcpy(world, signs, CELLS);
  send_tiles(game, 0, 0, WIDTH, HEIGHT);
}

void island_start(Curbcut game) {
  static const char FIELD[] = "\"world\":\"";
  const char *progress;
  must(curbcut_progress(game, &progress));
  const char *saved = strstr(progress, FIELD);
  saved = saved ? saved + strlen(FIELD) : "";

  must(curbcut_define_map(game, MAP, PLAN));
  lay_out(game, strspn(saved, SIGNS) == CELLS ? saved : START);
  show_and_save(game);
}

static void change_tile(Curbcut game, const CurbcutEvent *action, int kind, const char *outcome) {
  char reply[128];
  world[action->row * WIDTH + action->column] = SIGNS[kind];
  send_tiles(game, action->column, action->row, 1, 1);
  snprintf(reply, sizeof reply, "{\"sound\": \"score\", \"say\": \"%s, %d wood\"}", outcome, wood());
  must(curbcut_reply(game, reply));
}

void island_act(Curbcut game, const CurbcutEvent *action) {
  if (strcmp(action->name, "resetProgress") == 0) {
    lay_out(game, START);
  } else if (strcmp(action->id, "chop") == 0) {
    change_tile(game, action, GRASS, "Chopped");
  } else if (strcmp(action->id, "hut") == 0) {
    change_tile(game, action, HUT, "Hut built");
  }
  show_and_save(game);
}
