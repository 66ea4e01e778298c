//! The screens for choosing keys and buttons.

use crate::context::Context;
use crate::keymap::Keymap;
use crate::operation::{Op, Page};
use crate::profile::{Switch, Target};
use crate::{Button, Command, Icon, Item, Rank, Screen, legend};

pub(super) fn keys(context: &Context) -> Screen {
    let switches = [Switch::Select, Switch::Step].map(Target::Switch);
    let switches = switches.into_iter().filter(|_| context.profile.scans());
    let commands = rebindable_commands(context);
    let commands =
        commands.iter().filter(|command| !command.button.is_some_and(Button::is_direction));
    let targets = switches
        .chain(Button::ALL.map(Target::Button))
        .chain(commands.map(|command| legend::target_of(context, command)));

    let keymap = Keymap::of(context, &context.screen);
    let item = |target: Target| {
        let key = legend::controls(context, &target, &keymap, false)
            .into_iter()
            .next()
            .unwrap_or_default();
        let item =
            Item::new(format!("curbcut:key.{}", target.id()), target_label(context, &target));
        let icon = match target {
            Target::Switch(_) => Icon::Switch,
            Target::Button(Button::Toward(direction)) => Icon::Arrow(direction),
            Target::Button(_) => Icon::Gamepad,
            Target::Command { .. } => Icon::Keyboard,
        };
        item.icon(icon).value(key).does(Op::Open(Page::Listen(target)))
    };
    let mut reset = context.item("keys.reset", Op::ResetKeys).icon(Icon::Restart);
    // A switch player has a trial instead.
    if !context.profile.scans() && !context.profile.bindings.own.is_empty() {
        reset = reset.confirm(context.words.get("keys.reset.question"));
    }
    context.submenu("keys").items(targets.map(item)).item(reset)
}

/// Every key is the answer here, unless Tab has led to Cancel. A click or waiting cancels too.
pub(super) fn listen(context: &Context, target: &Target) -> Screen {
    let item = context.fixed_item("cancel", Icon::Cancel, Op::Back);
    context
        .dialog("listen")
        .text(context.words.fill("listen.prompt", &[("target", &target_label(context, target))]))
        .command(Command { item, rank: Rank::Occasional, ..Command::default() })
}

/// The game's commands and the standing ones, but for Fullscreen and Mute.
pub(in crate::shell) fn rebindable_commands(context: &Context) -> Vec<Command> {
    let mut commands = context.screen.commands.clone();
    for command in context.standing_commands() {
        if command.item.on.is_none() {
            commands.push(command);
        }
    }
    commands
}

pub(in crate::shell) fn binding_phrase(
    context: &Context,
    key: &str,
    control: &str,
    target: &Target,
) -> String {
    let (control, target) =
        (legend::control_label(context, control), target_label(context, target));
    context.words.fill(key, &[("control", &control), ("target", &target)])
}

fn target_label(context: &Context, target: &Target) -> String {
    match target {
        Target::Switch(_) | Target::Button(_) => {
            context.words.get(&format!("target.{}", target.id())).into()
        }
        Target::Command { id, .. } => {
            let commands = rebindable_commands(context);
            let command = commands.iter().find(|command| command.item.id == *id);
            command.map_or(id, |command| &command.item.label).clone()
        }
    }
}
