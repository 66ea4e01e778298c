// Tile maps, as dense layers with dirty rectangles.

#include "driver.h"

#define KINDS_OF_TILE                                                                              \
  "\"kinds\": {\"grass\": {\"name\": \"Grass\", \"one\": \"grass\", \"several\": \"grass\"},"      \
  "\"tree\": {\"name\": \"Tree\", \"one\": \"tree\", \"several\": \"trees\"}}}"

enum { MAP = 7, GRASS = 0, TREE = 1 };

static const char PLAN[] = "{\"width\": 3, \"height\": 2, " KINDS_OF_TILE;
static const char WOOD[] = "{\"id\": \"wood\", \"title\": \"Wood\", \"map\": {\"id\": \"wood\", \"tiles\": 7,"
                           "\"regions\": [{\"name\": \"Wood\", \"landmark\": {\"x\": 0, \"y\": 0}}],"
                           "\"chop\": [\"tree\"]}}";
static const uint16_t ZEROS[6] = {0}, TREES[6] = {TREE, TREE, TREE, TREE, TREE, TREE};

static void start_on_grass(void) {
  start(NULL, "speech=voice", NULL);
  OK(curbcut_define_map(game, MAP, PLAN));
  OK(curbcut_show(game, WOOD));
  settle();
}

static void step(const char *key, const char *heard) {
  tap(key, 0);
  SAME(LAST(SPEAK).text, heard);
}

static void only_the_rectangle_is_read(void) {
  start_on_grass();
  OK(curbcut_set_tiles(game, MAP, CURBCUT_LAYER_CONTENT, TREES, 6, 2, 1, 1, 1));
  step("ArrowRight", "Grass, 2, 1");
  step("ArrowRight", "Grass, 3, 1");
  step("ArrowDown", "Tree, 3, 2");
  CHECK(LAST(CURSOR).event.column == 2 && LAST(CURSOR).event.row == 1);
  tap("KeyC", 0);
  SAME(LAST(ACTION).id, "chop");
  CHECK(LAST(ACTION).event.column == 2 && LAST(ACTION).event.row == 1);
  step("ArrowLeft", "Grass, 2, 2");
}

static void a_layer_leaves_the_others(void) {
  start_on_grass();
  OK(curbcut_set_tiles(game, MAP, CURBCUT_LAYER_NOTE, ZEROS, 6, 1, 0, 1, 1));
  OK(curbcut_set_tiles(game, MAP, CURBCUT_LAYER_TERRAIN, TREES, 6, 0, 0, 3, 2));
  step("ArrowRight", "Tree, 2, 1, Grass");
  click("curbcut:cell:0,1");
  SAME(LAST(SPEAK).text, "Tree, 1, 2");
}

static void a_tile_in_no_region_is_out_of_reach(void) {
  const uint16_t regions[6] = {0, 0, CURBCUT_NONE, 0, 0, CURBCUT_NONE};
  start_on_grass();
  OK(curbcut_set_tiles(game, MAP, CURBCUT_LAYER_REGION, regions, 6, 0, 0, 3, 2));
  tap("ArrowRight", 0);
  tap("ArrowRight", 0);
  CHECK(LAST(CURSOR).event.column == 1);
}

static void a_bad_change_changes_no_tile(void) {
  const uint16_t last_is_unknown[6] = {TREE, TREE, TREE, TREE, TREE, 9};
  const uint32_t layer = CURBCUT_LAYER_CONTENT;
  start_on_grass();
  FAILS(curbcut_set_tiles(game, MAP, layer, last_is_unknown, 6, 0, 0, 3, 2), CURBCUT_ERROR_DATA,
        "the tile at 2, 1 has a kind that the map lacks");
  FAILS(curbcut_set_tiles(game, MAP, layer, TREES, 5, 0, 0, 3, 2), CURBCUT_ERROR_ARGUMENT, "cell_count is 5");
  FAILS(curbcut_set_tiles(game, MAP, layer, TREES, 6, 1, 0, UINT32_MAX, 1), CURBCUT_ERROR_ARGUMENT, "go off a map");
  FAILS(curbcut_set_tiles(game, MAP, 4, TREES, 6, 0, 0, 3, 2), CURBCUT_ERROR_ARGUMENT, "the layer 4");
  FAILS(curbcut_set_tiles(game, 8, layer, TREES, 6, 0, 0, 3, 2), CURBCUT_ERROR_ORDER, "the map 8 is not defined");
  FAILS(curbcut_define_map(game, MAP, "{\"width\": 4097, \"height\": 1, " KINDS_OF_TILE), CURBCUT_ERROR_DATA, "4,096");
  step("ArrowRight", "Grass, 2, 1");
}

static void a_map_is_freed_only_once_it_is_off_the_screen(void) {
  start_on_grass();
  FAILS(curbcut_define_map(game, MAP, NULL), CURBCUT_ERROR_ORDER, "show a screen without this map first");
  OK(curbcut_show(game, MENU));
  OK(curbcut_define_map(game, MAP, NULL));
  settle();
  CHECK(LAST(CURSOR).event.column == CURBCUT_NONE);
  FAILS(curbcut_show(game, WOOD), CURBCUT_ERROR_DATA, "map.tiles is the map 7, which is not defined");
}

static void a_map_is_replaced_under_the_cursor(void) {
  start_on_grass();
  click("curbcut:cell:2,1");
  OK(curbcut_define_map(game, MAP, "{\"width\": 2, \"height\": 1, " KINDS_OF_TILE));
  step("ArrowRight", "Grass, 2, 1");
  CHECK(LAST(FAULT).count == 0);
}

void test_maps(void) {
  only_the_rectangle_is_read();
  a_layer_leaves_the_others();
  a_tile_in_no_region_is_out_of_reach();
  a_bad_change_changes_no_tile();
  a_map_is_freed_only_once_it_is_off_the_screen();
  a_map_is_replaced_under_the_cursor();
}
