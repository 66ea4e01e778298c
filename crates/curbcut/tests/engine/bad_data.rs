//! The limits on a screen, authors' mistakes, and clocks that misbehave.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Driver, Input};
use curbcut::{
    About, Board, Button, Catalogue, Command, Dialogue, Item, Millis, Rect, Screen, Tally,
};

fn driver(link: &[(String, String)]) -> Driver {
    let (about, words) = (About::new("stage", "Stage"), Catalogue::default());
    Driver::start(about, words, Vec::new(), link, None, &mut |stored| Ok(stored.clone()))
}

#[track_caller]
fn assert_refused(screen: Screen, words: &str) {
    let error = driver(&[]).try_show(screen).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn a_hundred_thousand_items_can_be_played_and_one_more_is_refused() {
    let mut sim = open(numbers(100_000), ONE_SWITCH);
    sim.scans_to("99999");
    assert_eq!(sim.chosen(), "99999");
    assert!(sim.nodes().len() < 40);
    assert_refused(numbers(100_001), "limit of 100,000 items");
}

#[test]
fn thirty_two_deep_can_be_played_and_one_more_is_refused() {
    let nested = |depth: usize| {
        let wrap = |inner, level: usize| {
            Item::group(format!("group {level}"), "Group", [inner, item(&level.to_string())])
        };
        Screen::new("deep", "Deep").item((1..depth).fold(item("Core"), wrap))
    };
    let mut sim = open(nested(32), ONE_SWITCH);
    sim.scans_to("core");
    assert_eq!(sim.chosen(), "core");
    assert_refused(nested(33), "limit of 32 deep");
}

#[test]
fn any_text_may_have_ten_thousand_characters_and_no_more() {
    let places: [fn(String) -> Screen; 11] = [
        |text| Screen::new("id", text),
        |text| fruit().text(text),
        |text| fruit().status(text),
        |text| fruit().help(text),
        |text| fruit().whereabouts(text),
        |text| fruit().ignore(Button::B, text),
        |text| fruit().item(Item::new("id", text)),
        |text| fruit().item(item("Fig").value(text)),
        |text| fruit().item(item("Fig").locked(text)),
        |text| fruit().item(item("Fig").confirm(text)),
        |text| fruit().command(Command::undo().group(text)),
    ];
    for place in places {
        assert_eq!(driver(&[]).try_show(place("é".repeat(10_000))), Ok(()));
        assert_refused(place("é".repeat(10_001)), "limit of 10,000 characters");
    }
}

#[test]
fn an_authors_mistake_is_named_with_its_remedy() {
    let command = |id: &str| Command::new(id, "Do");
    for (screen, words) in [
        (fruit().item(item("Pear")), "screen \"fruit\": the id \"pear\" is used twice"),
        (fruit().command(command("pear")), "\"pear\" is used twice"),
        (fruit().item(Item::group("more", "More", [item("Pear")])), "\"pear\" is used twice"),
        (fruit().item(Item::new("", "Fig")), "\"Fig\" has an empty id"),
        (fruit().item(Item::new("fig", " ")), "\"fig\" has no label"),
        (fruit().item(item("Pause")), "belongs to the shell"),
        (fruit().item(item("Fig").at(Rect::around(f32::NAN, 0.0, 1.0))), "not finite"),
        (fruit().item(item("Fig").at(Rect::around(0.0, 0.0, -1.0))), "negative size"),
        (fruit().item(item("Fig").locked("")), "\"fig\" is locked with no reason"),
        (fruit().grid(0, 3), "its grid has no cells"),
        (fruit().board(Board::new(3, 0)), "its board has no cells"),
        (fruit().ignore(Button::B, ""), "ignores b with no reason"),
        (fruit().command(command("a").key("Esc")), "\"Esc\", which is not a key"),
        (fruit().command(command("a").key("Ctrl+W")), "browsers keep Ctrl+w"),
        (
            fruit().command(command("a").key("U")).command(Command::undo()),
            "shortcut u is used twice",
        ),
        (
            fruit().command(command("a").button(Button::B)).command(Command::back()),
            "button b is used twice",
        ),
    ] {
        assert_refused(screen, words);
    }
}

#[test]
fn a_refused_screen_leaves_the_one_before_and_tells_both_player_and_author() {
    let mut sim = open(Stage::new(fruit()).then(numbers(2).item(item("1"))), DIRECT);
    sim.tap("ArrowDown");
    sim.cut_to(1);
    assert_eq!((sim.screen(), sim.highlight()), ("fruit", Some("pear")));
    assert_eq!(sim.caption(), "The game could not show its next screen");
    assert!(
        sim.take_transcript().contains("fault: screen \"numbers\": the id \"1\" is used twice")
    );
}

#[test]
fn a_screen_that_is_broken_on_every_tick_is_told_once_and_the_scan_goes_on() {
    let ticking = fruit().tick(500).in_motion();
    let mut sim = open(Stage::new(ticking).then(fruit().grid(0, 0)), ONE_SWITCH);
    sim.cut_to(1);
    sim.wait(20_000);
    assert_eq!(sim.heard().matches("could not show").count(), 1);
    sim.scans_to("pause");
    assert_eq!(sim.screen(), "paused");
}

#[test]
fn time_that_runs_backwards_or_overflows_is_absorbed() {
    let link = [("scheme", "one-switch"), ("speech", "off")];
    let mut driver = driver(&link.map(|(name, value)| (name.into(), value.into())));
    driver.show(fruit());
    let mut tick = |now: Millis| {
        driver.input(now, Input::Tick);
        while driver.next_need().is_some() {}
        driver.output().deadline.unwrap()
    };
    assert_eq!([tick(10_000), tick(5), tick(0), tick(12_000)], [12_000, 12_000, 12_000, 14_000]);
    let at_the_end = tick(Millis::MAX);
    assert!(at_the_end > 14_000);
    assert_eq!(tick(0), at_the_end);
}

#[test]
fn a_second_widget_is_refused_by_name() {
    let (tally, dialogue) = (Tally::new("Sum").row("A", 1), Dialogue::new("done").line("Al", "Hi"));
    assert_refused(fruit().tally(tally).dialogue(dialogue), "a tally and then a dialogue");
}
