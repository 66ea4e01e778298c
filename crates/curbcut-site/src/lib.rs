//! Builds Curbcut games into a static site that works under any base path.
//!
//! A game is a binary target whose `main` starts it in the browser. Its page is described by the
//! `[package.metadata.curbcut]` table of its `Cargo.toml`. Rust needs its WebAssembly target.
//!
//! ```no_run
//! let workspace = curbcut_site::Workspace::open(".")?;
//! let build = workspace.build(&workspace.pages(&[])?, workspace.build_folder())?;
//! build.site.update_folder("dist")?;
//! # Ok::<(), curbcut_site::Error>(())
//! ```

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod bindings;
mod build;
mod cargo;
mod compile;
mod contents;
mod error;
mod game_list;
mod icon;
mod install;
mod languages;
#[cfg(feature = "npm")]
mod npm;
mod output;
mod page;
mod paths;
mod prose;
mod site;
mod size;
mod table;
mod version;
mod workspace;

pub use build::{Build, OLD_BROWSERS};
use compile::WASM_TARGET;
pub use error::Error;
use game_list::GAME_LIST;
pub use languages::read_languages;
#[cfg(feature = "npm")]
pub use npm::{OLD_BROWSERS_PATH, ScriptModule, package_languages};
pub use page::Page;
pub use paths::is_inside;
pub use site::Site;
pub use size::{FirstLoad, gzip};
pub use table::title_from;
pub use workspace::Workspace;
