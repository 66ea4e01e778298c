//! Reads and writes a backup as JSON.

use super::PROFILE;
use crate::Record;
use crate::operation::Backup;
use crate::profile::Profile;
use crate::protocol::{KeptFile, MOST_BACKUP_BYTES};
use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use std::ptr;

const FORMAT: &str = "curbcut-backup";
/// The field of a file that has its bytes.
const CONTENTS: &str = "base64";
const VERSION: u32 = 2;
/// For all of a backup but its files' contents.
const MOST_RECORD_BYTES: usize = 32 * 1024 * 1024;
/// A record lies this much deeper in a backup than by itself.
const RECORD_DEPTH: usize = 2;
/// More than the name of a player or a date has.
const LONGEST_LABEL: usize = 40;

/// Why a backup cannot be read or written: the key of the phrase that says so, and for text that is
/// not JSON the cause, for a developer.
pub(super) struct Refusal(pub &'static str, pub Option<String>);

const DAMAGED: Refusal = Refusal("backup.damaged", None);
const TOO_LARGE: Refusal = Refusal("backup.too-large", None);

pub(super) fn is_backed_up(name: &str) -> bool {
    (name == PROFILE || name.starts_with("progress.") || name.starts_with("place."))
        && !name.ends_with(".good")
        && !name.ends_with(".damaged")
}

/// Such as `curbcut-backup-Zoë-Paz-2026-03-01.json`.
pub(super) fn name(backup: &Backup) -> String {
    let is_gap = |it: char| it <= ' ' || it.is_ascii_punctuation();
    let parts = [FORMAT, &backup.player, &backup.date];
    let words = parts.iter().flat_map(|part| part.split(is_gap)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-") + ".json"
}

/// The text, and whether every file fitted in it. It is never past a limit of [`read`].
pub(super) fn write(backup: &Backup) -> Result<(String, bool), Refusal> {
    let mut whole = Record::new(VERSION);
    whole.set(&["format"], FORMAT);
    whole.set(&["player"], backup.player.as_str());
    whole.set(&["date"], backup.date.as_str());
    for (name, record) in &backup.records {
        whole.set(&["records", name], record.clone());
    }
    whole.set(&["files"], Vec::new());
    let length = whole.to_string().len();
    if length > MOST_RECORD_BYTES {
        return Err(TOO_LARGE);
    }

    let (mut files, mut length, mut contents) = (Vec::new(), length, 0);
    for KeptFile { game, name, bytes } in &backup.files {
        let mut file = Record::default();
        file.set(&["game"], game.as_str());
        file.set(&["name"], name.as_str());
        file.set(&[CONTENTS], "");
        let with_file = length + file.to_string().len() + ",".len();
        let with_contents = contents + bytes.len().div_ceil(3) * 4;
        if with_file <= MOST_RECORD_BYTES && with_file + with_contents <= MOST_BACKUP_BYTES as usize
        {
            (length, contents) = (with_file, with_contents);
            file.set(&[CONTENTS], BASE64.encode(bytes));
            files.push(file);
        }
    }
    let has_all = files.len() == backup.files.len();
    whole.set(&["files"], files);
    Ok((whole.to_string(), has_all))
}

/// Checks the whole file.
pub(super) fn read(text: &str) -> Result<Backup, Refusal> {
    let most = if text.contains(CONTENTS) { MOST_BACKUP_BYTES as usize } else { MOST_RECORD_BYTES };
    if text.len() > most {
        return Err(TOO_LARGE);
    }
    let whole = Record::parse_container(text, RECORD_DEPTH).map_err(|cause| {
        let key = if text.contains(FORMAT) { DAMAGED.0 } else { "backup.other" };
        Refusal(key, Some(cause.to_string()))
    })?;
    if whole.text(&["format"]) != Some(FORMAT) {
        return Err(Refusal("backup.other", None));
    }
    let profile_version = whole.get(&["records", PROFILE]).map_or(0, Record::version);
    if whole.version() > VERSION || profile_version > Profile::default().to_record().version() {
        return Err(Refusal("backup.newer", None));
    }
    let contents = whole.list(&["files"]).iter().filter_map(|file| file.text(&[CONTENTS]));
    if text.len() - contents.map(str::len).sum::<usize>() > MOST_RECORD_BYTES {
        return Err(TOO_LARGE);
    }

    let all = whole.get(&["records"]).map_or(&[][..], Record::fields);
    // Of two with one name the first counts, as it did for the checks above.
    let is_first =
        |name: &str, it| whole.get(&["records", name]).is_some_and(|first| ptr::eq(first, it));
    let counted = all.iter().filter(|(name, it)| is_backed_up(name) && is_first(name, it));
    let records: Vec<_> = counted.cloned().collect();
    let lacks_files = whole.version() > 1 && !whole.get(&["files"]).is_some_and(Record::is_list);
    if profile_version == 0 || lacks_files || !records.iter().all(|(_, it)| it.is_object()) {
        return Err(DAMAGED);
    }
    let files =
        whole.list(&["files"]).iter().map(read_file).collect::<Option<_>>().ok_or(DAMAGED)?;
    let label = |name: &str| -> String {
        whole.text(&[name]).unwrap_or_default().trim().chars().take(LONGEST_LABEL).collect()
    };
    Ok(Backup { player: label("player"), date: label("date"), records, files })
}

fn read_file(file: &Record) -> Option<KeptFile> {
    Some(KeptFile {
        game: file.text(&["game"])?.into(),
        name: file.text(&["name"])?.into(),
        bytes: BASE64.decode(file.text(&[CONTENTS])?).ok()?,
    })
}
