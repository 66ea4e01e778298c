//! What each button means on a screen, and the words for which control does what.

mod help;

pub(crate) use help::help_lines;

use crate::context::{Context, FIRST_RUN};
use crate::facts::Keys;
use crate::keymap::Keymap;
use crate::profile::{Moves, Preset, Scheme, Selects, Switch, Target};
use crate::protocol::Hint;
use crate::screen::{Kind, Role, Widget};
use crate::{Button, Command, Device, Direction, Rank, Screen, control_names};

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

pub(crate) fn meaning<'a>(context: &'a Context, screen: &'a Screen, button: Button) -> Meaning<'a> {
    if let Some((_, reason)) = screen.ignored.iter().find(|(ignored, _)| *ignored == button) {
        return Meaning::Ignored(reason);
    }
    let start = screen.command_as(Role::Start).filter(|_| button == Button::Start);
    if let Some(command) = screen.command_on(button).or(start) {
        return Meaning::Command(command);
    }
    let ignored = |key: &str| Meaning::Ignored(context.words.get(key));
    match (button, screen.kind) {
        (Button::Toward(direction), _) if screen.has_cursor() => Meaning::Cursor(direction),
        (Button::Toward(_), _) => ignored("ignored.direction"),
        (Button::A, _) if screen.has_cursor() => Meaning::Select,
        (Button::A, _) if screen.is_heads_up => ignored("ignored.watching"),
        (Button::A, _) => Meaning::Where,
        (_, Kind::Shell) if screen.id == FIRST_RUN => ignored("ignored.back"),
        (Button::B, Kind::Shell) => Meaning::Back,
        (Button::Start, Kind::Shell) => Meaning::Resume,
        (Button::B, Kind::Title) => ignored("ignored.back"),
        (Button::Start, Kind::Title) => ignored("ignored.pause"),
        (_, Kind::Transition) => ignored("ignored.transition"),
        (_, Kind::Play | Kind::Dialog) => Meaning::Pause,
    }
}

pub(crate) fn does(context: &Context, meaning: Meaning<'_>) -> String {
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
    context.words.get(key).into()
}

pub(crate) fn target_of(context: &Context, command: &Command) -> Target {
    Target::Command { game: context.about.id.clone(), id: command.item.id.clone() }
}

pub(crate) fn control_label(context: &Context, control: &str) -> String {
    control_names::label(control, &context.surroundings.key_labels, &context.words)
}

/// What to say of a control that is stuck. A pointer that is no switch has no name.
pub(crate) fn stuck(context: &Context, control: &str) -> String {
    let key = if control.is_empty() { "stuck.pointer" } else { "stuck" };
    context.words.fill(key, &[("control", &control_label(context, control))])
}

pub(crate) fn controls(
    context: &Context,
    target: &Target,
    keymap: &Keymap,
    gamepad: bool,
) -> Vec<String> {
    let controls = keymap.controls(target, gamepad, &context.surroundings.key_labels);
    controls.into_iter().map(|control| control_label(context, control)).collect()
}

/// A command's own shortcuts, then the controls of its button.
pub(crate) fn command_controls(
    context: &Context,
    command: &Command,
    keymap: &Keymap,
    gamepad: bool,
) -> Vec<String> {
    let targets = [Some(target_of(context, command)), command.button.map(Target::Button)];
    targets.iter().flatten().flat_map(|target| controls(context, target, keymap, gamepad)).collect()
}

fn switch_label(context: &Context, switch: Switch, keymap: &Keymap) -> String {
    let target = Target::Switch(switch);
    let own = context.profile.bindings.own.iter().find(|(_, owner)| *owner == target);
    let gamepad = own.is_some_and(|(control, _)| control_names::is_gamepad(control));
    controls(context, &target, keymap, gamepad).into_iter().next().unwrap_or_default()
}

/// One name for all four directions.
fn directions_label(context: &Context, keymap: &Keymap, gamepad: bool) -> String {
    let labels = &context.surroundings.key_labels;
    let first = |direction: Direction| {
        keymap
            .controls(&Target::Button(direction.into()), gamepad, labels)
            .first()
            .copied()
            .unwrap_or_default()
    };
    let controls = Direction::ALL.map(first);
    if controls == Preset::Arrows.keys()[..4] {
        return context.words.get("control.arrows").into();
    }
    if controls == ["Button12", "Button15", "Button13", "Button14"] {
        return context.words.get("control.d-pad").into();
    }
    [0, 3, 2, 1].map(|index| control_label(context, controls[index])).join(" ")
}

fn switch_hints(context: &Context, screen: &Screen, keymap: &Keymap, in_full: bool) -> Vec<Hint> {
    let (words, profile) = (&context.words, &context.profile);
    let [step, select] =
        [Switch::Step, Switch::Select].map(|switch| switch_label(context, switch, keymap));
    let held = |key: &str| words.fill("control.hold", &[("key", &key)]);
    let selects = does(
        context,
        match screen.is_listless() {
            true if screen.is_watched() => Meaning::Pause,
            true => meaning(context, screen, Button::A),
            false => Meaning::Select,
        },
    );
    let is_idle = screen.is_listless() && screen.kind != Kind::Shell && screen.in_motion;
    let steps = words.get(if is_idle { "pause" } else { "next" }).into();
    let [steps, selects] = screen.driven.clone().unwrap_or([steps, selects]);
    // Where a widget has the switches, every scheme's one switch is simply pressed.
    let rules = match context.rules() {
        rules if screen.driven.is_none() || rules.has_two_switches() => rules,
        _ => Scheme::OneSwitch.rules(),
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
        profile.pause_hold > 0 && context.rules().moves != Moves::WhileHeld && !screen.has_guest();
    let selecting = match rules.selects {
        Selects::OnPress => select.clone(),
        Selects::OnRelease => context.phrase("control.let-go"),
        Selects::ByStillness => context.phrase("control.wait"),
    };
    let hints = [
        (in_full || rules.moves == Moves::OnPress(Switch::Step), step.clone(), steps),
        (rules.moves == Moves::WhileHeld, held(&select), next()),
        (rules.moves == Moves::OnPress(Switch::Select), select.clone(), next()),
        (true, selecting, selects),
        (reverses, held(&step), context.phrase("scan-backwards")),
        (pauses, held(&select), context.phrase(holding)),
    ];
    hints
        .into_iter()
        .filter_map(|(shown, control, does)| shown.then_some(Hint { control, does }))
        .collect()
}

/// One thing that keys or a gamepad's buttons do on a screen.
struct Line {
    /// The foremost first. There may be none.
    controls: Vec<String>,
    /// What they do, or else why they do nothing.
    does: String,
    is_ignored: bool,
}

fn button_lines(
    context: &Context,
    screen: &Screen,
    keymap: &Keymap,
    gamepad: bool,
    in_full: bool,
) -> Vec<Line> {
    let mut lines = Vec::new();
    let is_ignored = |meaning: Meaning<'_>| matches!(meaning, Meaning::Ignored(_));
    let of_command = |command: &Command| Line {
        controls: command_controls(context, command, keymap, gamepad),
        does: command.item.label.clone(),
        is_ignored: false,
    };

    let shared = |direction: Direction| match meaning(context, screen, direction.into()) {
        Meaning::Command(command) if !command.group.is_empty() => command.group.clone(),
        meaning => does(context, meaning),
    };
    let together =
        Direction::ALL.iter().all(|&direction| shared(direction) == shared(Direction::Up));
    if together {
        lines.push(Line {
            controls: vec![directions_label(context, keymap, gamepad)],
            does: shared(Direction::Up),
            is_ignored: is_ignored(meaning(context, screen, Direction::Up.into())),
        });
    }
    for command in screen.commands.iter().filter(|_| screen.kind != Kind::Shell) {
        let is_move = command.button.is_some_and(Button::is_direction);
        let is_told = together && is_move && (!in_full || gamepad || command.keys.is_empty());
        let is_shown = matches!(command.rank, Rank::Frequent | Rank::Occasional);
        let is_listed = in_full || is_shown || command.is_hinted || command.button.is_some();
        if !is_told && is_listed && !context.is_hidden(&command.item) {
            lines.push(of_command(command));
        }
    }
    let pauses_already = meaning(context, screen, Button::Start) == Meaning::Pause;
    for button in Button::ALL.into_iter().filter(|button| !(together && button.is_direction())) {
        let meaning = meaning(context, screen, button);
        let is_told = matches!(meaning, Meaning::Command(_))
            || !in_full && button == Button::B && meaning == Meaning::Pause && pauses_already;
        if !is_told {
            lines.push(Line {
                controls: controls(context, &Target::Button(button), keymap, gamepad),
                does: does(context, meaning),
                is_ignored: is_ignored(meaning),
            });
        }
    }
    if in_full {
        let standing = context.standing_commands();
        lines.extend(standing.iter().filter(|it| !context.is_hidden(&it.item)).map(of_command));
    }
    lines
}

/// A short legend, in the names of the device that was used last.
pub(crate) fn hints(context: &Context, screen: &Screen, keys: Keys<'_>) -> Vec<Hint> {
    let Keys { keymap, device } = keys;
    let hint =
        |control: &str, does: String| Hint { control: context.words.get(control).into(), does };
    let phrase = |key: &str| context.phrase(key);
    let select = does(context, Meaning::Select);
    match device {
        _ if context.profile.scans() => switch_hints(context, screen, keymap, false),
        Device::Pointer if screen.is_scene => {
            vec![hint("control.click", phrase("use")), hint("control.Mouse2", phrase("look"))]
        }
        Device::Touch if screen.is_scene => {
            let look =
                (context.profile.look_hold > 0).then(|| hint("control.long-tap", phrase("look")));
            [hint("control.tap", phrase("use"))].into_iter().chain(look).collect()
        }
        // A map's gestures are no use by ear, so on a touch screen its legend names the pad.
        Device::Touch if screen.is_steered() && matches!(screen.widget, Some(Widget::Map(_))) => {
            vec![hint("control.cross", phrase("move"))]
        }
        // The legend is also spoken, and an aim is worked by ear with the pad.
        Device::Touch if screen.is_steered() && matches!(screen.widget, Some(Widget::Gauge(_))) => {
            screen.gestures.iter().cloned().chain([hint("control.cross", phrase("move"))]).collect()
        }
        Device::Pointer | Device::Touch if !screen.gestures.is_empty() => screen.gestures.clone(),
        Device::Pointer => vec![hint("control.click", select)],
        Device::Touch if screen.is_steered() => {
            vec![hint("control.cross", context.words.get("move").into())]
        }
        Device::Touch => vec![hint("control.tap", select)],
        Device::Keyboard | Device::Gamepad => {
            let lines = button_lines(context, screen, keymap, device == Device::Gamepad, false);
            let foremost = |line: Line| {
                let control = line.controls.into_iter().next().filter(|it| !it.is_empty())?;
                (!line.is_ignored).then_some(Hint { control, does: line.does })
            };
            lines.into_iter().filter_map(foremost).collect()
        }
    }
}

pub(crate) fn spoken(context: &Context, hint: &Hint) -> String {
    context.words.fill("hint.spoken", &[("control", &hint.control), ("does", &hint.does)])
}

/// What to tell a switch player who has a list, and no highlight on it.
pub(crate) fn how_to_start_scanning(context: &Context, keymap: &Keymap) -> String {
    let Moves::OnPress(switch) = context.rules().moves else {
        return context.phrase("nothing-selected");
    };
    context.words.fill("press-to-choose", &[("key", &switch_label(context, switch, keymap))])
}
