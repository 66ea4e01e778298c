//! Lists a package's language files, so that adding one needs no change to its code.

use proc_macro2::TokenStream;
use quote::quote;
use std::path::PathBuf;

pub(crate) fn files() -> TokenStream {
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let entries = package.join("languages").read_dir().into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|it| it.file_name().into_string().ok()).collect();
    names.sort();
    // An editor or macOS may leave hidden files beside the real ones.
    let languages: Vec<_> = (names.iter())
        .filter_map(|name| name.strip_suffix(".ftl").filter(|_| !name.starts_with('.')))
        .collect();
    quote! {{
        const FILES: &[(&str, &[u8])] = &[#((
            #languages,
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/", #languages, ".ftl")),
        )),*];
        FILES
    }}
}
