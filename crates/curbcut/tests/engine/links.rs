//! Set-up links.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Effect;
use curbcut::profile::{Route, Scheme};

#[test]
fn a_link_sets_and_saves_its_values_and_is_taken_out_of_the_address() {
    let mut sim = open(fruit(), "scheme=two-switch&scan=1500&speech=off&level=3");
    let mut effects = sim.take_effects();
    effects.retain(|effect| matches!(effect, Effect::Link { .. }));
    let taken_out = |name: &str| Effect::Link { name: name.into(), value: None };
    assert_eq!(effects, ["scheme", "scan", "speech"].map(taken_out));

    let later = Sim::with_storage(fruit().into(), "", sim.storage());
    let profile = later.profile();
    assert_eq!(
        (profile.scheme, profile.scan, profile.route()),
        (Scheme::TwoSwitch, 1500, Route::Off)
    );
}

#[test]
fn a_bad_value_is_named_and_the_rest_of_the_link_still_counts() {
    for value in ["299", "20001", "0", "-5", "fast", "", "99999999999"] {
        let mut sim = open(fruit(), &format!("scheme=two-switch&scan={value}"));
        assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::TwoSwitch, 2000));
        let complaint = format!("The link's scan cannot be \"{value}\", so it was left as it was");
        assert!(sim.heard().starts_with(&complaint));
    }
    assert_eq!(open(fruit(), "scheme=three&speech=loud").stored("profile"), None);
}

#[test]
fn a_newcomer_whose_link_misspells_the_scheme_is_still_asked_how_they_play() {
    let mut sim = Sim::visit(fruit().into(), "scheme=oneswitch&scan=4000", Vec::new());
    assert_eq!(sim.screen(), "first-run");
    sim.click("curbcut:first-run.two-switch");
    assert_eq!((sim.profile().scheme, sim.profile().scan), (Scheme::TwoSwitch, 4000));
}

#[test]
fn a_link_that_changes_a_saved_switch_scheme_is_a_trial() {
    let saved = r#"{"scheme": "one-switch"}"#;
    for link in ["scheme=direct", "scheme=two-switch"] {
        let mut sim = open_stored(fruit(), link, saved);
        assert!(sim.heard().contains("Choose Keep, or it will be undone."));
        sim.wait(45_000);
        assert_eq!(sim.profile().scheme, Scheme::OneSwitch);
        assert_eq!(sim.stored("profile").unwrap(), saved);
        assert!(sim.heard().contains("The change was undone | Fruit | Apple"));
    }
}

#[test]
fn a_link_needs_no_trial_where_no_switch_scheme_is_lost() {
    for saved in [r#"{"scheme": "direct"}"#, r#"{"scheme": "one-switch"}"#] {
        let sim = open_stored(fruit(), ONE_SWITCH, saved);
        assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::OneSwitch));
    }
}
