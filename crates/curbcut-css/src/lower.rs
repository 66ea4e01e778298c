//! Minifies a style sheet, and lowers it to the oldest browsers.

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Features, Targets};

pub(crate) fn lower(source: &str) -> Result<String, String> {
    let source = source.trim_start_matches('\u{feff}');
    let mut sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|error| {
        let line = error.loc.map(|at| format!("line {}: ", at.line + 1));
        format!("{}{}", line.unwrap_or_default(), error.kind)
    })?;
    let targets = oldest_browsers();
    sheet.minify(MinifyOptions { targets, ..Default::default() }).map_err(|it| it.to_string())?;
    let printed = sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() });
    Ok(printed.map_err(|error| error.to_string())?.code)
}

fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let (safari, chrome) = (version(15, 4), version(100, 0));
    let browsers = Some(Browsers { safari, ios_saf: safari, chrome, ..Default::default() });
    // Otherwise a list of selectors that uses `:has()` is put in `:is()`, which changes the cascade.
    Targets { browsers, exclude: Features::IsSelector, ..Default::default() }
}

#[cfg(test)]
mod tests {
    use super::lower;

    #[test]
    fn nesting_is_flattened_and_prefixes_are_added() {
        assert_eq!(
            lower("\u{feff}a { & b { background-clip: text } }").unwrap(),
            "a b{-webkit-background-clip:text;background-clip:text}"
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let message = lower("a { color: red }\n\n..b { color: red }").unwrap_err();
        assert!(message.starts_with("line 3: "), "{message}");
    }
}
