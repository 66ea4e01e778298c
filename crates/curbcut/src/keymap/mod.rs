//! Who gets each key and gamepad button on one screen.

mod rebind;

pub(crate) use rebind::{Refusal, rebind};

use crate::context::{Context, FIRST_RUN};
use crate::control_names::{self, Names};
use crate::profile::{Preset, Profile, Switch, Target};
use crate::screen::Role;
use crate::{About, Button, Command, Direction, Screen};

/// In the order of [`Button::ALL`].
const GAMEPAD_BUTTONS: [&str; 7] =
    ["Button12", "Button15", "Button13", "Button14", "Button0", "Button1", "Button9"];
const LEFT_STICK: [&str; 4] = ["Axis1-", "Axis0+", "Axis1+", "Axis0-"];

/// Gives a control another meaning than its target, or none.
pub(crate) type Translation = fn(control: &str, target: &Target) -> Option<Target>;

/// Every control that means something, in the order of claim.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keymap {
    claims: Vec<(String, Target)>,
}

impl Keymap {
    pub fn of(context: &Context, screen: &Screen) -> Self {
        let Context { profile, about, .. } = context;
        let mut map = Self::new(profile, about, &screen.commands, &context.standing_commands());
        if screen.command_on(Button::B).is_some_and(|command| command.role == Role::Undo) {
            map.pause_by_escape(profile);
        }
        // Start does nothing on the first-run page, and Tab must reach its answers.
        if screen.id == FIRST_RUN {
            map.claims.retain(|(control, target)| control != "Tab" || target.is_switch());
        }
        map
    }

    /// `standing` holds the engine's own commands, which yield to everything else.
    fn new(profile: &Profile, about: &About, commands: &[Command], standing: &[Command]) -> Self {
        let bindings = &profile.bindings;
        let mut map = Self::default();
        if profile.scans() {
            map.claims
                .extend(bindings.own.iter().filter(|(_, target)| target.is_switch()).cloned());
            map.claim("Enter", Target::Switch(Switch::Select));
            map.claim("NumpadEnter", Target::Switch(Switch::Select));
            map.claim("Space", Target::Switch(Switch::Step));
        }

        let applies = |(_, target): &&(String, Target)| match target {
            Target::Switch(_) => false,
            Target::Button(_) => true,
            Target::Command { game, id } => {
                *game == about.id
                    && commands.iter().chain(standing).any(|command| command.item.id == *id)
            }
        };
        map.claims.extend(bindings.own.iter().filter(applies).cloned());
        // Where a game steers by commands of its own, its arrows move as it says.
        let is_steered = commands.iter().any(|command| command.direction().is_some());
        if !(is_steered && bindings.preset == Preset::Arrows) {
            for (key, direction) in bindings.preset.keys().into_iter().zip(Direction::ALL) {
                map.claim(key, Target::Button(direction.into()));
            }
        }
        map.claim_shortcuts(about, commands);

        let standard = |button: Button| match button {
            Button::A if bindings.swap_ab => Target::Button(Button::B),
            Button::B if bindings.swap_ab => Target::Button(Button::A),
            button => Target::Button(button),
        };
        let keys = [bindings.preset, Preset::Arrows, Preset::Wasd, Preset::Ijkl].map(Preset::keys);
        let sets = keys.iter().map(|keys| &keys[..]).chain([&GAMEPAD_BUTTONS[..], &LEFT_STICK[..]]);
        for (control, button) in sets.flat_map(|set| set.iter().zip(Button::ALL)) {
            map.claim(control, standard(button));
        }
        map.claim("Space", standard(Button::A));
        map.claim("NumpadEnter", standard(Button::A));
        map.claim("Backspace", standard(Button::B));
        map.claim("p", standard(Button::Start));
        if about.tab_is_start {
            map.claim("Tab", standard(Button::Start));
        }
        map.claim_shortcuts(about, standing);
        map
    }

    fn claim(&mut self, control: &str, target: Target) {
        if !self.claims.iter().any(|(claimed, _)| claimed == control) {
            self.claims.push((control.into(), target));
        }
    }

    /// Escape is pressed to get out of things, so it pauses where B would undo, unless the player
    /// has put it on B themselves.
    fn pause_by_escape(&mut self, profile: &Profile) {
        let on_b = ("Escape".into(), Target::Button(Button::B));
        if self.claims.contains(&on_b) && !profile.bindings.own.contains(&on_b) {
            self.claims.retain(|claim| *claim != on_b);
            self.claim("Escape", Target::Button(Button::Start));
        }
    }

    /// Lets the keys that move a map's cursor work its menus too, unless they are switches. WASD
    /// gives two of them other directions, so a player who chose that keeps it.
    pub fn add_map_directions(&mut self, preset: Preset) {
        let after_switches = self.claims.iter().take_while(|(_, it)| it.is_switch()).count();
        let keys = ["KeyE", "KeyF", "KeyD", "KeyS"].into_iter().zip(Button::ALL);
        for (key, button) in keys.filter(|_| preset != Preset::Wasd) {
            self.claims.insert(after_switches, (key.into(), Target::Button(button)));
        }
    }

    pub fn translated(&self, translate: Translation) -> Self {
        let claim = |(control, target): &(String, Target)| {
            Some((control.clone(), translate(control, target)?))
        };
        Self { claims: self.claims.iter().filter_map(claim).collect() }
    }

    fn claim_shortcuts(&mut self, about: &About, commands: &[Command]) {
        for command in commands {
            for key in &command.keys {
                self.claim(
                    key,
                    Target::Command { game: about.id.clone(), id: command.item.id.clone() },
                );
            }
        }
    }

    pub fn resolve(&self, names: &Names) -> Option<&Target> {
        // A stuck or latched Shift must not cost a player their switch.
        // Shift+Tab stays a carer's way out of the game.
        let unshifted = names.position.strip_prefix("Shift+").filter(|&key| key != "Tab");
        let by_position = |(control, target): &&(String, Target)| {
            *control == names.position || target.is_switch() && Some(control.as_str()) == unshifted
        };
        let by_either = |claim: &&(String, Target)| {
            by_position(claim) || Some(&claim.0) == names.character.as_ref()
        };
        let position_first = names.moved.then(|| self.claims.iter().find(by_position)).flatten();
        let by_digit = || {
            let digit = names.digit()?;
            let is_it = |control: &str| control_names::digit_of(control) == Some(digit);
            self.claims.iter().find(|(control, target)| !target.is_switch() && is_it(control))
        };
        let claim = position_first.or_else(|| self.claims.iter().find(by_either));
        claim.or_else(by_digit).map(|(_, target)| target)
    }

    /// The keys, or else the gamepad's controls, that really reach `target`, the foremost first.
    pub fn controls(
        &self,
        target: &Target,
        gamepad: bool,
        key_labels: &[(String, String)],
    ) -> Vec<&str> {
        let reaches =
            |control: &str| self.resolve(&Names::of_control(control, key_labels)) == Some(target);
        self.claims
            .iter()
            .filter(|(control, each)| {
                each == target && control_names::is_gamepad(control) == gamepad && reaches(control)
            })
            .map(|(control, _)| control.as_str())
            .collect()
    }
}
