//! Carries out the effects that leave no mark on the page.

pub(crate) mod address;
mod audio;
mod converter;
pub(crate) mod device;
mod kept_files;
pub(crate) mod languages;
mod picker;
pub(crate) mod retention;
pub(crate) mod storage;
mod voice;
mod wake_lock;

pub(crate) use audio::Audio;
pub use converter::convert_file;
pub(crate) use kept_files::KeptFiles;
pub(crate) use picker::Picker;
pub(crate) use voice::Voice;
pub(crate) use wake_lock::WakeLock;
