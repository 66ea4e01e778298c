//! Carries out the effects that leave no mark on the page.

pub(crate) mod address;
mod audio;
pub(crate) mod backup;
mod converter;
mod files;
pub(crate) mod storage;
mod voice;

pub(crate) use audio::Audio;
pub use converter::convert_file;
pub(crate) use files::Files;
pub(crate) use voice::{Voice, is_safari};
