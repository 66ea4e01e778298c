//! All text comes from the language files, and the language can change at any moment.

use crate::support::*;
use curbcut::host::Effect;
use curbcut::testing::{Player, assert_words_used};
use curbcut::{Action, Catalogue, Game};
use curbcut_sokoban::Sokoban;
use curbcut_sokoban_levels::{MAX_FILE_BYTES, MAX_LEVELS, read};

const MADE_UP: &str = "lang=en-XA&speech=voice";

fn words() -> Catalogue {
    curbcut::include_words!("en")
}

#[track_caller]
fn assert_translated(sim: &mut Sim) {
    while sim.is_speaking() {
        sim.advance();
    }
    assert_eq!(sim.plain_words(), [""; 0]);
    sim.take_effects();
}

#[track_caller]
fn choose_each(sim: &mut Sim, player: Player, ids: &str) {
    for id in ids.split(' ') {
        player.choose(sim, id).unwrap();
        assert_translated(sim);
    }
}

/// A good level, and then one for each cause of refusal.
fn faulty_levels() -> String {
    let boards = [
        "5#|#@$.#|5#",
        "5#|#-$.#|5#",
        "5#|#@$@#|5#",
        "5#|#@--#|5#",
        "6#|#@$..#|6#",
        "6#|#@$$.#|6#",
        "2#-2#|#@$.#|5#",
        "#####\n#@$?#\n#####",
        "#####\n#@$\u{1}#\n#####",
        "######\n#@$\t.#\n######",
        "5#|#@$0.#|5#",
        "256#|#@$.#|5#",
    ];
    boards.join("\n\n")
}

fn faulty_files() -> [String; 5] {
    let largest = format!("255#|#@$.250-#|{}255#\n\n", "#253-#|".repeat(252));
    [
        "Dear diary".into(),
        " ".repeat(MAX_FILE_BYTES + 1),
        largest.repeat(260),
        "5#|#@$.#|5#\n\n".repeat(MAX_LEVELS + 1),
        "<SokobanLevels><Level>".into(),
    ]
}

#[test]
fn every_phrase_is_used() {
    assert_words_used(&words(), &["src"], &["way-", "side-", "name-", "noun-", "count-"]);
}

/// With one switch, from a first visit to winning the first level. `listen` follows each choice.
fn visit_and_win(language: &str, listen: impl Fn(&mut Sim)) {
    let mut sim = Sim::visit(Sokoban::default(), &format!("lang={language}"), Vec::new());
    sim.tap("Enter");
    sim.wait(500);
    let choose = |sim: &mut Sim, id: &str| {
        Player::OneSwitch.choose(sim, id).unwrap();
        listen(sim);
    };
    choose(&mut sim, "curbcut:first-run.one-switch");
    choose(&mut sim, "play");
    let mut at = round(&sim).player();
    for letter in FIRST_SOLUTION.chars() {
        at = at.toward(direction(letter));
        if letter.is_ascii_uppercase() {
            choose(&mut sim, &format!("push:{},{}:{}", at.x, at.y, direction(letter).id()));
        }
    }
    assert!(round(&sim).is_solved());
}

#[test]
fn nothing_from_a_first_visit_to_a_win_bypasses_the_files() {
    visit_and_win("en-XA", assert_translated);
}

#[test]
fn a_first_visitor_wins_and_hears_only_their_own_language() {
    for language in words().languages() {
        visit_and_win(language, |sim| {
            while sim.is_speaking() {
                sim.advance();
            }
            for effect in sim.take_effects() {
                if let Effect::Speak(utterance) = effect {
                    assert_eq!(utterance.language, language, "{}", utterance.text);
                }
            }
        });
    }
}

#[test]
fn no_menu_or_move_bypasses_the_files() {
    let mut sim = open(&format!("{MADE_UP}&level=0"));
    assert_translated(&mut sim);
    choose_each(&mut sim, Player::Clicks, "credits close collections back levels level:1");
    let keys = "u r ArrowUp ArrowUp ArrowUp u ArrowLeft ArrowDown ArrowRight ArrowRight r u r \
        v v / Enter w h Escape";
    for key in keys.split(' ') {
        sim.tap(key);
        assert_translated(&mut sim);
    }
    choose_each(&mut sim, Player::Clicks, "pause actions curbcut:where restart");
    walk(&mut sim, FIRST_SOLUTION);
    assert!(round(&sim).is_solved());
    choose_each(&mut sim, Player::Clicks, "again levels main-menu settings");
    sim.send(Action::ResetProgress);
    assert_translated(&mut sim);
}

#[test]
fn no_import_bypasses_the_files() {
    let mut sim = open(MADE_UP);
    import(&mut sim, "1.1", "");
    import(&mut sim, ".1", &faulty_levels());
    choose_each(&mut sim, Player::Clicks, "refusal:0 refusal:10 back remove continue");
}

#[test]
fn the_game_words_each_fault_as_the_command_line_does() {
    let (mut sim, file) = (open(""), faulty_levels());
    let refusals = read(file.as_bytes()).unwrap().refused;
    assert_eq!(refusals.len(), 11);
    import(&mut sim, "mine.xsb", &file);
    for (index, refusal) in refusals.iter().enumerate() {
        clicks(&mut sim, &format!("refusal:{index}"));
        assert_eq!(sim.caption(), refusal.to_string());
    }
    for file in faulty_files() {
        import(&mut sim, "mine.xsb", &file);
        assert_eq!(sim.caption(), format!("mine.xsb: {}", read(file.as_bytes()).unwrap_err()));
    }
}

#[test]
fn a_microban_title_keeps_an_english_voice() {
    let mut sim = open("lang=es&speech=voice");
    sim.send(Action::Language(words().with_translation("es", "").translated("es")));
    sim.send(Action::Link { name: "level".into(), value: "44".into() });
    let title = curbcut::in_language("en", "Duh!");
    assert!(format!("{:?}", sim.game().screen()).contains(&title.escape_debug().to_string()));
    while sim.is_speaking() {
        sim.advance();
    }
    let is_title = |effect: &Effect| match effect {
        Effect::Speak(it) => it.text.contains("Duh!") && it.language == "en",
        _ => false,
    };
    assert!(sim.effects().iter().any(is_title));
}

#[test]
fn a_change_of_language_loses_nothing_and_leaves_nothing_stale() {
    let mut sim = open("level=1");
    let (begun, rest) = FIRST_SOLUTION.split_at(10);
    walk(&mut sim, begun);
    let saved = sim.game().save();
    sim.store_profile(r#"{"version":1,"language":"en-XA"}"#);
    assert_eq!(sim.game().save(), saved);
    sim.take_effects();
    walk(&mut sim, rest);
    assert_translated(&mut sim);
    assert!(round(&sim).is_solved());

    import(&mut sim, "mine.xsb", &faulty_levels());
    sim.store_profile(r#"{"version":1,"language":"en"}"#);
    let text = &sim.view().panel.as_ref().unwrap().text;
    assert_eq!(text, "1 level loaded from mine. 11 levels were refused.");
    assert!(name(&sim, "refusal:0").ends_with("it has no player."));
}
