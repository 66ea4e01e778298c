//! The prose, and paging through it.

use curbcut::Catalogue;
use curbcut::host::Languages;
use curbcut::testing::{Player, Sim};
use curbcut_adventure_read::Reading;
use curbcut_adventure_story::{beats, prose, words};

#[test]
fn the_prose_has_every_line_of_the_game_in_order() {
    let html = prose::html(&words());
    let mut rest = html.as_str();
    for line in beats().flat_map(|beat| beat.lines()).map(|line| line.text(&words())) {
        rest = rest.split_once(&line).unwrap_or_else(|| panic!("{line}")).1;
    }
    assert_eq!(html.matches("<h3").count(), 1, "the second ending is marked as one");
}

#[test]
fn one_switch_hears_it_all_at_a_press_a_paragraph_and_gets_back_to_the_game() {
    let mut sim = Sim::open(Reading::default(), "scheme=one-switch&chapter=1");
    for passage in &prose::passages()[1..] {
        let effort = Player::OneSwitch.choose(&mut sim, "next").unwrap();
        assert_eq!((sim.caption(), effort.stops_passed), (passage.text(&words()).as_str(), 0));
    }
    for id in ["next", "play"] {
        Player::OneSwitch.choose(&mut sim, id).unwrap();
    }
    let transcript = sim.take_transcript();
    assert!(transcript.contains("voice: The End") && transcript.contains("open ../?continue"));
}

#[test]
fn a_link_opens_its_chapter_and_a_bad_one_says_so() {
    for (link, id, said) in [
        ("chapter=3", "chapter-3", "Chapter 3: The Clock Room"),
        ("chapter=9", "chapter-1", "The story has no such place"),
        ("at=99999", "chapter-1", "The story has no such place"),
    ] {
        let sim = Sim::open(Reading::default(), link);
        assert_eq!((sim.game().current_id().as_str(), sim.caption()), (id, said));
    }
}

#[test]
fn no_text_of_the_scanner_bypasses_the_language_file() {
    let mut sim = Sim::open(Reading::default(), "lang=en-XA&speech=voice&at=99999");
    let to_the_end = std::iter::repeat_n("next", prose::passages().len());
    for id in ["previous", "chapters", "chapter:1", "again"].into_iter().chain(to_the_end) {
        Player::Clicks.choose(&mut sim, id).unwrap();
        assert_eq!(sim.plain_words(), [""; 0], "after {id}");
        sim.take_effects();
    }
}

#[test]
fn no_text_of_the_article_bypasses_the_language_file() {
    let html = prose::html(&words().translated("en-XA"));
    let (_, body) = html.split_once("</style>").unwrap();
    let texts = body.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    let labels = html.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next());
    for text in texts.chain(labels) {
        assert!(!text.contains(|it: char| it.is_ascii_alphabetic()), "{text}");
    }
}

#[test]
fn a_change_of_language_keeps_the_place_and_rewrites_the_article() {
    let arabic = "title = \"رسالة\" <ب>\nbeat-light-lamp-1-narrator = أشعلت المصباح.";
    let languages = Languages::from(Catalogue::built_in()).fetched("ar", None, Some(arabic.into()));
    let mut sim = Sim::with_words(Reading::default(), "at=2", languages);
    sim.store_profile(r#"{"version":1,"language":"ar"}"#);
    sim.click("again");
    assert_eq!((sim.game().current_id().as_str(), sim.caption()), ("passage-2", "أشعلت المصباح."));

    let html = prose::html(sim.game().words());
    for part in [
        r#"lang="ar" dir="auto" aria-label="&quot;رسالة&quot; &lt;ب>">"#,
        r#"<p id="passage-1"><bdi lang="en">I woke in the dark"#,
        r#"<p id="passage-2">أشعلت المصباح.</p>"#,
    ] {
        assert!(html.contains(part), "{part}");
    }
}
