//! The order and the highlight must hold, through a reload too.

use crate::toy::*;
use curbcut::{Item, Reply, Screen};
use std::sync::atomic::{AtomicU32, Ordering};

fn count(it: &mut Toy, _: &str) -> Reply {
    it.score = (it.score + 1) % 4;
    Reply::new()
}

#[test]
fn a_list_that_is_shuffled_under_the_player() {
    let game = toy(
        |it| {
            let mut cards = ["Ace", "King", "Queen"].map(item);
            cards.rotate_left(it.score as usize % 3);
            let screen = Screen::new("hand", "Hand").items(cards);
            if it.is_broken { screen } else { screen.ranked() }
        },
        count,
    );
    assert!(caught(game, "reordered").0.problem.contains("changed places"));
}

#[test]
fn an_id_that_holds_a_counter() {
    let game = toy(
        |it| {
            let id = format!("roll{}", if it.is_broken { it.score } else { 0 });
            Screen::new("dice", "Dice").status(it.score.to_string()).item(Item::new(id, "Roll"))
        },
        count,
    );
    assert_eq!(caught(game, "shifting-id").0.problem, "\"Roll\" went from the id roll0 to roll1.");
}

#[test]
fn a_save_that_leaves_something_out() {
    let mut game = toy(
        |it| match it.room {
            0 => hall(),
            _ => cellar().status(format!("{} coins", it.score)).item(item("Dig")),
        },
        |it, id| if id == "dig" { count(it, id) } else { Reply::new() },
    );
    game.saves = Saves::Forgetfully;
    let (finding, _) = caught(game, "bad-resume");
    assert_eq!(finding.problem, "After a reload, its status is \"0 coins\", not \"1 coins\".");
    assert!(clicks(&finding) == "to:1 dig" && finding.script.ends_with("reload\n"));
}

#[test]
fn a_screen_that_differs_each_time_it_is_asked_for() {
    static ASKED: AtomicU32 = AtomicU32::new(0);
    let game = toy(
        |it| {
            let asked = if it.is_broken { ASKED.fetch_add(1, Ordering::Relaxed) % 2 } else { 0 };
            Screen::new("sky", "Sky").status(format!("{asked} clouds")).item(item("Look"))
        },
        silent,
    );
    assert!(caught(game, "restless-screen").0.problem.contains("clouds"));
}

#[test]
fn a_menu_that_has_another_id_when_the_player_comes_back() {
    let game = toy(
        |it| match it.room {
            0 => Screen::new(format!("menu:{}", if it.is_broken { it.score } else { 0 }), "Menu")
                .items([item("Play"), Item::new("to:1", "Credits")]),
            _ => Screen::new("credits", "Credits").command(curbcut::Command::back()),
        },
        |it, id| {
            it.room *= u32::from(id != "back");
            if id == "back" { count(it, id) } else { Reply::new() }
        },
    );
    assert_eq!(clicks(&caught(game, "lost-focus").0), "to:1 back");
}

#[test]
fn a_new_order_that_the_player_did_not_ask_for() {
    let game = toy(
        |it| {
            let mut wares = ["Axe", "Bow"].map(item);
            wares.rotate_left(it.score as usize % 2);
            let label = if it.is_broken { "Haggle" } else { "Sort by price" };
            Screen::new("stall", "Stall").item(Item::new("turn", label)).items(wares)
        },
        |it, id| if id == "turn" { count(it, id) } else { Reply::new() },
    );
    assert_eq!(clicks(&caught(game, "reordered").0), "turn");
}

#[test]
fn ids_that_are_places_in_a_list_that_shrinks() {
    let game = toy(
        |it| {
            let left = ["Pear", "Plum", "Fig"].into_iter().skip(it.score as usize % 2);
            let fruit = |(at, name): (usize, &str)| {
                if it.is_broken { Item::new(at.to_string(), name) } else { item(name) }
            };
            Screen::new("bowl", "Bowl").items(left.enumerate().map(fruit))
        },
        count,
    );
    assert_eq!(caught(game, "shifting-id").0.problem, "\"Plum\" went from the id 1 to 0.");
}

#[test]
fn labels_that_move_over_fixed_ids_anywhere_but_in_a_grid() {
    let game = toy(
        |it| {
            let tile = |at| Item::new(format!("at:{at}"), format!("Tile {}", (at + it.score) % 4));
            let screen = Screen::new("tiles", "Tiles").items((0..4).map(tile));
            if it.is_broken { screen } else { screen.grid(2, 2) }
        },
        count,
    );
    assert!(caught(game, "shifting-id").0.problem.contains("from the id at:0 to at:3"));
}
