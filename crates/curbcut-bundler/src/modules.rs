//! Finds, reads and parses modules for SWC's bundler.

use std::cell::RefCell;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use swc_bundler::{Hook, Load, ModuleData, ModuleRecord, Resolve};
use swc_common::sync::Lrc;
use swc_common::{FileName, SourceMap, Span, Spanned};
use swc_ecma_ast::{EsVersion, KeyValueProp};
use swc_ecma_loader::resolve::Resolution;
use swc_ecma_parser::{Syntax, parse_file_as_module};

pub(crate) struct Modules<'a> {
    sources: Lrc<SourceMap>,
    generated: &'a [(PathBuf, &'a str)],
    files_read: RefCell<Vec<PathBuf>>,
}

impl<'a> Modules<'a> {
    pub fn new(sources: Lrc<SourceMap>, generated: &'a [(PathBuf, &'a str)]) -> Self {
        Self { sources, generated, files_read: RefCell::default() }
    }

    pub fn files_read(self) -> Vec<PathBuf> {
        self.files_read.into_inner()
    }

    fn read(&self, path: &Path) -> Result<String> {
        if let Some(&(_, source)) = self.generated.iter().find(|(own, _)| own == path) {
            return Ok(source.to_owned());
        }
        self.files_read.borrow_mut().push(path.to_owned());
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
    }
}

impl Resolve for Modules<'_> {
    fn resolve(&self, importer: &FileName, specifier: &str) -> Result<Resolution> {
        ensure!(specifier.starts_with('.'), "{importer} imports {specifier}; use a relative path");
        let mut path = path_of(importer)?.to_owned();
        path.pop();
        // Not `canonicalize`, since a generated module has no file.
        for part in Path::new(specifier).components() {
            match part {
                Component::ParentDir => _ = path.pop(),
                Component::Normal(name) => path.push(name),
                _ => {}
            }
        }
        Ok(Resolution { filename: FileName::Real(path), slug: None })
    }
}

impl Load for Modules<'_> {
    fn load(&self, name: &FileName) -> Result<ModuleData> {
        let file = self.sources.new_source_file(name.clone().into(), self.read(path_of(name)?)?);
        let (syntax, version) = (Syntax::default(), EsVersion::latest());
        let mut recovered = Vec::new();
        let module = parse_file_as_module(&file, syntax, version, None, &mut recovered);
        let module = recovered.into_iter().next().map_or(module, Err).map_err(|error| {
            let line = self.sources.lookup_char_pos(error.span().lo).line;
            anyhow!("{name}:{line}: {}", error.kind().msg())
        })?;
        Ok(ModuleData { fm: file, module, helpers: Default::default() })
    }
}

fn path_of(name: &FileName) -> Result<&Path> {
    let FileName::Real(path) = name else { bail!("{name} is not a file") };
    Ok(path)
}

pub(crate) struct NoImportMeta;

impl Hook for NoImportMeta {
    fn get_import_meta_props(&self, _: Span, module: &ModuleRecord) -> Result<Vec<KeyValueProp>> {
        bail!("{} uses import.meta, which a classic script lacks", module.file_name)
    }
}
