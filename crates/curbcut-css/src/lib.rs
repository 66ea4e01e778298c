//! The `include_css` macro. Use it as `curbcut_web::include_css`.

mod lower;

use proc_macro::TokenStream;
use quote::quote;
use std::fs;
use syn::punctuated::Punctuated;
use syn::{Error, LitStr, Token, parse_macro_input};

/// As `include_str!`, for a style sheet: minifies it, and lowers nesting and other new syntax to
/// what Safari 15.4 and Chrome 100 read. Several files are joined, in the order given.
#[proc_macro]
pub fn include_css(input: TokenStream) -> TokenStream {
    let names = parse_macro_input!(input with Punctuated::<LitStr, Token![,]>::parse_terminated);
    match names.iter().map(read).collect::<Result<String, _>>() {
        Ok(css) => {
            let names = names.iter();
            // `include_bytes!` tells cargo to build again when a file changes.
            quote!({ #(const _: &[u8] = include_bytes!(#names);)* #css }).into()
        }
        Err(error) => error.into_compile_error().into(),
    }
}

fn read(name: &LitStr) -> Result<String, Error> {
    // An editor's analyser may not say which file it is in, and needs only the type.
    let Some(caller) = name.span().unwrap().local_file() else { return Ok(String::new()) };
    let path = caller.with_file_name(name.value());
    let source = fs::read_to_string(&path).map_err(|error| error.to_string());
    source
        .and_then(|source| lower::lower(&source))
        .map_err(|cause| Error::new(name.span(), format!("{}: {cause}", path.display())))
}
