//! The stage list, the choice of mode, and the coach's talks.

use super::{Move, Place, Rally, index_of};
use crate::calls::{self, capital};
use crate::{Driver, Medal, Mode, Race, STAGES, coach};
use curbcut::{Command, Dialogue, Icon, Item, Rank, Reply, Screen};

fn talk(id: &str, title: &str, opening: Option<String>, lines: &[&str]) -> Screen {
    let lines = opening.into_iter().chain(lines.iter().map(|&line| line.into()));
    Screen::new(id, title)
        .dialogue(Dialogue::new(Move::Told).lines(lines.map(|line| (coach::NAME, line))))
        .command(Command::main_menu())
}

pub(super) fn welcome(driver: &Driver) -> Screen {
    let opening = format!("So you're {}. I'm Marge: coach, co-driver, maker of tea.", driver.name);
    talk("welcome", "Your coach", Some(opening), &coach::WELCOME)
}

pub(super) fn briefing(rung: usize) -> Screen {
    talk("briefing", STAGES[rung].name, None, coach::BRIEFINGS[rung])
}

pub(super) fn farewell(driver: &Driver) -> Screen {
    let opening = format!("All ten stages, {}! You're the champion.", driver.name);
    talk("farewell", "Champion", Some(opening), &coach::FAREWELL)
}

fn stage_item(driver: &Driver, rung: usize) -> Item {
    let (stage, number) = (&STAGES[rung], rung + 1);
    let item = Item::new(Move::Stage(number), format!("{number} {}", stage.name));
    let (Some(best), Some([time, score])) = (driver.bests[rung], driver.medals(rung)) else {
        return match driver.may_drive(rung) {
            true => item.value(stage.idea).icon(Icon::Play),
            false => item.locked(format!("Clear stage {rung} first")).icon(Icon::Lock),
        };
    };
    let item = item
        .icon(if time.or(score).is_some() { Icon::Star } else { Icon::Check })
        .description(calls::result(best.time, best.score));
    let won = |medal: Option<Medal>, what| medal.map(|_| format!("{} {what}", Medal::name(medal)));
    let mode = (best.mode > Mode::Cruise).then(|| best.mode.name().to_owned());
    let honours: Vec<_> =
        [won(time, "time"), won(score, "score"), mode].into_iter().flatten().collect();
    item.value(if honours.is_empty() { "Cleared".into() } else { capital(&honours.join(", ")) })
}

pub(super) fn list(driver: &Driver) -> Screen {
    let newest = driver.cleared().min(STAGES.len() - 1);
    let mode = Command::new(Move::Modes, format!("Mode: {}", driver.mode.name())).icon(Icon::Heart);
    // A new id forgets the old highlight, so that it starts on the stage that was just unlocked.
    let mut screen = Screen::new(format!("stages:{}", newest + 1), "Stages")
        .status(format!("{}, {} gold", driver.name, driver.golds()))
        .items((0..STAGES.len()).map(|rung| stage_item(driver, rung)))
        // With one row to a page, a switch picks the page and then the stage.
        .grid(3, 1)
        .start_at(Move::Stage(newest + 1))
        .command(mode);
    if driver.last_run.is_some() {
        screen = screen.command(Command::new(Move::Replay, "Replay").icon(Icon::Eye));
    }
    screen.command(Command::back().rank(Rank::Rare)).command(Command::main_menu())
}

pub(super) fn modes(driver: &Driver) -> Screen {
    let item = |mode: Mode| {
        let item = Item::new(Move::Mode(mode), mode.name()).value(mode.terms());
        if mode == driver.mode { item.icon(Icon::Check) } else { item }
    };
    Screen::new("modes", "Mode")
        .status(format!("Now {}", driver.mode.name()))
        .items(Mode::ALL.map(item))
        .start_at(Move::Mode(driver.mode))
        .command(Command::back())
}

impl Rally {
    pub(super) fn choose_stage(&mut self, choice: Move) -> Reply {
        let Some(driver) = &mut self.files[self.file] else { return Reply::new() };
        match (choice, &self.place) {
            (Move::Mode(mode), _) => {
                driver.mode = mode;
                self.go(Place::Stages).say(format!("{} mode", mode.name()))
            }
            (Move::Told, &Place::Briefing(rung)) => self.line_up(rung),
            (Move::Told, _) | (Move::Back, Place::Modes) => self.go(Place::Stages),
            (Move::Back, _) => self.go(Place::Files),
            (Move::Modes, _) => self.go(Place::Modes),
            (Move::Stage(number), _) if let Some(rung) = index_of(number, STAGES.len()) => {
                self.enter(rung)
            }
            _ => Reply::new(),
        }
    }

    /// The coach has a word first, until the stage has been cleared.
    pub(super) fn enter(&mut self, rung: usize) -> Reply {
        match self.driver().filter(|driver| driver.may_drive(rung)).map(|it| it.bests[rung]) {
            None => Reply::new().refuse("That stage is locked"),
            Some(None) => self.go(Place::Briefing(rung)),
            Some(Some(_)) => self.line_up(rung),
        }
    }

    pub(super) fn line_up(&mut self, rung: usize) -> Reply {
        let mode = self.driver().map_or(Mode::Cruise, |driver| driver.mode);
        self.go(Place::Race(Race::new(rung, mode)))
    }
}
