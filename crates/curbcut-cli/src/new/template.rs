//! The files of a new game, in which the template's own names give way to the author's.

use crate::pin;
use crate::source::{Source, quoted};

const MANIFEST: &str = include_str!("../../template/Cargo.toml.in");
const WORKFLOW: &str = include_str!("../../template/pages.yml");
const README: &str = include_str!("../../template/README.md");
const IGNORED: &str = include_str!("../../template/gitignore");
const WORDS: &str = include_str!("../../template/languages/en.ftl");
const FORMAT: &str = include_str!("../../template/rustfmt.toml");
const CODE: [(&str, &str); 6] = [
    ("src/lib.rs", include_str!("../../template/src/lib.rs")),
    ("src/main.rs", include_str!("../../template/src/main.rs")),
    ("src/paint.rs", include_str!("../../template/src/paint.rs")),
    ("src/rules.rs", include_str!("../../template/src/rules.rs")),
    ("src/style.css", include_str!("../../template/src/style.css")),
    ("tests/play.rs", include_str!("../../template/tests/play.rs")),
];
/// The manifest from here on is only for the root of a workspace.
const ROOT_ONLY: &str = "\n# The checker plays";

pub struct Template<'a> {
    pub package: String,
    pub title: String,
    pub source: &'a Source,
}

impl Template<'_> {
    pub fn manifest(&self, is_member: bool) -> Result<String, String> {
        let end = MANIFEST.find(ROOT_ONLY).filter(|_| is_member).unwrap_or(MANIFEST.len());
        let manifest = self.renamed(&MANIFEST[..end]).replace("\"My Game\"", &quoted(&self.title));
        pin::in_manifest(&manifest, self.source)
    }

    /// Every file but the manifest.
    pub fn files(&self) -> Result<Vec<(&'static str, String)>, String> {
        let workflow = WORKFLOW.replace("RUST_VERSION", env!("CARGO_PKG_RUST_VERSION"));
        let mut files = vec![
            (pin::WORKFLOW, pin::in_workflow(&workflow, self.source)?),
            ("README.md", README.replacen("My Game", &self.title, 1)),
            ("languages/en.ftl", WORDS.replacen("My Game", &as_phrase(&self.title), 1)),
            (".gitignore", IGNORED.into()),
            ("rustfmt.toml", FORMAT.into()),
        ];
        files.extend(CODE.map(|(path, code)| (path, self.renamed(code))));
        Ok(files)
    }

    fn renamed(&self, text: &str) -> String {
        text.replace("use my_game::", &format!("use {}::", self.package.replace('-', "_")))
            .replace("\"my-game\"", &quoted(&self.package))
    }
}

/// In Fluent, a brace that is only text is written as a string.
fn as_phrase(text: &str) -> String {
    let written = |it| if matches!(it, '{' | '}') { format!("{{\"{it}\"}}") } else { it.into() };
    text.chars().map(written).collect()
}
