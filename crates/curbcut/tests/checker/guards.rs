//! One-way doors must be guarded, and what cannot be undone must take two steps.

use crate::toy::*;
use curbcut::{Command, Item, Reply, Screen};

fn door(it: &Toy) -> Screen {
    let door = item("Import");
    Screen::new("files", "Files").item(if it.is_broken { door } else { door.one_way_door() })
}

fn on_import(id: &str, reply: Reply) -> Reply {
    if id == "import" { reply } else { Reply::new() }
}

fn purse(it: &Toy) -> Screen {
    Screen::new("purse", "Purse").status(it.score.to_string()).item(item("Earn"))
}

fn earn_or_lose(it: &mut Toy, id: &str) -> Reply {
    match id {
        "earn" => it.score = (it.score + 1).min(3),
        "lose" => (it.ticks, it.score, it.room) = (it.score, 0, 0),
        "undo" => it.score = it.score.max(it.ticks),
        _ => {}
    }
    Reply::new()
}

#[test]
fn a_file_picker_or_another_site_with_no_warning() {
    let acts: [fn(&mut Toy, &str) -> Reply; 3] = [
        |_, id| on_import(id, Reply::new().pick_file(100)),
        |_, id| on_import(id, Reply::new().open("https://example.com/")),
        |_, id| on_import(id, Reply::new().open("mailto:someone@example.com")),
    ];
    for act in acts {
        assert_eq!(clicks(&caught(toy(door, act), "open-door").0), "import");
    }
}

#[test]
fn another_page_of_the_same_site_is_no_door() {
    let game = Toy { is_broken: true, ..toy(door, |_, _| Reply::new().open("../golf/?at=12:30")) };
    curbcut::check::Checker::new(game).run().assert_passed();
}

#[test]
fn a_delete_that_does_not_ask() {
    let game = toy(
        |it| {
            let lose = Item::new("lose", "Delete savings");
            purse(it).item(if it.is_broken { lose } else { lose.confirm("All of them?") })
        },
        earn_or_lose,
    );
    assert_eq!(clicks(&caught(game, "one-step-loss").0), "earn lose");
}

#[test]
fn a_loss_by_the_games_own_measure_that_undo_does_not_bring_back() {
    let game = toy(
        |it| {
            let screen = purse(it).item(Item::new("lose", "Start afresh"));
            if it.is_broken { screen } else { screen.command(Command::undo()) }
        },
        earn_or_lose,
    );
    let (finding, _) = caught_with(game, "one-step-loss", |it, _| it.kept(|toy| toy.score.into()));
    assert_eq!(clicks(&finding), "earn lose");
}

#[test]
fn a_question_of_the_games_own_that_begins_with_yes() {
    let game = toy(
        |it| match (it.room, it.is_broken) {
            (0, true) => purse(it).item(Item::new("to:1", "Start afresh")),
            (0, false) => purse(it).item(Item::new("lose", "Start afresh").confirm("Really?")),
            _ => Screen::new("sure", "Really?")
                .dialog()
                .items([Item::new("lose", "Yes"), Item::new("to:0", "No")]),
        },
        earn_or_lose,
    );
    let (finding, _) = caught_with(game, "guard-order", |it, _| it.kept(|toy| toy.score.into()));
    assert_eq!(clicks(&finding), "earn to:1 lose");
}

#[test]
fn a_delete_in_a_game_that_saves_nothing() {
    let screen = |it: &Toy| {
        let lose = Item::new("lose", "Erase the picture");
        purse(it).item(if it.is_broken { lose } else { lose.confirm("All of it?") })
    };
    let game = Toy { saves: Saves::Nothing, ..toy(screen, earn_or_lose) };
    assert_eq!(clicks(&caught(game, "one-step-loss").0), "earn lose");
}

#[test]
fn a_discard_is_a_loss_only_of_what_a_player_keeps() {
    let game = toy(
        |it| {
            let label = if it.is_broken { "Discard my progress" } else { "Discard a card" };
            purse(it).item(Item::new("lose", label))
        },
        earn_or_lose,
    );
    assert_eq!(clicks(&caught(game, "one-step-loss").0), "earn lose");
}

#[test]
fn a_screen_of_the_games_own_that_asks_with_yes_first() {
    let game = toy(
        |it| {
            let mut answers = [Item::new("to:0", "Keep them"), Item::new("lose", "Yes, erase")];
            answers.rotate_left(it.is_broken.into());
            match it.room {
                0 => purse(it).item(item("Count")).item(Item::new("to:1", "Erase savings")),
                _ => Screen::new("sure", "Erase your savings?").items(answers),
            }
        },
        earn_or_lose,
    );
    let sound = curbcut::check::Checker::new(game.clone()).run();
    assert!(sound.for_a_person[0].starts_with("On sure: whether a late press"), "{sound}");
    assert_eq!(clicks(&caught(game, "guard-order").0), "to:1 lose");
}
