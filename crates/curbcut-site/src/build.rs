//! Puts the steps together: compile, bind, add the page and its assets, measure.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use crate::compile::{Compiled, compile};
use crate::version::{stamp, version_of};
use crate::{
    Error, FirstLoad, GAME_LIST, Page, Site, Workspace, bindings, game_list, install, is_inside,
    languages, prose,
};

/// The module that stands in for the CSS that old browsers lack. Only they import it.
pub const OLD_BROWSERS: &str = include_str!(concat!(env!("OUT_DIR"), "/old-browsers.js"));
const WORKER_SCRIPT: &str = include_str!("page/worker.js");

/// A built site, and what was learned on the way.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Build {
    /// The files to serve.
    pub site: Site,
    /// Changes whenever any of the files does. Each page has it as its `data-version`.
    pub version: String,
    /// One for each page, in the order given. Budgets are the caller's to enforce.
    pub first_loads: Vec<FirstLoad>,
    /// The size of all that a browser stores for offline play in one language, uncompressed.
    pub offline_bytes: usize,
    /// The manifests and whole packages in which a change calls for another build.
    pub sources: Vec<PathBuf>,
    /// The local files that went in, other than assets and what build scripts wrote.
    pub inputs: Vec<PathBuf>,
}

impl Workspace {
    /// Builds `pages` into a site. Once installed, it opens at the first of them.
    ///
    /// Cargo works in `target_folder`. From a build script, that must not be the outer build's own
    /// target folder, which is locked; a folder inside it will do.
    pub fn build(&self, pages: &[Page], target_folder: impl AsRef<Path>) -> Result<Build, Error> {
        let mut build = Build::default();
        // Given no package, cargo would build them all.
        if pages.is_empty() {
            return Ok(build);
        }
        pages.iter().try_for_each(Page::check_folder)?;
        let target_folder = path::absolute(&target_folder).map_err(Error::at(&target_folder))?;
        let compiled = compile(self, pages, &target_folder)?;
        let mut pages = pages.to_vec();
        for page in &mut pages {
            build.inputs.extend(page.binaries().flat_map(|binary| compiled.inputs(binary)));
            page.words = self.words_of(page)?;
            build
                .inputs
                .extend(Some(self.languages_folder(page)?).filter(|folder| folder.is_dir()));
            if let Some(file) = self.article_file(page, &compiled)? {
                page.article = Some(read_text(&file).map_err(Error::at(&file))?);
                build.inputs.push(file);
            }
        }
        build.inputs.retain(|file| !is_inside(file, &target_folder));
        build.inputs.push(self.root.join("Cargo.lock"));
        let pages = &pages;

        let mut shared = install::app_files(&pages[0])?;
        shared.add("old-browsers.js", OLD_BROWSERS)?;
        let shell = self.shell_words(&pages[0])?;
        shared.mount("", languages::shell_files(&shell)?)?;
        if let Some(list) = game_list::write(pages, game_list::report_address()) {
            shared.add(GAME_LIST, list)?;
        }
        let parts =
            pages.iter().map(|page| self.files_of(page, page.document(pages, &shell), &compiled));
        let parts = parts.collect::<Result<Vec<_>, _>>()?;
        let every_part = parts.iter().flat_map(|(first, later)| [first, later]);
        let version = version_of(every_part.chain([&shared, &install::worker_source()?]));

        build.site = shared;
        for (page, (mut first, mut later)) in pages.iter().zip(parts) {
            stamp(&mut first, &version);
            stamp(&mut later, &version);
            build.first_loads.push(FirstLoad::measure(page, &first));
            build.site.mount(&page.folder, first)?;
            build.site.mount(&page.folder, later)?;
        }
        install::add_service_worker(&mut build.site, &version)?;
        build.offline_bytes = install::stored_bytes(&build.site);
        build.sources.extend(["Cargo.toml", "Cargo.lock"].map(|name| self.root.join(name)));
        build.sources.extend(compiled.local_packages);
        build.version = version;
        Ok(build)
    }

    fn article_file(&self, page: &Page, compiled: &Compiled) -> Result<Option<PathBuf>, Error> {
        let Some(file) = &page.article_file else { return Ok(None) };
        let package = self.package(&page.package)?;
        Ok(Some(match (file.strip_prefix("$OUT_DIR/"), compiled.script_outputs.get(&package.id)) {
            (Some(name), Some(out)) => out.join(name),
            _ => package.folder.join(file),
        }))
    }

    /// The files of a page's first load, and those that it fetches later.
    fn files_of(
        &self,
        page: &Page,
        document: String,
        compiled: &Compiled,
    ) -> Result<(Site, Site), Error> {
        let files_for = |binary: &str| {
            let path = compiled.module(binary);
            let module = fs::read(&path).map_err(Error::at(&path))?;
            bindings::generate(binary, module)
        };
        let mut first = files_for(&page.binary)?;
        first.add("index.html", document)?;
        let assets = self.package(&page.package)?.folder.join("assets");
        if assets.is_dir() {
            first.mount("assets", read_assets(&assets)?)?;
        }
        prose::refuse_renderer(page, &first)?;
        let mut later = languages::game_files(page)?;
        if let Some(binary) = &page.file_converter {
            let mut converter = files_for(binary)?;
            converter.add("worker.js", WORKER_SCRIPT)?;
            later.mount(binary, converter)?;
        }
        Ok((first, later))
    }
}

fn read_assets(folder: &Path) -> Result<Site, Error> {
    let assets = Site::read(folder)?;
    let bad = assets.files().find(|(name, _)| name.contains(['#', '?', '%', '\\']));
    match bad.map(|(name, _)| folder.join(name)) {
        Some(file) => Err(Error::BadAssetName(file)),
        None => Ok(assets),
    }
}

fn read_text(file: &Path) -> io::Result<String> {
    // A byte-order mark overrides this, as in the UTF-16 that Windows PowerShell writes.
    match encoding_rs::UTF_8.decode(&fs::read(file)?) {
        (text, _, false) => Ok(text.replace("\r\n", "\n")),
        _ => Err(io::Error::new(ErrorKind::InvalidData, "it is not UTF-8; save it as that")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_article_reads_the_same_however_it_was_saved() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |bytes: Vec<u8>| fs::write(&file, bytes).and_then(|()| read_text(file.path()));
        let marked = "\u{feff}é\r\nb";
        for bytes in [marked.into(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            assert_eq!(read(bytes).unwrap(), "é\nb");
        }
        assert!(read(b"caf\xe9".into()).unwrap_err().to_string().contains("not UTF-8"));
    }

    #[test]
    fn an_asset_that_no_address_could_name_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("low tide.svg"), "").unwrap();
        assert!(read_assets(folder.path()).is_ok());
        fs::write(folder.path().join("c#.wav"), "").unwrap();
        let message = read_assets(folder.path()).unwrap_err().to_string();
        assert!(message.contains("c#.wav cannot be a web address"), "{message}");
    }
}
