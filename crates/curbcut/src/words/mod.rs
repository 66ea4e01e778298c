//! Every phrase that is spoken or shown, in each language.

mod blank;
mod catalogue;
mod entries;
mod file;
mod languages;
pub(crate) mod marks;
mod pace;
mod plurals;
mod pseudo;
pub(crate) mod tags;

pub use blank::Blank;
pub use catalogue::Catalogue;
pub use file::CatalogueError;
pub use languages::Languages;
pub use marks::in_language;
pub(crate) use pace::time_to_say;
#[cfg(feature = "testing")]
pub(crate) use pseudo::TAG as PSEUDO_LANGUAGE;

/// The game's [`Catalogue`], from the `languages` folder beside its `Cargo.toml`.
///
/// `include_words!("en")` builds `languages/en.ftl` in, as the language that the game is written in.
/// Each other file there is a translation, named by its language tag. A desktop program has those
/// built in too, and a web page fetches the one that it needs.
#[macro_export]
macro_rules! include_words {
    ($language:literal) => {{
        static WORDS: ::std::sync::LazyLock<$crate::Catalogue> = ::std::sync::LazyLock::new(|| {
            let text =
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/", $language, ".ftl"));
            let words = $crate::Catalogue::new($language, text);
            #[cfg(not(target_arch = "wasm32"))]
            let words = $crate::language_files!()
                .iter()
                .filter(|(language, _)| *language != $language)
                .fold(words, |words, (language, bytes)| {
                    words.with_translation(language, $crate::text_of(bytes))
                });
            words
        });
        $crate::Catalogue::clone(&WORDS)
    }};
}

/// Whether two typed words are the same, whatever their capitals.
pub(crate) fn is_same_word(one: &str, other: &str) -> bool {
    let simple = |word: &str| marks::spoken(word).trim().to_lowercase();
    simple(one) == simple(other)
}
