//! Writes down what a player does, sees and hears.

use crate::Millis;
use crate::host::{Effect, Region};
use crate::words::tags::are_alike;
use std::fmt::Write;

const INPUT_WIDTH: usize = 24;
/// What comes later than this after an input gets a line of its own.
const SAME_PRESS: Millis = 350;

/// Lines of the time, what the player did, and what came of it. With one, a host's tests can show
/// that it gives what a [`Sim`](super::Sim) does.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    text: String,
    /// An input that nothing has come of yet.
    input: Option<(Millis, String)>,
    screen: String,
    language: String,
    highlight: Option<String>,
}

impl Transcript {
    /// Notes a step of a [`Script`](super::Script).
    pub fn input(&mut self, now: Millis, input: String) {
        self.flush();
        self.input = Some((now, input));
    }

    /// Adds to the last input's name.
    pub(super) fn remark(&mut self, remark: &str) {
        if let Some((_, input)) = &mut self.input {
            *input += remark;
        }
    }

    /// Notes an effect, if a player would see or hear it.
    pub fn effect(&mut self, now: Millis, effect: &Effect) {
        if let Effect::Show(view) = effect {
            self.language.clone_from(&view.language);
        }
        let line = match effect {
            Effect::Show(view) if view.screen != self.screen => {
                (self.screen, self.highlight) = (view.screen.clone(), None);
                format!("screen {}", view.screen)
            }
            Effect::Highlight(highlight) => {
                let id = highlight.as_ref().map(|highlight| highlight.id.clone());
                if std::mem::replace(&mut self.highlight, id) == self.highlight {
                    return;
                }
                highlight.as_ref().map_or("[]".into(), |highlight| format!("[{}]", highlight.name))
            }
            Effect::Speak(utterance) if !are_alike(&utterance.language, &self.language) => {
                format!("voice, {}: {}", utterance.language, utterance.text)
            }
            Effect::Speak(utterance) => format!("voice: {}", utterance.text),
            Effect::Announce(Region::Messages, text) => {
                format!("reader: {}", text.replace('\n', " / "))
            }
            Effect::Announce(Region::Mode, text) => {
                format!("reader, mode: {}", text.replace('\n', " / "))
            }
            Effect::Play(sound) => format!("sound {:?}", sound.cue),
            Effect::Vibrate(millis) => format!("vibrate {millis}"),
            Effect::Open(address) | Effect::Exit(address) => format!("open {address}"),
            Effect::Pass { switch, is_down } => {
                format!("guest: {switch:?} {}", if *is_down { "down" } else { "up" })
            }
            Effect::Restart => "restart".into(),
            Effect::Fault(fault) => format!("fault: {fault}"),
            _ => return,
        };
        if self.input.as_ref().is_some_and(|(at, _)| now > at + SAME_PRESS) {
            self.flush();
        }
        let input = self.input.take().map(|(_, input)| input).unwrap_or_default();
        self.write(now, &input, &line);
    }

    fn flush(&mut self) {
        if let Some((at, input)) = self.input.take() {
            self.write(at, &input, "");
        }
    }

    fn write(&mut self, at: Millis, input: &str, result: &str) {
        let line = format!("{:>4}.{:03}  {input:INPUT_WIDTH$}  {result}", at / 1000, at % 1000);
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{}", line.trim_end());
    }

    /// The lines since the last call.
    pub fn take(&mut self) -> String {
        self.flush();
        std::mem::take(&mut self.text)
    }
}
