//! A run does not depend on when the host gets round to it.

use crate::support::*;
use curbcut::host::Input;
use curbcut::testing::Player;
use curbcut_rally::Race;

/// The same presses at the same moments, with a tick on each frame. The tab is hidden for a
/// minute at the start of the second `hidden_at`, if there is one.
fn run(frames_a_second: u64, hidden_at: Option<u64>) -> Race {
    let sim = &mut on_the_grid(Player::Keyboard, FAST, 9, "Cruise");
    let mut frame = 0;
    let mut pass = |sim: &mut Sim, millis: u64| {
        let end = sim.now() + millis;
        while frame * 1000 / frames_a_second <= end {
            sim.stall((frame * 1000 / frames_a_second).saturating_sub(sim.now()));
            sim.input(Input::Tick);
            frame += 1;
        }
        sim.stall(end - sim.now());
    };
    for second in 0..135 {
        if hidden_at == Some(second) {
            sim.input(Input::Visible(false));
            pass(sim, 60_000);
            sim.input(Input::Visible(true));
            if screen(sim) == PAUSED {
                sim.input(Input::Activate("continue".into()));
            }
        }
        let (key, hold) = (["ArrowLeft", "ArrowRight"][second as usize / 2 % 2], 40 + second * 7);
        sim.down(key);
        pass(sim, hold);
        sim.up(key);
        pass(sim, 1000 - hold);
        if race(sim).is_over() {
            break;
        }
    }
    assert!(race(sim).is_over());
    race(sim).clone()
}

#[test]
fn the_same_presses_give_the_same_run_at_30_60_and_144_frames_a_second() {
    let expected = run(60, None);
    assert_eq!(run(30, None), expected);
    assert_eq!(run(144, None), expected);
}

#[test]
fn a_hidden_tab_changes_nothing() {
    assert_eq!(run(60, Some(23)), run(60, None));
}
