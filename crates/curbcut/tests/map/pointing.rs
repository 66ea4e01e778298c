//! Dragging, the wheel, the minimap and a tile's menu.

use crate::isles::{Isles, blank_tiles, land};
use crate::support::*;
use curbcut::host::{Gesture, Input, Phase, Point};
use curbcut::map::Spot;
use curbcut::{Device, Placement};

const FRAME: (f32, f32) = (600.0, 400.0);

/// Stands in for a host: keeps the board's place, and reports a finger as one does.
struct Table {
    sim: Sim,
    placement: Placement,
}

impl Table {
    /// On a meadow of 100 by 100, with the cursor in the middle.
    fn new() -> Self {
        let mut tiles = blank_tiles(100, 100);
        for spot in (0..10_000).map(|n| Spot::new(n % 100, n / 100)) {
            tiles.set(spot, land(None)).unwrap();
        }
        let regions = vec![("Home", Some(Spot::new(50, 50)))];
        let mut game = Isles::on(tiles);
        game.regions = regions;
        let mut sim = Sim::open(game, VOICED);
        let placement = sim.cursor().unwrap().board.place(FRAME.0, FRAME.1, None, None);
        sim.heard();
        Self { sim, placement }
    }

    /// Draws what has changed, and returns what was said.
    fn draw(&mut self) -> String {
        use curbcut::host::Effect;
        let mut said = Vec::new();
        for effect in self.sim.take_effects() {
            match effect {
                Effect::Cursor(Some(it)) => {
                    self.placement = it.board.place(FRAME.0, FRAME.1, None, Some(self.placement));
                }
                Effect::Speak(utterance) => said.push(utterance.text),
                _ => {}
            }
        }
        said.join(" | ")
    }

    fn point(&mut self, gesture: Gesture, at: (f32, f32)) -> String {
        let device = Device::Touch;
        let point = Input::Point(Point { device, pointer: 1, gesture, at, frame: FRAME });
        let target = Some(self.placement.id_at(at.0, at.1));
        let pointer = |phase| Input::Pointer { device, target, phase };
        let inputs = match gesture {
            Gesture::Down => vec![point, pointer(Phase::Down)],
            Gesture::Up => vec![pointer(Phase::Up), point],
            _ => vec![point],
        };
        inputs.into_iter().for_each(|input| _ = self.sim.input(input));
        self.draw()
    }

    /// Returns what was said as the finger came up.
    fn drag(&mut self, from: (f32, f32), to: (f32, f32)) -> String {
        self.sim.wait(2000);
        self.point(Gesture::Down, from);
        self.point(Gesture::Move, to);
        self.point(Gesture::Up, to)
    }

    fn corner(&self) -> (f32, f32) {
        (self.placement.x, self.placement.y)
    }
}

#[test]
fn a_drag_moves_the_map_and_not_the_cursor_until_a_key_brings_it_back() {
    let mut table = Table::new();
    let (x, y) = table.corner();
    assert_eq!(table.drag((100.0, 100.0), (500.0, 130.0)), "");
    assert_eq!(table.corner(), (x + 400.0, y + 30.0));
    table.point(Gesture::Scroll(-200, 10), (9.0, 9.0));
    assert_eq!(table.corner(), (x + 600.0, y + 20.0));

    table.sim.tap("f");
    assert_eq!(table.draw(), "Grass, 52, 51");
    assert_eq!(table.placement.id_at(300.0, 200.0), "curbcut:cell:51,50");
}

#[test]
fn the_map_stops_at_its_edge_and_comes_back_at_once() {
    let mut table = Table::new();
    table.point(Gesture::Scroll(i16::MIN, i16::MAX), (9.0, 9.0));
    assert_eq!(table.corner(), (0.0, 400.0 - 4400.0));
    table.point(Gesture::Scroll(10, -10), (9.0, 9.0));
    assert_eq!(table.corner(), (-10.0, -3990.0));
}

#[test]
fn an_unsteady_tap_near_the_edge_moves_the_cursor_and_leaves_the_map_where_it_is() {
    let mut table = Table::new();
    let corner = table.corner();
    assert_eq!(table.drag((20.0, 370.0), (29.0, 379.0)), "Grass, 45, 55");
    assert_eq!(table.corner(), corner);
}

#[test]
fn the_minimap_takes_the_view_and_the_cursor_to_the_place_that_it_shows() {
    let mut table = Table::new();
    let minimap = table.placement.minimap.unwrap();
    assert_eq!((minimap.width, minimap.height), (100.0, 100.0));
    let at = |x: f32, y: f32| (minimap.x + x + 0.5, minimap.y + y + 0.5);
    assert_eq!(table.drag(at(10.0, 10.0), at(20.0, 80.0)), "Grass, 21, 81");
    assert_eq!(table.placement.id_at(300.0, 200.0), "curbcut:cell:20,80");
}

#[test]
fn a_long_press_opens_the_menu_of_its_tile_and_a_slow_drag_does_not() {
    let mut table = Table::new();
    table.point(Gesture::Down, (100.0, 100.0));
    table.point(Gesture::Move, (150.0, 100.0));
    table.sim.wait(2000);
    table.point(Gesture::Up, (150.0, 100.0));
    assert_eq!(table.sim.screen(), "play");

    table.point(Gesture::Down, (300.0, 200.0));
    table.sim.wait(500);
    assert_eq!(table.draw(), "Grass, 50, 51");
    table.point(Gesture::Up, (300.0, 200.0));
    assert_eq!(table.sim.screen(), "map.tile");
}

#[test]
fn a_slow_press_still_places_a_building() {
    let mut table = Table::new();
    table.sim.does("click .build; click .category.0; click house; f; wait 2000");
    table.draw();
    table.point(Gesture::Down, (344.0, 200.0));
    table.sim.wait(3000);
    assert_eq!(table.point(Gesture::Up, (344.0, 200.0)), "Built");
}

#[test]
fn a_tiles_menu_has_only_what_applies_there() {
    let mut sim = open(VOICED);
    let mut menu_at = |cell: &str| {
        sim.input(Input::ContextMenu(format!("curbcut:cell:{cell}")));
        let panel = sim.view().panel.clone().unwrap();
        let menu = format!("{} ({}): {}", panel.title, panel.text, sim.menu().join("; "));
        sim.does("Escape");
        menu
    };
    assert_eq!(menu_at("3,2"), "Tree (): Chop; Tower, Needs 9 stone");
    assert_eq!(menu_at("4,2"), "Grass (): House, 2 wood; Sawmill; Tower, Needs 9 stone");
    assert_eq!(menu_at("11,2"), "House (Housing 2): Tower, Needs 9 stone");
}

#[test]
fn a_building_from_a_tiles_menu_is_ordered_at_once_and_is_not_left_in_hand() {
    open(VOICED).assert_plays(
        "tile 5,4  => Grass, 5, 4
         tile 5,4  => Grass, 5, 4 | House, 2 wood
         tap house => Built
         f         => Grass, 6, 4",
    );
}

#[test]
fn a_tap_outside_the_menu_closes_it_and_a_right_click_puts_a_building_down() {
    let mut sim = open(VOICED);
    sim.does("tile 4,4; wait 500");
    assert_eq!(sim.screen(), "map.tile");
    for phase in [Phase::Down, Phase::Up] {
        sim.input(Input::Pointer { device: Device::Touch, target: None, phase });
    }
    assert_eq!(sim.screen(), "play");
    sim.does("click .build; click .category.0; click house");
    sim.input(Input::ContextMenu("curbcut:cell:4,3".into()));
    assert_eq!((sim.caption(), sim.screen()), ("Finished placing", "play"));
}

#[test]
fn captions_leave_the_coordinates_to_the_voice() {
    let mut sim = Sim::open(Isles::new(), VOICED);
    assert_eq!(sim.caption(), "Home");
    sim.heard();
    for (steps, said, shown) in [
        ("e", "Tree, 4, 3", "Tree"),
        ("Ctrl+1", "Bookmark 1 set, 4, 3", "Bookmark 1 set"),
        ("tile 12,3", "House, 12, 3. | Housing 2", "House. Housing 2"),
        ("tile 18,3", "Sandbank, Tree, 18, 3", "Sandbank, Tree"),
        ("Enter", "Tree, 18, 3 | Chop", "Tree"),
    ] {
        sim.does(steps);
        assert_eq!((&*sim.heard(), sim.caption()), (said, shown));
    }
}
