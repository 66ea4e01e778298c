//! The screens of the guided set-up.

use super::carers::tick;
use super::settings::value_item;
use crate::context::Context;
use crate::operation::{CarerOp, Op, Page, SetUpOp, Step};
use crate::profile::settings::{SCAN, SIZE};
use crate::profile::{PICTURES, Route, Scheme, Switch};
use crate::{Command, Icon, Item, Rank, Screen, legend, voices};

pub(super) fn set_up(context: &Context, step: Step) -> Screen {
    let mut page = match step {
        Step::Way => way(context),
        Step::Learn(switch) => learn(context, switch),
        Step::Practice => practice(context),
        Step::Voice => voice(context),
        Step::Size => size(context),
        Step::Lock => lock(context),
    };
    // A highlight on anything else would look like the answer that is in force.
    let current = page.items.iter().find(|item| item.value == context.words.get("current"));
    page.start = current.map(|item| item.id.clone());
    let scheme = context.subject_profile().scheme;
    let next = Page::SetUp(context.subject().into(), step.next(scheme));
    let next = match step {
        Step::Way | Step::Lock => None,
        Step::Learn(_) => Some(context.item("set-up.skip", Op::Replace(next))),
        _ => Some(context.item("set-up.next", Op::Open(next))),
    };
    let next = next.map(|item| item.icon(Icon::Forward));
    let back = context.item("back", Op::Back).icon(Icon::Back);
    std::iter::once(back).chain(next).map(button).fold(page, Screen::command)
}

/// A step whose title and text have the player's name in them.
fn page(context: &Context, key: &str, text: &str) -> Screen {
    context.titled_dialog(key, context.about_subject(key)).text(context.about_subject(text))
}

fn answer(context: &Context, key: &str, op: SetUpOp) -> Item {
    context.item(key, Op::Carer(CarerOp::SetUp(op)))
}

/// One of the carer's, which the practice scan passes by.
fn button(item: Item) -> Command {
    Command { item, rank: Rank::Occasional, ..Command::default() }
}

fn way(context: &Context) -> Screen {
    let ways = [
        (Scheme::Direct, "way.direct", "way.direct.text", Icon::Gamepad),
        (Scheme::OneSwitch, "way.one-switch", "way.one-switch.text", Icon::Switch),
        (Scheme::TwoSwitch, "way.two-switch", "way.two-switch.text", Icon::Switches),
        (Scheme::StepAndWait, "way.step-and-wait", "way.step-and-wait.text", Icon::Clock),
        (Scheme::Inverse, "way.inverse", "way.inverse.text", Icon::Target),
    ];
    let profile = context.subject_profile();
    page(context, "set-up.way", "set-up.way.text").items(ways.map(|(scheme, key, text, icon)| {
        let item = answer(context, key, SetUpOp::Way(scheme)).icon(icon);
        let is_current = profile.scheme == scheme && !profile.scheme_unknown;
        tick(context, item.description(context.words.get(text)), is_current)
    }))
}

fn learn(context: &Context, switch: Switch) -> Screen {
    let has_two = context.subject_profile().scheme.rules().has_two_switches();
    let key = match switch {
        Switch::Step => "set-up.step-switch",
        Switch::Select if has_two => "set-up.select-switch",
        Switch::Select => "set-up.switch",
    };
    let touch = answer(context, "set-up.touch", SetUpOp::UseTouch).icon(Icon::Target);
    page(context, key, "set-up.switch.text").command(button(touch))
}

fn practice(context: &Context) -> Screen {
    let (profile, words) = (context.subject_profile(), &context.words);
    let pictures =
        PICTURES[6..9].iter().map(|it| answer(context, it.key, SetUpOp::Pick).icon(it.icon));
    let mut screen =
        page(context, "set-up.practice", "set-up.practice.text").grid(3, 1).items(pictures);

    let control = |switch, standard| profile.bindings.learned(switch).next().unwrap_or(standard);
    let label = |switch, standard| legend::control_label(context, control(switch, standard));
    let (select, step) = (label(Switch::Select, "Enter"), label(Switch::Step, "Space"));
    if !profile.is_timed() {
        screen.figures = words.fill("set-up.switches", &[("step", &step), ("select", &select)]);
        return screen;
    }
    let speed = words.seconds(profile.scan.into());
    screen.figures = words.fill("set-up.speed", &[("select", &select), ("speed", &speed)]);
    let speeds = SCAN.offered();
    let slower = speeds.iter().find(|&&speed| speed > profile.scan);
    let faster = speeds.iter().rfind(|&&speed| speed < profile.scan);
    let changes = [("set-up.slower", slower, Icon::Clock), ("set-up.faster", faster, Icon::Rocket)];
    let change = |(key, speed, icon): (&str, Option<&u32>, Icon)| {
        let speed = speed.copied().unwrap_or(profile.scan);
        button(answer(context, key, SetUpOp::Set(SCAN, speed)).icon(icon))
    };
    changes.into_iter().map(change).fold(screen, Screen::command)
}

fn voice(context: &Context) -> Screen {
    let profile = context.subject_profile();
    let own = context.voices.for_language(context.subject_language(), profile);
    let (is_on, current) = (profile.route() == Route::Voice, own.current(profile));
    let mut items = Vec::new();
    for voice in own.short_list(profile) {
        let op = Op::Carer(CarerOp::SetUp(SetUpOp::Voice(Some(voice.name.clone()))));
        let item = Item::new(
            format!("curbcut:voice.{}", voice.name),
            voices::label(voice, &context.words),
        );
        items.push(tick(
            context,
            item.icon(Icon::Speech).does(op),
            is_on && Some(voice) == current,
        ));
    }
    if items.is_empty() {
        let item = answer(context, "set-up.voice-on", SetUpOp::Voice(profile.voice.clone()));
        items.push(tick(context, item.icon(Icon::Speech), is_on));
    }
    let silence = answer(context, "set-up.voice-off", SetUpOp::NoVoice).icon(Icon::Cancel);
    page(context, "set-up.voice", "set-up.voice.text")
        .items(items)
        .item(tick(context, silence, !is_on))
}

/// The player's look is in force here, so the list marks their size.
fn size(context: &Context) -> Screen {
    let item = |value| {
        value_item(context, SIZE, value).does(Op::Carer(CarerOp::SetUp(SetUpOp::Set(SIZE, value))))
    };
    page(context, "set-up.size", "set-up.size.text").items(SIZE.offered().into_iter().map(item))
}

fn lock(context: &Context) -> Screen {
    page(context, "set-up.lock", "lock.text").items([
        answer(context, "set-up.locked", SetUpOp::Finish { locks: true }).icon(Icon::Lock),
        answer(context, "set-up.unlocked", SetUpOp::Finish { locks: false }).icon(Icon::Check),
    ])
}
