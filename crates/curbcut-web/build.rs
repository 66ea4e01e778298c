//! Joins and minifies the shell's style sheets, and lowers them to the oldest browsers.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Features, Targets};

/// In the order of the cascade.
const STYLE_SHEETS: [&str; 8] =
    ["theme", "buttons", "panel", "stage", "touch", "map", "story", "handheld"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?);
    for (file, names) in [("style.css", &STYLE_SHEETS[..]), ("guest.css", &["guest"])] {
        let style: String = names.iter().map(|name| minified(name)).collect::<Result<_, _>>()?;
        fs::write(out.join(file), style)?;
    }
    Ok(())
}

fn minified(name: &str) -> Result<String, Box<dyn Error>> {
    let filename = format!("src/page/style/{name}.css");
    println!("cargo::rerun-if-changed={filename}");
    let source = fs::read_to_string(&filename).map_err(|error| format!("{filename}: {error}"))?;
    let mut sheet = StyleSheet::parse(&source, ParserOptions { filename, ..Default::default() })
        .map_err(|error| error.to_string())?;
    let targets = oldest_browsers();
    sheet.minify(MinifyOptions { targets, ..Default::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() })?.code)
}

fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let (safari, chrome) = (version(15, 4), version(100, 0));
    let browsers = Some(Browsers { safari, ios_saf: safari, chrome, ..Default::default() });
    // Otherwise a list of selectors that uses `:has()` is put in `:is()`, which changes the cascade.
    Targets { browsers, exclude: Features::IsSelector, ..Default::default() }
}
