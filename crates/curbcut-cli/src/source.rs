//! Where a game gets Curbcut from.

use std::path::{self, Path, PathBuf};

use clap::Args;

/// Where Curbcut comes from. The default is where this program came from.
#[derive(Args)]
pub struct SourceOptions {
    /// Take Curbcut from this git repository, and not from where this program came from
    #[arg(long, value_name = "URL", group = "source")]
    git: Option<String>,
    /// The commit, tag or branch of that repository
    #[arg(long, requires = "git", conflicts_with_all = ["path", "version"])]
    rev: Option<String>,
    /// Take Curbcut from this checkout
    #[arg(long, value_name = "CHECKOUT", group = "source")]
    path: Option<PathBuf>,
    /// Take this version of Curbcut from the registry
    #[arg(long, group = "source")]
    version: Option<String>,
}

pub enum Source {
    Checkout(PathBuf),
    Git { url: String, rev: Option<String> },
    Registry(String),
}

impl SourceOptions {
    pub fn choose(self) -> Result<Source, String> {
        let source = match self {
            Self { git: Some(url), rev, .. } => Source::Git { url, rev },
            Self { path: Some(path), .. } => Source::Checkout(
                path::absolute(&path).map_err(|cause| format!("{}: {cause}", path.display()))?,
            ),
            Self { version: Some(version), .. } => Source::Registry(version),
            _ => Source::own(),
        };
        source.check().map(|()| source)
    }
}

impl Source {
    /// The build script found this out.
    fn own() -> Self {
        match (option_env!("CURBCUT_GIT_URL"), option_env!("CURBCUT_CHECKOUT")) {
            (Some(url), _) => {
                Self::Git { url: url.into(), rev: option_env!("CURBCUT_GIT_REV").map(Into::into) }
            }
            (None, Some(checkout)) => Self::Checkout(checkout.into()),
            (None, None) => Self::Registry(env!("CARGO_PKG_VERSION").into()),
        }
    }

    fn check(&self) -> Result<(), String> {
        if self.keys("curbcut").iter().any(|(_, text)| text.is_empty() || text.contains('\n')) {
            return Err("a source of Curbcut must be one line, and not empty".into());
        }
        match self {
            Self::Checkout(root) if !crate_in(root, "curbcut-web").join("Cargo.toml").is_file() => {
                Err(format!(
                    "there is no checkout of Curbcut at {}; name one with --path, \
                     or a repository with --git",
                    root.display()
                ))
            }
            Self::Git { url, .. } if !url.contains("://") => Err(format!(
                "cargo needs a full address for --git, such as https://HOST/PATH or \
                 ssh://git@HOST/PATH, and not {url}"
            )),
            Self::Registry(version) if version.split('.').count() < 3 => {
                Err(format!("--version needs all three numbers, as in 1.2.0, and not {version}"))
            }
            _ => Ok(()),
        }
    }

    /// The keys of a dependency on one of Curbcut's crates, as TOML.
    pub fn dependency(&self, package: &str) -> String {
        let pair = |(key, text): (_, String)| format!("{key} = {}", quoted(&text));
        self.keys(package).into_iter().map(pair).collect::<Vec<_>>().join(", ")
    }

    /// The options of `cargo install` that give the same source, for a POSIX shell.
    pub fn install_options(&self) -> String {
        let pair = |(key, text): (_, String)| format!("--{key} '{}'", text.replace('\'', r"'\''"));
        self.keys("curbcut-cli").into_iter().map(pair).collect::<Vec<_>>().join(" ")
    }

    fn keys(&self, package: &str) -> Vec<(&'static str, String)> {
        match self {
            Self::Checkout(root) => vec![("path", crate_in(root, package).display().to_string())],
            Self::Git { url, rev } => [("git", url.clone())]
                .into_iter()
                .chain(rev.clone().map(|rev| ("rev", rev)))
                .collect(),
            // The program and the library must agree on wasm-bindgen's exact version.
            Self::Registry(version) => vec![("version", format!("={version}"))],
        }
    }

    /// What to tell an author whose workflow cannot reach this source.
    pub fn warning(&self) -> Option<String> {
        let place = match self {
            Self::Checkout(root) => root.display().to_string(),
            Self::Git { url, .. } if url.starts_with("file:") => url.clone(),
            _ => return None,
        };
        Some(format!(
            "The game takes Curbcut from {place}, which GitHub cannot reach.\n\
             Before publishing there, name a repository that has Curbcut:\n  curbcut pin --git URL"
        ))
    }
}

fn crate_in(checkout: &Path, package: &str) -> PathBuf {
    checkout.join("crates").join(package)
}

/// JSON's strings are TOML's too.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
