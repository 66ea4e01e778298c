//! Text, numbers, flags, lists and bytes.

use crate::read::{Step, is_list, is_object, present};
use crate::{Declarations, Read, Reader, Typed, Write};
use curbcut::Record;
use std::fmt::Write as _;

macro_rules! spelt {
    ($($type:ty),+ => $spelling:literal) => {$(
        impl Typed for $type {
            fn spell(_: &mut Declarations) -> String {
                $spelling.into()
            }
        }
    )+};
}
pub(crate) use spelt;

spelt!(String => "string");
spelt!(Words => "string | number");
spelt!(f32, i8, u8, u16, u32, u64, usize => "number");
spelt!(Bytes => "Uint8Array");
spelt!(Record => "Record<string, unknown>");

impl Read for String {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let text = value.and_then(|value| value.text(&[]));
        if text.is_none() {
            reader.expected("a string", value);
        }
        text.unwrap_or_default().into()
    }
}

impl Write for String {
    fn write(&self, json: &mut String) {
        Record::from(self.as_str()).write(json);
    }
}

impl Write for Record {
    fn write(&self, json: &mut String) {
        let _ = write!(json, "{self}");
    }
}

/// Text, for which a number will do.
pub(crate) struct Words(pub String);

impl Read for Words {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let number = value.filter(|value| value.number::<f64>(&[]).is_some());
        Self(number.map_or_else(|| String::read(value, reader), Record::to_string))
    }
}

impl From<Words> for String {
    fn from(words: Words) -> Self {
        words.0
    }
}

impl Read for f32 {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let number = value.and_then(|value| value.number::<Self>(&[]));
        number.filter(|number| number.is_finite()).unwrap_or_else(|| {
            reader.expected("a finite number", value);
            0.0
        })
    }
}

impl Write for f32 {
    fn write(&self, json: &mut String) {
        // JSON has no NaN and no infinity. Four places hide the noise of `f32`, as in 0.70000005.
        let _ = write!(json, "{:.4}", if self.is_normal() { *self } else { 0.0 });
    }
}

fn whole(value: Option<&Record>, reader: &mut Reader<'_>, least: i64, most: i64) -> i64 {
    let number = value.and_then(|value| value.number(&[]));
    number.filter(|number| (least..=most).contains(number)).unwrap_or_else(|| {
        reader.expected(&format!("a whole number from {least} to {most}"), value);
        0
    })
}

macro_rules! whole_numbers {
    ($($type:ty: $range:ty),+) => {$(
        impl Read for $type {
            fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
                whole(value, reader, <$range>::MIN.into(), <$range>::MAX.into()) as Self
            }
        }

        impl Write for $type {
            fn write(&self, json: &mut String) {
                let _ = write!(json, "{}", *self as i64);
            }
        }
    )+};
}
whole_numbers!(i8: i8, u8: u8, u16: u16, u32: u32, u64: u32, usize: u32);

/// A flag that is left out is off.
impl Read for bool {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let flag = value.map_or(Some(false), |value| value.flag(&[]));
        if flag.is_none() {
            reader.expected("true or false", value);
        }
        flag == Some(true)
    }
}

impl Write for bool {
    fn write(&self, json: &mut String) {
        json.push_str(if *self { "true" } else { "false" });
    }
}

impl Typed for bool {
    const IS_OPTIONAL: bool = true;

    fn spell(_: &mut Declarations) -> String {
        "boolean".into()
    }
}

impl<T: Read> Read for Option<T> {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        value.map(|_| T::read(value, reader))
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => json.push_str("null"),
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Typed> Typed for Option<T> {
    const IS_OPTIONAL: bool = true;
    const MAY_BE_ABSENT: bool = true;

    fn spell(all: &mut Declarations) -> String {
        T::spell(all)
    }
}

/// The entries of a list, less any that is null or false, as `isOpen && item` may be.
fn entries<'a>(value: Option<&'a Record>, reader: &mut Reader<'_>) -> Vec<(usize, &'a Record)> {
    if value.is_some_and(|value| !is_list(value)) {
        reader.expected("a list", value);
    }
    let all = value.map_or(&[][..], |value| value.list(&[])).iter().enumerate();
    all.filter(|(_, entry)| present(entry).is_some() && entry.flag(&[]) != Some(false)).collect()
}

/// A list that is left out is empty.
impl<T: Read> Read for Vec<T> {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let mut list = Self::new();
        for (index, entry) in entries(value, reader) {
            list.push(reader.within(Step::Index(index), Some(entry)));
        }
        list
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(&self, json: &mut String) {
        json.push('[');
        for (index, entry) in self.iter().enumerate() {
            json.push_str(if index == 0 { "" } else { "," });
            entry.write(json);
        }
        json.push(']');
    }
}

impl<T: Typed> Typed for Vec<T> {
    const IS_OPTIONAL: bool = true;

    fn spell(all: &mut Declarations) -> String {
        match (all.is_output, T::spell(all)) {
            (true, entry) => format!("{entry}[]"),
            (false, entry) => format!("readonly ({entry} | false | null | undefined)[]"),
        }
    }
}

impl<const N: usize> Read for [f32; N] {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let list = value.map_or(&[][..], |value| value.list(&[]));
        if list.len() != N {
            reader.expected(&format!("a list of {N} numbers"), value);
        }
        std::array::from_fn(|index| reader.within(Step::Index(index), list.get(index)))
    }
}

impl<const N: usize> Write for [f32; N] {
    fn write(&self, json: &mut String) {
        self.to_vec().write(json);
    }
}

impl<const N: usize> Typed for [f32; N] {
    fn spell(all: &mut Declarations) -> String {
        if all.is_output {
            format!("[{}]", ["number"; N].join(", "))
        } else {
            "ArrayLike<number>".into()
        }
    }
}

/// An object whose keys are the game's own.
pub(crate) struct Table<T>(pub Vec<(String, T)>);

impl<T: Read> Read for Table<T> {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        if !value.is_some_and(is_object) {
            reader.expected("an object", value);
        }
        let entry = |(key, value): &(String, Record)| {
            (key.clone(), reader.within(Step::Key(key.clone()), present(value)))
        };
        Self(value.map_or(&[][..], Record::fields).iter().map(entry).collect())
    }
}

impl<T: Typed> Typed for Table<T> {
    fn spell(all: &mut Declarations) -> String {
        format!("Record<string, {}>", T::spell(all))
    }
}

/// The contents of a file. JSON holds them as hexadecimal text.
pub struct Bytes(pub Vec<u8>);

impl Read for Bytes {
    fn read(value: Option<&Record>, reader: &mut Reader<'_>) -> Self {
        let text = value.and_then(|value| value.text(&[]));
        let bytes = text.and_then(|text| hex::decode(text).ok());
        Self(bytes.unwrap_or_else(|| {
            reader.expected("bytes", value);
            Vec::new()
        }))
    }
}

impl Write for Bytes {
    fn write(&self, json: &mut String) {
        hex::encode(&self.0).write(json);
    }
}
