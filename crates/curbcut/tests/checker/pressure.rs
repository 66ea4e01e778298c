//! Nothing may depend on speed or endurance, flash fast, or quote a time.

use crate::toy::*;
use curbcut::mechanics::Steering;
use curbcut::{Button, Cue, Reply, Screen};

fn bridge() -> Toy {
    toy(
        |it| {
            Screen::new("bridge", "Bridge")
                .item(item("Jump"))
                .option(item("Net").toggle(it.score == 1))
        },
        |it, id| match id {
            "net" => {
                it.score ^= 1;
                Reply::new()
            }
            _ if it.score == 1 && !it.is_broken => Reply::new().say("The net catches you"),
            _ => Reply::new().sound(Cue::Lose).say("You fall"),
        },
    )
}

#[test]
fn a_game_that_can_be_lost_and_names_no_safe_mode() {
    let configure = |it: curbcut::check::Checker<Toy>, is_broken: bool| match is_broken {
        true => it,
        false => it.no_fail(|toy| toy.score == 1),
    };
    assert_eq!(clicks(&caught_with(bridge(), "no-safe-mode", configure).0), "jump");
}

#[test]
fn a_safe_mode_that_can_be_lost() {
    let (finding, _) =
        caught_with(bridge(), "no-safe-mode", |it, _| it.no_fail(|toy| toy.score == 1));
    assert_eq!(finding.problem, "It can be lost in its no-fail mode.");
}

#[test]
fn steering_that_never_offers_a_list() {
    let game = toy(
        |it| {
            let mut steering = Steering::new(0, 2);
            if it.ticks == 3 && !it.is_broken {
                steering = steering.fork("bend", "Bend", ["Inside", "Outside"].map(item));
            }
            if it.room == 0 {
                hall()
            } else {
                Screen::new("road", "Road").tick(100).steering(steering)
            }
        },
        |it, id| {
            it.ticks += u32::from(it.room == 1 && id != "to:1");
            if it.ticks > 8 {
                (it.room, it.ticks) = (0, 0);
            }
            Reply::new()
        },
    );
    assert_eq!(caught(game, "needs-a-hold").0.screen, "road");
}

#[test]
fn a_flash_of_three_a_second_or_more() {
    let configure = |it: curbcut::check::Checker<Toy>, is_broken| {
        it.flash("Siren", if is_broken { 333 } else { 334 })
    };
    let (finding, _) = caught_with(toy(|_| cellar(), silent), "fast-flash", configure);
    assert_eq!(finding.problem, "\"Siren\" flashes every 333 ms.");
}

#[test]
fn help_that_quotes_a_time() {
    let screens: [fn(&Toy) -> Screen; 2] = [
        |it| {
            cellar().help(if it.is_broken {
                "Hold for five seconds."
            } else {
                "Take a second box."
            })
        },
        |it| cellar().help(if it.is_broken { "It moves every 2s." } else { "Level 2's boxes." }),
    ];
    let quoted = screens.map(|screen| caught(toy(screen, silent), "quoted-time").0.problem);
    assert_eq!(quoted, ["Its help says \"five seconds\".", "Its help says \"2s\"."]);
}

#[test]
fn times_are_known_in_words_and_in_minutes_and_told_from_plurals() {
    const HELP: [(&str, &str); 4] = [
        ("Rest for fifteen seconds.", "Fifteen crates. Second helpings are free."),
        ("You have 2 minutes.", "Read the minutes of 2 meetings."),
        ("A step is 1.5s long.", "Join two 4s to make an 8."),
        ("Press for half a second.", "Go to row 2. Second, jump."),
    ];
    let screen = |it: &Toy| {
        let (timed, sound) = HELP[it.score as usize];
        cellar().help(if it.is_broken { timed } else { sound })
    };
    for (score, time) in (0..).zip(["fifteen seconds", "2 minutes", "1.5s", "half a second"]) {
        let (finding, _) = caught(Toy { score, ..toy(screen, silent) }, "quoted-time");
        assert_eq!(finding.problem, format!("Its help says \"{time}\"."));
    }
}

#[test]
fn a_button_that_is_ignored_with_no_reason() {
    let game = toy(
        |it| cellar().ignore(Button::B, if it.is_broken { " " } else { "No way back" }),
        silent,
    );
    assert!(caught(game, "no-reason").0.problem.contains("ignores b"));
}
