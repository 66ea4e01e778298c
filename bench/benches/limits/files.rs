//! The largest files that a player may bring, each made of as many small parts as will fit.

use curbcut::host::Input;
use curbcut::testing::{Player, Script, Sim};
use curbcut::{Action, Catalogue};
use curbcut_sokoban::Sokoban;

use crate::{Case, Outcome, play};

const LEVEL_BYTES: usize = 16 << 20;
const BYTES: usize = 32 << 20;
const LEVEL: &str = "#####\n#@$.#\n#####\n\n";
const KEYS: &str = "Enter Enter Enter m ? Enter";

pub const CASES: &[Case] = &[
    ("Level file: lines of notes", LEVEL_BYTES, |size| {
        import(filled(size, LEVEL, |n| format!("; Note {n}\n"), ""))
    }),
    ("Level file: levels", 50_000, |count| import(LEVEL.repeat(count))),
    ("Level file: cells of a board of boxes", 255 * 255, |area| import(warehouse(area))),
    ("Profile: fields", BYTES, |size| profile(filled(size, r#"{"version":1"#, field, "}"))),
    ("Profile: hidden entries", BYTES, |size| {
        profile(filled(size, r#"{"version":1,"hidden":["""#, |n| format!(r#","id {n}""#), "]}"))
    }),
    ("Profile: bindings", BYTES, |size| {
        let binding = |n| format!(r#",["Button{n}","up"]"#);
        profile(filled(size, r#"{"version":1,"bindings":[[]"#, binding, "]}"))
    }),
    ("Backup: fields of one game", BYTES, |size| {
        backup(size, r#","progress.sokoban":{"version":1"#, field, "}")
    }),
    ("Backup: games", BYTES, |size| {
        backup(size, "", |n| format!(r#","progress.game {n}":{{"version":1,"score":{n}}}"#), "")
    }),
    ("Catalogue: long phrases", BYTES, |size| {
        let text = filled(size, "", |n| format!("-term{n} = {}\n", "Wort ".repeat(80)), "");
        let words = Catalogue::parse(&text).map_err(|cause| cause.to_string())?;
        play(&mut Sim::with_words(Sokoban::default(), "scheme=one-switch", words), KEYS)
    }),
    ("Script: steps", BYTES, |size| {
        let text = filled(size, "open /sokoban/\n", |_| "tap ArrowDown\n".into(), "");
        let script = Script::parse(&text).map_err(|cause| cause.to_string())?;
        drop(script.replay(Sokoban::default()));
        Ok(())
    }),
];

/// Exactly `size` bytes.
fn filled(size: usize, start: &str, part: fn(usize) -> String, end: &str) -> String {
    let (mut text, room) = (String::from(start), size - end.len());
    for part in (0..).map(part) {
        if text.len() + part.len() > room {
            break;
        }
        text += &part;
    }
    text.extend(std::iter::repeat_n(' ', room - text.len()));
    text + end
}

fn field(number: usize) -> String {
    format!(r#","field {number}":{number}"#)
}

/// Every other row has boxes and goals by turns.
fn warehouse(area: usize) -> String {
    let (width, height) = (area.isqrt(), area.div_ceil(area.isqrt()));
    let row = |inner: &str| format!("#{inner:<0$}#\n", width - 2);
    let (wall, boxes) = (row(&"#".repeat(width - 2)), row(&" $.".repeat((width - 3) / 3)));
    let rows = (3..height).map(|y| if y % 2 == 1 { boxes.clone() } else { row("") });
    [wall.clone(), row("@"), rows.collect(), wall].concat()
}

fn import(text: String) -> Outcome {
    let collection = curbcut_sokoban_levels::read(text.as_bytes()).map_err(|it| it.to_string())?;
    if let Some(refusal) = collection.refused.first() {
        return Err(refusal.to_string());
    }
    let mut sim = Sim::open(Sokoban::default(), "scheme=one-switch");
    sim.send(Action::File { name: "large.xsb".into(), bytes: text.into() });
    sim.click("level:1");
    assert!(sim.view().board.is_some(), "no level is under way");
    play(&mut sim, KEYS)
}

fn profile(text: String) -> Outcome {
    let storage = vec![("profile".into(), text)];
    play(&mut Sim::with_storage(Sokoban::default(), "", storage), KEYS)
}

/// Restores it for a second player, who is then removed.
fn backup(size: usize, start: &str, part: fn(usize) -> String, end: &str) -> Outcome {
    let head = r#"{"version":1,"format":"curbcut-backup","records":{"profile":{"version":1}"#;
    let players = r#"{"version":1,"names":{"1":"Al","2":"Bo"},"current":"2"}"#;
    let mut sim =
        Sim::with_storage(Sokoban::default(), "", vec![("players".into(), players.into())]);
    let before = sim.storage();
    sim.input(Input::Backup(filled(size, &[head, start].concat(), part, &[end, "}}"].concat())));
    if !sim.view().paused {
        assert_eq!(sim.storage(), before);
        return Err(sim.caption().into());
    }
    sim.click("continue");
    let has_progress = |sim: &Sim<_>| sim.storage().iter().any(|it| it.0.contains("progress."));
    assert!(has_progress(&sim), "nothing was restored");
    sim.reload(Sokoban::default());
    let ids = "curbcut:players curbcut:carers curbcut:player.2 curbcut:player.remove continue";
    for id in ids.split(' ') {
        Player::Clicks.choose(&mut sim, id).expect("it is on offer");
    }
    assert!(!has_progress(&sim), "the player was not removed");
    Ok(())
}
