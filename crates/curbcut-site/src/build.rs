//! Puts the steps together: compile, bind, add the page and its assets, measure.

use std::path::{self, Path, PathBuf};

use crate::compile::compile;
use crate::{Error, FirstLoad, Page, Site, Workspace, bindings};

const WORKER_SCRIPT: &str = include_str!("page/worker.js");

/// A built site, and what was learned on the way.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Build {
    /// The files to serve.
    pub site: Site,
    /// One for each page, in the order given. Budgets are the caller's to enforce.
    pub first_loads: Vec<FirstLoad>,
    /// The files and folders in which a change calls for another build.
    pub sources: Vec<PathBuf>,
}

impl Workspace {
    /// Builds `pages` into a site.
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

        for page in pages {
            let mut files = bindings::generate(&page.binary, &compiled.module(&page.binary))?;
            files.mount("", page.files()?)?;
            let assets = self.package(&page.package)?.folder.join("assets");
            if assets.is_dir() {
                files.mount("assets", Site::read(assets)?)?;
            }
            build.first_loads.push(FirstLoad::measure(page, &files));
            if let Some(binary) = &page.file_converter {
                let mut converter = bindings::generate(binary, &compiled.module(binary))?;
                converter.add("worker.js", WORKER_SCRIPT)?;
                files.mount(binary, converter)?;
            }
            build.site.mount(&page.folder, files)?;
        }
        build.sources.extend(["Cargo.toml", "Cargo.lock"].map(|name| self.root.join(name)));
        build.sources.extend(compiled.local_packages);
        Ok(build)
    }
}
