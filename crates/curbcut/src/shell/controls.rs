//! The screens for choosing keys and buttons.

use super::{Context, Op, Page, fixed_item};
use crate::profile::{Switch, Target};
use crate::{Button, Command, Icon, Item, Rank, Screen};

impl Context {
    pub(super) fn keys(&self) -> Screen {
        let switches = [Switch::Select, Switch::Step].map(Target::Switch);
        let switches = switches.into_iter().filter(|_| self.profile.scans());
        let commands = self.rebindable_commands();
        let commands =
            commands.iter().filter(|command| !command.button.is_some_and(Button::is_direction));
        let targets = switches
            .chain(Button::ALL.map(Target::Button))
            .chain(commands.map(|command| self.target_of(command)));

        let keymap = self.keymap(&self.screen);
        let item = |target: Target| {
            let key = self.controls(&target, &keymap, false).into_iter().next().unwrap_or_default();
            let item =
                Item::new(format!("curbcut:key.{}", target.id()), self.target_label(&target));
            let icon = match target {
                Target::Switch(_) => Icon::Switch,
                Target::Button(Button::Toward(direction)) => Icon::Arrow(direction),
                Target::Button(_) => Icon::Gamepad,
                Target::Command { .. } => Icon::Keyboard,
            };
            item.icon(icon).value(key).does(Op::Open(Page::Listen(target)))
        };
        self.submenu("keys")
            .items(targets.map(item))
            .item(self.item("keys.reset", Op::ResetKeys).icon(Icon::Restart))
    }

    /// Every key is the answer here, so only a click or waiting cancels.
    pub(super) fn listen(&self, target: &Target) -> Screen {
        let item = fixed_item("cancel", Icon::Cancel, Op::Back, &self.words);
        self.dialog("listen")
            .text(self.words.fill("listen.prompt", &[("target", &self.target_label(target))]))
            .command(Command { item, rank: Rank::Occasional, ..Command::default() })
    }

    /// The game's commands and the standing ones, but for Fullscreen and Mute.
    pub fn rebindable_commands(&self) -> Vec<Command> {
        let mut commands = self.screen.commands.clone();
        for command in self.standing_commands() {
            if command.item.on.is_none() {
                commands.push(command);
            }
        }
        commands
    }

    pub fn binding_phrase(&self, key: &str, control: &str, target: &Target) -> String {
        let (control, target) = (self.control_label(control), self.target_label(target));
        self.words.fill(key, &[("control", &control), ("target", &target)])
    }

    pub fn target_label(&self, target: &Target) -> String {
        match target {
            Target::Switch(_) | Target::Button(_) => {
                self.words.get(&format!("target.{}", target.id())).into()
            }
            Target::Command { id, .. } => {
                let commands = self.rebindable_commands();
                let command = commands.iter().find(|command| command.item.id == *id);
                command.map_or(id, |command| &command.item.label).clone()
            }
        }
    }
}
