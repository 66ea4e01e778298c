//! The end of a run: stage clear, or out.

use super::Move;
use crate::stage::seconds;
use crate::{Driver, Ending, Medal, Race, STAGES, calls};
use curbcut::{Command, Icon, Item, Rank, Screen, Tally};

pub(super) fn screen(race: &Race, driver: &Driver) -> Screen {
    let (screen, replay_rank) = match race.ending() {
        Some(Ending::Wrecked) => (out("Wrecked"), Rank::Rare),
        Some(Ending::OutOfTime) => (out("Out of time"), Rank::Rare),
        _ => (clear(race, driver), Rank::Frequent),
    };
    // As commands they share a row, which leaves a phone room for the picture.
    screen
        .command(Command::new(Move::Again, "Again").icon(Icon::Restart))
        .command(Command::new(Move::Stages, "Stages").icon(Icon::Grid))
        .command(Command::new(Move::Replay, "Replay").icon(Icon::Eye).rank(replay_rank))
        .command(Command::main_menu())
}

fn out(title: &str) -> Screen {
    Screen::new("out", title)
        .text("Take back the last gate, or carry on with no limits.")
        .item(Item::new(Move::Cruise, "Finish in Cruise").icon(Icon::Play))
        .command(Command::undo())
}

fn clear(race: &Race, driver: &Driver) -> Screen {
    let (stage, time) = (race.stage(), race.time());
    let rows = race.tally().into_iter().filter(|&(name, points)| points > 0 || name == "Flags");
    let tally = rows.fold(Tally::new("Score"), |it, (name, points)| it.row(name, points));
    let [for_time, for_score] =
        [stage.time_medal(time), stage.score_medal(race.score())].map(Medal::name);
    let gold = calls::result(stage.gold_time, stage.gold_score);
    let best = driver.bests[race.rung].map(|best| calls::result(best.time, best.score));
    let next = if race.rung + 1 < STAGES.len() { "Next Stage" } else { "To the Podium" };
    Screen::new("clear", "Stage clear")
        .text(format!("{} seconds.", seconds(time)))
        .status(format!("Gold is {gold}"))
        .whereabouts(format!("{}. Your best is {}.", stage.name, best.unwrap_or_default()))
        .tally(
            tally.verdict(calls::capital(&format!("{for_time} for time, {for_score} for score."))),
        )
        .item(Item::new(Move::Next, next).icon(Icon::Play))
        .start_at(Move::Next)
}
