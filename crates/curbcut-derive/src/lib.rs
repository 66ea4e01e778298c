//! Games use these macros through the `curbcut` crate, which documents and tests them.

mod languages;

use heck::ToKebabCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::collections::BTreeMap;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Error, Variant, parse_macro_input};

/// Implements `Choice` for an enum, and lets it be given wherever an id is asked for.
#[proc_macro_derive(Choice)]
pub fn derive_choice(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(&parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

/// The language tag and the bytes of each file in the package's `languages` folder.
#[proc_macro]
pub fn language_files(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    languages::files().into()
}

fn expand(input: &DeriveInput) -> syn::Result<TokenStream> {
    let Data::Enum(data) = &input.data else {
        let problem = "Choice can be derived only for an enum, with a variant for each choice";
        return Err(Error::new_spanned(&input.ident, problem));
    };
    let mut variants = BTreeMap::new();
    for variant in &data.variants {
        let name = variant.ident.unraw().to_string().to_kebab_case();
        if let Some(Variant { ident: earlier, .. }) = variants.insert(name.clone(), variant) {
            let problem = format!("this and `{earlier}` both have the id \"{name}\"; rename one");
            return Err(Error::new_spanned(&variant.ident, problem));
        }
    }
    let (writers, readers): (Vec<_>, Vec<_>) =
        variants.iter().map(|(name, variant)| match_arms(name, variant)).unzip();

    let ident = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        #[automatically_derived]
        impl #generics ::curbcut::Choice for #ident #arguments #bounds {
            fn to_id(&self) -> ::std::string::String {
                match *self { #(#writers)* }
            }

            fn from_id(id: &str) -> ::std::option::Option<Self> {
                match id.split(':').next()? {
                    #(#readers)*
                    _ => ::std::option::Option::None,
                }
            }
        }

        #[automatically_derived]
        impl #generics ::std::convert::From<#ident #arguments> for ::std::string::String #bounds {
            fn from(choice: #ident #arguments) -> Self {
                ::curbcut::Choice::to_id(&choice)
            }
        }
    })
}

/// A variant's arm in `to_id`, and its arm in `from_id`.
fn match_arms(name: &str, variant: &Variant) -> (TokenStream, TokenStream) {
    let ident = &variant.ident;
    let members: Vec<_> = variant.fields.members().collect();
    let values: Vec<_> = (0..members.len()).map(|index| format_ident!("value{index}")).collect();
    let writer = quote! {
        Self::#ident { #(#members: ref #values),* } => {
            ::curbcut::join_id(':', [#name.into(), #(::curbcut::Choice::to_id(#values)),*])
        }
    };
    // With no data to take it, anything after the name makes the id another one.
    let guard = members.is_empty().then(|| quote!(if id == #name));
    let reader = quote! {
        #name #guard => {
            let [_, #(#values),*] = ::curbcut::split_id(':', id)?;
            ::std::option::Option::Some(Self::#ident {
                #(#members: ::curbcut::Choice::from_id(&#values)?),*
            })
        }
    };
    (writer, reader)
}
