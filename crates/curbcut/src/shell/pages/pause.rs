//! The pause menu, Actions and the check-in.

use crate::context::Context;
use crate::keymap::Keymap;
use crate::operation::{Op, Page};
use crate::outline::FLAT;
use crate::screen::Role;
use crate::{Command, Icon, Item, Screen, legend};

fn continue_item(context: &Context) -> Item {
    context.fixed_item("continue", Icon::Play, Op::Resume)
}

pub(super) fn pause(context: &Context) -> Screen {
    let command = |role: Role| context.screen.command_as(role).map(Command::to_item);
    let slower = context.fixed_item("slower", Icon::Clock, Op::Slower);
    let items = [
        Some(continue_item(context)),
        context.profile.is_timed().then_some(slower),
        command(Role::Undo).or_else(|| command(Role::Back)),
        Some(context.settings_item()),
        context.exit_item(),
        Some(context.actions_item()),
        Some(context.help_item()),
        command(Role::MainMenu),
        context.fullscreen_item(),
        Some(context.mute_item()),
        command(Role::Restart),
    ];
    context.dialog("paused").items(items.into_iter().flatten())
}

/// Commands that have no group come first, then each group where its first command stands.
pub(super) fn actions(context: &Context) -> Screen {
    let keymap = Keymap::of(context, &context.screen);
    let standing = context
        .standing_commands()
        .into_iter()
        .map(|command| command.group(context.words.get("general")));
    let commands: Vec<Command> = context
        .screen
        .commands
        .iter()
        .cloned()
        .chain(standing)
        .filter(|command| !context.is_hidden(&command.item))
        // This page has a Back of its own, with that id.
        .filter(|command| command.item.id != "curbcut:back")
        .collect();
    let members = |group: &str| -> Vec<Item> {
        let with_shortcut =
            |command: &Command| match legend::command_controls(context, command, &keymap, false)
                .first()
            {
                Some(shortcut) => {
                    let mut item = command.to_item().value(shortcut);
                    item.on = None;
                    item
                }
                None => command.to_item(),
            };
        commands.iter().filter(|command| command.group == group).map(with_shortcut).collect()
    };

    let mut groups = Vec::new();
    for (index, Command { group, .. }) in commands.iter().enumerate() {
        if !group.is_empty() && commands[..index].iter().all(|earlier| earlier.group != *group) {
            groups.push(Item::group(format!("curbcut:actions:{index}"), group, members(group)));
        }
    }
    let mut loose = members("");
    // A scan would otherwise fold them all into ranges, whose names tell nothing.
    if context.profile.scans() && loose.len() + groups.len() > FLAT && !groups.is_empty() {
        loose = vec![Item::group("curbcut:actions:own", &context.about.title, loose)];
    }
    context.submenu("actions").items(loose).items(groups)
}

pub(super) fn no_picture(context: &Context) -> Screen {
    let read =
        context.screen.plain_version.as_ref().map(|it| Item::read_instead(it, &context.words));
    let mut items = [read, Some(continue_item(context)), context.exit_item()];
    // A press that was meant for the game must not leave it.
    if context.profile.scans() {
        items.swap(0, 1);
    }
    context
        .dialog("picture")
        .text(context.words.get("picture.text"))
        .items(items.into_iter().flatten())
}

pub(super) fn check_in(context: &Context) -> Screen {
    let pause = context.fixed_item("pause", Icon::Pause, Op::Replace(Page::Pause));
    context.dialog("waiting").item(continue_item(context)).item(pause)
}
