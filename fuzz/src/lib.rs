//! Each reader, with files that it reads, and a way to damage those.

mod damage;
mod readers;

pub use damage::Damage;
pub use readers::{READERS, Reader};
