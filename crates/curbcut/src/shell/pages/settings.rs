//! Settings, and the lists under it.

use crate::context::Context;
use crate::operation::{Op, Page, Section, TimingTest};
use crate::profile::settings::{self, Kind, SCAN, SCHEME, SOUND, SPEECH, Setting};
use crate::profile::{Profile, Route};
use crate::protocol::Voice;
use crate::{Icon, Item, Screen, voices};

const USUAL_SPEEDS: [u32; 4] = [1000, 2000, 3000, 4000];

impl Section {
    fn contents(self) -> (&'static str, Icon, &'static [&'static Setting]) {
        match self {
            Self::Controls => ("section.controls", Icon::Gamepad, settings::CONTROLS),
            Self::Scanning => ("section.scanning", Icon::Switch, settings::SCANNING),
            Self::Presses => ("section.presses", Icon::Clock, settings::PRESSES),
            Self::Appearance => ("section.appearance", Icon::Palette, settings::APPEARANCE),
            Self::Voice => ("section.voice", Icon::Speech, settings::VOICE),
        }
    }
}

pub(super) fn settings(context: &Context) -> Screen {
    let (words, profile) = (&context.words, &context.profile);
    let voiced = profile.is_voiced();
    let other_route = Some(if voiced { Route::Reader } else { Route::Voice });
    let toggled = SPEECH.get(&Profile { speech: other_route, ..Profile::default() });
    let voice = context.voices.label(profile, words);
    let option = |option: &Item| option.clone().does(Op::GameOption(option.id.clone()));
    let reset = context
        .item("reset", Op::ResetProgress)
        .icon(Icon::Warning)
        .confirm(words.get("reset.question"));

    context
        .submenu("settings")
        .item(
            context
                .item("text-to-speech", Op::Set(SPEECH, toggled))
                .icon(Icon::Speech)
                .toggle(voiced),
        )
        .item(context.item("voice", Op::NextVoice).icon(Icon::Speech).value(voice))
        .items(context.screen.options.iter().map(option))
        .items(
            context
                .about
                .mechanics
                .iter()
                .flat_map(|it| it.settings())
                .map(|it| setting_item(context, it).icon(Icon::Target)),
        )
        .item(setting_item(context, SCHEME).icon(Icon::Switch).does(Op::NextScheme))
        .item(setting_item(context, SCAN).icon(Icon::Clock))
        .item(setting_item(context, SOUND).icon(Icon::Sound))
        .item(context.item("more", Op::Open(Page::More)).icon(Icon::More))
        .items(context.about.saves.then_some(reset))
}

/// A flag changes in place, and anything else opens its list of values.
fn setting_item(context: &Context, setting: &'static Setting) -> Item {
    let item = Item::new(format!("curbcut:setting.{}", setting.key), setting.label(&context.words));
    let value = setting.get(&context.profile);
    match setting.kind {
        Kind::Flag => item.toggle(value != 0).does(Op::Set(setting, 1 - value)),
        _ => item
            .value(setting.value_label(value, &context.words))
            .does(Op::Open(Page::Values(setting))),
    }
}

pub(super) fn more(context: &Context) -> Screen {
    let item = |section: Section| {
        let (key, icon, _) = section.contents();
        context.item(key, Op::Open(Page::Section(section))).icon(icon)
    };
    let sections = [
        Section::Controls,
        Section::Scanning,
        Section::Presses,
        Section::Appearance,
        Section::Voice,
    ];
    let stored = [("backup", Page::Backup, Icon::Folder), ("carers", Page::Carers, Icon::Heart)];
    let stored = stored.into_iter().filter(|_| context.about.stores);
    context
        .submenu("more")
        .items(sections.map(item))
        .items(stored.map(|(key, page, icon)| context.item(key, Op::Open(page)).icon(icon)))
}

pub(super) fn section(context: &Context, section: Section) -> Screen {
    let (key, icon, settings) = section.contents();
    let first = match section {
        Section::Controls => Some(context.item("keys", Op::Open(Page::Keys)).icon(Icon::Keyboard)),
        Section::Scanning if context.profile.scans() => Some(
            context
                .item("timing", Op::Open(Page::TimingTest(TimingTest::default())))
                .icon(Icon::Clock),
        ),
        Section::Voice if !context.voices.all().is_empty() => {
            Some(context.item("voices", Op::Open(Page::Voices)).icon(Icon::List))
        }
        _ => None,
    };
    context
        .submenu(key)
        .items(first)
        .items(settings.iter().map(|setting| setting_item(context, setting).icon(icon)))
}

/// It stays open on a choice, so that the player can hear one voice after another.
pub(super) fn voices(context: &Context) -> Screen {
    let (words, all) = (&context.words, context.voices.all());
    let current = context.voices.current(&context.profile);
    let item = |voice: &Voice| {
        let item = Item::new(format!("curbcut:voice.{}", voice.name), voices::label(voice, words))
            .does(Op::SetVoice(voice.name.clone()));
        let is_current = Some(voice) == current;
        if is_current { item.icon(Icon::Check).value(words.get("current")) } else { item }
    };
    let any_is_online = all.iter().any(|voice| !voice.local);
    let text = if any_is_online { words.get("voices.online") } else { "" };
    context.submenu("voices").text(text).items(all.iter().map(item))
}

pub(super) fn values(context: &Context, setting: &'static Setting) -> Screen {
    let screen = context.submenu(&format!("setting.{}", setting.key));
    if setting == SCAN {
        let more = context.item("more", Op::Open(Page::MoreSpeeds)).icon(Icon::More);
        return list_values(context, screen, setting, USUAL_SPEEDS.to_vec()).item(more);
    }
    list_values(context, screen, setting, setting.offered())
}

pub(super) fn more_speeds(context: &Context) -> Screen {
    let mut speeds = SCAN.offered();
    speeds.retain(|speed| !USUAL_SPEEDS.contains(speed));
    // The slower ones first, so that a double press on More cannot land on the fastest.
    let (faster, slower) =
        speeds.split_at(speeds.partition_point(|&speed| speed < USUAL_SPEEDS[3]));
    let speeds = slower.iter().chain(faster.iter().rev()).copied().collect();
    list_values(context, context.submenu("more-speeds"), SCAN, speeds)
}

fn list_values(
    context: &Context,
    screen: Screen,
    setting: &'static Setting,
    values: Vec<u32>,
) -> Screen {
    screen.items(values.into_iter().map(|value| {
        let id = format!("curbcut:value.{}", setting.spell(value));
        let item =
            Item::new(id, setting.value_label(value, &context.words)).does(Op::Set(setting, value));
        let is_current = value == setting.get(&context.profile);
        if is_current { item.icon(Icon::Check).value(context.words.get("current")) } else { item }
    }))
}

/// The speed that Slower goes to: the next usual one, or past those the next that there is.
pub(in crate::shell) fn slower_speed(context: &Context) -> Option<u32> {
    let is_slower = |speed: &u32| *speed > context.profile.scan;
    USUAL_SPEEDS.into_iter().find(is_slower).or_else(|| SCAN.offered().into_iter().find(is_slower))
}
