//! What can stop a build.

use std::io;
use std::path::{Path, PathBuf};

/// Why a site could not be built, read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file, folder or program could not be used.
    #[error("{}: {cause}", path.display())]
    Io {
        /// What was being used.
        path: PathBuf,
        /// What the system answered.
        cause: io::Error,
    },
    /// Cargo or the compiler failed, and has said why on standard error.
    #[error("`{name}` failed; its own messages are above")]
    Command {
        /// What was run.
        name: String,
        /// What it said, from its first error on, as plain text.
        messages: String,
    },
    /// There is nothing to build in this folder, or around it.
    #[error(
        "there is no Curbcut game in {}, which would be a crate that depends on `curbcut-web`; \
         go to a game's folder, or make one with `curbcut new DIR`",
        .0.display()
    )]
    NoGame(PathBuf),
    /// The folder belongs to no one site.
    #[error("this workspace has several games ({0}); go to the folder of the one to build")]
    SeveralSites(String),
    /// A package does not describe a page.
    #[error("{}: in [package.metadata.curbcut], {cause}", manifest.display())]
    BadTable {
        /// The package's `Cargo.toml`.
        manifest: PathBuf,
        /// What is wrong.
        cause: String,
    },
    /// A page was asked for that the site lacks.
    #[error("the site has no page called `{name}`; its pages are {known}")]
    NoPage {
        /// The page that was asked for.
        name: String,
        /// Those that there are.
        known: String,
    },
    /// The game and the builder would not understand each other.
    #[error(
        "the game is compiled with wasm-bindgen {0}, but this program needs {needed}; install the \
         `curbcut` program from the same source as the game's `curbcut-web`, or run `curbcut pin` \
         to move the game to this program's",
        needed = crate::bindings::GENERATOR_VERSION
    )]
    OtherBindgen(String),
    /// A file could not be asked for by its name, so the site would not install.
    #[error("{} cannot be a web address; take #, ?, % and \\ out of its name", .0.display())]
    BadAssetName(PathBuf),
    /// A file in a `languages` folder has a name that says no language.
    #[error("{} is not named by a language tag; name it like es.ftl or pt-BR.ftl", .0.display())]
    BadLanguageName(PathBuf),
    /// A game has translations, but not the file that they translate.
    #[error("{} is missing; set `language` to the tag of the game's own file", .0.display())]
    NoOriginal(PathBuf),
    /// Writing the site would destroy a file.
    #[error("{} is in the way, and no build wrote it; move it, or choose another folder", .0.display())]
    InTheWay(PathBuf),
    /// The toolchain cannot compile for the browser.
    #[error("Rust's WebAssembly target is missing; run `rustup target add {}`", crate::WASM_TARGET)]
    NoWasmTarget,
    /// A page names a package that is not a member of the workspace.
    #[error("the workspace has no package named `{0}`")]
    NoPackage(String),
    /// A page names a binary that its package lacks.
    #[error("the package `{package}` has no binary named `{binary}`")]
    NoBinary {
        /// The package that was searched.
        package: String,
        /// The binary that was asked for.
        binary: String,
    },
    /// Cargo would write the modules of two packages to one file.
    #[error("two packages each have a binary named `{0}`; rename one")]
    SameBinaryName(String),
    /// The npm package's scripts could not be bundled.
    #[error("the JavaScript could not be bundled: {0}")]
    Bundle(String),
    /// wasm-bindgen refused a compiled module.
    #[error("wasm-bindgen could not process `{binary}`: {cause}")]
    Bindings {
        /// The game's binary.
        binary: String,
        /// What wasm-bindgen answered.
        cause: String,
    },
    /// A page's folder would not be inside the site.
    #[error("`{0}` cannot be a page's folder: use letters, digits, `-` and `_`, joined by `/`")]
    BadFolder(String),
    /// Two files want the same address.
    #[error("the site would have two files at `{0}`; give each page a folder of its own")]
    Clash(String),
    /// A page that is meant to be read could draw.
    #[error("the prose at `{folder}` must load no renderer, but {evidence}")]
    RendererInProse {
        /// Where the page is.
        folder: String,
        /// What was found.
        evidence: String,
    },
    /// A page has outgrown its budget.
    #[error("the first load of {title} is {bytes} bytes gzipped, over its budget of {budget}")]
    OverBudget {
        /// The game's title.
        title: String,
        /// Its first load.
        bytes: usize,
        /// The most that it may be.
        budget: usize,
    },
    /// The site is too large to store on every player's device.
    #[error("the offline site is {0} bytes, over its budget of {budget}", budget = crate::size::OFFLINE_GUARD)]
    OfflineOverBudget(usize),
}

impl Error {
    pub(crate) fn at(path: impl AsRef<Path>) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.as_ref().to_owned(), cause }
    }
}
