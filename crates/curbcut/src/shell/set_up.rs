//! The guided set-up, which a carer works while the player tries each thing. Every answer is stored
//! at once, and none is a trial.

use super::Shell;
use super::carers::save;
use crate::context::Context;
use crate::facts::Stroke;
use crate::operation::{Op, Page, SetUpOp, Step};
use crate::profile::{Profile, Route, Switch, Target};
use crate::request::{Navigation, Request, Requests};
use crate::{Cue, control_names};

impl Shell {
    pub(super) fn step(&self) -> Option<Step> {
        if let Some(Page::SetUp(_, step)) = self.top() { Some(*step) } else { None }
    }

    pub fn is_setting_up(&self) -> bool {
        self.step().is_some()
    }

    /// Whether the set-up is waiting for a switch, and this control could be one.
    pub fn would_learn(&self, control: &str) -> bool {
        // Shift+Tab is how a carer with a keyboard gets to the page's buttons.
        let is_carers = control == "Shift+Tab" || control_names::is_systems(control);
        matches!(self.step(), Some(Step::Learn(_))) && !control.is_empty() && !is_carers
    }

    /// Takes a stroke as the switch that the set-up is waiting for, in place of any earlier one.
    pub fn learn_for_subject(&self, context: &Context, stroke: &Stroke) -> Requests {
        let mut requests = Requests::new();
        let Some(step @ Step::Learn(switch)) = self.step() else { return requests };
        let mut profile = context.subject_profile().clone();
        requests.player_acted();
        let is_second = switch == Switch::Select && profile.scheme.rules().has_two_switches();
        if is_second && profile.bindings.learned(Switch::Step).next() == Some(&stroke.control) {
            requests.refuse(context.phrase("set-up.same-switch"));
            return requests;
        }
        let is_kept = |target: &Target| {
            !target.is_switch() || is_second && *target == Target::Switch(Switch::Step)
        };
        profile.bindings.own.retain(|(_, target)| is_kept(target));
        profile.bindings.learn(&stroke.controls().collect::<Vec<_>>(), switch);
        let next = Page::SetUp(context.subject().into(), step.next(profile.scheme));
        requests.append(save(profile));
        requests.push(Request::CloseTop);
        requests.push(Request::Open(next));
        requests.play(Cue::Score);
        requests
    }

    pub(super) fn set_up(&self, context: &Context, op: SetUpOp) -> Requests {
        let (mut then, mut profile) = (Requests::new(), context.subject_profile().clone());
        match op {
            SetUpOp::Pick => return then,
            SetUpOp::UseTouch => {
                let touch = Stroke { control: "Touch".into(), leaders: Vec::new() };
                return self.learn_for_subject(context, &touch);
            }
            SetUpOp::Way(scheme) => {
                // A new player most likely speaks as their carer does.
                if profile.scheme_unknown && profile.language.is_none() {
                    profile.language.clone_from(&context.profile.language);
                }
                profile = Profile { scheme, scheme_unknown: false, ..profile };
                then.push(Op::Open(Page::SetUp(context.subject().into(), Step::Way.next(scheme))));
            }
            SetUpOp::Set(setting, value) => {
                setting.set(&mut profile, value);
                then.answer(setting.describe_change(value, &context.words));
                if context.profile.scans() {
                    then.push(Navigation::First);
                }
            }
            SetUpOp::Voice(name) => {
                (profile.speech, profile.muted) = (Some(Route::Voice), false);
                (profile.voice, profile.voice_is_inherited) = (name, false);
                let (words, _) = context.languages.words(context.subject_language());
                let words = words.among(context.words.unmarked_language());
                then.answer(words.fill("set-up.sample", &[("name", &context.subject_name())]));
            }
            SetUpOp::NoVoice => profile.speech = Some(Route::Reader),
            SetUpOp::Finish { locks } => {
                profile.settings_locked = locks;
                let players = self.pages().position(|page| *page == Page::Carers);
                then.push(Request::CloseTo(players.map_or(0, |depth| depth + 1)));
                then.play(Cue::Score);
                let key = if locks { "set-up.done.locked" } else { "set-up.done" };
                then.tell(context.about_subject(key));
            }
        }
        let mut requests = save(profile);
        requests.append(then);
        requests
    }
}
