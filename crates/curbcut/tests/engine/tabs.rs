//! Two tabs on one device.

use crate::bell::*;
use crate::support::Playing;
use curbcut::host::{Effect, Input};

fn writes(tab: &mut Tab) -> Vec<Effect> {
    let is_write = |it: &Effect| matches!(it, Effect::Save { .. } | Effect::Erase { .. });
    tab.take_effects().into_iter().filter(is_write).collect()
}

#[test]
fn a_tab_keeps_its_player_from_game_to_game_whatever_another_tab_does() {
    let mut amy = device_of("Amy", 4000, 2);
    let mut other = new_tab(&amy, "");
    add_player(&mut other, "Ben");
    let ben = new_tab(&other, "player=Ben&scan=1000");
    amy.follow_tab(&ben);
    for next in [game("hub"), bell(), bell()] {
        amy.reload(next);
        assert_eq!(amy.profile().scan, 4000);
    }
    assert_eq!(amy.game().rings, 2);
    assert_eq!(scan_and_rings(&new_tab(&amy, "")), (1000, 0), "a new tab has the last player");
}

#[test]
fn a_tab_whose_player_is_removed_says_so_and_has_the_first() {
    let mut one = device_of("Amy", 4000, 2);
    add_player(&mut one, "Ben");
    let mut other = new_tab(&one, "");
    assert!(restarts_after(
        &mut one,
        &format!("{CARERS} curbcut:player.2 curbcut:player.remove continue")
    ));
    other.follow_tab(&one);
    assert!(other.take_effects().contains(&Effect::Restart));
    other.reload(bell());
    assert!(other.heard().contains("Ben was removed"));
    assert_eq!(scan_and_rings(&other), (4000, 2));
    assert!(!other.storage().iter().any(|(key, _)| key.starts_with("player2.")));
}

#[test]
fn an_old_tab_plays_on_from_the_newer_progress_with_no_code_in_the_game() {
    let mut old = device_of("Amy", 4000, 1);
    let mut new = new_tab(&old, "");
    new.clicks("ring ring ring");
    old.follow_tab(&new);
    old.clicks("ring");
    assert_eq!(new_tab(&old, "").game().rings, 5);
}

#[test]
fn an_old_tab_stores_nothing_until_it_is_played_in_even_as_it_closes() {
    let mut old = device_of("Amy", 4000, 1);
    let mut new = new_tab(&old, "");
    new.clicks("ring climb");
    old.take_effects();
    old.follow_tab(&new);
    old.input(Input::Visible(false));
    assert_eq!(writes(&mut old), []);

    old.input(Input::Visible(true));
    old.clicks("ring");
    assert!(old.stored("place.bell").unwrap().contains("tower"));
}

#[test]
fn progress_that_the_game_refuses_is_set_aside_and_its_own_stored_whole() {
    let mut tab = device_of("Amy", 4000, 2);
    let damaged = r#"{"version":1,"rings":"many","junk":1}"#;
    tab.store_progress(damaged);
    tab.clicks("ring");
    assert_eq!(tab.stored("progress.bell").unwrap(), r#"{"version":1,"rings":3}"#);
    assert_eq!(tab.stored("progress.bell.damaged").unwrap(), damaged);
}

#[test]
fn a_newer_versions_progress_from_another_tab_is_never_overwritten() {
    for newer in [r#"{"version":2,"rings":7}"#, r#"{"version":2}"#] {
        let mut tab = device_of("Amy", 4000, 2);
        tab.store_progress(newer);
        tab.clicks("ring");
        assert_eq!(tab.stored("progress.bell").unwrap(), newer);
    }
}
