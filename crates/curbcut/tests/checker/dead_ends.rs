//! Play must not come to a place from which no choice leads on, unless that is its ending.

use crate::toy::*;
use curbcut::check::Checker;
use curbcut::{About, Command, Item, Reply, Screen};

fn well() -> Screen {
    Screen::new("well", "Down the well")
}

fn after_hall(it: &Toy, screen: Screen) -> Screen {
    if it.room == 0 { hall() } else { screen }
}

fn climb(it: &mut Toy, id: &str) -> Reply {
    it.room *= u32::from(id != "climb" && (id != "main-menu" || it.is_broken));
    it.score ^= u32::from(id == "lamp");
    Reply::new()
}

#[test]
fn a_way_on_that_the_game_does_not_answer() {
    let screens: [fn(&Toy) -> Screen; 2] = [
        |it| {
            let id = if it.is_broken { "clmib" } else { "climb" };
            after_hall(it, well().item(Item::new(id, "Climb")))
        },
        |it| after_hall(it, well().command(Command::main_menu().confirm("Leave?"))),
    ];
    for screen in screens {
        let (finding, _) = caught(toy(screen, climb), "dead-end");
        assert_eq!((&*finding.screen, &*clicks(&finding)), ("well", "to:1"));
    }
    caught_with(toy(screens[0], climb), "dead-end", |it, _| it.screens(["well"]));
}

#[test]
fn an_option_is_no_way_on() {
    let screen = |it: &Toy| {
        let well = well().items((!it.is_broken).then(|| item("Climb")));
        after_hall(it, well).option(item("Lamp").toggle(it.score == 1))
    };
    let game = Toy { about: About::new("toy", "Toy"), ..toy(screen, climb) };
    assert_eq!(caught(game, "dead-end").0.problem, "No choice here leads anywhere else.");
}

#[test]
fn a_last_screen_that_the_save_comes_back_to_must_be_a_declared_ending() {
    let game = toy(|it| after_hall(it, well()), silent);
    let (finding, _) =
        caught_with(
            game.clone(),
            "dead-end",
            |it, is_broken| {
                if is_broken { it } else { it.screens(["well"]) }
            },
        );
    assert!(finding.problem.contains("brought back here"));
    Checker::new(Toy { saves: Saves::Nothing, ..game }).run().assert_passed();
}

#[test]
fn two_rooms_that_lead_only_to_each_other() {
    let screen = |it: &Toy| match it.room {
        0 => hall(),
        1 => well().item(Item::new("to:2", "Crawl")),
        _ => Screen::new("drain", "Drain")
            .item(Item::new(if it.is_broken { "to:1" } else { "to:0" }, "Crawl")),
    };
    let (finding, _) = caught_with(toy(screen, silent), "dead-end", |it, _| it.screens(["hall"]));
    assert_eq!(finding.screen, "well");

    // With nothing declared, they may be the game itself.
    let report = Checker::new(Toy { is_broken: true, ..toy(screen, silent) }).run();
    report.assert_passed();
    assert!(report.for_a_person[0].starts_with("On well: whether it is meant"), "{report}");
    assert!(report.for_a_person[1].starts_with("Whether it can be finished"), "{report}");
}

#[test]
fn a_door_that_counts_knocks_in_secret_is_no_dead_end_and_no_proof() {
    let game = toy(
        |it| after_hall(it, well().item(item("Shout"))),
        |it, id| {
            it.score += u32::from(id == "shout" && !it.is_broken);
            if it.score == 5 {
                (it.room, it.score) = (0, 0);
            }
            Reply::new().say("Hello")
        },
    );
    let game = Toy { saves: Saves::Nothing, ..game };
    let report = Checker::new(game.clone()).run();
    assert!(!report.exhaustive && report.sampled[1].starts_with("On well: state"), "{report}");
    assert_eq!(caught(game, "dead-end").0.screen, "well");
}
