//! The order of the scan, its groups, and how the highlight keeps its place.

use crate::stage::*;
use crate::support::*;
use curbcut::host::NodeKind;
use curbcut::testing::Player;
use curbcut::{Command, Item, Rect, Screen};

fn steps(screen: Screen, count: usize) -> String {
    open(screen, TWO_SWITCHES).steps(count)
}

#[test]
fn placed_items_scan_from_top_to_bottom_and_left_to_right() {
    let at = |label, x, y| item(label).at(Rect::around(x, y, 0.1));
    let items = [at("Rug", 0.1, 0.9), at("Door", 0.9, 0.2), at("Lamp", 0.1, 0.2)];
    assert_eq!(steps(Screen::new("room", "Room").items(items), 4), "Lamp | Door | Rug | Pause");
}

#[test]
fn pause_comes_last_after_the_frequent_commands_and_the_header_adds_no_stops() {
    let screen = fruit().command(Command::undo()).command(Command::restart());
    assert_eq!(steps(screen, 6), "Apple | Pear | Plum | Undo | Pause | -");
}

#[test]
fn twelve_items_are_flat_and_thirteen_are_grouped_with_no_group_of_one() {
    assert!(steps(numbers(12), 13).ends_with("10 | 11 | 12 | Pause"));
    assert_eq!(steps(numbers(13), 4), "1 to 6 | 7 to 12 | 13 | Pause");
}

#[test]
fn a_grid_scans_by_row_and_then_by_item_and_each_row_ends_with_back() {
    let mut sim = open(numbers(6).grid(3, 2), TWO_SWITCHES);
    assert_eq!(sim.steps(2), "1 to 3 | 4 to 6");
    sim.tap("Enter");
    assert_eq!(sim.highlight(), Some("4"));
    assert_eq!(sim.steps(3), "5 | 6 | Back");
    sim.tap("Enter");
    assert_eq!(sim.steps(1), "Pause");
}

#[test]
fn a_group_is_left_by_itself_after_two_passes() {
    let group = Item::group("red", "Red fruit", ["Cherry", "Plum"].map(item));
    let mut sim = open(Screen::new("fruit", "Fruit").item(group), ONE_SWITCH);
    sim.start_afresh();
    sim.tap("Enter");
    sim.wait(16_000);
    assert_eq!(sim.heard(), "Cherry | Plum | Back | Cherry | Plum | Back | Red fruit | Pause");
}

#[test]
fn no_list_within_a_list_is_longer_than_twelve() {
    for screen in [numbers(500), numbers(80).grid(40, 2), numbers(90).grid(2, 20)] {
        let sim = open(screen, ONE_SWITCH);
        for node in sim.nodes() {
            let stops = node.children.iter().filter(|child| child.kind != NodeKind::Leave).count();
            assert!(stops <= 12, "{} has {stops}", node.label);
        }
    }
}

#[test]
fn every_player_reaches_every_item_of_a_long_list_or_a_grid() {
    for screen in [numbers(77), numbers(77).grid(5, 4), numbers(77).ranked()] {
        for player in [Player::OneSwitch, Player::TwoSwitch, Player::Keyboard] {
            let mut sim = open(screen.clone(), player.link());
            let ids: Vec<String> = (1..=77).map(|turn| (turn * 31 % 77 + 1).to_string()).collect();
            ids.iter().for_each(|id| _ = player.choose(&mut sim, id).unwrap());
            assert_eq!(sim.game().chosen, ids);
        }
    }
}

#[test]
fn a_ranked_list_keeps_its_head_flat_with_undo_fourth() {
    let screen = numbers(20).ranked().command(Command::undo());
    let order = "1 | 2 | 3 | Undo | 4 | 5 | 6 | 7 | 8 | Choices 9 to 14 | Choices 15 to 20 | Pause";
    assert_eq!(steps(screen, 12), order);
}

#[test]
fn a_ranked_list_that_is_made_afresh_is_scanned_from_its_likeliest_item() {
    let turn = |labels: [&str; 3]| {
        let screen = Screen::new("turn", "Turn").ranked().items(labels.map(item));
        screen.command(Command::new("to:1", "Deal").key("d"))
    };
    let stage = Stage::new(turn(["Ace", "Two", "Six"])).then(turn(["Ten", "Six", "Ace"]));
    let mut sim = open(stage, ONE_SWITCH);
    sim.tap("d");
    assert_eq!(sim.highlight(), Some("ten"));
}

#[test]
fn a_start_on_something_that_the_scan_skips_does_not_trap_it() {
    let screen = fruit().command(Command::restart()).start_at("restart");
    assert_eq!(steps(screen, 2), "Apple | Pear");
}

#[test]
fn the_highlight_follows_its_item_and_goes_to_a_neighbour_when_that_is_gone() {
    let list =
        |labels: &[&str]| Screen::new("fruit", "Fruit").items(labels.iter().map(|l| item(l)));
    let stage = Stage::new(fruit())
        .then(list(&["Fig", "Apple", "Pear", "Plum"]))
        .then(list(&["Fig", "Apple", "Plum"]));
    let mut sim = open(stage, TWO_SWITCHES);
    sim.steps(2);
    sim.cut_to(1);
    assert_eq!(sim.highlight(), Some("pear"));
    sim.cut_to(2);
    assert_eq!(sim.highlight(), Some("plum"));
}

#[test]
fn coming_back_restores_the_highlight() {
    let mut sim = open(Stage::new(fruit()).then(numbers(3)), TWO_SWITCHES);
    sim.steps(2);
    sim.cut_to(1);
    assert_eq!(sim.highlight(), None);
    sim.cut_to(0);
    assert_eq!(sim.highlight(), Some("pear"));
    sim.hold_for("Enter", 5000);
    for (id, highlight) in
        [("settings", None), ("curbcut:back", Some("settings")), ("continue", Some("pear"))]
    {
        Player::TwoSwitch.choose(&mut sim, id).unwrap();
        assert_eq!(sim.highlight(), highlight);
    }
}

#[test]
fn a_dialog_confines_the_scan_and_clicks_to_its_own_buttons() {
    let mut sim = open(fruit().item(item("Burn").confirm("Burn it all?")), TWO_SWITCHES);
    sim.clicks("burn");
    assert_eq!(sim.steps(5), "Cancel | - | Burn | - | Cancel");
    sim.click("apple");
    assert_eq!(sim.chosen(), "");
}

#[test]
fn a_locked_item_is_scanned_and_says_why() {
    let screen = Screen::new("hall", "Hall").item(item("Cellar").locked("Find the key"));
    let mut sim = open(screen, TWO_SWITCHES);
    sim.start_afresh();
    sim.tap("Space");
    assert_eq!(sim.heard(), "Cellar, locked, Find the key");
    sim.tap("Enter");
    assert_eq!((sim.heard().as_str(), sim.chosen().as_str()), ("Find the key", ""));
}

#[test]
fn coming_back_to_a_groups_way_out_turns_to_its_page() {
    let mut sim = open(numbers(14), TWO_SWITCHES);
    sim.taps("Space Space Space Enter Space Space p Escape");
    assert_eq!(sim.node(sim.highlight().unwrap()).unwrap().label, "Back");
    assert!(sim.node("14").is_some());
}
