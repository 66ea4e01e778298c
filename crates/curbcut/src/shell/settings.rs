//! Settings, and the lists under it.

use super::{Context, Op, Page, Timing};
use crate::profile::settings::{self, Kind, SCAN, SCHEME, SOUND, SPEECH, Setting};
use crate::profile::{Profile, Route};
use crate::{Icon, Item, Screen};

const USUAL_SPEEDS: [u32; 4] = [1000, 2000, 3000, 4000];

/// A part of More.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Controls,
    Scanning,
    Presses,
    Appearance,
    Voice,
}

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

impl Context {
    pub(super) fn settings(&self) -> Screen {
        let (words, profile) = (&self.words, &self.profile);
        let voiced = profile.is_voiced();
        let other_route = Some(if voiced { Route::Reader } else { Route::Voice });
        let toggled = SPEECH.get(&Profile { speech: other_route, ..Profile::default() });
        let voice = self.voices.label(profile.voice.as_deref(), words);
        let option = |option: &Item| option.clone().does(Op::GameOption(option.id.clone()));
        let reset = self
            .item("reset", Op::ResetProgress)
            .icon(Icon::Warning)
            .confirm(words.get("reset.question"));

        self.submenu("settings")
            .item(
                self.item("text-to-speech", Op::Set(SPEECH, toggled))
                    .icon(Icon::Speech)
                    .toggle(voiced),
            )
            .item(self.item("voice", Op::NextVoice).icon(Icon::Speech).value(voice))
            .items(self.screen.options.iter().map(option))
            .items(self.about.settings.iter().map(|it| self.setting_item(it).icon(Icon::Target)))
            .item(self.setting_item(SCHEME).icon(Icon::Switch).does(Op::NextScheme))
            .item(self.setting_item(SCAN).icon(Icon::Clock))
            .item(self.setting_item(SOUND).icon(Icon::Sound))
            .item(self.item("more", Op::Open(Page::More)).icon(Icon::More))
            .items(self.about.saves.then_some(reset))
    }

    /// A flag changes in place, and anything else opens its list of values.
    fn setting_item(&self, setting: &'static Setting) -> Item {
        let item =
            Item::new(format!("curbcut:setting.{}", setting.key), setting.label(&self.words));
        let value = setting.get(&self.profile);
        match setting.kind {
            Kind::Flag => item.toggle(value != 0).does(Op::Set(setting, 1 - value)),
            _ => item
                .value(setting.value_label(value, &self.words))
                .does(Op::Open(Page::Values(setting))),
        }
    }

    pub(super) fn more(&self) -> Screen {
        let item = |section: Section| {
            let (key, icon, _) = section.contents();
            self.item(key, Op::Open(Page::Section(section))).icon(icon)
        };
        let sections = [
            Section::Controls,
            Section::Scanning,
            Section::Presses,
            Section::Appearance,
            Section::Voice,
        ];
        let stored =
            [("backup", Page::Backup, Icon::Folder), ("carers", Page::Carers, Icon::Heart)];
        let stored = stored.into_iter().filter(|_| self.about.stores);
        self.submenu("more")
            .items(sections.map(item))
            .items(stored.map(|(key, page, icon)| self.item(key, Op::Open(page)).icon(icon)))
    }

    pub(super) fn section(&self, section: Section) -> Screen {
        let (key, icon, settings) = section.contents();
        let first = match section {
            Section::Controls => Some(self.item("keys", Op::Open(Page::Keys)).icon(Icon::Keyboard)),
            Section::Scanning if self.profile.scans() => Some(
                self.item("timing", Op::Open(Page::Timing(Timing::default()))).icon(Icon::Clock),
            ),
            _ => None,
        };
        self.submenu(key)
            .items(first)
            .items(settings.iter().map(|setting| self.setting_item(setting).icon(icon)))
    }

    pub(super) fn values(&self, setting: &'static Setting) -> Screen {
        let screen = self.submenu(&format!("setting.{}", setting.key));
        if setting == SCAN {
            let more = self.item("more", Op::Open(Page::MoreSpeeds)).icon(Icon::More);
            return self.list_values(screen, setting, USUAL_SPEEDS.to_vec()).item(more);
        }
        self.list_values(screen, setting, setting.offered())
    }

    pub(super) fn more_speeds(&self) -> Screen {
        let mut speeds = SCAN.offered();
        speeds.retain(|speed| !USUAL_SPEEDS.contains(speed));
        // The slower ones first, so that a double press on More cannot land on the fastest.
        let (faster, slower) =
            speeds.split_at(speeds.partition_point(|&speed| speed < USUAL_SPEEDS[3]));
        let speeds = slower.iter().chain(faster.iter().rev()).copied().collect();
        self.list_values(self.submenu("more-speeds"), SCAN, speeds)
    }

    fn list_values(&self, screen: Screen, setting: &'static Setting, values: Vec<u32>) -> Screen {
        screen.items(values.into_iter().map(|value| {
            let id = format!("curbcut:value.{}", setting.spell(value));
            let item = Item::new(id, setting.value_label(value, &self.words))
                .does(Op::Set(setting, value));
            let is_current = value == setting.get(&self.profile);
            if is_current { item.icon(Icon::Check).value(self.words.get("current")) } else { item }
        }))
    }

    /// The speed that Slower goes to: the next usual one, or past those the next that there is.
    pub fn slower_speed(&self) -> Option<u32> {
        let is_slower = |speed: &u32| *speed > self.profile.scan;
        USUAL_SPEEDS
            .into_iter()
            .find(is_slower)
            .or_else(|| SCAN.offered().into_iter().find(is_slower))
    }

    /// A setting's name and new value, and what that means where the name does not tell.
    pub fn describe_change(&self, setting: &Setting, value: u32) -> String {
        let words = &self.words;
        let meaning =
            words.find(&format!("setting.{}.{}.means", setting.key, setting.spell(value)));
        let mut text = match setting == SPEECH {
            true => String::new(),
            false => words.pair(&setting.label(words), &setting.value_label(value, words)),
        };
        words.append(&mut text, meaning.unwrap_or_default());
        text
    }
}
