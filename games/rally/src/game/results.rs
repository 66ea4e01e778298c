//! The end of a run: stage clear, or out.

use super::Move;
use crate::stage::seconds;
use crate::{Driver, Ending, Medal, Race, STAGES, calls};
use curbcut::{Catalogue, Command, Icon, Item, Rank, Screen, Tally};

pub(super) fn screen(words: &Catalogue, race: &Race, driver: &Driver) -> Screen {
    let (screen, replay_rank) = match race.ending() {
        Some(Ending::Wrecked) => (out(words, "wrecked"), Rank::Rare),
        Some(Ending::OutOfTime) => (out(words, "out-of-time"), Rank::Rare),
        _ => (clear(words, race, driver), Rank::Frequent),
    };
    // As commands they share a row, which leaves a phone room for the picture.
    screen
        .command(Command::new(Move::Again, words.phrase("again")).icon(Icon::Restart))
        .command(Command::new(Move::Stages, words.phrase("stages")).icon(Icon::Grid))
        .command(
            Command::new(Move::Replay, words.phrase("replay")).icon(Icon::Eye).rank(replay_rank),
        )
        .command(Command::main_menu())
}

fn out(words: &Catalogue, title_key: &str) -> Screen {
    Screen::new("out", words.phrase(title_key))
        .text(words.phrase("out-advice"))
        .item(Item::new(Move::Cruise, words.phrase("finish-in-cruise")).icon(Icon::Play))
        .command(Command::undo())
}

fn clear(words: &Catalogue, race: &Race, driver: &Driver) -> Screen {
    let (stage, time) = (race.stage(), race.time());
    let rows = race.tally().into_iter().filter(|&(key, points)| points > 0 || key == "tally-flags");
    let tally = Tally::new(words.phrase("score"));
    let tally = rows.fold(tally, |tally, (key, points)| tally.row(words.phrase(key), points));
    let [for_time, for_score] =
        [stage.time_medal(time), stage.score_medal(race.score())].map(Medal::id);
    let best = driver.bests[race.rung].map(|best| {
        let (name, time) = (stage.name(words), seconds(best.time));
        words.fill("your-best", &[("name", &name), ("seconds", &time), ("points", &best.score)])
    });
    let next = if race.rung + 1 < STAGES.len() { "next-stage" } else { "to-podium" };
    Screen::new("clear", words.phrase("stage-clear"))
        .text(words.fill("time-taken", &[("seconds", &seconds(time))]))
        .status(calls::result(words, "gold-is", stage.gold_time, stage.gold_score))
        .whereabouts(best.unwrap_or_default())
        .tally(tally.verdict(words.fill("verdict", &[("time", &for_time), ("score", &for_score)])))
        .item(Item::new(Move::Next, words.phrase(next)).icon(Icon::Play))
        .start_at(Move::Next)
}
