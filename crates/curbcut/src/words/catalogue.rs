//! Looks phrases up in one language, and falls back to the original.

use super::blank::{Blank, locale_of};
use super::file::{CatalogueError, File, check_size};
use super::{marks, pseudo, tags};
use crate::Millis;
use icu_list::ListFormatter;
use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock};

/// A game's phrases, or the engine's own, in one language.
///
/// Its text is in [Fluent](https://projectfluent.org), with one `key = phrase` on a line. Whatever
/// a translation lacks, or has a mistake in, comes from the original and is spoken in its language.
/// A dot in a key is read as a hyphen, so that an id can serve as a key. A clone is cheap.
///
/// ```
/// use curbcut::Catalogue;
///
/// let english = Catalogue::new("en", "
/// lamps = { $count ->
///     [one] One lamp is lit
///    *[other] { $count } lamps are lit
/// }");
/// let all = english.with_translation("de", "lamps = Lampen an: { $count }");
/// assert_eq!(all.fill("lamps", &[("count", &1)]), "One lamp is lit");
/// assert_eq!(all.translated("de").fill("lamps", &[("count", &1200)]), "Lampen an: 1.200");
/// ```
#[derive(Clone)]
pub struct Catalogue {
    original: Arc<File>,
    translations: Arc<Vec<Arc<File>>>,
    /// The translation in use.
    chosen: Option<Arc<File>>,
    /// The language of the text that its phrases stand among, if that is not its own.
    surrounding: Option<Arc<str>>,
}

/// The engine's phrases in English.
impl Default for Catalogue {
    fn default() -> Self {
        static ENGLISH: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::new("en", Catalogue::ENGLISH));
        ENGLISH.clone()
    }
}

impl Catalogue {
    /// The file of the engine's phrases in English, to translate from.
    pub const ENGLISH: &str = include_str!("../../languages/en.ftl");

    /// Each of the engine's files, by its language tag.
    const FILES: &[(&str, &[u8])] = curbcut_derive::language_files!();

    /// A game's phrases, in the language that it is written in. See also
    /// [`include_words!`](crate::include_words).
    pub fn new(language: &str, text: impl Into<Cow<'static, str>>) -> Self {
        let original = File::new(language, text.into(), None);
        Self { original, translations: Arc::default(), chosen: None, surrounding: None }
    }

    /// The engine's phrases in English, with every translation that Curbcut has.
    pub fn built_in() -> Self {
        static ALL: LazyLock<Catalogue> = LazyLock::new(|| {
            let files = Catalogue::FILES.iter().filter(|(language, _)| *language != "en");
            files.fold(Catalogue::default(), |words, (language, bytes)| {
                words.with_translation(language, String::from_utf8_lossy(bytes))
            })
        });
        ALL.clone()
    }

    /// Reads a translation of the engine's phrases, whose `language` phrase gives its tag. Whatever
    /// it leaves out stays in English, as does each phrase that has one of its
    /// [`mistakes`](Self::mistakes).
    ///
    /// ```
    /// let german = curbcut::Catalogue::parse("language = de\ncontinue = Weiter")?;
    /// assert_eq!(german.language(), "de");
    /// # Ok::<(), curbcut::CatalogueError>(())
    /// ```
    ///
    /// # Errors
    /// The text is past the limit of 32 MB.
    pub fn parse(text: &str) -> Result<Self, CatalogueError> {
        check_size(text)?;
        let language = File::peek(text, "language").unwrap_or_default();
        let words = Self::default().with_translation(&language, text.to_owned());
        Ok(Self { chosen: words.translations.last().cloned(), ..words })
    }

    /// Adds a translation, in place of any other with this tag. It is not yet in use.
    pub fn with_translation(self, language: &str, text: impl Into<Cow<'static, str>>) -> Self {
        let file = File::new(language, text.into(), Some(self.original.clone()));
        self.with_file(file)
    }

    /// The same phrases in this language, or in the closest that it has, or else in the original.
    /// The tag `en-XA` gives a made-up language for tests, which is accented and 40% longer.
    pub fn translated(&self, language: &str) -> Self {
        let original = &self.original;
        let find = |fits: &dyn Fn(&str) -> bool| {
            self.translations.iter().chain([original]).find(|file| fits(&file.language))
        };
        let chosen = match language {
            pseudo::TAG => Some(File::new(language, original.text.clone(), Some(original.clone()))),
            _ => find(&|own| own.eq_ignore_ascii_case(language))
                .or_else(|| find(&|own| tags::are_alike(own, language)))
                .filter(|file| !Arc::ptr_eq(file, original))
                .cloned(),
        };
        Self { chosen, surrounding: None, ..self.clone() }
    }

    /// The tag of the language in use, such as `en`.
    pub fn language(&self) -> &str {
        &self.file().language
    }

    /// What that language calls itself: its file's `language-name`, or else its tag.
    pub fn name(&self) -> String {
        File::peek(self.source(), "language-name").unwrap_or_else(|| self.language().into())
    }

    /// The tags of all that it has, the original first.
    pub fn languages(&self) -> Vec<&str> {
        let original = self.original.language.as_str();
        let others = self.translations.iter().map(|file| file.language.as_str());
        std::iter::once(original).chain(others.filter(|it| *it != original)).collect()
    }

    /// The phrase with this key. If no file has one, it is the key itself, so that play goes on.
    pub fn phrase(&self, key: &str) -> String {
        self.find(key).unwrap_or(key).into()
    }

    /// As [`phrase`](Self::phrase), with these values in its blanks.
    pub fn fill(&self, key: &str, blanks: &[(&str, &dyn Blank)]) -> String {
        let id = id_of(key);
        let filled = self.files().find_map(|file| file.fill(&id, blanks, self.is_foreign(file)));
        filled.unwrap_or_else(|| key.into())
    }

    /// Joins things as the language does: "wood, stone, and fish".
    pub fn list(&self, things: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let things = Vec::from_iter(things);
        let things = things.iter().map(AsRef::as_ref);
        let locale = locale_of(self.language());
        match ListFormatter::try_new_and(locale.into(), Default::default()) {
            Ok(_) if self.language() == pseudo::TAG => Vec::from_iter(things).join(", áñð "),
            Ok(formatter) => formatter.format(things).to_string(),
            Err(_) => Vec::from_iter(things).join(", "),
        }
    }

    /// Joins whole sentences, and passes over empty ones. Each must have its own full stop.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let mut text = String::new();
        for sentence in sentences.into_iter().filter(|it| !it.as_ref().is_empty()) {
            // Full-width punctuation has its space built in.
            if !text.is_empty() && !marks::spoken(&text).ends_with(['。', '！', '？', '」', '：'])
            {
                text.push(' ');
            }
            text += sentence.as_ref();
        }
        text
    }

    /// Whether the original has a phrase with this key.
    pub fn has(&self, key: &str) -> bool {
        self.original.has(&id_of(key))
    }

    /// The key of each phrase in the original, in its order.
    pub fn keys(&self) -> Vec<&str> {
        self.original.keys()
    }

    /// The keys of the phrases that the language in use lacks.
    pub fn missing(&self) -> Vec<&str> {
        self.keys().into_iter().filter(|key| !self.file().has(key)).collect()
    }

    /// What is wrong in the file of the language in use. Each costs one phrase.
    pub fn mistakes(&self) -> &[CatalogueError] {
        self.file().mistakes()
    }

    /// The text of the file of the language in use.
    pub fn source(&self) -> &str {
        &self.file().text
    }

    fn file(&self) -> &Arc<File> {
        self.chosen.as_ref().unwrap_or(&self.original)
    }

    fn files(&self) -> impl Iterator<Item = &File> {
        self.chosen.as_deref().into_iter().chain([&*self.original])
    }

    fn is_foreign(&self, file: &File) -> bool {
        !tags::are_alike(&file.language, self.unmarked_language())
    }

    fn with_file(mut self, file: Arc<File>) -> Self {
        let translations = Arc::make_mut(&mut self.translations);
        translations.retain(|other| other.language != file.language);
        translations.push(file);
        self
    }
}

/// For the engine alone.
impl Catalogue {
    /// Adds the translations of `other`, which has the same original, in place of its own.
    pub(super) fn with_all_of(self, other: &Self) -> Self {
        other.translations.iter().cloned().fold(self, Self::with_file)
    }

    /// For phrases that will stand among text in this language.
    pub(crate) fn among(self, language: &str) -> Self {
        Self { surrounding: Some(language.into()), ..self }
    }

    /// The language of any text that has no mark, which is the game's.
    pub(crate) fn unmarked_language(&self) -> &str {
        self.surrounding.as_deref().unwrap_or(self.language())
    }

    pub(crate) fn original(&self) -> Self {
        Self { chosen: None, ..self.clone() }
    }

    pub(crate) fn find(&self, key: &str) -> Option<&str> {
        let id = id_of(key);
        self.files().find_map(|file| file.text(&id, self.is_foreign(file)))
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        let phrase = self.find(key);
        debug_assert!(phrase.is_some(), "the catalogue has no phrase \"{key}\"");
        phrase.unwrap_or_default()
    }

    /// An entry that is data and not words, such as the letters of a grid. The original's comes last.
    pub(crate) fn data(&self, key: &str) -> impl Iterator<Item = &str> {
        let id = id_of(key).into_owned();
        let files = self.files().filter(|file| file.language != pseudo::TAG);
        files.filter_map(move |file| file.text(&id, false))
    }

    /// Marks text that is in its language but in no file, if that is not the surrounding one.
    pub(crate) fn as_own(&self, text: &str) -> String {
        if self.is_foreign(self.file()) {
            marks::in_language(self.language(), text)
        } else {
            text.into()
        }
    }

    pub(crate) fn count(&self, key: &str, count: impl Blank) -> String {
        self.fill(key, &[("count", &count)])
    }

    pub(crate) fn seconds(&self, millis: Millis) -> String {
        self.count("seconds", millis as f64 / 1000.0)
    }

    /// Joins two parts of one phrase, such as a label and its value. The second may be empty.
    pub(crate) fn pair(&self, first: &str, second: &str) -> String {
        match second {
            "" => first.into(),
            _ => self.fill("pair", &[("first", &first), ("second", &second)]),
        }
    }

    /// Appends a sentence, closing the one before it if that is still open.
    pub(crate) fn append(&self, text: &mut String, sentence: &str) {
        if sentence.is_empty() {
            return;
        }
        let last = marks::spoken(text).chars().next_back();
        if last.is_some_and(|last| !".!?…:。！？：؟".contains(last)) {
            *text += self.data("full-stop").next().unwrap_or_default();
        }
        *text = self.sentences([text.as_str(), sentence]);
    }
}

fn id_of(key: &str) -> Cow<'_, str> {
    if key.contains('.') { key.replace('.', "-").into() } else { key.into() }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |one: &Arc<File>, other: &Arc<File>| {
            Arc::ptr_eq(one, other) || one.language == other.language && one.text == other.text
        };
        is_same(&self.original, &other.original)
            && is_same(self.file(), other.file())
            && self.unmarked_language() == other.unmarked_language()
    }
}

impl Eq for Catalogue {}

impl fmt::Debug for Catalogue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Catalogue").field(&self.language()).finish()
    }
}
