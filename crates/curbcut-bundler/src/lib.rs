//! Joins ES modules into one minified script with SWC, so that building the site needs no Node.js.
//!
//! SWC is slow to compile, so only build scripts and `xtask` depend on this crate.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod modules;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use swc_bundler::{Bundler, Config};
use swc_common::sync::Lrc;
use swc_common::{FileName, GLOBALS, Globals, SourceMap};
use swc_ecma_ast::{EsVersion, Module};
use swc_ecma_codegen::Emitter;
use swc_ecma_codegen::text_writer::JsWriter;

use modules::{Modules, NoImportMeta};

/// A script that needs no other file.
#[derive(Debug)]
pub struct Script {
    /// Its minified source.
    pub code: String,
    /// The files that were read.
    pub files: Vec<PathBuf>,
}

/// Bundles `entry`, which exports nothing, with all that it imports by relative paths.
/// `generated` has the path and source of each module that is not to be read from disk.
///
/// The result runs in strict mode and declares no globals, as a classic script or as a module.
pub fn bundle(entry: &Path, generated: &[(PathBuf, &str)]) -> Result<Script> {
    let Script { code, files } = bundle_module(entry, generated)?;
    Ok(Script { code: format!("(()=>{{\"use strict\";{code}}})();\n"), files })
}

/// As [`bundle`], but makes a module with the exports of `entry`.
pub fn bundle_module(entry: &Path, generated: &[(PathBuf, &str)]) -> Result<Script> {
    let (globals, sources) = (Globals::new(), Lrc::<SourceMap>::default());
    let modules = Modules::new(sources.clone(), generated);
    let code = GLOBALS.set(&globals, || {
        let (config, hook) = (Config::default(), Box::new(NoImportMeta));
        let mut bundler = Bundler::new(&globals, sources.clone(), &modules, &modules, config, hook);
        let entries = [("main".to_owned(), FileName::Real(entry.to_owned()))];
        let bundle = bundler.bundle(entries.into())?.pop().context("SWC made no bundle")?;
        minify(&bundle.module, sources)
    })?;
    Ok(Script { code, files: modules.files_read() })
}

fn minify(module: &Module, sources: Lrc<SourceMap>) -> Result<String> {
    let cfg = swc_ecma_codegen::Config::default()
        .with_minify(true)
        .with_target(EsVersion::Es2022)
        // A classic script is read in the encoding of its page, which may not be UTF-8.
        .with_ascii_only(true);
    let mut code = Vec::new();
    let wr = JsWriter::new(sources.clone(), "\n", &mut code, None);
    Emitter { cfg, cm: sources, comments: None, wr }.emit_module(module)?;
    Ok(String::from_utf8(code)?)
}
