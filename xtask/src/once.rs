//! Work that several steps need, and that a run does only once.

use std::sync::OnceLock;

use crate::Result;

pub struct Once(OnceLock<std::result::Result<(), String>>);

impl Once {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// The first caller does the work. The others wait for it, and get the same result.
    pub fn run(&self, work: impl FnOnce() -> Result) -> Result {
        Ok(self.0.get_or_init(|| work().map_err(|error| error.to_string())).clone()?)
    }
}
