//! Help: the game's rules, and what the player's own controls do.

use crate::context::Context;
use crate::operation::{ControlKind, Op, Page};
use crate::screen::Kind;
use crate::{Command, Device, Icon, Item, Screen, legend};

impl ControlKind {
    /// Switches are not among these, since they do nothing until they are set up.
    const ALWAYS_THERE: [Self; 3] = [Self::Touch, Self::Keyboard, Self::Gamepad];

    fn in_use(context: &Context) -> Self {
        match context.help_device {
            _ if context.profile.scans() => Self::Switches,
            Device::Touch => Self::Touch,
            Device::Gamepad => Self::Gamepad,
            Device::Keyboard | Device::Pointer => Self::Keyboard,
        }
    }

    fn heading(self) -> (&'static str, Icon) {
        match self {
            Self::Switches => ("controls.switches", Icon::Switch),
            Self::Touch => ("controls.touch", Icon::Hand),
            Self::Keyboard => ("controls.keyboard", Icon::Keyboard),
            Self::Gamepad => ("controls.gamepad", Icon::Gamepad),
        }
    }
}

pub(super) fn help(context: &Context) -> Screen {
    let in_use = ControlKind::in_use(context);
    // A title screen has no Pause to find Actions in.
    let actions = (context.screen.kind == Kind::Title).then(|| context.actions_item());
    let mut help = context
        .submenu("help")
        .text(&context.screen.help)
        .items(actions)
        .items(lines(context, in_use));
    // As commands they are on every page of a long list.
    let others = ControlKind::ALWAYS_THERE.into_iter().filter(|&kind| kind != in_use);
    let command = |kind: ControlKind| {
        let (key, icon) = kind.heading();
        let item = context.item(key, Op::Open(Page::HelpWith(kind))).icon(icon);
        Command { item, ..Command::default() }
    };
    help.commands.splice(..0, others.map(command));
    help
}

pub(super) fn help_with(context: &Context, kind: ControlKind) -> Screen {
    context.submenu(kind.heading().0).items(lines(context, kind))
}

fn lines(context: &Context, kind: ControlKind) -> impl Iterator<Item = Item> {
    legend::help_lines(context, kind).into_iter().enumerate().map(|(place, line)| {
        Item::new(format!("curbcut:help.{place}"), line.does)
            .value(line.controls)
            .description(line.reasons)
            .does(Op::Restate)
    })
}
