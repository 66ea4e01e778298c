//! What holds for any file at all.

use curbcut_sokoban_levels::{Level, Tile, pack, read, unpack};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::packed::assert_survives_packing;
use crate::{ONE, assert_reads_back};

/// Random bytes seldom get as far as a board, so files are also made from likely scraps.
const TEXT_SCRAPS: &[&str] = &[
    ONE,
    ONE,
    "5#|#@$.#|5#",
    "\n",
    "\n",
    "\n",
    "\r",
    "#",
    "##",
    " ",
    "-",
    "\t",
    "$",
    ".",
    "*",
    "@",
    "B",
    "|",
    "(",
    ")",
    "2",
    "0",
    ";",
    "'",
    "é",
    "Title:",
    "Comment:",
    "Comment-End:",
    "Name",
    "Rr",
];
const XML_SCRAPS: &[&str] = &[
    "<Level Id='é&#10;x'><L>5#|#@$.#|5#</L></Level>",
    "<Level>",
    "</Level>",
    "<L>",
    "</L>",
    "<L/>",
    "<Title>",
    "</Title>",
    "&",
    "&#",
    "&amp;",
    "é",
    "#",
    "\n",
    "<![CDATA[",
    "]]>",
    "<!--",
    "-->",
];

fn assert_sound(bytes: &[u8]) {
    assert_survives_packing(bytes);
    let Ok(collection) = read(bytes) else { return };
    let mut numbers: Vec<_> = collection.levels.iter().map(Level::number).collect();
    numbers.extend(collection.refused.iter().map(|refusal| refusal.number));
    numbers.sort_unstable();
    assert!(numbers.iter().copied().eq(1..=numbers.len() as u32));
    for level in &collection.levels {
        for &(x, y) in level.boxes().iter().chain([&level.player()]) {
            assert!(matches!(level.tile(x.into(), y.into()), Tile::Floor | Tile::Goal));
        }
    }
    if !collection.levels.is_empty() {
        assert_reads_back(&collection.levels);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..Default::default() })]

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..400)) {
        assert_sound(&bytes);
    }

    #[test]
    fn a_pack_with_a_wrong_byte_is_refused_or_still_playable(
        at in any::<prop::sample::Index>(),
        byte in prop_oneof![any::<u8>(), select(&b"#@$.*+ |\t\n09"[..])],
    ) {
        let mut packed = pack(format!("; é\n{ONE}\n####\n#$.#\n####\n\n{ONE}").as_bytes());
        *at.get_mut(&mut packed) = byte;
        for level in unpack(&packed).map(|unpacked| unpacked.levels).unwrap_or_default() {
            prop_assert_eq!(read(level.to_string().as_bytes()).unwrap().levels.len(), 1);
        }
    }

    #[test]
    fn jumbled_text_gives_sound_levels_that_read_back(scraps in vec(select(TEXT_SCRAPS), 0..40)) {
        assert_sound(scraps.concat().as_bytes());
    }

    #[test]
    fn jumbled_xml_gives_sound_levels_that_read_back(scraps in vec(select(XML_SCRAPS), 0..8)) {
        assert_sound(format!("<SokobanLevels>{}</SokobanLevels>", scraps.concat()).as_bytes());
    }
}
