//! The pause menu, Actions and the check-in.

use super::{Context, Op, Page, fixed_item, help_item};
use crate::outline::FLAT;
use crate::screen::Role;
use crate::{Command, Icon, Item, Screen};

/// A command as an item of the shell, which closes the shell when it is the game's.
pub(crate) fn as_item(command: &Command) -> Item {
    let mut item = command.item.clone();
    item.op = item.op.take().or_else(|| Some(Op::Game(item.id.clone())));
    item
}

impl Context {
    fn continue_item(&self) -> Item {
        fixed_item("continue", Icon::Play, Op::Resume, &self.words)
    }

    pub fn actions_item(&self) -> Item {
        fixed_item("actions", Icon::List, Op::Open(Page::Actions), &self.words)
    }

    pub(super) fn pause(&self) -> Screen {
        let words = &self.words;
        let command = |role: Role| self.screen.command_as(role).map(as_item);
        let slower = fixed_item("slower", Icon::Clock, Op::Slower, words);
        let items = [
            Some(self.continue_item()),
            self.profile.is_timed().then_some(slower),
            command(Role::Undo).or_else(|| command(Role::Back)),
            Some(self.settings_item()),
            self.exit_item(),
            Some(self.actions_item()),
            Some(help_item(words)),
            command(Role::MainMenu),
            self.fullscreen_item(),
            Some(self.mute_item()),
            command(Role::Restart),
        ];
        self.dialog("paused").items(items.into_iter().flatten())
    }

    /// Commands that have no group come first, then each group where its first command stands.
    pub(super) fn actions(&self) -> Screen {
        let keymap = self.keymap(&self.screen);
        let standing = self
            .standing_commands()
            .into_iter()
            .map(|command| command.group(self.words.get("general")));
        let commands: Vec<Command> = self
            .screen
            .commands
            .iter()
            .cloned()
            .chain(standing)
            .filter(|command| !self.is_hidden(&command.item))
            // This page has a Back of its own, with that id.
            .filter(|command| command.item.id != "curbcut:back")
            .collect();
        let members = |group: &str| -> Vec<Item> {
            let with_shortcut =
                |command: &Command| match self.command_controls(command, &keymap, false).first() {
                    Some(shortcut) => {
                        let mut item = as_item(command).value(shortcut);
                        item.on = None;
                        item
                    }
                    None => as_item(command),
                };
            commands.iter().filter(|command| command.group == group).map(with_shortcut).collect()
        };

        let mut groups = Vec::new();
        for (index, Command { group, .. }) in commands.iter().enumerate() {
            if !group.is_empty() && commands[..index].iter().all(|earlier| earlier.group != *group)
            {
                groups.push(Item::group(format!("curbcut:actions:{index}"), group, members(group)));
            }
        }
        let mut loose = members("");
        // A scan would otherwise fold them all into ranges, whose names tell nothing.
        if self.profile.scans() && loose.len() + groups.len() > FLAT && !groups.is_empty() {
            loose = vec![Item::group("curbcut:actions:own", &self.about.title, loose)];
        }
        self.submenu("actions").items(loose).items(groups)
    }

    pub(super) fn no_picture(&self) -> Screen {
        let read = self.screen.plain_version.as_ref().map(|it| super::read_item(it, &self.words));
        let mut items = [read, Some(self.continue_item()), self.exit_item()];
        // A press that was meant for the game must not leave it.
        if self.profile.scans() {
            items.swap(0, 1);
        }
        self.dialog("picture")
            .text(self.words.get("picture.text"))
            .items(items.into_iter().flatten())
    }

    pub(super) fn check_in(&self) -> Screen {
        let pause = fixed_item("pause", Icon::Pause, Op::Replace(Page::Pause), &self.words);
        self.dialog("waiting").item(self.continue_item()).item(pause)
    }
}
