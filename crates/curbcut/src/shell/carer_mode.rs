//! While a carer's pages are open, the player's settings are set aside: nothing scans, a touch is a
//! touch, and the players' switches select nothing. It ends by itself, so that nobody is stranded.

use super::Shell;
use crate::Millis;
use crate::context::Context;
use crate::facts::Arrival;
use crate::operation::{Page, Step};
use crate::profile::{Profile, Switch, Target};
use crate::request::{Change, Request, Requests};

/// How long the pages stay open after the carer last chose anything.
const IDLE: Millis = 120_000;
/// How long the question for the word stays open. Typing does not add to it, since a player whose
/// switch is a touch may be hitting the letters.
const TIME_TO_UNLOCK: Millis = 45_000;
/// After this long without the carer, a player's switch closes the pages, or that question.
const ABSENCE: Millis = 30_000;
const ABSENCE_AT_QUESTION: Millis = 5000;

#[derive(Clone, Debug)]
pub(super) struct CarerMode {
    /// The settings that come back afterwards.
    own: Profile,
    /// The controls that are the switch of the tab's player, or of one who has been set up.
    switches: Vec<String>,
    /// The ids of those who have been set up, the latest last.
    set_up: Vec<String>,
    /// The language of the pages, which is the player's until the carer picks their own.
    language: Option<String>,
    began: Millis,
    last_used: Millis,
}

impl Shell {
    pub fn has_carer(&self) -> bool {
        self.carers_depth().is_some()
    }

    /// How many pages lie beneath the carer's.
    fn carers_depth(&self) -> Option<usize> {
        self.pages().position(Page::begins_carers)
    }

    /// The id of the player whose page or set-up is open.
    pub fn subject(&self) -> Option<&str> {
        self.pages().find_map(|page| match page {
            Page::Player(id) | Page::SetUp(id, _) => Some(id.as_str()),
            _ => None,
        })
    }

    /// The settings to put in force now that the pages have changed, if they are the carer's or
    /// have just stopped being.
    pub fn follow_carer(&mut self, context: &Context) -> Option<Profile> {
        if !self.has_carer() {
            return self.carer_mode.take().map(|mode| mode.own);
        }
        let (step, subject) = (self.step(), context.subject_profile());
        let mode = self.carer_mode.get_or_insert_with(|| CarerMode {
            own: context.profile.clone(),
            switches: switches_of(&context.profile),
            set_up: Vec::new(),
            language: context.profile.language.clone(),
            began: context.now,
            last_used: context.now,
        });
        // Until the practice, a switch player's switch is not known.
        if matches!(step, Some(Step::Practice | Step::Voice)) {
            mode.set_up.retain(|id| id != context.subject());
            mode.set_up.push(context.subject().into());
        }
        let profile = match step {
            Some(Step::Practice) => {
                let new = switches_of(subject).into_iter().filter(|it| !mode.switches.contains(it));
                mode.switches.extend(new.collect::<Vec<_>>());
                Profile { pause_hold: 0, dwell: 0, muted: false, ..subject.clone() }
            }
            Some(Step::Voice | Step::Size) => for_carer(subject),
            _ => for_carer(&mode.own),
        };
        Some(Profile { language: mode.language.clone(), ..profile })
    }

    pub(super) fn set_carers_language(&mut self, language: Option<String>) {
        if let Some(mode) = &mut self.carer_mode {
            mode.language = language;
        }
    }

    /// The carer has chosen or typed something.
    pub fn note_carer(&mut self, context: &Context) {
        if let Some(mode) = &mut self.carer_mode {
            mode.last_used = context.now;
        }
    }

    /// The controls that are set aside for players, from the moment that the first page opens.
    pub fn players_switches(&self, context: &Context) -> Vec<String> {
        let mode = self.carer_mode.as_ref();
        mode.map_or_else(|| switches_of(&context.profile), |mode| mode.switches.clone())
    }

    /// Whether this is a player's switch, on a page that is not theirs to work.
    pub fn is_players_switch(&self, control: &str, target: Option<&Target>) -> bool {
        let is_practice =
            self.step() == Some(Step::Practice) && target.is_some_and(Target::is_switch);
        let mut switches = self.carer_mode.iter().flat_map(|mode| &mode.switches);
        !is_practice && switches.any(|each| each == control)
    }

    /// Answers such a switch.
    pub fn hear_player(&self, context: &Context, control: &str) -> Requests {
        let is_question = self.is_asking_for_word() || self.is_handing_over();
        let absence = if is_question { ABSENCE_AT_QUESTION } else { ABSENCE };
        let mut requests = Requests::new();
        requests.player_acted();
        if context.is_due(self.carer_mode.as_ref().map(|mode| mode.last_used + absence)) {
            requests.append(self.go_on_without_carer(context, Some(control)));
        } else {
            requests.notice("carers.busy");
        }
        requests
    }

    pub fn carer_deadline(&self) -> Option<Millis> {
        let mode = self.carer_mode.as_ref()?;
        let is_outside = self.is_asking_for_word() && self.carers_depth() == Some(self.depth() - 1);
        Some(if is_outside { mode.began + TIME_TO_UNLOCK } else { mode.last_used + IDLE })
    }

    /// As Back leaves For Carers, asks who is to play, if someone else has been set up.
    pub(super) fn offer_handover(&mut self, context: &Context) -> Option<Requests> {
        let id = self.newly_set_up(context).next()?.to_owned();
        let is_leaving = self.carers_depth() == self.depth().checked_sub(1);
        let page = self.top_mut().filter(|page| is_leaving && **page == Page::Carers)?;
        // In place, since closing the page would forget the players' switches.
        *page = Page::Handover(id);
        Some(Requests::of(Request::Arrive(Arrival::New)))
    }

    /// Ends a visit that the carer has walked away from, perhaps at the press of this switch. A player
    /// who was set up in it may be holding the device, and would be stranded with another's settings.
    pub fn go_on_without_carer(&self, context: &Context, pressed: Option<&str>) -> Requests {
        let Some(CarerMode { own, .. }) = &self.carer_mode else { return Requests::new() };
        let is_at_hand = |profile: &Profile| match pressed {
            Some(control) => switches_of(profile).iter().any(|switch| switch == control),
            None => profile.scans() || profile.settings_locked,
        };
        let next = self.newly_set_up(context).find(|id| is_at_hand(context.profile_of(id)));
        let mut requests = self.dismiss_carer();
        if let Some(id) = next.filter(|_| !is_at_hand(own)) {
            requests.push(Change::BecomePlayer(id.into()));
        }
        requests
    }

    /// Those who have been set up in this visit, other than the tab's own player. The latest is first.
    fn newly_set_up<'a>(&'a self, context: &'a Context) -> impl Iterator<Item = &'a str> {
        let players = &context.players;
        let ids = self.carer_mode.iter().flat_map(|mode| mode.set_up.iter().rev());
        ids.map(String::as_str).filter(|id| *id != players.current() && players.ids().contains(id))
    }

    fn is_handing_over(&self) -> bool {
        matches!(self.top(), Some(Page::Handover(_)))
    }

    /// Closes the carer's pages, if any are open.
    pub fn dismiss_carer(&self) -> Requests {
        let Some(depth) = self.carers_depth() else { return Requests::new() };
        let mut requests = Requests::of(Request::CloseTo(depth));
        requests.notice("carers.closed");
        requests
    }

    fn is_asking_for_word(&self) -> bool {
        matches!(self.top(), Some(Page::TextEntry(entry)) if entry.purpose.is_barrier())
    }
}

/// Direct play with the standard keys, which looks and sounds as this profile does.
fn for_carer(profile: &Profile) -> Profile {
    let usual = Profile::default();
    Profile {
        scheme: usual.scheme,
        speech: Some(profile.route()),
        muted: false,
        bindings: usual.bindings,
        dwell: usual.dwell,
        ..profile.clone()
    }
}

/// The controls that were learned as each switch, or else its standard keys.
fn switches_of(profile: &Profile) -> Vec<String> {
    let standard = [(Switch::Select, &["Enter", "NumpadEnter"][..]), (Switch::Step, &["Space"])];
    let mut controls = Vec::new();
    for (switch, keys) in standard.into_iter().filter(|_| profile.scans()) {
        let learned: Vec<_> = profile.bindings.learned(switch).collect();
        let own = if learned.is_empty() { keys } else { &learned };
        controls.extend(own.iter().map(|&control| control.to_owned()));
    }
    controls
}
