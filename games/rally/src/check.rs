//! What the checker needs to know of the game.

use crate::art::STRIPE_MILLIS;
use crate::{Best, Driver, Mode, Race, Rally, STAGES};
use curbcut::Record;
use curbcut::check::Checker;

const SCREENS: [&str; 13] = [
    "title", "files", "erase", "name", "welcome", "stages", "modes", "briefing", "race", "clear",
    "out", "replay", "farewell",
];

/// A checker of a first visit, with routes to a wreck and to the podium.
pub fn checker() -> Checker<Rally> {
    let first_stage = ["start", "file:1", "ready-name", "modes", "mode:pro", "stage:1"];
    Checker::new(Rally::default())
        .budget(200)
        .screens(SCREENS)
        .no_fail(|game| game.race().is_some_and(|race| race.mode == Mode::Cruise))
        .kept(Rally::winnings)
        .flash("the road's stripes", STRIPE_MILLIS)
        .route("", first_stage.into_iter().chain(["lane:0", "lane:0", "cruise", "lane:1"]))
        .route(near_the_end(), ["lane:1", "next", "replay", "back", "back", "erase"])
}

/// A driver who has cleared nine stages, at the last gate of the tenth.
fn near_the_end() -> Record {
    let last = STAGES.len() - 1;
    let mut driver = Driver::named("Sam");
    driver.bests[..last].fill(Some(Best { time: 700, score: 4000, mode: Mode::Cruise }));
    let mut race = Race::new(last, Mode::Cruise);
    while race.decision() != Some(STAGES[last].gates.len() - 1) {
        race.step(crate::Control::Straight);
    }
    Rally::racing(driver, race).write()
}
