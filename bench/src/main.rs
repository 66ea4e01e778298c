//! Prints what each task costs a player with one switch, on simulated time.

mod journeys;
mod microban;
mod typing;

use curbcut::Game;
use curbcut::testing::{Hand, Player, Sim};

const ONE_SWITCH: &str = "scheme=one-switch&scan=1000";

/// Presses and seconds.
type Cost = [f64; 2];
type Task = fn(&mut Hand) -> Cost;

/// Each with how many seeds it is averaged over.
const TASKS: [(&str, Task, u32); 6] = [
    ("Front page into the game played last", journeys::resume, 1000),
    ("Pause, slow the scan, resume", journeys::slow_down, 1000),
    ("From a round to the hub", journeys::leave, 1000),
    ("Microban, for each level", microban::win, 3),
    ("A name, for each letter", typing::by_frequency, 20),
    ("The same, by alphabetical rows and columns", typing::by_alphabet, 20),
];

fn main() {
    println!("| Task | Presses | Seconds | Missing one in ten: presses | Seconds |");
    println!("|---|---|---|---|---|");
    for (name, task, seeds) in TASKS {
        let [presses, seconds] = task(&mut Hand::new(Player::OneSwitch));
        let missing =
            |seed: u32| task(&mut Hand::new(Player::OneSwitch).misses(10).seed(seed.into()));
        let costs: Vec<_> = (0..seeds).map(missing).collect();
        let mean = |part: usize| costs.iter().map(|it| it[part]).sum::<f64>() / f64::from(seeds);
        println!("| {name} | {presses:.1} | {seconds:.1} | {:.1} | {:.1} |", mean(0), mean(1));
    }
}

/// What it costs to choose all of these, counted from the start of the visit.
fn choose<G: Game>(hand: &mut Hand, sim: &mut Sim<G>, ids: &[impl AsRef<str>]) -> Cost {
    let one = |id: &_| hand.choose(sim, AsRef::<str>::as_ref(id)).expect("it is on offer").presses;
    let presses: u32 = ids.iter().map(one).sum();
    [presses.into(), sim.now() as f64 / 1000.0]
}

fn for_each(costs: &[Cost], count: usize) -> Cost {
    [0, 1].map(|part| costs.iter().map(|cost| cost[part]).sum::<f64>() / count as f64)
}
