//! What Help lists: all that one kind of control does on the game's screen.

use super::{Line, Meaning, button_lines, control_label, does, hints, meaning, switch_hints};
use crate::context::Context;
use crate::facts::Keys;
use crate::keymap::Keymap;
use crate::operation::ControlKind;
use crate::profile::ShowPad;
use crate::protocol::Hint;
use crate::{Button, Device, Rank, TouchLayout};

/// One entry of Help.
pub(crate) struct HelpLine {
    pub does: String,
    pub controls: String,
    /// Why these controls do nothing, if they do not.
    pub reasons: String,
}

/// The most keys that are named for one thing.
const MOST_KEYS: usize = 2;

pub(crate) fn help_lines(context: &Context, kind: ControlKind) -> Vec<HelpLine> {
    let (screen, words) = (&context.screen, &context.words);
    let keymap = Keymap::of(context, screen);
    let mut lines = match kind {
        ControlKind::Switches => switch_lines(context, &keymap),
        ControlKind::Touch => touch_lines(context, &keymap),
        ControlKind::Keyboard => keyboard_lines(context, &keymap),
        ControlKind::Gamepad => button_lines(context, screen, &keymap, true, true),
    };
    // The keyboard's list names every command. Any other would be mostly of things that it cannot do.
    if kind != ControlKind::Keyboard {
        lines.retain(|line| !line.controls.is_empty());
        lines.push(line(context.phrase("help.rest"), context.phrase("in-actions")));
    }
    lines.retain(|line| !(line.is_ignored && line.controls.is_empty()));
    let ignored: Vec<_> = lines.extract_if(.., |line| line.is_ignored).collect();
    lines.extend(ignored);

    let mut merged: Vec<HelpLine> = Vec::new();
    for Line { mut controls, does, is_ignored } in lines {
        if controls.is_empty() {
            controls.push(context.phrase("in-actions"));
        }
        let (does, reason) =
            if is_ignored { (context.phrase("help.unused"), does) } else { (does, String::new()) };
        let place = merged.iter().position(|it| it.does == does).unwrap_or_else(|| {
            merged.push(HelpLine { does, controls: String::new(), reasons: String::new() });
            merged.len() - 1
        });
        let HelpLine { controls: all, reasons, .. } = &mut merged[place];
        for control in controls.into_iter().take(MOST_KEYS) {
            *all = if all.is_empty() { control } else { words.pair(all, &control) };
        }
        if !reasons.contains(&reason) {
            words.append(reasons, &reason);
        }
    }
    merged
}

fn line(does: String, control: String) -> Line {
    Line { controls: vec![control], does, is_ignored: false }
}

fn of_hints(hints: Vec<Hint>) -> Vec<Line> {
    hints.into_iter().map(|hint| line(hint.does, hint.control)).collect()
}

fn has_pause(context: &Context) -> bool {
    meaning(context, &context.screen, Button::Start) == Meaning::Pause
}

fn switch_lines(context: &Context, keymap: &Keymap) -> Vec<Line> {
    let mut lines = of_hints(switch_hints(context, &context.screen, keymap, true));
    if has_pause(context) && !context.screen.is_listless() {
        lines.push(line(context.phrase("pause"), context.phrase("help.last")));
    }
    lines
}

fn keyboard_lines(context: &Context, keymap: &Keymap) -> Vec<Line> {
    let mut lines = button_lines(context, &context.screen, keymap, false, true);
    // These are for the mouse beside it.
    if context.screen.is_scene && !context.profile.scans() {
        lines.extend(of_hints(hints(
            context,
            &context.screen,
            Keys { keymap, device: Device::Pointer },
        )));
    }
    lines.extend(of_hints(context.screen.gestures.clone()));
    if context.about.tab_is_start && !context.surroundings.desktop {
        lines.push(line(context.phrase("leave-game"), control_label(context, "Shift+Tab")));
    }
    lines
}

fn touch_lines(context: &Context, keymap: &Keymap) -> Vec<Line> {
    let (screen, profile, words) = (&context.screen, &context.profile, &context.words);
    let has_pad = match profile.show_pad {
        ShowPad::Automatic => context.about.pad && !profile.scans(),
        ShowPad::Always => true,
        ShowPad::Never => false,
    };
    let mut lines = of_hints(screen.gestures.clone());
    if has_pad && screen.is_steered() {
        lines.push(line(context.phrase("move"), context.phrase("control.cross")));
    }
    if screen.is_scene && !profile.scans() {
        lines.extend(of_hints(hints(context, screen, Keys { keymap, device: Device::Touch })));
    } else {
        lines.push(line(context.phrase("select"), context.phrase("control.tap")));
    }
    let buttons = screen.commands.iter().filter(|command| {
        matches!(command.rank, Rank::Frequent | Rank::Occasional)
            && !context.is_hidden(&command.item)
    });
    let labels = buttons.map(|command| command.item.label.clone());
    let labels = labels.chain(has_pause(context).then(|| context.phrase("pause")));
    lines.extend(labels.map(|label| line(label, context.phrase("help.button"))));

    if has_pad && profile.touch_layout.or(context.about.touch_layout) == Some(TouchLayout::Handheld)
    {
        for (button, name) in [(Button::A, "Button0"), (Button::B, "Button1")] {
            let meaning = meaning(context, screen, button);
            let control = words.fill("help.on-pad", &[("key", &control_label(context, name))]);
            let is_ignored = matches!(meaning, Meaning::Ignored(_));
            lines.push(Line { is_ignored, ..line(does(context, meaning), control) });
        }
    }
    lines
}
