//! What each button means on a screen, and the hints and Help that are made from that.

use super::{Context, Op};
use crate::devices::{Keymap, control};
use crate::host::Hint;
use crate::profile::{Preset, Scheme, Switch, Target};
use crate::screen::{Kind, Role};
use crate::{Button, Command, Device, Direction, Item, Rank, Screen};

/// What a button does. Every button has a meaning on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning<'a> {
    Command(&'a Command),
    Cursor(Direction),
    Select,
    Where,
    Back,
    Pause,
    Resume,
    Ignored(&'a str),
}

impl Context {
    pub fn keymap(&self, screen: &Screen) -> Keymap {
        Keymap::new(&self.profile, &self.about, &screen.commands, &self.standing_commands())
    }

    pub fn meaning<'a>(&'a self, screen: &'a Screen, button: Button) -> Meaning<'a> {
        if let Some((_, reason)) = screen.ignored.iter().find(|(ignored, _)| *ignored == button) {
            return Meaning::Ignored(reason);
        }
        let start = screen.command_as(Role::Start).filter(|_| button == Button::Start);
        if let Some(command) = screen.command_on(button).or(start) {
            return Meaning::Command(command);
        }
        let ignored = |key: &str| Meaning::Ignored(self.words.get(key));
        match (button, screen.kind) {
            (Button::Toward(direction), _) if screen.has_cursor() => Meaning::Cursor(direction),
            (Button::Toward(_), _) => ignored("ignored.direction"),
            (Button::A, _) if screen.has_cursor() => Meaning::Select,
            (Button::A, _) if screen.is_heads_up => ignored("ignored.watching"),
            (Button::A, _) => Meaning::Where,
            (_, Kind::Shell) if screen.id == "curbcut:first-run" => ignored("ignored.back"),
            (Button::B, Kind::Shell) => Meaning::Back,
            (Button::Start, Kind::Shell) => Meaning::Resume,
            (Button::B, Kind::Title) => ignored("ignored.back"),
            (Button::Start, Kind::Title) => ignored("ignored.pause"),
            (_, Kind::Transition) => ignored("ignored.transition"),
            (_, Kind::Play | Kind::Dialog) => Meaning::Pause,
        }
    }

    fn does(&self, meaning: Meaning<'_>) -> String {
        let key = match meaning {
            Meaning::Command(command) => return command.item.label.clone(),
            Meaning::Ignored(reason) => return reason.into(),
            Meaning::Cursor(_) => "move",
            Meaning::Select => "select",
            Meaning::Where => "where",
            Meaning::Back => "back",
            Meaning::Pause => "pause",
            Meaning::Resume => "continue",
        };
        self.words.get(key).into()
    }

    pub fn target_of(&self, command: &Command) -> Target {
        Target::Command { game: self.about.id.clone(), id: command.item.id.clone() }
    }

    pub fn control_label(&self, control: &str) -> String {
        control::label(control, &self.surroundings.key_labels, &self.words)
    }

    pub fn controls(&self, target: &Target, keymap: &Keymap, gamepad: bool) -> Vec<String> {
        let controls = keymap.controls(target, gamepad, &self.surroundings.key_labels);
        controls.into_iter().map(|control| self.control_label(control)).collect()
    }

    /// A command's own shortcuts, then the controls of its button.
    pub fn command_controls(
        &self,
        command: &Command,
        keymap: &Keymap,
        gamepad: bool,
    ) -> Vec<String> {
        let targets = [Some(self.target_of(command)), command.button.map(Target::Button)];
        targets.iter().flatten().flat_map(|target| self.controls(target, keymap, gamepad)).collect()
    }

    pub fn switch_label(&self, switch: Switch, keymap: &Keymap) -> String {
        let target = Target::Switch(switch);
        let own = self.profile.bindings.own.iter().find(|(_, owner)| *owner == target);
        let gamepad = own.is_some_and(|(control, _)| control::is_gamepad(control));
        self.controls(&target, keymap, gamepad).into_iter().next().unwrap_or_default()
    }

    /// One name for all four directions.
    fn directions_label(&self, keymap: &Keymap, gamepad: bool) -> String {
        let labels = &self.surroundings.key_labels;
        let first = |direction: Direction| {
            keymap
                .controls(&Target::Button(direction.into()), gamepad, labels)
                .first()
                .copied()
                .unwrap_or_default()
        };
        let controls = Direction::ALL.map(first);
        if controls == Preset::Arrows.keys()[..4] {
            return self.words.get("control.arrows").into();
        }
        if controls == ["Button12", "Button15", "Button13", "Button14"] {
            return self.words.get("control.d-pad").into();
        }
        [0, 3, 2, 1].map(|index| self.control_label(controls[index])).join(" ")
    }

    fn switch_hints(&self, screen: &Screen, keymap: &Keymap, in_full: bool) -> Vec<Hint> {
        let (words, profile) = (&self.words, &self.profile);
        let [step, select] =
            [Switch::Step, Switch::Select].map(|switch| self.switch_label(switch, keymap));
        let held = |key: &str| words.fill("control.hold", &[("key", key)]);
        let selects = self.does(match screen.is_listless() {
            true if screen.is_watched() => Meaning::Pause,
            true => self.meaning(screen, Button::A),
            false => Meaning::Select,
        });
        let is_idle = screen.is_listless() && screen.kind != Kind::Shell && screen.in_motion;
        let steps = words.get(if is_idle { "pause" } else { "next" }).into();
        let [steps, selects] = screen.driven.clone().unwrap_or([steps, selects]);
        // Where a field has the switches, every scheme's one switch is simply pressed.
        let scheme = match profile.scheme {
            Scheme::Inverse | Scheme::StepAndWait if screen.driven.is_some() => Scheme::OneSwitch,
            scheme => scheme,
        };
        let holding = match screen.id.strip_prefix("curbcut:") {
            None if screen.way_out_of_mode().is_some() => "back",
            None | Some("waiting" | "start") => "pause",
            Some("paused") => "where",
            Some(_) => "back",
        };
        let next = || String::from(words.get("next"));
        let reverses = in_full && profile.reverse_hold > 0 && screen.driven.is_none();
        let pauses =
            profile.pause_hold > 0 && profile.scheme != Scheme::Inverse && !screen.has_guest;
        let hints = [
            (in_full || scheme == Scheme::TwoSwitch, step.clone(), steps),
            (scheme == Scheme::Inverse, held(&select), next()),
            (scheme == Scheme::Inverse, words.get("control.let-go").into(), selects.clone()),
            (scheme == Scheme::StepAndWait, select.clone(), next()),
            (scheme == Scheme::StepAndWait, words.get("control.wait").into(), selects.clone()),
            (matches!(scheme, Scheme::OneSwitch | Scheme::TwoSwitch), select.clone(), selects),
            (reverses, held(&step), words.get("scan-backwards").into()),
            (pauses, held(&select), words.get(holding).into()),
        ];
        hints
            .into_iter()
            .filter_map(|(shown, control, does)| shown.then_some(Hint { control, does }))
            .collect()
    }

    /// `name` picks what to show from a line's keys and its gamepad controls.
    fn button_hints(
        &self,
        screen: &Screen,
        keymap: &Keymap,
        in_full: bool,
        name: &dyn Fn(Vec<String>, Vec<String>) -> String,
    ) -> Vec<Hint> {
        let mut hints = Vec::new();
        let mut add = |controls: &dyn Fn(bool) -> Vec<String>, does: String| {
            let control = name(controls(false), controls(true));
            hints.extend((in_full || !control.is_empty()).then_some(Hint { control, does }));
        };
        let is_listed = |meaning: Meaning<'_>| in_full || !matches!(meaning, Meaning::Ignored(_));

        let shared = |direction: Direction| match self.meaning(screen, direction.into()) {
            Meaning::Command(command) if !command.group.is_empty() => command.group.clone(),
            meaning => self.does(meaning),
        };
        let together =
            Direction::ALL.iter().all(|&direction| shared(direction) == shared(Direction::Up));
        if together && is_listed(self.meaning(screen, Direction::Up.into())) {
            add(&|gamepad| vec![self.directions_label(keymap, gamepad)], shared(Direction::Up));
        }
        for command in screen.commands.iter().filter(|_| screen.kind != Kind::Shell) {
            let is_move = command.button.is_some_and(Button::is_direction);
            let is_told = together && is_move && (!in_full || command.keys.is_empty());
            let is_shown = matches!(command.rank, Rank::Frequent | Rank::Occasional);
            if !is_told && (in_full || is_shown || command.is_hinted || command.button.is_some()) {
                add(
                    &|gamepad| self.command_controls(command, keymap, gamepad),
                    command.item.label.clone(),
                );
            }
        }
        let pauses_already = self.meaning(screen, Button::Start) == Meaning::Pause;
        for button in Button::ALL.into_iter().filter(|button| !(together && button.is_direction()))
        {
            let meaning = self.meaning(screen, button);
            let is_told = matches!(meaning, Meaning::Command(_))
                || !in_full && button == Button::B && meaning == Meaning::Pause && pauses_already;
            if !is_told && is_listed(meaning) {
                add(
                    &|gamepad| self.controls(&Target::Button(button), keymap, gamepad),
                    self.does(meaning),
                );
            }
        }
        for command in self.standing_commands().iter().filter(|_| in_full) {
            add(
                &|gamepad| self.command_controls(command, keymap, gamepad),
                command.item.label.clone(),
            );
        }
        hints
    }

    /// A short legend, in the names of the device that was used last.
    pub fn hints(&self, screen: &Screen, keymap: &Keymap, device: Device) -> Vec<Hint> {
        let hint =
            |control: &str, does: String| Hint { control: self.words.get(control).into(), does };
        let phrase = |key: &str| String::from(self.words.get(key));
        let select = self.does(Meaning::Select);
        match device {
            _ if self.profile.scans() => self.switch_hints(screen, keymap, false),
            Device::Pointer if screen.is_scene => {
                vec![hint("control.click", phrase("use")), hint("control.Mouse2", phrase("look"))]
            }
            Device::Touch if screen.is_scene => {
                vec![hint("control.tap", phrase("use")), hint("control.long-tap", phrase("look"))]
            }
            Device::Pointer => vec![hint("control.click", select)],
            Device::Touch if screen.is_steered() => {
                vec![hint("control.cross", self.words.get("move").into())]
            }
            Device::Touch => vec![hint("control.tap", select)],
            Device::Keyboard | Device::Gamepad => {
                self.button_hints(screen, keymap, false, &|keys, pad| {
                    (if device == Device::Gamepad { pad } else { keys })
                        .into_iter()
                        .next()
                        .unwrap_or_default()
                })
            }
        }
    }

    pub(super) fn help(&self) -> Screen {
        let (screen, words) = (&self.screen, &self.words);
        let keymap = self.keymap(screen);
        let mut lines = if self.profile.scans() {
            self.switch_hints(screen, &keymap, true)
        } else {
            Vec::new()
        };
        if self.surroundings.coarse_pointer && !self.profile.scans() {
            let tap =
                Hint { control: words.get("control.tap").into(), does: self.does(Meaning::Select) };
            lines.extend(
                self.hints(screen, &keymap, Device::Touch).into_iter().filter(|hint| *hint != tap),
            );
            lines.push(tap);
        }
        lines.extend(self.button_hints(screen, &keymap, true, &|keys, pad| {
            let pad = pad.first().map(|name| words.fill("control.gamepad", &[("name", name)]));
            let names = keys.into_iter().take(2).chain(pad);
            names
                .reduce(|all, name| words.pair(&all, &name))
                .unwrap_or_else(|| words.get("in-actions").into())
        }));
        if self.about.tab_is_start && !self.surroundings.is_desktop() {
            lines.push(Hint {
                control: self.control_label("Shift+Tab"),
                does: words.get("leave-game").into(),
            });
        }
        let mut help = self.submenu("help").text(&screen.help);
        // A title screen has no Pause to find Actions in.
        if screen.kind == Kind::Title {
            help = help.item(self.actions_item());
        }
        for Hint { control, does } in lines {
            let id = format!("curbcut:help.{}", help.items.len());
            match help.items.iter_mut().find(|item| item.label == does) {
                Some(item) => item.value = words.pair(&item.value, &control),
                None => help = help.item(Item::new(id, does).value(control).does(Op::Restate)),
            }
        }
        help
    }
}
