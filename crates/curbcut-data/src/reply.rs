//! A game's answer to an action.

use crate::macros::{set, turn_on};
use crate::read::is_list;
use crate::story::Line;
use crate::{Bytes, Declarations, Read, Reader, Typed, readable};
use curbcut::map::Spot;
use curbcut::{Prosody, Record, Reply, Sound};

readable! {
    /// Overrides the player's voice settings for one message. Each is a percentage of normal.
    Prosody: Prosody = |reader| { rate: Option<u32>, pitch: Option<u32>, volume: Option<u32>, } {
        Prosody::new(rate, pitch, volume)
    }
}

struct Question(String, String, String, usize);

readable! {
    /// Has the player enter text, which comes back as the action "text" unless they cancel.
    Question: Question = |reader| {
        id: String,
        prompt: String,
        /// What the field starts with.
        text: Option<String>,
        /// The most characters that it takes.
        max_length: usize,
    } {
        Question(id, prompt, text.unwrap_or_default(), max_length)
    }
}

struct TextFile(String, String);

readable! {
    /// A file of text.
    TextFile: TextFile = |reader| { name: String, text: String, } { TextFile(name, text) }
}

struct KeptFile(String, Bytes);

readable! {
    /// A file to store, which later visits get as the action "keptFile".
    KeptFile: KeptFile = |reader| { name: String, bytes: Bytes, } { KeptFile(name, bytes) }
}

/// Adds itself to the reply so far.
struct Outcome(Box<dyn FnOnce(Reply) -> Reply>);

readable! {
    /// What came of an action. For two of a kind, or another order, give a list of these.
    Outcome: Outcome = |reader| {
        sound: Option<Sound>,
        /// Asks for a vibration of so many milliseconds.
        vibrate: Option<u32>,
        /// Speaks the first message in another manner.
        prosody: Option<Prosody>,
        /// Says what happened. The player's next action may cut it short.
        say: Option<String>,
        /// The caption for `say`, if it is to have other words. An empty one clears the caption.
        show: Option<String>,
        /// Says, in one brief line, why the action cannot be done.
        refuse: Option<String>,
        /// Says something that the player must hear to the end.
        warn: Option<String>,
        /// A line of story, heard to the end.
        line: Option<Line>,
        /// A hint, heard to the end.
        hint: Option<String>,
        /// Says something that happened by itself. It waits for a lull.
        news: Option<String>,
        /// Says what to do next, in a lull, unless later advice comes first.
        advice: Option<String>,
        /// Takes the map's cursor here.
        go_to: Option<Spot>,
        /// Takes a switch player back to the start of the scan.
        restart_scan: bool,
        open_settings: bool,
        ask_for_text: Option<Question>,
        /// Leaves for another address.
        open: Option<String>,
        /// Opens the file picker, for a file of up to so many bytes. It is a one-way door.
        pick_file: Option<u32>,
        /// Gives the player a file.
        download: Option<TextFile>,
        keep_file: Option<KeptFile>,
        /// Removes the stored file of this name.
        forget_file: Option<String>,
    } {
        Outcome(Box::new(move |mut reply| {
            set!(reply: sound, vibrate, prosody);
            reply = match (say, show) {
                (Some(said), Some(shown)) => reply.say_and_show(said, shown),
                (Some(said), None) => reply.say(said),
                (None, _) => reply,
            };
            set!(reply: refuse, warn);
            if let Some(Line(speaker, text)) = line {
                reply = reply.line(speaker, text);
            }
            set!(reply: hint, news, advice, go_to, forget_file, pick_file, open);
            turn_on!(reply: restart_scan, open_settings);
            if let Some(Question(id, prompt, text, most)) = ask_for_text {
                reply = reply.ask_for_text(id, prompt, text, most);
            }
            if let Some(TextFile(name, text)) = download {
                reply = reply.download(name, text);
            }
            match keep_file {
                Some(KeptFile(name, bytes)) => reply.keep_file(name, bytes.0),
                None => reply,
            }
        }))
    }
}

struct Part(Outcome);

impl Read for Part {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        Self(match value.and_then(|value| value.text(&[])).map(String::from) {
            Some(text) => Outcome(Box::new(|reply| reply.say(text))),
            None => Outcome::read(value, reader),
        })
    }
}

impl Read for Reply {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let parts = match value {
            Some(one) if one.flag(&[]) == Some(false) => Vec::new(),
            Some(one) if !is_list(one) => vec![Part::read(value, reader)],
            _ => Vec::read(value, reader),
        };
        parts.into_iter().fold(Self::new(), |reply, Part(Outcome(add))| add(reply))
    }
}

impl Typed for Reply {
    fn spell(all: &mut Declarations) -> String {
        let docs = [" A string is said. With no words, the engine confirms the selection itself."];
        all.declare(&docs, "Reply", &|all| {
            let part = format!("string | {} | false | null | undefined", Outcome::spell(all));
            format!("= {part} | readonly ({part})[];")
        })
    }
}
