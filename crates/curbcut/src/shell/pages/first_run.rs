//! The screens that fit the game to a new player.

use super::languages;
use crate::context::Context;
use crate::control_names::is_pointer;
use crate::mechanics::Mechanic;
use crate::operation::{Op, TimingTest};
use crate::profile::mechanics::Form;
use crate::profile::settings::{DRIVING_SPEED, SCAN};
use crate::profile::{Route, Scheme};
use crate::{Command, Icon, Item, Rank, Screen, legend};

pub(in crate::shell) const ONE_SWITCH: &str = "curbcut:first-run.one-switch";
pub(in crate::shell) const TWO_SWITCHES: &str = "curbcut:first-run.two-switch";

pub(super) fn first_run(context: &Context) -> Screen {
    let answer = |key: &str, icon: Icon, scheme: Scheme, speech: Option<Route>| {
        context.item(key, Op::Start(scheme, speech)).icon(icon)
    };
    let players = context.players_item().filter(|_| context.players.ids().len() > 1);
    let players =
        players.map(|item| Command { item, rank: Rank::Occasional, ..Command::default() });
    let language = languages::button(context, "languages", &context.language);
    let language = language.map(|item| Command { item, ..Command::default() });
    (language.into_iter().chain(players))
        .fold(context.dialog("first-run"), Screen::command)
        .text(context.with_request_to_install("first-run.text"))
        .items([
            answer("first-run.direct", Icon::Gamepad, Scheme::Direct, None),
            answer("first-run.voiced", Icon::Speech, Scheme::Direct, Some(Route::Voice)),
            answer("first-run.one-switch", Icon::Switch, Scheme::OneSwitch, None),
            answer("first-run.two-switch", Icon::Switches, Scheme::TwoSwitch, None),
        ])
}

pub(in crate::shell) fn switch_question_text(context: &Context, control: &str) -> String {
    let key = if is_pointer(control) { "switch-question.pointer" } else { "switch-question.text" };
    context.words.fill(key, &[("control", &legend::control_label(context, control))])
}

/// Yes comes first, so that pressing at once answers it. The trial that follows starts on Undo.
pub(super) fn switch_question(context: &Context, control: &str) -> Screen {
    context.dialog("switch-question").text(switch_question_text(context, control)).items([
        context.item("switch-question.yes", Op::IsMySwitch(true)).icon(Icon::Switch),
        Item::new("cancel", context.words.get("switch-question.no"))
            .icon(Icon::Cancel)
            .does(Op::IsMySwitch(false)),
    ])
}

pub(super) fn timing_test(context: &Context, test: &TimingTest) -> Screen {
    let key = if test.chimed.is_some() { "timing.now" } else { "timing.prompt" };
    context.dialog("timing").text(context.words.get(key))
}

pub(super) fn proposal(context: &Context, speed: u32) -> Screen {
    let speed_in_words = context.words.seconds(speed.into());
    let accept = Item::new(
        "curbcut:accept",
        context.words.fill("timing.use", &[("speed", &speed_in_words)]),
    );
    context.submenu("timing.result").item(accept.icon(Icon::Check).does(Op::Set(SCAN, speed)))
}

/// Asks whether to work a mechanic from a list or in motion.
pub(in crate::shell) fn offer_forms(context: &Context, mechanic: Mechanic) -> Screen {
    let (words, setting) = (&context.words, mechanic.settings()[0]);
    let answer = |form: Form, icon: Icon, how: &str| {
        let id = format!("curbcut:form.{}", setting.spell(form as u32));
        let item = Item::new(id, setting.value_label(form as u32, words));
        let set = Op::Set(setting, form as u32);
        item.value(words.get(how)).icon(icon).does(Op::Proceed(Box::new(set)))
    };
    let question = match mechanic {
        Mechanic::Aim => "offer.aim",
        Mechanic::Charge => "offer.charge",
        Mechanic::Steering => "offer.steering",
    };
    // The blank keeps a late press from choosing the form that it would be late for.
    offer(context, question).items([
        answer(Form::List, Icon::List, "offer.list"),
        Item::blank("offer"),
        answer(Form::Moving, Icon::Play, "offer.moving"),
    ])
}

/// Asks how fast to drive. The slowest is first, so that a hasty press does no harm.
pub(in crate::shell) fn offer_speed(context: &Context) -> Screen {
    let answer = |(value, detail): (u32, &str)| {
        let (words, name) = (&context.words, DRIVING_SPEED.spell(value));
        Item::new(format!("curbcut:speed.{name}"), DRIVING_SPEED.value_label(value, words))
            .value(words.get(detail))
            .does(Op::Proceed(Box::new(Op::Set(DRIVING_SPEED, value))))
    };
    let answers =
        (0..).zip(["offer.slowest", "offer.slow", "offer.medium", "offer.fast"]).map(answer);
    offer(context, "offer.speed").items(answers)
}

/// A question that comes before a round, and from which Pause leads out.
fn offer(context: &Context, question: &str) -> Screen {
    let pause = Command { item: context.pause_item(), ..Command::default() };
    context.dialog(question).text(context.words.get("offer.text")).command(pause)
}
