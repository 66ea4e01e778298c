//! All that Rally says and draws comes from its language file, and a change of language costs nothing.

use crate::menus::skip_talk;
use crate::support::*;
use curbcut::testing::{Player, assert_words_used};
use curbcut::{Action, Catalogue, Game};
use curbcut_rally::art::{HEIGHT, Label, Look, WIDTHS, draw};
use curbcut_rally::{Mode, Race, STAGES, Scene, Subject, words};

const MADE_UP: &str = r#""steering":"list","sound-captions":true,"language":"en-XA""#;

/// Each is in the made-up language, within the picture, and clear of the others.
#[track_caller]
fn assert_labels_fit(scene: Scene<'_>) {
    for width in [*WIDTHS.start(), *WIDTHS.end()] {
        let picture = draw(scene, Look { width, ..Look::default() });
        for (index, it) in picture.labels().iter().enumerate() {
            assert!(!it.text.contains(|letter: char| letter.is_ascii_alphabetic()), "{it:?}");
            assert!(it.x >= 0 && it.x + it.width <= width, "{it:?}");
            assert!(it.y >= 0 && it.y + it.height <= HEIGHT, "{it:?}");
            let overlaps = |other: &&Label| {
                (it.x < other.x + other.width && other.x < it.x + it.width)
                    && (it.y < other.y + other.height && other.y < it.y + it.height)
            };
            assert_eq!(picture.labels()[..index].iter().find(overlaps), None, "{it:?}");
        }
    }
}

#[track_caller]
fn assert_translated(sim: &mut Sim) {
    assert_eq!(sim.plain_words(), [""; 0], "on {}", screen(sim));
    assert_labels_fit(sim.game().scene(sim.highlight()));
    sim.take_effects();
}

#[track_caller]
fn visit(sim: &mut Sim, ids: &str) {
    for id in ids.split(' ') {
        clicks(sim, id);
        assert_translated(sim);
        while matches!(screen(sim), "welcome" | "briefing" | "farewell") {
            sim.tap("Enter");
            assert_translated(sim);
        }
    }
}

#[track_caller]
fn drive(sim: &mut Sim, lane_at: impl Fn(usize) -> usize) {
    while let Some(gate) = next_gate(sim) {
        assert_translated(sim);
        // Where Am I names the gate after this one. A phrase that is missing comes out as its key.
        let unspoken = format!("{:?}", sim.game().screen());
        assert!(!unspoken.contains("thing-") && !unspoken.contains("where-"), "{unspoken}");
        clicks(sim, &format!("lane:{}", lane_at(gate)));
        until(sim, |sim| {
            screen(sim) != "race" || race(sim).decision().is_some() || is_past(sim, gate)
        });
        assert_translated(sim);
    }
}

/// The first number in the top bar is the coming gate's.
fn is_past(sim: &Sim, gate: usize) -> bool {
    let digits = sim.view().status.split(|it: char| !it.is_ascii_digit());
    digits.filter_map(|number| number.parse::<usize>().ok()).next() > Some(gate + 1)
}

#[test]
fn every_phrase_is_used() {
    let prefixes = "bend- briefing- farewell- lane- mode- ready-name- sign-cruise sign-pro \
        sign-rally stage- then-ramp- thing- welcome-";
    assert_words_used(&words(), &["src"], &Vec::from_iter(prefixes.split(' ')));
}

#[test]
fn no_text_bypasses_the_file_from_the_title_to_the_podium() {
    let sim = &mut open(Player::Clicks, MADE_UP);
    assert_translated(sim);
    visit(sim, "start file:1 ready-name stage:2 modes mode:pro stage:1");
    drive(sim, |_| 0);
    visit(sim, "undo pause actions curbcut:where");
    if screen(sim) == PAUSED {
        visit(sim, "continue");
    }
    drive(sim, |_| 0);
    visit(sim, "stages modes mode:cruise stage:1");
    for rung in 0..STAGES.len() {
        drive(sim, |gate| (gate / 2 + rung) % 3);
        await_score(sim);
        assert_translated(sim);
        visit(sim, "next");
    }
    visit(sim, "replay");
    until(sim, |sim| screen(sim) != "replay");
    assert_translated(sim);
    visit(sim, "pause back rename rename:1 cancel back erase erase:1 continue");
    sim.send(Action::ResetProgress);
    assert_translated(sim);
}

#[test]
fn the_coach_says_every_line_of_each_briefing() {
    let words = words();
    for stage in &STAGES {
        let has = |line: u32| words.has(&format!("briefing-{}-{line}", stage.id));
        assert!(has(stage.briefing_lines) && !has(stage.briefing_lines + 1), "{}", stage.id);
    }
}

#[test]
fn a_change_of_language_in_mid_race_loses_nothing() {
    let sim = &mut open(Player::Keyboard, LISTED);
    clicks(sim, "start file:1 own-name");
    sim.send(Action::Text { id: "name".into(), text: "É".into() });
    let sim = &mut reload(sim);
    skip_talk(sim);
    clicks(sim, "stage:1");
    skip_talk(sim);
    for lane in [0, 2] {
        next_gate(sim);
        clicks(sim, &format!("lane:{lane}"));
    }
    next_gate(sim);
    let (saved, english) = (sim.game().save(), sim.game().screen());
    sim.store_profile(&profile(MADE_UP).1);
    assert_eq!(sim.game().save(), saved);
    sim.take_effects();
    sim.send(Action::SavedElsewhere(saved.unwrap()));
    assert_ne!(sim.game().screen(), english);
    assert_labels_fit(sim.game().scene(None));
    assert_eq!(race(sim).decision(), Some(2));
    sim.store_profile(&profile(&format!(r#"{LISTED},"language":"en""#)).1);
    assert_eq!(sim.game().screen(), english);
}

#[test]
fn the_clock_keeps_its_pixel_digits_unless_the_language_has_others() {
    let race = Race::new(0, Mode::Cruise);
    let labels = |words: &Catalogue| {
        let scene = Scene { subject: Subject::Race(&race, None), file: 0, words };
        draw(scene, Look::default()).labels().iter().map(|it| it.text.clone()).collect::<Vec<_>>()
    };
    let with_clock = |tag| {
        let file = "sign-clock = { NUMBER($seconds, minimumFractionDigits: 1) }\nsign-time = وقت";
        words().with_translation(tag, file).translated(tag)
    };
    assert_eq!(labels(&words()), ["TIME", "SCORE", "STAGE 1"]);
    assert_eq!(labels(&with_clock("de")), ["وقت", "SCORE", "STAGE 1"]);
    assert_eq!(labels(&with_clock("ar-EG")), ["وقت", "٠٫٠", "SCORE", "STAGE 1"]);
}
