//! The stage list, the choice of mode, and the coach's talks.

use super::{Move, Place, Rally, index_of};
use crate::{Driver, Medal, Mode, Race, STAGES, calls};
use curbcut::{Catalogue, Choice, Command, Dialogue, Icon, Item, Rank, Reply, Screen};

/// The coach's lines are the phrases `{key}-1`, `{key}-2` and so on.
fn talk(words: &Catalogue, key: &str, lines: u32, driver: &Driver) -> Dialogue {
    let line = |number| words.fill(&format!("{key}-{number}"), &[("name", &driver.name)]);
    Dialogue::new(Move::Told).lines((1..=lines).map(|number| (words.phrase("coach"), line(number))))
}

pub(super) fn welcome(words: &Catalogue, driver: &Driver) -> Screen {
    Screen::new("welcome", words.phrase("coach-title"))
        .dialogue(talk(words, "welcome", 3, driver))
        .command(Command::main_menu())
}

pub(super) fn briefing(words: &Catalogue, rung: usize, driver: &Driver) -> Screen {
    let stage = &STAGES[rung];
    Screen::new("briefing", stage.name(words))
        .dialogue(talk(words, &format!("briefing-{}", stage.id), stage.briefing_lines, driver))
        .command(Command::main_menu())
}

pub(super) fn farewell(words: &Catalogue, driver: &Driver) -> Screen {
    Screen::new("farewell", words.phrase("champion"))
        .dialogue(talk(words, "farewell", 3, driver))
        .command(Command::main_menu())
}

fn stage_item(words: &Catalogue, driver: &Driver, rung: usize) -> Item {
    let (stage, number) = (&STAGES[rung], rung + 1);
    let label = words.fill("numbered-stage", &[("number", &number), ("name", &stage.name(words))]);
    let item = Item::new(Move::Stage(number), label);
    let (Some(best), Some([time, score])) = (driver.bests[rung], driver.medals(rung)) else {
        return match driver.may_drive(rung) {
            true => item.value(stage.idea(words)).icon(Icon::Play),
            false => item.locked(words.fill("clear-first", &[("number", &rung)])).icon(Icon::Lock),
        };
    };
    let item = item
        .icon(if time.or(score).is_some() { Icon::Star } else { Icon::Check })
        .description(calls::result(words, "result", best.time, best.score));
    let role = if time.is_some() { "later" } else { "start" };
    let won = |medal: Option<Medal>, key| {
        medal.map(|_| words.fill(key, &[("medal", &Medal::id(medal)), ("role", &role)]))
    };
    let mode = (best.mode > Mode::Cruise).then(|| best.mode.name(words));
    let honours = [won(time, "won-for-time"), won(score, "won-for-score"), mode];
    let honours = calls::series(words, honours.into_iter().flatten());
    item.value(if honours.is_empty() { words.phrase("cleared") } else { honours })
}

fn about_mode(words: &Catalogue, key: &str, mode: Mode) -> String {
    words.fill(key, &[("name", &mode.name(words)), ("mode", &mode.to_id())])
}

pub(super) fn list(words: &Catalogue, driver: &Driver) -> Screen {
    let newest = driver.cleared().min(STAGES.len() - 1);
    let mode = Command::new(Move::Modes, about_mode(words, "change-mode", driver.mode));
    // A new id forgets the old highlight, so that it starts on the stage that was just unlocked.
    let mut screen = Screen::new(format!("stages:{}", newest + 1), words.phrase("stages"))
        .status(words.fill("driver-status", &[("name", &driver.name), ("golds", &driver.golds())]))
        .items((0..STAGES.len()).map(|rung| stage_item(words, driver, rung)))
        // With one row to a page, a switch picks the page and then the stage.
        .grid(3, 1)
        .start_at(Move::Stage(newest + 1))
        .command(mode.icon(Icon::Heart));
    if driver.last_run.is_some() {
        screen = screen.command(Command::new(Move::Replay, words.phrase("replay")).icon(Icon::Eye));
    }
    screen.command(Command::back().rank(Rank::Rare)).command(Command::main_menu())
}

pub(super) fn modes(words: &Catalogue, driver: &Driver) -> Screen {
    let item = |mode: Mode| {
        let item = Item::new(Move::Mode(mode), mode.name(words)).value(mode.terms(words));
        if mode == driver.mode { item.icon(Icon::Check) } else { item }
    };
    Screen::new("modes", words.phrase("mode"))
        .status(about_mode(words, "current-mode", driver.mode))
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
                self.go(Place::Stages).say(about_mode(&self.words, "chosen-mode", mode))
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
            None => Reply::new().refuse(self.words.phrase("locked")),
            Some(None) => self.go(Place::Briefing(rung)),
            Some(Some(_)) => self.line_up(rung),
        }
    }

    pub(super) fn line_up(&mut self, rung: usize) -> Reply {
        let mode = self.driver().map_or(Mode::Cruise, |driver| driver.mode);
        self.go(Place::Race(Race::new(rung, mode)))
    }
}
