//! The end of a run: stage clear, or out.

use crate::stage::seconds;
use crate::{Driver, Ending, Medal, Race, STAGES, calls};
use curbcut::{Command, Icon, Item, Rank, Screen, Tally};

pub(super) fn screen(race: &Race, driver: &Driver) -> Screen {
    let screen = match race.ending() {
        Some(Ending::Wrecked) => out("Wrecked"),
        Some(Ending::OutOfTime) => out("Out of time"),
        _ => clear(race, driver),
    };
    screen
        .item(Item::new("again", "Race Again").icon(Icon::Restart))
        .item(Item::new("replay", "Replay").icon(Icon::Eye))
        .item(Item::new("stages", "Stages").icon(Icon::Grid))
        .command(Command::main_menu())
}

fn out(title: &str) -> Screen {
    Screen::new("out", title)
        .text("Take back the last gate, or carry on with no limits.")
        .item(Item::new("cruise", "Finish in Cruise").icon(Icon::Play))
        .command(Command::undo().rank(Rank::Frequent))
}

fn clear(race: &Race, driver: &Driver) -> Screen {
    let (stage, time) = (race.stage(), race.time());
    let rows = race.tally().into_iter().filter(|&(_, points)| points > 0);
    let rows: Vec<_> = rows.collect();
    let rows = if rows.is_empty() { vec![("Flags", 0)] } else { rows };
    let tally =
        rows.into_iter().fold(Tally::new("Score"), |it, (name, points)| it.row(name, points));
    let [for_time, for_score] =
        [stage.time_medal(time), stage.score_medal(race.score())].map(Medal::name);
    let gold = calls::result(stage.gold_time, stage.gold_score);
    let best = driver.bests[race.rung].map(|best| calls::result(best.time, best.score));
    let next = if race.rung + 1 < STAGES.len() { "Next Stage" } else { "To the Podium" };
    Screen::new("clear", "Stage clear")
        .text(format!("{} seconds: {for_time}. Score: {for_score}.", seconds(time)))
        .status(format!("Gold is {gold}"))
        .whereabouts(format!("{}. Your best is {}.", stage.name, best.unwrap_or_default()))
        .tally(tally)
        .item(Item::new("next", next).icon(Icon::Play))
        .start_at("next")
}
