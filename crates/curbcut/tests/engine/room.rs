//! Lists in the room that a host has: their pages, the cursor and the scan.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input, ListStyle, NodeKind, Room};
use curbcut::testing::Player;
use curbcut::{Item, Screen};

fn give_room(sim: &mut Sim, columns: usize, rows: usize) {
    let screen = sim.screen().into();
    sim.input(Input::Room(Room { screen, columns, rows, has_more_text: false }));
}

fn in_room(screen: Screen, link: &str, (columns, rows): (usize, usize)) -> Sim {
    let mut sim = open(screen, link);
    give_room(&mut sim, columns, rows);
    sim
}

fn shape(screen: Screen, room: (usize, usize)) -> (usize, usize) {
    let arrangement = in_room(screen, DIRECT, room).view().panel.as_ref().unwrap().arrangement;
    (arrangement.columns, arrangement.rows)
}

fn page_label(sim: &Sim) -> Option<&str> {
    Some(&sim.view().panel.as_ref()?.paging.as_ref()?.label)
}

fn pictures(count: usize) -> Screen {
    let item = |number: usize| item(&number.to_string()).picture("picture.svg");
    Screen::new("pictures", "Pictures").items((1..=count).map(item))
}

#[test]
fn a_page_holds_as_many_as_fit_and_says_that_there_are_more() {
    let sim = in_room(numbers(11), DIRECT, (1, 4));
    assert_eq!((sim.menu().as_str(), page_label(&sim)), ("1 | 2 | 3 | 4", Some("Page 1 of 3")));
    assert_eq!(page_label(&in_room(numbers(20), DIRECT, (3, 7))), None);
}

#[test]
fn a_menu_takes_as_few_columns_as_will_hold_it() {
    assert_eq!(shape(numbers(5), (4, 8)), (1, 5));
    assert_eq!(shape(numbers(11), (4, 8)), (2, 6));
    assert_eq!(shape(numbers(11), (4, 4)), (3, 4));
}

#[test]
fn pictures_make_a_gallery_in_the_shape_that_leaves_them_largest() {
    let sim = in_room(pictures(6), DIRECT, (5, 3));
    assert_eq!(sim.view().panel.as_ref().unwrap().arrangement.style, ListStyle::Gallery);
    assert_eq!(shape(pictures(6), (5, 3)), (3, 2));
    assert_eq!(shape(pictures(6), (2, 4)), (2, 3));
}

#[test]
fn a_grid_with_pages_changes_its_shape_and_a_board_keeps_its_columns() {
    assert_eq!(shape(numbers(100).grid(5, 4), (10, 2)), (10, 2));
    assert_eq!(shape(numbers(100).grid(5, 4), (3, 9)), (3, 7));
    assert_eq!(shape(numbers(42).grid(7, 6), (20, 3)), (7, 3));
}

#[test]
fn the_room_of_one_screen_is_not_taken_for_anothers() {
    let mut sim = in_room(numbers(11), DIRECT, (1, 2));
    sim.clicks("pause");
    assert_eq!(page_label(&sim), None);
}

#[test]
fn the_highlight_or_else_the_start_stays_in_view_when_the_room_changes() {
    for link in [DIRECT, TWO_SWITCHES] {
        let sim = in_room(numbers(100).grid(5, 4).start_at("57"), link, (3, 2));
        assert!(sim.node("57").is_some(), "{link}");
    }
}

#[test]
fn a_page_that_was_turned_to_stays_while_the_host_tries_other_sizes() {
    for larger in [(2, 4), (4, 8)] {
        let mut sim = in_room(numbers(20), DIRECT, (1, 3));
        sim.clicks("curbcut:next-page");
        give_room(&mut sim, larger.0, larger.1);
        give_room(&mut sim, 1, 3);
        assert_eq!(sim.menu(), "4 | 5 | 6", "by way of {larger:?}");
    }
}

#[test]
fn the_cursor_follows_the_columns_that_are_drawn() {
    let mut sim = in_room(numbers(11), DIRECT, (3, 4));
    sim.taps("ArrowRight ArrowRight");
    assert_eq!(sim.highlight(), Some("9"));

    let mut sim = in_room(pictures(9), DIRECT, (3, 2));
    sim.taps("ArrowRight ArrowDown ArrowDown");
    assert_eq!((sim.highlight(), page_label(&sim)), (Some("8"), Some("Page 2 of 2")));
}

#[test]
fn a_long_gallery_is_scanned_by_rows_that_name_their_pictures_after_its_pinned_first() {
    let mut sim = in_room(pictures(14).pin_first(), TWO_SWITCHES, (4, 3));
    assert_eq!(sim.steps(6), "1 | 2, 3, 4 | 5, 6, 7, 8 | 9, 10, 11, 12 | 13, 14 | Pause");
}

#[test]
fn all_of_a_highlighted_group_is_in_view() {
    for room in [(1, 2), (1, 5), (2, 2), (2, 4), (3, 3), (5, 1)] {
        let mut sim = in_room(pictures(24).pin_first(), TWO_SWITCHES, room);
        let mut seen = 0;
        while sim.steps(1) != "Pause" {
            let highlighted = flatten(sim.node(sim.highlight().unwrap()));
            seen += highlighted.iter().filter(|node| node.kind == NodeKind::Button).count();
        }
        assert_eq!(seen, 24, "{room:?}");
    }
}

#[test]
fn every_player_reaches_every_item_in_any_room() {
    let sections = |count: usize| {
        let section = |first: usize| {
            let items = (first..=count.min(first + 4)).map(|number| item(&number.to_string()));
            Item::group(format!("from-{first}"), "Section", items)
        };
        Screen::new("sections", "Sections").items((1..=count).step_by(5).map(section))
    };
    let screens = [numbers(17), numbers(17).grid(4, 2), pictures(17).pin_first(), sections(17)];
    for screen in screens {
        for room in [(0, 0), (1, 3), (2, 1), (3, 2), (usize::MAX, usize::MAX)] {
            for player in [Player::OneSwitch, Player::Keyboard, Player::Clicks] {
                for id in ["1", "2", "9", "16", "17"] {
                    let mut sim = in_room(screen.clone(), player.link(), room);
                    let reached = player.choose(&mut sim, id);
                    assert!(reached.is_ok(), "{player:?} to {id} of {} in {room:?}", sim.screen());
                }
            }
        }
    }
}

#[test]
fn a_text_that_is_too_long_gets_a_button_that_a_switch_can_reach() {
    let mut sim = open(fruit().text("A long story."), ONE_SWITCH);
    assert!(sim.node("curbcut:more-text").is_none());
    sim.input(Input::Room(Room {
        screen: "fruit".into(),
        columns: 1,
        rows: 3,
        has_more_text: true,
    }));
    sim.scans_to("curbcut:more-text");
    assert!(sim.take_effects().contains(&Effect::MoreText));
}
