//! One recorded script and its transcript, which every other host must give too.

use curbcut::testing::Script;
use curbcut::{Action, Command, Cue, Game, Item, Reply, Screen};

const START: [bool; 9] = [true, false, false, false, true, true, false, true, false];

/// The README's game.
#[derive(Clone)]
struct Lamps([bool; 9]);

impl Game for Lamps {
    fn screen(&self) -> Screen {
        let lamp = |n: usize| Item::new(n.to_string(), format!("Lamp {}", n + 1)).toggle(self.0[n]);
        Screen::new("lamps", "Lamps")
            .text("Put every lamp out. Each flips its neighbours too.")
            .grid(3, 3)
            .items((0..9).map(lamp))
            .command(Command::restart())
    }

    fn act(&mut self, action: Action) -> Reply {
        if let Ok(chosen) = action.id().parse::<usize>() {
            for (n, lit) in self.0.iter_mut().enumerate() {
                *lit ^= (n % 3).abs_diff(chosen % 3) + (n / 3).abs_diff(chosen / 3) <= 1;
            }
        } else if action.id() == "restart" {
            self.0 = START;
        }
        match self.0.iter().filter(|&&lit| lit).count() {
            0 => Reply::new().sound(Cue::Win).say("All out. You win!"),
            lit => Reply::new().say(format!("{lit} lit")),
        }
    }
}

#[test]
fn the_lamps_script_gives_its_transcript() {
    let script = Script::parse(include_str!("../data/lamps.script")).unwrap();
    let expected = include_str!("../data/lamps.transcript").replace("\r\n", "\n");
    let transcript = script.replay(Lamps(START));
    assert!(transcript == expected, "the transcript is now:\n{transcript}");
}
