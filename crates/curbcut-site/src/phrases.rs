//! What a page says while there is no engine to speak for it.

use std::collections::BTreeMap;

use curbcut::Catalogue;

/// The language file's phrases under `page-load`, by the rest of their keys.
pub(crate) fn page_phrases() -> BTreeMap<&'static str, &'static str> {
    let phrase = |line: &'static str| line.strip_prefix("page-load.")?.split_once(" = ");
    Catalogue::ENGLISH.lines().filter_map(phrase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Page;

    #[test]
    fn the_pages_scripts_use_every_phrase() {
        let document = Page::new("p", "b", "T").document(&[]);
        let (_, scripts) = document.split_once("<script").unwrap();
        let keys = page_phrases().into_keys();
        let unused: Vec<_> = keys.filter(|key| !scripts.contains(&format!("\"{key}\""))).collect();
        assert_eq!(unused, [""; 0]);
    }
}
