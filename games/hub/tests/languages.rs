//! The hub in other languages than English, and lists in other encodings than UTF-8.

use curbcut::host::{Effect, Languages, plain};
use curbcut::testing::{Player, Sim, assert_words_used};
use curbcut::{Catalogue, in_language};
use curbcut_hub::{Hub, join_lists};

const GAMES: &str = r#"{"games": [
    {"id": "island", "title": "Island", "description": "Build a town", "path": "island/",
     "language": "en", "titles": {"es": "Isla", "ja": "???"}, "descriptions": {"es-MX": "Construye"},
     "genres": ["Strategy"]},
    {"id": "darts", "title": "Darts", "path": "darts.html", "genres": ["Pub"]},
    {"id": "boules", "title": "Pétanque", "description": "À deux", "path": "boules.html",
     "language": "fr", "genres": ["Été"]}
]}"#;
const SPANISH: &str = "
choose = Elige un juego.
chosen-genre = Género: { $name }.
genre-strategy = Estrategia
fault-missing = Se omitió la entrada { $entry }: le falta { $field }.
fault-encoding = Guarda games.json como UTF-8.";

fn open(list: &str, link: &str) -> Sim<Hub> {
    let languages = Languages::from(Catalogue::built_in()).keep_marks();
    let languages = ["es", "ja"]
        .into_iter()
        .fold(languages, |languages, tag| languages.fetched(tag, None, Some(SPANISH.into())));
    Sim::with_words(Hub::new(list), link, languages)
}

fn text(sim: &Sim<Hub>) -> String {
    plain(&sim.view().panel.as_ref().unwrap().text).into()
}

fn label(sim: &Sim<Hub>, id: &str) -> String {
    sim.node(id).unwrap().label.clone()
}

#[test]
fn every_phrase_is_used() {
    assert_words_used(&curbcut_hub::words(), &["src"], &["genre-", "statement-"]);
}

#[test]
fn no_text_bypasses_the_language_file() {
    let game = |id: &str, path: &str| {
        format!(
            r#"{{"id": "{id}", "title": "A", "path": "{path}", "titles": {{"en-XA": "Åá"}}, "genres": ["{id}"]}}"#
        )
    };
    let games = [game("Puzzle", "a/"), game("Sports", "b.html")].join(",");
    let bad = vec![game("Puzzle", "c:"); 4].join(",");
    for report in ["", r#", "report": "mailto:a@b""#] {
        let list = format!(r#"{{"games": [{games}, {bad}]{report}}}"#);
        let mut sim = Sim::open(Hub::new(&list), "lang=en-XA&speech=voice");
        let tour = "continue genres genre:Sports about next next next next next back game:Sports";
        for id in tour.split(' ') {
            assert!(sim.node(id).is_some(), "{id}");
            sim.click(id);
            sim.wait(1000);
            assert_eq!(sim.plain_words(), [""; 0], "after {id}");
        }
    }
}

#[test]
fn a_game_is_in_the_players_language_or_else_marked_as_in_its_own() {
    let joined = join_lists(r#"{"games": []}"#, Ok(GAMES)).json;
    for list in [GAMES, &joined] {
        let mut sim = open(list, "lang=es");
        let titles = ["game:island", "game:darts", "game:boules"].map(|id| label(&sim, id));
        let marked = [in_language("en", "Darts"), in_language("fr", "Pétanque")];
        assert_eq!(titles, ["Isla", &marked[0], &marked[1]]);
        assert_eq!(plain(&sim.node("game:island").unwrap().detail), "Construye");

        sim.click("genres");
        let genres = ["genre:Strategy", "genre:Été"].map(|id| label(&sim, id));
        assert_eq!(genres, ["Estrategia", &in_language("fr", "Été")]);
    }
}

#[test]
fn each_title_is_spoken_in_its_own_language() {
    let mut sim = open(GAMES, "lang=es&scheme=one-switch&speech=voice");
    sim.wait(60_000);
    let language_of = |title: &str| {
        sim.effects().iter().find_map(|effect| match effect {
            Effect::Speak(said) if said.text.contains(title) => Some(said.language.as_str()),
            _ => None,
        })
    };
    assert_eq!(["Isla", "Darts", "Pétanque"].map(language_of), ["es", "en", "fr"].map(Some));
}

#[test]
fn a_change_of_language_keeps_the_genre_and_the_highlight() {
    let mut sim = open(GAMES, "");
    for id in ["genres", "genre:Strategy"] {
        Player::Clicks.choose(&mut sim, id).unwrap();
    }
    sim.store_profile(r#"{"version":1,"language":"es"}"#);
    assert_eq!(text(&sim), "Elige un juego. Género: Estrategia.");
    assert_eq!((sim.highlight(), label(&sim, "game:island")), (Some("game:island"), "Isla".into()));
}

#[test]
fn the_faults_of_a_joined_list_are_translated() {
    let joined = join_lists(GAMES, Ok(r#"{"games": [{"id": "a"}], "faults": ["Ask Sam."]}"#));
    assert_eq!(joined.faults, ["Ask Sam.", "Entry 1 was skipped: it has no title."]);
    let sim = open(&joined.json, "lang=es");
    assert_eq!(text(&sim), "Elige un juego. Ask Sam. Se omitió la entrada 1: le falta title.");
}

fn in_windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

#[test]
fn a_list_that_the_browser_garbled_says_to_save_it_as_utf8_and_can_still_be_played() {
    let list = GAMES.replace("Isla\"", "Añil\"").replace("darts.html", "därts.html");
    let list = String::from_utf8_lossy(&in_windows_1252(&list)).into_owned();
    assert!(text(&open(&list, "")).ends_with("was left out. Save games.json as UTF-8."));
    for link in ["lang=es", "lang=ja"] {
        let mut sim = open(&list, link);
        assert_eq!(text(&sim), "Elige un juego. Guarda games.json como UTF-8.");
        let titles = ["game:island", "game:boules"].map(|id| plain(&label(&sim, id)).into_owned());
        assert_eq!(titles, ["Island", "boules"]);
        assert_eq!(
            (sim.node("game:boules").unwrap().detail.as_str(), sim.node("game:darts")),
            ("", None)
        );
        sim.click("game:island");
        assert!(sim.take_effects().contains(&Effect::Open("island/".into())));
    }
}

#[test]
fn a_list_that_the_program_decoded_reads_like_a_clean_one() {
    let join = |list: &str| join_lists(r#"{"games": []}"#, Ok(list)).json;
    assert_eq!(join(&curbcut::text_of(&in_windows_1252(GAMES))), join(GAMES));
    let separated = GAMES.replace("Build a", "Build\u{2028}a");
    assert_eq!(join(&curbcut::text_of(separated.as_bytes())), join(GAMES));
}
