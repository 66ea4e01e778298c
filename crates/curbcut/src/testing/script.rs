//! Recorded input, as text.

use super::Sim;
use crate::control_names;
use crate::host::Input;
use crate::{Button, Game, Millis};

/// A scan never stops by itself, so a script's time is bounded to bound its transcript.
const LONGEST: Millis = 24 * 60 * 60 * 1000;

/// Why a script was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ScriptError {
    line: usize,
    problem: String,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Tap(String),
    Down(String),
    Up(String),
    Gamepad(usize),
    Touch(Button),
    Click(String),
    Point(String),
    Tremble(String),
    Press(Millis),
    Wait(Millis),
    Type(String),
    Profile(String),
    Progress(String),
    Elsewhere(String),
    Reload,
    Other(&'static str, Input),
}

/// A recording of a player's inputs: `open ADDRESS`, then one step on each line.
///
/// | Step | Meaning |
/// |---|---|
/// | `tap KEY`, `down KEY`, `up KEY` | A key, named as for [`Sim`] |
/// | `gamepad N` | A tap of that button of a standard gamepad |
/// | `touch BUTTON` | A tap on the on-screen pad: `up`, `right`, `down`, `left`, `a`, `b` or `start` |
/// | `click ID` | A bare click |
/// | `point ID`, `tremble ID` | The mouse moves onto that id, from afar or by a few pixels |
/// | `press MS` | The mouse's button is down for that long |
/// | `wait MS` | Time passing, a day at most in all |
/// | `type TEXT` | Text in the text field |
/// | `profile JSON` | The player's settings change to this stored profile, as in another tab |
/// | `progress JSON` | The game starts again, with this as its stored progress |
/// | `elsewhere JSON` | Another tab stores this progress |
/// | `reload` | The page is reloaded, and the time starts again |
/// | `blur`, `hide`, `show` | The window loses focus, goes out of sight, or comes back |
///
/// Blank lines, and lines that start with `#`, are skipped.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    address: String,
    steps: Vec<Step>,
}

impl Script {
    /// The longest script.
    pub const MAX_BYTES: usize = 32 * 1024 * 1024;

    /// Reads a script.
    ///
    /// # Errors
    /// The first line that is not a step, and why.
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        if text.len() > Self::MAX_BYTES {
            return Err(ScriptError {
                line: 1,
                problem: "the script is past the limit of 32 MB".into(),
            });
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));

        let (first, line) = lines.next().unwrap_or(("", 1));
        let address = match split_step(first) {
            (verb, address) if verb == "open" && !address.is_empty() => address.to_owned(),
            _ => {
                return Err(ScriptError {
                    line,
                    problem: "a script starts with \"open ADDRESS\"".into(),
                });
            }
        };
        let (mut steps, mut waited): (_, Millis) = (Vec::new(), 0);
        for (text, line) in lines {
            let step = parse_step(text).map_err(|problem| ScriptError { line, problem })?;
            waited =
                waited.saturating_add(if let Step::Wait(millis) | Step::Press(millis) = step {
                    millis
                } else {
                    0
                });
            if waited > LONGEST {
                return Err(ScriptError {
                    line,
                    problem: "the waits add up to more than the limit of a day".into(),
                });
            }
            steps.push(step);
        }
        Ok(Self { address, steps })
    }

    /// The path that it opens, without any origin or parameters.
    pub fn path(&self) -> &str {
        let address = self.address.split('?').next().unwrap_or_default();
        address.split_once("://").map_or(address, |(_, rest)| rest.trim_start_matches(|c| c != '/'))
    }

    /// Plays it on a game that has nothing stored, and returns the transcript.
    pub fn replay<G: Game + Clone>(&self, game: G) -> String {
        let mut sim = Sim::visit(
            game.clone(),
            self.address.split_once('?').map_or("", |(_, link)| link),
            Vec::new(),
        );
        for step in &self.steps {
            match step {
                Step::Tap(key) => _ = sim.tap(key),
                Step::Down(key) => _ = sim.down(key),
                Step::Up(key) => sim.up(key),
                Step::Gamepad(button) => sim.tap_gamepad(*button),
                Step::Touch(button) => sim.touch(*button),
                Step::Click(id) => sim.click(id),
                Step::Point(id) => sim.point(id),
                Step::Tremble(id) => sim.tremble(id),
                Step::Press(millis) => sim.press_mouse(*millis),
                Step::Wait(millis) => sim.wait(*millis),
                Step::Type(text) => sim.type_text(text),
                Step::Profile(profile) => sim.store_profile(profile),
                Step::Progress(progress) => sim.load_progress(game.clone(), progress),
                Step::Elsewhere(progress) => sim.store_progress(progress),
                Step::Reload => sim.reload(game.clone()),
                Step::Other(name, input) => {
                    sim.note((*name).into(), 0);
                    sim.input(input.clone());
                }
            }
            sim.take_effects();
        }
        sim.take_transcript()
    }
}

fn split_step(line: &str) -> (String, &str) {
    let (verb, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (verb.to_ascii_lowercase(), argument.trim())
}

fn parse_step(line: &str) -> Result<Step, String> {
    let (verb, argument) = split_step(line);
    let expected = |what: &str| format!("\"{verb}\" needs {what}, not \"{argument}\"");
    let key = || {
        let name = argument.replace("Meta+", "");
        let name = name
            .split_once('=')
            .filter(|(code, _)| !code.is_empty())
            .map_or(name.as_str(), |(code, _)| code);
        control_names::parse_key(name)
            .map(|_| argument.to_owned())
            .ok_or_else(|| expected("a key, such as Enter, KeyW or u"))
    };
    let millis = || argument.parse().map_err(|_| expected("a whole number of milliseconds"));
    let bare = |name: &'static str, input: Input| match argument {
        "" => Ok(Step::Other(name, input)),
        _ => Err(expected("nothing after it")),
    };
    match verb.as_str() {
        "tap" => key().map(Step::Tap),
        "down" => key().map(Step::Down),
        "up" => key().map(Step::Up),
        "gamepad" => argument
            .parse()
            .ok()
            .filter(|&button| button <= 16)
            .map(Step::Gamepad)
            .ok_or_else(|| expected("a button from 0 to 16")),
        "touch" => Button::from_id(argument)
            .map(Step::Touch)
            .ok_or_else(|| expected("up, right, down, left, a, b or start")),
        "click" | "point" | "tremble" if argument.is_empty() => Err(expected("an id")),
        "click" => Ok(Step::Click(argument.into())),
        "point" => Ok(Step::Point(argument.into())),
        "tremble" => Ok(Step::Tremble(argument.into())),
        "press" => millis().map(Step::Press),
        "wait" => millis().map(Step::Wait),
        "type" => Ok(Step::Type(argument.into())),
        "profile" | "progress" | "elsewhere" => match argument.parse::<crate::Record>() {
            Ok(_) if verb == "profile" => Ok(Step::Profile(argument.into())),
            Ok(_) if verb == "elsewhere" => Ok(Step::Elsewhere(argument.into())),
            Ok(_) => Ok(Step::Progress(argument.into())),
            Err(cause) => Err(format!("\"{verb}\" needs a stored record, but {cause}")),
        },
        "reload" => bare("reload", Input::Tick).map(|_| Step::Reload),
        "blur" => bare("blur", Input::Blur),
        "hide" => bare("hide", Input::Visible(false)),
        "show" => bare("show", Input::Visible(true)),
        _ => Err(format!(
            "\"{verb}\" is not a step; use tap, down, up, gamepad, touch, click, point, tremble, press, type, wait, profile, progress, elsewhere, reload, blur, hide or show"
        )),
    }
}
