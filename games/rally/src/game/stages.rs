//! The stage list, the choice of mode, and the coach's talks.

use super::{Place, Rally, index_in};
use crate::calls::capital;
use crate::{Driver, Medal, Mode, Race, STAGES, coach};
use curbcut::{Command, Dialogue, Icon, Item, Rank, Reply, Screen};

fn talk(id: &str, title: &str, opening: Option<String>, lines: &[&str]) -> Screen {
    let lines = opening.into_iter().chain(lines.iter().map(|&line| line.into()));
    Screen::new(id, title)
        .dialogue(Dialogue::new("told").lines(lines.map(|line| (coach::NAME, line))))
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
    let item = Item::new(format!("stage:{number}"), format!("{number} {}", stage.name));
    let (Some(best), Some([time, score])) = (driver.bests[rung], driver.medals(rung)) else {
        return match driver.may_drive(rung) {
            true => item.value(stage.idea).icon(Icon::Play),
            false => item.locked(format!("Clear stage {rung} first")).icon(Icon::Lock),
        };
    };
    let item = item.icon(if time.or(score).is_some() { Icon::Star } else { Icon::Check });
    let won = |medal: Option<Medal>, what| medal.map(|_| format!("{} {what}", Medal::name(medal)));
    let mode = (best.mode > Mode::Cruise).then(|| best.mode.name().to_owned());
    let honours: Vec<_> =
        [won(time, "time"), won(score, "score"), mode].into_iter().flatten().collect();
    item.value(if honours.is_empty() { "Cleared".into() } else { capital(&honours.join(", ")) })
}

pub(super) fn list(driver: &Driver) -> Screen {
    let newest = driver.cleared().min(STAGES.len() - 1);
    let mode = Command::new("modes", format!("Mode: {}", driver.mode.name())).icon(Icon::Heart);
    // A new id forgets the old highlight, so that it starts on the stage that was just unlocked.
    let mut screen = Screen::new(format!("stages:{}", newest + 1), "Stages")
        .status(format!("{}, {} gold", driver.name, driver.golds()))
        .items((0..STAGES.len()).map(|rung| stage_item(driver, rung)))
        // With one row to a page, a switch picks the page and then the stage.
        .grid(3, 1)
        .start_at(format!("stage:{}", newest + 1))
        .command(mode);
    if driver.last_run.is_some() {
        screen = screen.command(Command::new("replay", "Replay").icon(Icon::Eye));
    }
    screen.command(Command::back().rank(Rank::Rare)).command(Command::main_menu())
}

pub(super) fn modes(driver: &Driver) -> Screen {
    let id = |mode: Mode| format!("mode:{}", mode.name().to_ascii_lowercase());
    let item = |mode: Mode| {
        let item = Item::new(id(mode), mode.name()).value(mode.terms());
        if mode == driver.mode { item.icon(Icon::Check) } else { item }
    };
    Screen::new("modes", "Mode")
        .status(format!("Now {}", driver.mode.name()))
        .items(Mode::ALL.map(item))
        .start_at(id(driver.mode))
        .command(Command::back())
}

impl Rally {
    pub(super) fn choose_stage(&mut self, id: &str) -> Reply {
        let Some(driver) = &mut self.files[self.file] else { return Reply::new() };
        if let Some(mode) = id.strip_prefix("mode:").and_then(Mode::named) {
            driver.mode = mode;
            return self.go(Place::Stages).say(format!("{} mode", mode.name()));
        }
        match (id, &self.place) {
            ("told", &Place::Briefing(rung)) => self.line_up(rung),
            ("told", _) | ("back", Place::Modes) => self.go(Place::Stages),
            ("back", _) => self.go(Place::Files),
            ("modes", _) => self.go(Place::Modes),
            _ => index_in(id, "stage", STAGES.len()).map_or(Reply::new(), |it| self.enter(it)),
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
