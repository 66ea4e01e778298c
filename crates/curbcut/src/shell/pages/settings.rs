//! Settings, and the lists under it.

use super::languages;
use crate::context::Context;
use crate::operation::{Op, Page, Section, TimingTest};
use crate::profile::settings::{
    self, BACKGROUND, COLOURS, FONT, HIGHLIGHT, Kind, SCAN, SCHEME, SIZE, SOUND, SPEECH, Setting,
    TEXT_COLOUR,
};
use crate::profile::{Profile, Route};
use crate::protocol::Voice;
use crate::screen::Sample;
use crate::{Icon, Item, Screen, voices};

const USUAL_SPEEDS: [u32; 5] = [1000, 2000, 3000, 4000, 5000];

impl Section {
    fn contents(self) -> (&'static str, Icon, &'static [&'static Setting]) {
        match self {
            Self::Controls => ("section.controls", Icon::Gamepad, settings::CONTROLS),
            Self::Scanning => ("section.scanning", Icon::Switch, settings::SCANNING),
            Self::Presses => ("section.presses", Icon::Clock, settings::PRESSES),
            Self::Appearance => ("section.appearance", Icon::Palette, settings::APPEARANCE),
            Self::Voice => ("section.voice", Icon::Speech, settings::VOICE),
            Self::Sound => ("section.sound", Icon::Sound, settings::SOUNDS),
        }
    }
}

/// An item with the phrase of this key as its label, and that phrase's `.about` under it.
fn entry(context: &Context, key: &str, icon: Icon, op: Op) -> Item {
    context.item(key, op).icon(icon).description(context.words.get(&format!("{key}.about")))
}

pub(super) fn settings(context: &Context) -> Screen {
    let (words, profile) = (&context.words, &context.profile);
    let voiced = profile.is_voiced();
    let other_route = Some(if voiced { Route::Reader } else { Route::Voice });
    let toggled = SPEECH.get(&Profile { speech: other_route, ..Profile::default() });
    let voice = context.voices.label(profile, words);
    let option = |option: &Item| option.clone().does(Op::GameOption(option.id.clone()));
    let mechanics = context.about.mechanics.iter().flat_map(|it| it.settings());
    let language = languages::button(context, "languages", &context.language);
    let reset = entry(context, "reset", Icon::Warning, Op::ResetProgress)
        .confirm(words.get("reset.question"));

    context
        .submenu("settings")
        .item(
            entry(context, "text-to-speech", Icon::Speech, Op::Set(SPEECH, toggled)).toggle(voiced),
        )
        .item(entry(context, "voice", Icon::Ear, Op::NextVoice).value(voice))
        .items(context.screen.options.iter().map(option))
        .items(mechanics.map(|it| setting_item(context, it)))
        .item(setting_item(context, SCHEME).does(Op::NextScheme))
        .item(setting_item(context, SCAN))
        .item(setting_item(context, SOUND))
        .item(entry(context, "more", Icon::More, Op::Open(Page::More)))
        .items(language.map(|item| item.description(words.get("languages.about"))))
        .items(context.about.saves.then_some(reset))
}

/// A flag changes in place, and anything else opens its list of values.
pub(super) fn setting_item(context: &Context, setting: &'static Setting) -> Item {
    let value = setting.get(&context.profile);
    let mut item =
        Item::new(format!("curbcut:setting.{}", setting.key), setting.label(&context.words))
            .icon(setting.icon)
            .description(explanation(context, setting));
    item.sample = sample(context, setting, value).filter(|it| matches!(it, Sample::Colour(_)));
    match setting.kind {
        Kind::Flag => item.toggle(value != 0).does(Op::Set(setting, 1 - value)),
        _ => item
            .value(setting.value_label(value, &context.words))
            .does(Op::Open(Page::Values(setting))),
    }
}

/// Why a change to this setting would not be seen, if it would not.
pub(in crate::shell) fn why_overruled<'a>(
    context: &'a Context,
    setting: &Setting,
) -> Option<&'a str> {
    let is_overruled = context.surroundings.high_contrast && COLOURS.contains(&setting);
    is_overruled.then(|| context.words.get("high-contrast"))
}

fn explanation<'a>(context: &'a Context, setting: &Setting) -> &'a str {
    why_overruled(context, setting).unwrap_or(setting.description(&context.words))
}

/// What this value would look like, together with the player's other choices.
fn sample(context: &Context, setting: &Setting, value: u32) -> Option<Sample> {
    let appearance = || {
        let mut profile = Profile { appearance: context.profile.appearance, ..Profile::default() };
        setting.set(&mut profile, value);
        profile.appearance
    };
    let swatch = |name: &str| Sample::Colour(appearance().palette().hex(name));
    Some(match setting {
        it if it == SIZE => Sample::Size(appearance().look().size),
        it if it == FONT => Sample::PlainFont(appearance().look().plain_font),
        it if it == HIGHLIGHT => swatch("highlight"),
        it if it == TEXT_COLOUR => swatch("text"),
        it if it == BACKGROUND => swatch("background"),
        _ => return None,
    })
}

/// Size and colours come first, outside their section, since a player may need them to see the rest.
pub(super) fn more(context: &Context) -> Screen {
    let item = |section: Section| {
        let (key, icon, _) = section.contents();
        entry(context, key, icon, Op::Open(Page::Section(section)))
    };
    let sections = [
        Section::Controls,
        Section::Scanning,
        Section::Presses,
        Section::Appearance,
        Section::Voice,
        Section::Sound,
    ];
    let stored = [("backup", Page::Backup, Icon::Folder), ("carers", Page::Carers, Icon::People)];
    let stored = stored.into_iter().filter(|_| context.about.stores);
    context
        .submenu("more")
        .item(setting_item(context, SIZE))
        .items(COLOURS.map(|it| setting_item(context, it)))
        .items(sections.map(item))
        .items(stored.map(|(key, page, icon)| entry(context, key, icon, Op::Open(page))))
}

pub(super) fn section(context: &Context, section: Section) -> Screen {
    let (key, _, settings) = section.contents();
    let first = match section {
        Section::Controls => Some(("keys", Icon::Keyboard, Page::Keys)),
        Section::Scanning if context.profile.scans() => {
            Some(("timing", Icon::Speed, Page::TimingTest(TimingTest::default())))
        }
        Section::Voice if !context.voices.all().is_empty() => {
            Some(("voices", Icon::List, Page::Voices))
        }
        _ => None,
    };
    context
        .submenu(key)
        .items(first.map(|(key, icon, page)| entry(context, key, icon, Op::Open(page))))
        .items(settings.iter().map(|setting| setting_item(context, setting)))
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
    let screen =
        context.submenu(&format!("setting.{}", setting.key)).text(explanation(context, setting));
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
        speeds.split_at(speeds.partition_point(|&speed| speed < USUAL_SPEEDS[4]));
    let speeds = slower.iter().chain(faster.iter().rev()).copied().collect();
    list_values(context, context.submenu("more-speeds"), SCAN, speeds)
}

fn list_values(
    context: &Context,
    screen: Screen,
    setting: &'static Setting,
    values: Vec<u32>,
) -> Screen {
    screen.items(values.into_iter().map(|value| value_item(context, setting, value)))
}

/// One of a setting's values, which shows what it would look like.
pub(super) fn value_item(context: &Context, setting: &'static Setting, value: u32) -> Item {
    let id = format!("curbcut:value.{}", setting.spell(value));
    let mut item =
        Item::new(id, setting.value_label(value, &context.words)).does(Op::Set(setting, value));
    item.sample = sample(context, setting, value);
    let is_current = value == setting.get(&context.profile);
    if is_current { item.icon(Icon::Check).value(context.words.get("current")) } else { item }
}

/// The speed that Slower goes to: the next usual one, or past those the next that there is.
pub(in crate::shell) fn slower_speed(context: &Context) -> Option<u32> {
    let is_slower = |speed: &u32| *speed > context.profile.scan;
    USUAL_SPEEDS.into_iter().find(is_slower).or_else(|| SCAN.offered().into_iter().find(is_slower))
}
