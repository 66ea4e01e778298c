//! A trembling pointer, or a key that is pressed once too often, must destroy nothing.

use crate::toy::*;
use curbcut::check::{Checker, Finding};
use curbcut::hotspots::{Hotspot, Hotspots, Intent};
use curbcut::{Action, Command, Game, Item, Rect, Reply, Screen};

fn purse(it: &Toy) -> Screen {
    Screen::new("purse", "Purse").status(it.score.to_string()).item(item("Earn"))
}

fn earn_or_lose(it: &mut Toy, id: &str) -> Reply {
    match id {
        "earn" => it.score = 1,
        "lose" | "restart" if it.score > 0 => (it.ticks, it.score) = (it.score, 0),
        "undo" => it.score = it.score.max(it.ticks),
        _ => {}
    }
    Reply::new()
}

fn keeping_score(checker: Checker<Toy>, _: bool) -> Checker<Toy> {
    checker.kept(|toy| toy.score.into())
}

fn problems(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.problem.as_str()).collect()
}

/// Its question is a screen with this id, and Yes comes where Start afresh was.
fn asking_on(id: &str, it: &Toy) -> Screen {
    match (it.room, it.is_broken) {
        (0, true) => purse(it).item(Item::new("to:1", "Start afresh")),
        (0, false) => purse(it).item(Item::new("lose", "Start afresh").confirm("Really?")),
        _ => Screen::new(id, "Really?").items([Item::new("to:0", "No"), Item::new("lose", "Yes")]),
    }
}

#[test]
fn a_question_of_the_games_own_whose_yes_opens_under_the_pointer() {
    let game = toy(|it| asking_on("sure", it), earn_or_lose);
    let (finding, transcript) = caught_with(game, "tremor", keeping_score);
    assert!(finding.problem.starts_with("A second tap after 600 ms chooses \"Yes\""), "{finding}");
    assert!(finding.script.ends_with("press 80\nwait 600\ntremble lose\npress 80\n"), "{finding}");
    assert!(transcript.contains("Yes selected"), "{transcript}");
}

#[test]
fn a_question_that_keeps_the_screens_id_is_answered_by_a_double_tap_and_by_resting() {
    let game = Toy { is_broken: true, ..toy(|it| asking_on("purse", it), earn_or_lose) };
    let report = keeping_score(Checker::new(game), true).run();
    let slips = ["A second tap after 150 ms", "A resting pointer"];
    let expected = slips.map(|it| format!("{it} chooses \"Yes\", which opens where \"to:1\" was."));
    assert_eq!(problems(&report.findings), expected);
}

/// A moth that can be caught. In the broken game it leaves for good when it is looked at.
#[derive(Clone, Default)]
struct Moth {
    is_shy: bool,
    is_gone: bool,
}

impl Game for Moth {
    fn screen(&self) -> Screen {
        let spot = |id: &str, x| Hotspot::new(id, "Catch", id).rect(Rect::around(x, 0.5, 0.2));
        let things = [spot("moth", 0.3).hidden(self.is_gone), spot("beetle", 0.7)];
        Screen::new("porch", "Porch").hotspots(Hotspots::new(things))
    }

    fn act(&mut self, action: Action) -> Reply {
        if let Action::Scene { intent: Intent::Look, target } = action {
            self.is_gone |= self.is_shy && target.id() == Some("moth");
        }
        Reply::new()
    }
}

#[test]
fn a_hotspot_that_a_slow_press_can_never_use() {
    Checker::new(Moth::default()).run().assert_passed();
    let report = Checker::new(Moth { is_shy: true, is_gone: false }).run();
    let expected = "A slow press on \"moth\" is a look, after which it cannot be used.";
    assert_eq!(problems(&report.findings), [expected]);
}

#[test]
fn a_shortcut_that_restarts_on_the_key_that_led_to_its_screen() {
    let game = toy(
        |it| match it.room {
            0 => purse(it).item(Item::new("to:1", "Go in")),
            _ => {
                let restart = Command::restart().key(if it.is_broken { "Space" } else { "q" });
                cellar().command(restart).command(Command::undo())
            }
        },
        earn_or_lose,
    );
    let (finding, _) = caught_with(game, "key-slip", keeping_score);
    assert_eq!(finding.problem, "Space selects on the screen before, and is \"Restart\" here.");
    assert!(finding.script.ends_with("tap Space\ntap Space\n"), "{finding}");
}

#[test]
fn a_screen_that_opens_with_the_highlight_on_a_loss() {
    let game = toy(
        |it| {
            let mut items = [Item::new("to:0", "Go up"), Item::new("lose", "Spend it all")];
            items.rotate_left(it.is_broken.into());
            match it.room {
                0 => purse(it).item(Item::new("to:1", "Go in")),
                _ => Screen::new("shop", "Shop").items(items).command(Command::undo()),
            }
        },
        earn_or_lose,
    );
    let (finding, _) = caught_with(game, "key-slip", keeping_score);
    assert!(finding.script.ends_with("tap Enter\ntap Enter\n"), "{finding}");
}
