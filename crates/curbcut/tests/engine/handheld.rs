//! What each of the seven buttons does on each of a handheld's screens, and where the cursor is.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Input, Phase};
use curbcut::mechanics::Marker;
use curbcut::testing::Player;
use curbcut::{Button, Dialogue, Direction, Reply, Screen, Tally};

fn title() -> Stage {
    Stage::new(Screen::new("title", "Race").press_start("to:1")).then(fruit())
}

fn naming() -> Sim {
    let ask = Reply::new().ask_for_text("name", "Your name", "Al", 8);
    let mut sim = open(Stage::new(fruit()).answering("apple", ask), VOICED);
    sim.tap("Enter");
    sim
}

fn talk() -> Screen {
    let lines = [("Coach", "Keep your eyes on the road ahead."), ("Coach", "Go.")];
    Screen::new("talk", "").dialogue(Dialogue::new("told").lines(lines))
}

fn heads_up() -> Screen {
    Screen::new("replay", "Replay").heads_up().cue("seen", "New record")
}

fn stage_clear() -> Screen {
    let tally = Tally::new("Score").row("Time", 800).row("Flags", 160).row("Streak", 40);
    Screen::new("clear", "Stage clear").tally(tally).items(["Onward", "Again"].map(item))
}

/// One row of the table: for each button, what is heard, where that leaves the player and the
/// cursor, and what the game was told. A keyboard, a gamepad and the on-screen pad must agree.
#[track_caller]
fn assert_row(sim: &Sim, expected: &str) {
    for player in [Player::Keyboard, Player::Gamepad, Player::Touch] {
        let cell = |button: Button| {
            let mut sim = sim.clone();
            let before = sim.game().chosen.len();
            sim.input(gamepad(0, &[], [0.0; 2]));
            sim.take_effects();
            player.press(&mut sim, button);
            let (screen, cursor) =
                (sim.screen().to_owned(), sim.highlight().unwrap_or("").to_owned());
            let told = sim.game().chosen[before..].join(" ");
            let heard = sim.heard().replace(" | Gamepad connected", "");
            format!("{}: {heard} > {screen} [{cursor}] {told}", button.id()).trim().to_owned()
        };
        let actual = Button::ALL.map(cell).join("\n");
        let expected: Vec<_> = expected.trim().lines().map(str::trim).collect();
        assert!(actual == expected.join("\n"), "by {player:?}, the row was\n{actual}\n");
    }
}

fn settled(mut sim: Sim) -> Sim {
    sim.start_afresh();
    sim
}

#[test]
fn the_title() {
    let sim = settled(open(title(), VOICED));
    assert_eq!((sim.highlight(), &*sim.node("to:1").unwrap().label), (None, "Press Start"));
    assert_row(
        &sim,
        "
        up: There is nothing to move here > title []
        right: There is nothing to move here > title []
        down: There is nothing to move here > title []
        left: There is nothing to move here > title []
        a: Fruit | Apple > fruit [apple] to:1
        b: This is the first screen > title []
        start: Fruit | Apple > fruit [apple] to:1
        ",
    );
}

#[test]
fn name_entry() {
    assert_row(
        &settled(naming()),
        "
        up: Cancel > typing [cancel]
        right: B > typing [curbcut:typing.B]
        down: G > typing [curbcut:typing.G]
        left: A > typing [curbcut:typing.A]
        a: A > typing [curbcut:typing.A]
        b: A > typing [curbcut:typing.A]
        start: Done selected | Apple > fruit [apple] name=Al
        ",
    );
}

#[test]
fn a_dialogue_while_it_is_typed() {
    assert_row(
        &open(talk(), VOICED),
        "
        up: Choose Next to go on > talk []
        right: Choose Next to go on > talk []
        down: Choose Next to go on > talk []
        left: Choose Next to go on > talk []
        a: Z: Next > talk []
        b: Are you sure? | Skip the rest of what is being said? | Cancel > careful [cancel]
        start: Paused | Continue > paused [continue]
        ",
    );
}

#[test]
fn a_dialogue_on_its_last_line() {
    let mut sim = open(talk(), VOICED);
    sim.taps("Enter Enter");
    assert_row(
        &settled(sim),
        "
        up: Choose Next to go on > talk []
        right: Choose Next to go on > talk []
        down: Choose Next to go on > talk []
        left: Choose Next to go on > talk []
        a:  > talk [] told
        b:  > talk [] told
        start: Paused | Continue > paused [continue]
        ",
    );
}

#[test]
fn the_heads_up_display() {
    assert_row(
        &settled(open(heads_up(), VOICED)),
        "
        up: There is nothing to move here > replay []
        right: There is nothing to move here > replay []
        down: There is nothing to move here > replay []
        left: There is nothing to move here > replay []
        a: There is nothing to choose here > replay []
        b: Paused | Continue > paused [continue]
        start: Paused | Continue > paused [continue]
        ",
    );
}

#[test]
fn stage_clear_during_the_count() {
    assert_row(
        &open(stage_clear(), VOICED),
        "
        up: The score is being counted > clear []
        right: The score is being counted > clear []
        down: The score is being counted > clear []
        left: The score is being counted > clear []
        a: Time: 800 > clear []
        b: Score: 1,000 | Onward > clear [onward]
        start: Paused | Continue > paused [continue]
        ",
    );
}

#[test]
fn stage_clear_after_the_count() {
    let mut sim = open(stage_clear(), VOICED);
    sim.wait(20_000);
    assert_row(
        &sim,
        "
        up: Again > clear [again]
        right: Again > clear [again]
        down: Again > clear [again]
        left: Again > clear [again]
        a: Onward selected > clear [onward] onward
        b: Paused | Continue > paused [continue]
        start: Paused | Continue > paused [continue]
        ",
    );
}

#[test]
fn a_touch_anywhere_starts_from_the_title_and_dismisses_a_cue() {
    for (stage, chosen) in [(title(), "to:1"), (heads_up().into(), "seen")] {
        let mut sim = open(stage, DIRECT);
        assert!(sim.view().tap_only);
        [Phase::Down, Phase::Up].into_iter().for_each(|it| _ = sim.input(pointer(None, it)));
        assert_eq!(sim.chosen(), chosen);
    }
}

#[test]
fn a_switch_finds_the_way_out_on_the_title_and_pause_on_the_heads_up_display() {
    assert_eq!(open(title(), TWO_SWITCHES).steps(4), "Press Start | Help | Settings | Exit Game");
    let (mut pressing, mut waiting) = (open(heads_up(), ONE_SWITCH), open(heads_up(), ONE_SWITCH));
    pressing.tap("Enter");
    waiting.wait(20_000);
    assert_eq!([pressing.menu(), waiting.menu()], ["Continue | Pause"; 2]);
}

#[test]
fn the_count_goes_by_itself_row_by_row_and_waits_for_the_voice() {
    let mut sim = open(stage_clear(), ONE_SWITCH);
    let mut totals = Vec::new();
    while sim.highlight().is_none() {
        totals.extend(sim.marker());
        sim.advance();
    }
    totals.dedup();
    assert_eq!(totals.len(), 24);
    assert_eq!(sim.marker(), Some(Marker::Count(1000)));
    let text = &sim.view().panel.as_ref().unwrap().text;
    assert_eq!(text, "Time: 800\nFlags: 160\nStreak: 40\nScore: 1,000");
    sim.wait(3000);
    sim.assert_transcript(
        "
          0.000                voice: Stage clear.
          0.800                voice: Enter: Next.
          1.600                voice: Hold Enter: Pause
          3.833                voice: Time: 800
          5.533                voice: Flags: 160
          7.299                voice: Streak: 40
          7.965                voice: Score: 1,000
          8.765                voice: Onward
        ",
    );
}

#[test]
fn the_count_stands_still_behind_pause_and_with_less_motion_goes_in_whole_rows() {
    let mut sim = open(stage_clear(), "speech=off");
    sim.input(surroundings(|it| it.reduced_motion = true));
    sim.wait(1500);
    Player::Keyboard.press(&mut sim, Button::Start);
    sim.wait(60_000);
    assert_eq!(sim.marker(), Some(Marker::Count(800)));
    Player::Keyboard.press(&mut sim, Direction::Up);
    sim.input(Input::Visible(false));
    let again = Sim::with_storage(stage_clear().into(), "", sim.storage());
    assert_eq!(again.marker(), Some(Marker::Count(800)));
}
