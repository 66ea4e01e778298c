//! The shell: the stack of the engine's own pages, and what is done on them.

mod carer_mode;
mod carers;
mod first_run;
mod language;
mod lock;
mod pages;
mod rebinding;
mod set_up;
mod settings;
mod switch_question;
#[cfg(test)]
mod tests;
mod text_entry;
mod timing_test;
mod trial;

pub(crate) use first_run::Candidate;
pub(crate) use rebinding::{can_bind, cancels_binding, rebind};

use crate::context::Context;
use crate::earliest;
use crate::facts::{Arrival, Chooser, Quiet, Stroke};
use crate::mechanics::Mechanic;
use crate::operation::{MapMenu, Op, Page};
use crate::profile::mechanics::Form;
use crate::request::{Announcement, Request, Requests};
use crate::{Cue, Device, Item, Millis, Screen};
use carer_mode::CarerMode;
use first_run::FirstRun;
use trial::Trial;

/// An open page.
#[derive(Clone, Debug)]
struct Layer {
    page: Page,
    /// When the page next does something by itself, such as giving up on a key.
    due: Option<Millis>,
    /// What was highlighted on the screen beneath.
    return_to: Option<String>,
    /// How much of the screen beneath is to be spoken on the way back.
    arrival: Arrival,
}

/// Whether the game's world can be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Picture {
    #[default]
    Drawn,
    Lost,
    LostAndTold,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Shell {
    stack: Vec<Layer>,
    /// The first run and a trial can go on after their pages close, so they are outside the stack.
    first_run: Option<FirstRun>,
    trial: Option<Trial>,
    carer_mode: Option<CarerMode>,
    /// The switch of a newcomer who has settled on one switch, and may yet press a second.
    only_switch: Option<Stroke>,
    /// The language that was chosen and is being fetched, and whether a switch chose it.
    awaited_language: Option<(String, bool)>,
    picture: Picture,
    /// The mechanics whose forms the player has been asked to choose between.
    offered: Vec<Mechanic>,
    has_offered_speed: bool,
}

impl Shell {
    pub fn top(&self) -> Option<&Page> {
        self.stack.last().map(|layer| &layer.page)
    }

    /// The open pages, the lowest first.
    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.stack.iter().map(|layer| &layer.page)
    }

    fn top_mut(&mut self) -> Option<&mut Page> {
        self.stack.last_mut().map(|layer| &mut layer.page)
    }

    /// Whether the top page asks to confirm something.
    pub fn is_guarding(&self) -> bool {
        matches!(self.top(), Some(Page::Guard(_) | Page::LoadBackup(_)))
    }

    pub fn is_timing(&self) -> bool {
        matches!(self.top(), Some(Page::TimingTest(_)))
    }

    /// What is in the text field, if the top page has one.
    pub fn entered_text(&self) -> &str {
        if let Some(Page::TextEntry(entry)) = self.top() { &entry.text } else { "" }
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The top page's screen. `map_menu` lays out the pages that belong to a map.
    pub fn screen(
        &self,
        context: &Context,
        map_menu: impl FnOnce(MapMenu) -> Option<Screen>,
    ) -> Option<Screen> {
        Some(pages::screen(context, self.top()?, self.subject().is_some(), map_menu))
    }

    /// `return_to` is the id to highlight when the page closes.
    pub fn push(&mut self, page: Page, return_to: Option<String>) {
        self.stack.push(Layer { page, due: None, return_to, arrival: Arrival::Return });
    }

    /// Closes pages until `depth` are left. If that is any, returns how the player arrives
    /// beneath them, and the id to highlight there.
    pub fn close_to(&mut self, depth: usize) -> Option<(Arrival, Option<String>)> {
        let lowest = self.stack.drain(depth.min(self.stack.len())..).next()?;
        Some((lowest.arrival, lowest.return_to))
    }

    /// While a page is open: what is highlighted on the game's screen beneath.
    pub fn focus_beneath(&self) -> Option<Option<&str>> {
        self.stack.first().map(|layer| layer.return_to.as_deref())
    }

    /// The game has changed its screen beneath the pages, so the player has yet to hear of it.
    pub fn replace_beneath(&mut self, return_to: Option<String>) {
        if let Some(layer) = self.stack.first_mut() {
            (layer.return_to, layer.arrival) = (return_to, Arrival::New);
        }
    }

    /// Starts the top page's timeout. It starts again when the player returns to the page, because
    /// a player who cannot close it relies on that.
    pub fn arrive(&mut self, context: &Context) {
        let Some(layer) = self.stack.last_mut() else { return };
        let wait = match &layer.page {
            Page::Listen(_) => Some(rebinding::patience(context)),
            Page::TimingTest(test) => Some(timing_test::first_wait(context, test)),
            _ => None,
        };
        layer.due = wait.map(|wait| context.now + wait);
    }

    pub fn page_deadline(&self) -> Option<Millis> {
        self.stack.last()?.due
    }

    pub fn deadline(&self) -> Option<Millis> {
        earliest(&[self.page_deadline(), self.trial_deadline(), self.carer_deadline()])
    }

    /// Does what the top page does when its time is up.
    pub fn run_page(&mut self, context: &Context, quiet: Quiet) -> Requests {
        match self.top() {
            Some(Page::TimingTest(_)) => self.run_timing_test(context, quiet),
            Some(_) => give_up(),
            None => Requests::new(),
        }
    }

    /// Does what one of the shell's own items does. `highlight` is the name of what is highlighted.
    pub fn perform(
        &mut self,
        context: &Context,
        op: Op,
        chooser: Chooser,
        highlight: Option<String>,
    ) -> Requests {
        let (mut requests, by_switch) = (Requests::new(), chooser == Chooser::Switch);
        match op {
            Op::Open(page) => {
                requests.play(Cue::Select);
                requests.push(Request::Open(page));
            }
            Op::Replace(page) => {
                requests.push(Request::CloseTop);
                requests.push(Op::Open(page));
            }
            Op::Back | Op::Resume if self.trial.is_some() => return self.undo_trial(),
            Op::Back | Op::Resume if self.top() == Some(&Page::FirstRun) => {
                requests.push(Op::Where)
            }
            Op::Back if let Some(requests) = self.offer_handover(context) => return requests,
            Op::Back | Op::Resume => {
                requests.push(Announcement::SkipConfirmation);
                requests.play(Cue::Back);
                requests.push(if op == Op::Back { Request::CloseTop } else { Request::CloseTo(0) });
            }
            Op::Proceed(op) => {
                requests.push(Request::CloseTop);
                requests.push(*op);
            }
            Op::Set(setting, value) => return self.set(context, setting, value, by_switch),
            Op::NextScheme => return settings::next_scheme(context, by_switch),
            Op::Slower => return settings::slower(context, by_switch),
            Op::NextVoice => return settings::next_voice(context, by_switch),
            Op::SetVoice(name) => return settings::set_voice(context, name, by_switch),
            Op::SetLanguage(language) => return self.set_language(context, language, by_switch),
            Op::ResetKeys => return settings::reset_keys(context, by_switch),
            Op::Keep => return self.keep_trial(context),
            Op::IsMySwitch(true) => return self.accept_switch(context),
            Op::IsMySwitch(false) => return self.dismiss_question(),
            Op::Start(scheme, speech) => {
                let answer = highlight.unwrap_or_default();
                return self.answer_first_run(context, (scheme, speech), chooser, answer);
            }
            Op::Edit(edit) => return self.edit(context, edit),
            Op::Carer(op) => {
                return self.care(context, op, by_switch, highlight.unwrap_or_default());
            }
            _ => debug_assert!(false, "{op:?} is not the shell's"),
        }
        requests
    }

    /// What a long hold of the select switch does here.
    pub fn op_of_hold(&self) -> Op {
        match self.top() {
            None => Op::Open(Page::Pause),
            Some(Page::CheckIn) => Op::Replace(Page::Pause),
            Some(Page::Pause) => Op::Where,
            Some(_) => Op::Back,
        }
    }

    /// Whether a click on a button must stay a click, though a pointer is or may be a switch: a
    /// switch is being found, or a carer is at work.
    pub fn keeps_clicks(&self) -> bool {
        self.first_run.is_some() && self.trial.is_none()
            || matches!(self.top(), Some(Page::Listen(target)) if target.is_switch())
            || self.has_carer()
    }

    /// Whether the player has a question about their settings to answer.
    pub fn is_asking(&self) -> bool {
        self.trial.is_some() || self.first_run.is_some()
    }

    pub fn is_picture_lost(&self) -> bool {
        self.picture != Picture::Drawn
    }

    pub fn follow_picture(&mut self, is_drawn: bool) -> Requests {
        let mut requests = Requests::new();
        if is_drawn != self.is_picture_lost() {
            return requests;
        }
        self.picture = if is_drawn { Picture::Drawn } else { Picture::Lost };
        if is_drawn {
            if self.top() == Some(&Page::NoPicture) {
                requests.push(Request::CloseTop);
            }
            requests.notice("picture.back");
        }
        requests
    }

    /// Tells of a lost picture, unless the player is being asked how they play.
    pub fn report_picture(&mut self) -> Requests {
        let mut requests = Requests::new();
        let is_question_showing = self.top() == Some(&Page::FirstRun) || self.trial.is_some();
        if self.picture == Picture::Lost && !is_question_showing {
            self.picture = Picture::LostAndTold;
            requests.player_acted();
            requests.push(Request::Open(Page::NoPicture));
        }
        requests
    }

    /// The page that asks a switch player which form of a mechanic they want, or another player how
    /// fast to drive, if one is due. Each is asked once.
    pub fn offer_forms(&mut self, context: &Context) -> Option<Page> {
        let profile = &context.profile;
        if profile.settings_locked || !self.stack.is_empty() {
            return None;
        }
        if !profile.scans() {
            return self.offer_speed(context);
        }
        let is_due = |mechanic: &Mechanic| {
            context.about.mechanics.contains(mechanic)
                && mechanic.form(profile) == Form::Automatic
                && !self.offered.contains(mechanic)
        };
        let mechanic =
            [Mechanic::Aim, Mechanic::Charge, Mechanic::Steering].into_iter().find(is_due)?;
        self.offered.push(mechanic);
        Some(Page::Fixed(Box::new(pages::offer_forms(context, mechanic))))
    }

    fn offer_speed(&mut self, context: &Context) -> Option<Page> {
        let is_due = context.about.mechanics.contains(&Mechanic::Steering)
            && Mechanic::lacks_driving_speed(&context.profile)
            && !std::mem::replace(&mut self.has_offered_speed, true);
        is_due.then(|| Page::Fixed(Box::new(pages::offer_speed(context))))
    }

    /// Has the screen beneath each page spoken in full on the way back, as the player has not
    /// heard it.
    pub fn mark_unheard(&mut self) {
        self.stack.iter_mut().for_each(|layer| layer.arrival = Arrival::New);
    }
}

/// Whether selecting this item must be confirmed first.
pub(crate) fn needs_guard(context: &Context, item: &Item, device: Device) -> bool {
    let profile = &context.profile;
    // A keyboard, a mouse or a finger can find its own way back through a one-way door.
    let could_be_stranded = profile.scans() || profile.dwell > 0 || device == Device::Gamepad;
    item.question.is_some() || item.is_one_way_door && could_be_stranded
}

/// Closes a page that has waited in vain.
fn give_up() -> Requests {
    let mut requests = Requests::of(Request::CloseTop);
    requests.notice("listen.cancelled");
    requests
}
