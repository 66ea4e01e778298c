//! Runs a tile map: gives the explorer each command, and carries out its answer.

mod bookmarks;
mod commands;
mod explorer;
mod looking;
mod moving;
mod narrowing;
mod pace;
mod placing;
mod pointing;
mod resources;
mod saving;
mod searching;
mod tapping;
mod tile_menu;

use super::{Event, Facts, Running};
use crate::context::Context;
use crate::facts::{Arrival, Chooser};
use crate::map::{Cursor, Map};
use crate::operation::{MapMenu, MapOp, Op, Page};
use crate::protocol::Input;
use crate::request::{Announcement, Change, Navigation, Request, Requests, Tip};
use crate::{Cue, Millis, Record, Screen, earliest, legend};
use explorer::{Answer, Explorer, Mode, Report};
use pointing::Pointing;
use std::sync::Arc;

/// The cursor is stored once it has been still for this long, so that a move stays cheap.
const STILLNESS: Millis = 500;

#[derive(Clone, Debug)]
pub(super) struct MapWidget {
    explorer: Explorer,
    pointing: Pointing,
    /// The building in hand was placed, and the game has yet to answer.
    has_placed: bool,
    /// The screen's text or status, which is what a wait with no news reports.
    report: String,
    has_ticks: bool,
    /// The id of the last command and when it came, unless it ended a double press.
    last_press: Option<(String, Millis)>,
    /// An answer that waits for the screen to be laid out again, and whether its commands changed.
    pending: Option<(Answer, bool)>,
    /// What was stored of the game's maps when this page last looked.
    stored: Record,
    store_at: Option<Millis>,
}

impl MapWidget {
    /// Takes up this map in `widget`, which keeps its cursor if it has the same map already.
    pub fn show(
        widget: &mut Option<Self>,
        context: &Context,
        screen: &Screen,
        map: Arc<Map>,
        requests: &mut Requests,
    ) {
        let report = if screen.text.is_empty() { &screen.status } else { &screen.text }.clone();
        let has_ticks = screen.tick.is_some();
        if let Some(widget) = widget.as_mut().filter(|it| it.explorer.is_on(&map)) {
            (widget.report, widget.has_ticks) = (report, has_ticks);
            if screen.id != context.screen.id {
                widget.explorer.reset_mode();
            }
            widget.explorer.follow(map);
            if !has_ticks {
                widget.follow_wait(context, false, requests);
            }
            return;
        }
        let store_at = widget.as_ref().and_then(|old| old.store_at);
        if let Some(old) = widget.as_mut().filter(|_| store_at.is_some()) {
            old.store(requests);
        }
        if !map.is_aside {
            requests.push(Request::LoadMaps);
        }
        *widget = Some(Self {
            explorer: Explorer::new(map, context),
            pointing: Pointing::default(),
            has_placed: false,
            report,
            has_ticks,
            last_press: None,
            pending: None,
            stored: Record::default(),
            store_at,
        });
    }

    pub fn follow_language(&mut self, context: &Context) {
        self.explorer.words.clone_from(&context.words);
        self.explorer.game_words.clone_from(&context.game_words);
    }

    pub fn cursor(&self, context: &Context) -> Option<Cursor> {
        self.explorer.cursor(context.screen.board?)
    }

    pub fn menu(&self, context: &Context, menu: MapMenu) -> Screen {
        self.explorer.menu(context, menu)
    }

    fn store(&mut self, requests: &mut Requests) {
        self.store_at = None;
        if self.explorer.map.is_aside {
            return;
        }
        let new = self.explorer.written_into(self.stored.clone());
        let old = std::mem::replace(&mut self.stored, new.clone());
        if old != new {
            requests.push(Change::SaveMaps { old, new });
        }
    }

    fn perform(&mut self, facts: &Facts<'_>, op: MapOp, requests: &mut Requests) {
        let is_second_press = self.note_press(facts);
        let speed = self.explorer.speed;
        let places = op == MapOp::Place;
        let answer = self.explorer.perform(op, is_second_press);
        self.has_placed = places && matches!(answer, Answer::Game(_));
        if self.explorer.speed != speed {
            requests.push(Request::Rebuild);
        }
        // A further question goes over the page that led to it, for Back to return there.
        if !matches!(answer, Answer::Open(_)) {
            requests.push(Request::LeaveShell);
        }
        self.take_answer(facts.context, answer, requests);
    }

    /// Returns whether the command that was just chosen makes a double press.
    fn note_press(&mut self, facts: &Facts<'_>) -> bool {
        let (now, window) = (facts.context.now, Millis::from(facts.context.profile.double_press));
        // Double presses do not count for switches, where a second press is usually an accident.
        let counts =
            !facts.context.is_shell_open() && facts.chooser != Chooser::Switch && window > 0;
        let id = facts.turn.chosen.as_ref().map(|(id, _)| id).filter(|_| counts);
        let last = self.last_press.take();
        let is_second = last.is_some_and(|(last, at)| Some(&last) == id && now - at <= window);
        self.last_press = id.filter(|_| !is_second).map(|id| (id.clone(), now));
        is_second
    }

    /// The game has answered Place. If no more can be had, a scan is spared the stops before Done.
    fn follow_placing(&self, context: &Context, requests: &mut Requests) {
        requests.tell(&self.explorer.map.after_placing);
        let is_locked = self.explorer.building().is_some_and(|it| it.item.locked.is_some());
        if is_locked && context.profile.scans() && !context.is_shell_open() {
            requests.push(Navigation::ToOrStay("curbcut:map.done".into()));
        }
    }

    /// Ends a wait that has had its news, its ticks, or all that there was to wait for.
    fn follow_wait(&mut self, context: &Context, has_news: bool, requests: &mut Requests) {
        let is_over = has_news || !self.has_ticks || self.explorer.count_tick();
        if is_over && self.explorer.end_wait() {
            let mut text = String::new();
            if !has_news {
                text = context.phrase("map.waited");
                context.words.append(&mut text, &self.report);
            }
            self.take_answer(context, Answer::Say(text), requests);
        }
    }

    /// Lays the screen out again if its commands have changed. The answer itself depends on where
    /// that leaves the highlight, so it waits for the next update.
    fn take_answer(&mut self, context: &Context, answer: Answer, requests: &mut Requests) {
        let resume_at = self.explorer.resume_at.take();
        if let Some(id) = resume_at {
            requests.push(Request::Arrive(Arrival::Told));
            if context.profile.scans() {
                requests.push(Navigation::ToOrFirst(id.into()));
            }
        }
        self.pending = Some((answer, resume_at.is_some()));
        self.store_at = Some(context.now + STILLNESS);
        requests.push(Request::UpdateWidget);
    }

    fn give_answer(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let Some((answer, has_new_commands)) = self.pending.take() else { return };
        let scans = facts.context.profile.scans();
        let focused = facts.layout.focused().map(|entry| &entry.item.id);
        let chosen = facts.turn.chosen.as_ref().map(|(id, _)| id);
        let is_on_chosen = focused.is_some() && focused == chosen;
        match answer {
            Answer::Done if focused.is_some() && chosen.is_some() => {
                requests.push(Announcement::SkipConfirmation);
                requests.play(Cue::Select);
            }
            Answer::Done => {}
            Answer::Open(page) => {
                if matches!(page, Page::Guard(_)) {
                    requests.play(Cue::Warn);
                }
                return requests.push(Request::Open(page));
            }
            Answer::Reopen(menus) => {
                for (menu, id) in menus {
                    requests.push(Request::Open(Page::Map(menu)));
                    requests.push(Navigation::ToOrStay(id));
                }
                return;
            }
            Answer::Say(ref text) => requests.tell(text),
            Answer::Report(ref report) => tell(report, requests),
            Answer::Refuse(ref reason) => requests.refuse(reason),
            Answer::Went(ref report, ref sound) => {
                requests.play(sound.clone());
                tell(report, requests);
                // A new tile calls for the likeliest command again. A direct player's A is the
                // map's once more, unless they are pressing the very button that moved the cursor.
                if focused.is_some() && scans && self.explorer.mode == Mode::Free {
                    requests.push(Navigation::First);
                } else if focused.is_some() && !scans && !is_on_chosen {
                    requests.push(Navigation::Clear);
                }
            }
            Answer::Game(ref action) => {
                requests.push(Announcement::DropAdvice);
                requests.push(action.clone());
            }
        }
        // Whoever clicks a command wants its answer, and not its name after that.
        if !scans && facts.turn.arrival.is_none() && is_on_chosen && !matches!(answer, Answer::Done)
        {
            requests.push(Announcement::SkipLabel);
        }
        if has_new_commands && self.explorer.is_engaged() && !facts.context.is_shell_open() {
            requests.push(Announcement::Tip(Tip::LeaveMapMode, way_out(facts)));
        }
    }
}

fn tell(report: &Report, requests: &mut Requests) {
    let Report { said, shown } = report.clone();
    requests.push(Announcement::Captioned { said, shown });
}

/// Names the keys that end placing or exploring. A scan offers those by itself.
fn way_out(facts: &Facts<'_>) -> String {
    let (context, words, mut text) = (facts.context, &facts.context.words, String::new());
    if !context.profile.scans() {
        for hint in legend::hints(context, &context.screen, facts.keys) {
            if [words.get("map.done"), words.get("map.back")].contains(&hint.does.as_str()) {
                words.append(&mut text, &legend::spoken(context, &hint));
            }
        }
    }
    text
}

impl Running for MapWidget {
    fn add_to(&self, context: &Context, screen: Screen) -> Screen {
        commands::add_to(&self.explorer, context, screen)
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        match event {
            Event::Perform(Op::Map(op)) => self.perform(facts, op, requests),
            Event::Update => {
                if facts.turn.has_message && std::mem::take(&mut self.has_placed) {
                    self.follow_placing(context, requests);
                }
                self.give_answer(facts, requests)
            }
            Event::Activate(id) if !self.pointing.is_spent() => {
                self.tap_tile(context, id, requests)
            }
            Event::Input(Input::Point(point)) => self.follow_pointer(context, &point, requests),
            Event::Input(Input::ContextMenu(id)) => self.open_tile_menu(context, &id, requests),
            Event::Covered | Event::Cancelled => self.pointing.cancel(),
            Event::Tick => self.follow_wait(context, false, requests),
            Event::News => self.follow_wait(context, true, requests),
            Event::GoTo(spot) => {
                if let Some(answer) = self.explorer.lead_to(spot) {
                    self.take_answer(context, answer, requests);
                }
            }
            Event::Due => {
                self.store(requests);
                self.follow_long_press(facts, requests);
            }
            Event::MapsLoaded(stored) => {
                self.explorer.restore(&stored);
                self.stored = stored;
            }
            // Back from a menu, the title alone would hide that a building is still in hand.
            Event::Arrived
                if facts.turn.arrival == Some(Arrival::Return) && !facts.turn.has_message =>
            {
                requests.answer(self.explorer.placing_phrase())
            }
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        earliest(&[self.store_at, self.pointing.deadline()])
    }

    fn whereabouts(&self, _: &Context) -> String {
        self.explorer.whereabouts()
    }
}
