//! The hub, played on simulated time.

use curbcut::host::{Effect, FromGuest, Input};
use curbcut::testing::{Player, Sim};
use curbcut_hub::{Hub, join_lists};
use curbcut_sokoban::Sokoban;

const SOKOBAN: &str =
    r#"{"id": "sokoban", "title": "Sokoban", "path": "sokoban/", "genres": ["Puzzle"]}"#;
const GOLF: &str = r#"{"id": "golf", "title": "Golf", "path": "golf/", "genres": ["Sports"]}"#;

fn hub(entries: &[&str]) -> Hub {
    Hub::new(&format!(r#"{{"games": [{}]}}"#, entries.join(",")))
}

fn text(sim: &Sim<Hub>) -> &str {
    &sim.view().panel.as_ref().unwrap().text
}

fn opens(sim: &mut Sim<Hub>, address: &str) -> bool {
    sim.take_effects().contains(&Effect::Open(address.into()))
}

#[test]
fn one_switch_is_back_in_the_last_round_within_three_presses_and_six_seconds() {
    let earlier = Sim::open(Sokoban::default(), "scheme=one-switch&scan=1000&level=1");
    let mut front = Sim::with_storage(hub(&[GOLF, SOKOBAN]), "", earlier.storage());
    let effort = Player::OneSwitch.choose(&mut front, "continue").unwrap();
    assert!(opens(&mut front, "sokoban/?continue"));
    assert!(effort.presses <= 3 && front.now() <= 6000, "{effort:?} in {} ms", front.now());

    let game = Sim::with_storage(Sokoban::default(), "continue", front.storage());
    assert!(game.view().board.is_some());
}

#[test]
fn with_nothing_to_continue_the_slot_is_locked_and_the_first_game_is_highlighted() {
    let sim = Sim::open(hub(&[GOLF, SOKOBAN]), "scheme=direct");
    assert!(sim.node("continue").unwrap().locked);
    assert_eq!(sim.highlight(), Some("game:golf"));
}

#[test]
fn the_game_just_left_is_highlighted() {
    let sim = Sim::open(hub(&[GOLF, SOKOBAN]), "scheme=direct&from=sokoban");
    assert_eq!(sim.highlight(), Some("game:sokoban"));
}

#[test]
fn the_filter_is_offered_only_if_it_can_leave_something_out() {
    assert!(Sim::open(hub(&[SOKOBAN]), "scheme=direct").node("genres").is_none());

    let mut sim = Sim::open(hub(&[GOLF, SOKOBAN]), Player::OneSwitch.link());
    for (genre, shows_golf) in [("genre:Puzzle", false), ("genre:", true)] {
        Player::OneSwitch.choose(&mut sim, "genres").unwrap();
        Player::OneSwitch.choose(&mut sim, genre).unwrap();
        assert_eq!(sim.node("game:golf").is_some(), shows_golf);
        assert!(sim.node("game:sokoban").is_some());
    }
}

#[test]
fn one_switch_reaches_the_last_of_many_games() {
    let entry = |n| format!(r#"{{"id": "{n}", "title": "Game {n}", "path": "{n}/"}}"#);
    let entries: Vec<_> = (1..=40).map(entry).collect();
    let entries: Vec<_> = entries.iter().map(String::as_str).collect();
    let mut sim = Sim::open(hub(&entries), Player::OneSwitch.link());
    assert!(sim.view().panel.as_ref().unwrap().paging.is_some());
    Player::OneSwitch.choose(&mut sim, "game:40").unwrap();
    assert!(opens(&mut sim, "40/"));
}

#[test]
fn a_bad_entry_is_skipped_with_its_cause() {
    for (entry, cause) in [
        ("7", "it has no id"),
        (r#"{"id": "a", "title": " ", "path": "a/"}"#, "it has no title"),
        (r#"{"id": "a", "title": "A", "path": "javascript:a"}"#, "its path is not a web address"),
        (GOLF, "an earlier entry has its id"),
    ] {
        let sim = Sim::open(hub(&[GOLF, entry, SOKOBAN]), "scheme=direct");
        assert_eq!(text(&sim), format!("Choose a game. Entry 2 was skipped: {cause}."));
        assert!(sim.node("game:sokoban").is_some());
    }
}

#[test]
fn a_list_that_is_not_json_leaves_a_hub_that_says_so() {
    let sim = Sim::open(Hub::new("<html>"), "scheme=direct");
    assert!(text(&sim).contains("The list of games could not be read"));
}

#[test]
fn another_host_gets_no_request_and_no_switch_player_without_a_warning() {
    let entry =
        r#"{"id": "a", "title": "A", "path": "https://a.test/", "image": "//a.test/a.png"}"#;
    let mut sim = Sim::open(hub(&[entry]), Player::OneSwitch.link());
    assert_eq!(sim.node("game:a").unwrap().picture, None);
    sim.click("game:a");
    assert!(!opens(&mut sim, "https://a.test/"));
    assert!(sim.view().panel.as_ref().unwrap().dialog);
}

#[test]
fn one_switch_pages_through_the_statement_and_leaves_it() {
    let mut sim = Sim::open(hub(&[SOKOBAN]), Player::OneSwitch.link());
    sim.click("about");
    let mut statement = text(&sim).to_owned();
    while sim.node("next").is_some() {
        Player::OneSwitch.choose(&mut sim, "next").unwrap();
        statement += text(&sim);
    }
    let translations = "model-translated, and no native speaker has reviewed them";
    for fact in ["Orca", "audited", "gave you the link", translations, "no tracking", "home screen"]
    {
        assert!(statement.contains(fact), "{fact}");
    }
    Player::OneSwitch.choose(&mut sim, "back").unwrap();
    assert_eq!(sim.view().screen, "games");
}

#[test]
fn the_scan_passes_about_and_for_carers_by() {
    let mut sim = Sim::open(hub(&[SOKOBAN]), Player::TwoSwitch.link());
    assert!(sim.node("about").is_some() && sim.node("curbcut:carers").is_some());
    for _ in 0..12 {
        sim.tap("Space");
        assert!(!matches!(sim.highlight(), Some("about" | "curbcut:carers")));
    }
}

#[test]
fn about_gives_the_sites_address_for_reports_and_a_bad_one_is_left_out() {
    let list = |address: &str| format!(r#"{{"games": [{GOLF}], "report": "{address}"}}"#);
    let address = "https://a.test/issues";
    let joined = join_lists(&list(address), Ok(&list("mailto:other@b.test")));
    let mut sim = Sim::open(Hub::new(&joined.json), "scheme=direct");
    sim.click("about");
    assert!(text(&sim).contains(address));
    sim.click("report");
    assert!(opens(&mut sim, address));

    let mut sim = Sim::open(Hub::new(&list("javascript:a")), "scheme=direct");
    assert!(text(&sim).contains("address for reports"));
    sim.click("about");
    assert!(sim.node("report").is_none());
}

fn hiding(entries: &[&str], id: &str, link: &str) -> Sim<Hub> {
    let profile = format!(r#"{{"version":1,"hidden":["game:{id}"]}}"#);
    let stored = vec![("profile".into(), profile), ("last-game".into(), id.into())];
    Sim::with_storage(hub(entries), link, stored)
}

#[test]
fn a_hidden_game_opens_neither_by_its_link_nor_by_continue() {
    let mut sim = hiding(&[DARTS, GOLF], "darts", "play=darts");
    assert_eq!((sim.guest(), sim.node("game:darts")), (None, None));
    assert_eq!(sim.highlight(), Some("game:golf"));
    sim.click("continue");
    assert_eq!(sim.guest(), None);

    let mut sim = Sim::open(hub(&[DARTS, GOLF]), "play=darts");
    assert!(sim.guest().is_some());
    sim.store_profile(r#"{"version":1,"hidden":["game:darts"]}"#);
    assert_eq!(sim.guest(), None);
}

#[test]
fn genre_counts_only_the_games_that_are_shown_and_show_or_hide_lists_them_all() {
    let mut sim = hiding(&[GOLF, SOKOBAN, DARTS], "golf", "");
    sim.click("genres");
    assert_eq!(sim.node("genre:").unwrap().detail, "2 games");
    assert!(sim.node("genre:Sports").is_none());
    for id in ["genre:Puzzle", "curbcut:carers", "curbcut:player.1", "curbcut:shown"] {
        Player::Clicks.choose(&mut sim, id).unwrap();
    }
    let state = |id: &str| sim.node(&format!("curbcut:shown.game:{id}")).unwrap().detail.clone();
    assert_eq!(["golf", "sokoban", "darts"].map(state), ["Off", "On", "On"]);

    sim.click("curbcut:shown.game:sokoban");
    sim.tap("p");
    assert!(sim.node("game:darts").is_some(), "a genre with no games left is dropped");
}

const DARTS: &str = r#"{"id": "darts", "title": "Darts", "path": "apps/games/DARTS/index.html"}"#;

#[test]
fn a_framed_game_is_continued_and_comes_back_highlighted() {
    let mut sim = Sim::open(hub(&[GOLF, DARTS]), Player::OneSwitch.link());
    for way_in in ["game:darts", "continue"] {
        Player::OneSwitch.choose(&mut sim, way_in).unwrap();
        assert_eq!(sim.guest().unwrap().address, "apps/games/DARTS/index.html");
        sim.reload(hub(&[GOLF, DARTS]));
        sim.input(Input::Guest(FromGuest::Left));
        assert_eq!((sim.guest(), sim.highlight()), (None, Some("game:darts")));
    }

    let mut later = Sim::with_storage(hub(&[GOLF, DARTS]), "", sim.storage());
    Player::OneSwitch.choose(&mut later, "continue").unwrap();
    later.input(Input::Guest(FromGuest::Left));
    assert_eq!(later.highlight(), Some("game:darts"));
}

fn joined(other: &str) -> Sim<Hub> {
    let joined = join_lists(&format!(r#"{{"games": [{GOLF}]}}"#), Ok(other));
    Sim::open(Hub::new(&joined.json), "scheme=direct")
}

#[test]
fn another_hubs_folder_is_framed_and_its_faults_have_its_own_numbers() {
    let folder = r#"{"id": "a", "title": "A", "path": "apps/games/A/"}"#;
    let mut sim = joined(&format!(r#"{{"games": [{{"id": 7}}, {GOLF}, {folder}]}}"#));
    assert_eq!(text(&sim), "Choose a game. Entry 1 was skipped: its id is not in quotes.");
    sim.click("game:golf");
    assert!(opens(&mut sim, "golf/"));
    sim.click("game:a");
    assert_eq!(sim.guest().unwrap().address, "apps/games/A/");
}

#[test]
fn another_list_that_cannot_be_read_leaves_our_own_games() {
    for other in ["{}", r#"{"Games": []}"#, r#"{"games": {}}"#] {
        let sim = joined(other);
        assert!(text(&sim).ends_with(r#"could not be read: it has no list named "games"."#));
        assert!(sim.node("game:golf").is_some());
    }
    assert_eq!(text(&joined(r#"{"games": []}"#)), "Choose a game.");
}

#[test]
fn the_manuals_list_opens_its_game() {
    let list = include_str!("../../../docs/hub.md").split("```").nth(1).unwrap();
    let mut front = Sim::open(Hub::new(list.trim_start_matches("json")), "");
    front.click("game:sokoban");
    assert!(opens(&mut front, "sokoban/"));
}
