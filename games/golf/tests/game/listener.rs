//! A player who has two switches and goes only by what is spoken.

use crate::support::*;
use curbcut::host::Effect;
use curbcut::{Cue, Sound};
use curbcut_golf::Golf;

/// It holds the game where it cannot look at it.
struct Listener {
    sim: Sim,
    heard: String,
}

impl Listener {
    /// Presses, and listens until all is quiet.
    fn press(&mut self, key: &str) -> String {
        self.sim.tap(key);
        self.sim.wait(30_000);
        let words = self.sim.take_spoken().join(" ");
        self.heard += &format!("{key}: {words}\n");
        words
    }

    /// Steps until it hears one of these, selects that, and returns the answer.
    fn choose(&mut self, wanted: &[&str]) -> String {
        for _ in 0..30 {
            let label = self.press("Space");
            if wanted.iter().any(|words| label.contains(words)) {
                return self.press("Enter");
            }
        }
        panic!("never heard {wanted:?} in:\n{}", self.heard);
    }

    /// Returns what was said as the ball dropped.
    fn finish_hole(&mut self) -> String {
        for _ in 0..8 {
            self.choose(&["Can go in", "Steady"]);
            let outcome = self.choose(&["Goes in", "Steady", "Best"]);
            if outcome.contains("the cup!") {
                return outcome;
            }
            assert!(outcome.contains("Cup ") && outcome.contains("metre"), "{outcome}");
        }
        panic!("the ball never dropped:\n{}", self.heard);
    }
}

#[test]
fn a_listener_finishes_the_course() {
    let sim = Sim::open(Golf::default(), "scheme=two-switch");
    let mut listener = Listener { sim, heard: String::new() };
    listener.choose(&["Play"]);
    listener.choose(&["Pick from a List"]);
    listener.choose(&["Pick from a List"]);
    assert!(
        listener.heard.contains("Hole 1, Opening Putt, par 2. A straight"),
        "{}",
        listener.heard
    );
    for hole in 2..=9 {
        assert!(listener.finish_hole().contains("In all, "));
        let arrival = listener.choose(&["Next Hole"]);
        assert!(
            arrival.contains(&format!("Hole {hole}, ")) && arrival.contains("Cup "),
            "{arrival}"
        );
    }
    assert!(listener.finish_hole().contains("Round Complete"));
    println!("{}", listener.heard);
}

#[test]
fn where_am_i_tells_the_lie_the_cup_and_the_hazards() {
    let mut sim = clicking();
    go_to_hole(&mut sim, 3);
    click(&mut sim, &["pause", "actions", "curbcut:where"]);
    for part in
        ["on the tee, at B4", "Cup 8 metres away, to the right", "Sand, 4 metres to the right"]
    {
        assert!(sim.caption().contains(part), "{}", sim.caption());
    }
}

#[test]
fn a_stroke_is_heard_from_left_to_right() {
    let mut sim = clicking();
    click(&mut sim, &["play", "line:up"]);
    sim.take_effects();
    let power = by_picture(&sim);
    click(&mut sim, &[&power]);
    watch_the_roll(&mut sim);
    let placed = |effect| {
        let Effect::Play(sound) = effect else { return None };
        let pan = (-100..=100).find(|&pan| Sound::from(sound.cue).pan(pan) == sound)?;
        matches!(sound.cue, Cue::Tune(_)).then(|| (format!("{:?}", sound.cue), pan))
    };
    let sounds: Vec<_> = sim.take_effects().into_iter().filter_map(placed).collect();
    let [(putt, from), .., (cup, to)] = &sounds[..] else { panic!("{sounds:?}") };
    assert_eq!((putt.as_str(), cup.as_str()), ("Tune(Putt)", "Tune(Cup)"));
    assert!(*from < -50 && *to > 50, "{sounds:?}");
}
