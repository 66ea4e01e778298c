//! Reads and writes whole files, under any name.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The engine's limit on a record.
pub const MOST_BYTES: u32 = 32 * 1024 * 1024;

/// At most one byte more than `most`, so that whoever takes it can refuse it.
pub fn read(path: &Path, most: u32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(u64::from(most) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// UTF-8, unless a byte-order mark says otherwise, as it does after some editors. Unlike
/// [`curbcut::text_of`], it changes no character, since the JSON in it may hold any.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// However it is cut short, the file is the old one or the new one, whole.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let draft = path.with_added_extension(format!("{}.draft", std::process::id()));
    let written = File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}

pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// A name that stays in its folder, and apart from others where case is ignored.
pub fn file_name(name: &str, ending: &str) -> String {
    let spell = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.' => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    name.bytes().map(spell).chain([ending.into()]).collect()
}

/// What [`file_name`] was given; `None` for a file that is not one of those.
pub fn name_of(path: &Path, ending: &str) -> Option<String> {
    let spelt = path.file_name()?.to_str()?;
    let mut parts = spelt.strip_suffix(ending)?.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (digits, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok().filter(|name| file_name(name, ending) == spelt)
}
