//! A player who has never been here, and has nobody to help.

use crate::hand::*;
use crate::stage::*;
use crate::support::*;
use curbcut::Device;
use curbcut::host::{Effect, Input};
use curbcut::profile::{Route, Scheme};
use curbcut::testing::Player;

const DIRECTLY: &str = "curbcut:first-run.direct";
const WITH_A_VOICE: &str = "curbcut:first-run.voiced";
const ONE: &str = "curbcut:first-run.one-switch";
const TWO: &str = "curbcut:first-run.two-switch";

fn arrive(link: &str) -> Sim {
    Sim::visit(fruit().text("Pick one.").into(), link, Vec::new())
}

fn come_back(sim: &Sim) -> Sim {
    Sim::visit(fruit().into(), "", sim.storage())
}

#[test]
fn the_page_stands_still_and_saves_no_profile_until_it_is_answered() {
    let mut sim = arrive("");
    sim.wait(120_000);
    assert_eq!((sim.screen(), sim.highlight(), sim.deadline()), ("first-run", None, None));
    assert_eq!(come_back(&sim).screen(), "first-run");
}

#[test]
fn a_click_a_touch_tab_the_arrows_and_a_d_pad_work_as_usual() {
    let ways: [fn(&mut Sim); 6] = [
        |sim| sim.click(DIRECTLY),
        |sim| press_on(sim, Device::Pointer, 0, Some(DIRECTLY)),
        |sim| press_on(sim, Device::Touch, 0, Some(DIRECTLY)),
        |sim| sim.taps("ArrowDown Enter"),
        |sim| [13, 0].into_iter().for_each(|button| sim.tap_gamepad(button)),
        |sim| {
            assert!(!sim.tap("Tab"));
            sim.input(Input::Focus(Some(DIRECTLY.into())));
            sim.tap("Enter");
        },
    ];
    for way in ways {
        let mut sim = arrive("");
        sim.wait(1000);
        way(&mut sim);
        assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::Direct));
        assert_eq!((sim.chosen().as_str(), come_back(&sim).screen()), ("", "fruit"));
    }
}

#[test]
fn any_other_press_selects_nothing_and_starts_a_slow_spoken_scan_at_one_switch() {
    for hand in HANDS {
        let mut sim = arrive("");
        sim.start_afresh();
        hand.tap(&mut sim);
        let heard = sim.heard();
        assert!(heard.ends_with("Press when you hear your way. | One switch"), "{hand:?}: {heard}");
        sim.wait(2900);
        assert_eq!((sim.highlight(), sim.stored("profile")), (Some(ONE), None), "{hand:?}");
        sim.wait(200);
        assert_eq!(sim.highlight(), Some(TWO));
    }
}

#[test]
fn the_same_switch_answers_then_plays_and_plays_on_the_next_visit() {
    for hand in HANDS {
        let mut sim = arrive("");
        hand.tap(&mut sim);
        hand.picks(&mut sim, &format!("{ONE} pear pause continue"));
        assert_eq!((sim.chosen().as_str(), sim.profile().route()), ("pear", Route::Voice));
        let mut later = come_back(&sim);
        hand.picks(&mut later, "plum pause exit");
        assert_eq!(later.chosen(), "plum");
    }
}

#[test]
fn a_wrong_answer_undoes_itself_aloud_for_a_player_who_waits() {
    for (hand, wrong) in
        HANDS.into_iter().flat_map(|hand| [DIRECTLY, WITH_A_VOICE, TWO].map(|id| (hand, id)))
    {
        let mut sim = arrive("");
        hand.tap(&mut sim);
        hand.picks(&mut sim, wrong);
        assert_eq!(come_back(&sim).screen(), "first-run");
        while sim.screen() == "trial" {
            assert!(sim.advance() && sim.now() < 90_000);
        }
        assert!(sim.heard().contains("The change was undone"), "{hand:?} on {wrong}");
        hand.picks(&mut sim, &format!("{ONE} pear"));
    }
}

#[test]
fn a_player_who_presses_on_after_a_wrong_answer_is_answered_and_cannot_keep_it() {
    for (hand, wrong) in
        HANDS.into_iter().flat_map(|hand| [DIRECTLY, WITH_A_VOICE, TWO].map(|id| (hand, id)))
    {
        let mut sim = arrive("");
        hand.tap(&mut sim);
        hand.picks(&mut sim, wrong);
        while sim.screen() == "trial" {
            sim.take_effects();
            hand.tap(&mut sim);
            assert!(!sim.cues().is_empty() && sim.now() < 90_000, "{hand:?} on {wrong}");
        }
        // The trial may end between two keys of one press, and the second then answers the page.
        if hand != TILDE_1 || sim.screen() == "first-run" {
            assert_eq!(sim.stored("profile"), None, "{hand:?} on {wrong}");
            hand.picks(&mut sim, ONE);
        }
        hand.picks(&mut sim, "pear");
    }
}

#[test]
fn a_second_switch_proposes_two_and_each_is_told_its_job() {
    let [one, two, space] = ["1", "2", "Space"].map(Hand::Key);
    for (first, second, step, select, jobs) in [
        (ENTER, space, space, ENTER, "Space is now Next switch. | Enter is now Select switch"),
        (space, ENTER, space, ENTER, "Space is now Next switch. | Enter is now Select switch"),
        (one, two, two, one, "2 is now Next switch. | 1 is now Select switch"),
        (
            Hand::Gamepad(0),
            Hand::Mouse(2),
            Hand::Mouse(2),
            Hand::Gamepad(0),
            "Right click is now Next",
        ),
    ] {
        let mut sim = arrive("");
        first.tap(&mut sim);
        second.tap(&mut sim);
        assert_eq!(sim.highlight(), Some(TWO));
        first.tap(&mut sim);
        let heard = sim.heard();
        assert!(heard.contains(jobs), "{heard}");
        [step, step, step, select].iter().for_each(|hand| hand.tap(&mut sim));
        let mut later = come_back(&sim);
        [step, step, select].iter().for_each(|hand| hand.tap(&mut later));
        assert_eq!((later.profile().scheme, later.chosen().as_str()), (Scheme::TwoSwitch, "pear"));
    }
}

#[test]
fn two_switches_can_be_chosen_before_the_second_has_been_pressed() {
    for key in ["Enter", "Space"] {
        let mut sim = arrive("");
        sim.tap(key);
        Hand::Key(key).picks(&mut sim, TWO);
        Player::TwoSwitch.choose(&mut sim, "curbcut:keep").unwrap();
        assert_eq!(come_back(&sim).profile().scheme, Scheme::TwoSwitch);
    }
    let mut sim = arrive("");
    sim.tap("1");
    Hand::Key("1").picks(&mut sim, TWO);
    sim.taps("2 1 2 2 2 1");
    assert_eq!(come_back(&sim).profile().scheme, Scheme::TwoSwitch);
}

#[test]
fn a_first_press_that_bounces_and_lingers_is_one_press() {
    let mut sim = arrive("");
    for millis in [10, 10, 6000] {
        sim.down("1");
        sim.wait(millis);
        sim.up("1");
        sim.wait(10);
    }
    sim.wait(300);
    assert_eq!((sim.screen(), sim.stored("profile")), ("first-run", None));
}

#[test]
fn a_learned_switch_loses_its_other_meanings() {
    let mut sim = arrive("");
    sim.taps("m m m");
    assert_eq!((sim.chosen().as_str(), sim.setting::<bool>("muted")), ("apple", false));
}

#[test]
fn a_game_that_names_its_scheme_and_a_set_up_link_both_leave_the_page_out() {
    let mut stage = Stage::new(fruit());
    stage.about = stage.about.default_scheme(Scheme::TwoSwitch);
    for sim in [Sim::visit(stage, "", Vec::new()), arrive(TWO_SWITCHES)] {
        assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::TwoSwitch));
    }
}

#[test]
fn a_link_into_play_asks_only_after_a_press_that_might_be_a_switch() {
    let mut sim = arrive("level=3");
    sim.taps("ArrowDown Enter");
    assert_eq!((sim.screen(), sim.chosen().trim()), ("fruit", "pear"));

    for hand in [ENTER, Hand::Key("1"), Hand::Gamepad(3)] {
        let mut sim = arrive("level=3");
        hand.tap(&mut sim);
        sim.start_afresh();
        hand.tap(&mut sim);
        assert_eq!(sim.heard(), "Fruit. | Pick one. | Apple", "{hand:?}");
    }
    let mut sim = arrive("level=3");
    Hand::Touch.tap(&mut sim);
    assert_eq!(sim.highlight(), Some(ONE));
}

#[test]
fn holding_enter_brings_the_page_back_whatever_the_press_did_first() {
    for (path, id) in [("pear", "plum"), ("pause", "curbcut:mute"), ("settings", "curbcut:reset")] {
        let mut sim = open_stored(fruit(), "", r#"{"version":1,"scan":300,"min-press":1400}"#);
        sim.clicks(path);
        sim.input(Input::Focus(Some(id.into())));
        sim.down("Enter");
        sim.wait(4990);
        assert_ne!(sim.screen(), "first-run");
        sim.wait(2000);
        sim.up("Enter");
        sim.wait(300);
        assert_eq!((sim.screen(), sim.highlight()), ("first-run", Some(ONE)));
        ENTER.picks(&mut sim, ONE);
        sim.wait(5000);
        assert!(sim.take_effects().iter().any(|effect| matches!(effect, Effect::Speak(_))), "{id}");
        ENTER.picks(&mut come_back(&sim), "pause exit");
    }
}

#[test]
fn a_hold_that_is_cancelled_brings_nothing_back() {
    let mut sim = open(fruit(), DIRECT);
    sim.down("Enter");
    sim.input(Input::Blur);
    sim.wait(10_000);
    assert_eq!(sim.screen(), "fruit");
}

#[test]
fn a_direct_player_who_held_enter_by_mistake_keeps_their_settings() {
    let mut sim = open_stored(fruit(), "", r#"{"version":1,"rate":150}"#);
    sim.hold_for("Enter", 5100);
    sim.clicks(DIRECTLY);
    assert_eq!(
        (sim.screen(), sim.profile().scheme, sim.setting::<u32>("rate")),
        ("fruit", Scheme::Direct, 150)
    );
}

#[test]
fn stray_taps_do_not_make_a_touch_a_switch() {
    let mut sim = arrive("");
    for _ in 0..2 {
        Hand::Touch.tap(&mut sim);
        sim.wait(1200);
    }
    sim.wait(120_000);
    assert_eq!((sim.screen(), sim.stored("profile")), ("first-run", None));
}

#[test]
fn keys_that_arrive_together_are_one_switch_and_the_last_tells_two_apart() {
    let mut sim = arrive("");
    TILDE_1.tap(&mut sim);
    assert_eq!(sim.highlight(), Some(ONE));
    TILDE_3.tap(&mut sim);
    assert_eq!(sim.highlight(), Some(TWO));
    [TILDE_1, TILDE_3, TILDE_3, TILDE_3, TILDE_1].iter().for_each(|hand| hand.tap(&mut sim));

    let mut later = come_back(&sim);
    [TILDE_3, TILDE_3, TILDE_1].iter().for_each(|hand| hand.tap(&mut later));
    assert_eq!((later.profile().scheme, later.chosen().as_str()), (Scheme::TwoSwitch, "pear"));
}

#[test]
fn a_key_that_comes_before_the_switchs_own_loses_its_meaning_too() {
    let hand = Hand::Typing(&["Escape", "1"]);
    let mut sim = arrive("");
    hand.tap(&mut sim);
    hand.picks(&mut sim, &format!("{ONE} pear plum"));
    assert_eq!((sim.screen(), sim.chosen().as_str()), ("fruit", "pear plum"));
}

#[test]
fn space_pressed_as_if_to_step_saves_nothing_and_enter_then_proposes_two_switches() {
    for presses in 2..6 {
        let mut sim = arrive("");
        (0..presses).for_each(|_| _ = sim.tap("Space"));
        assert_eq!((sim.stored("profile"), sim.chosen().as_str()), (None, ""));
        sim.tap("Enter");
        assert_eq!(sim.highlight(), Some(TWO), "after {presses}");
        sim.taps("Enter Space Space Space Enter");
        assert_eq!(come_back(&sim).profile().scheme, Scheme::TwoSwitch);
    }
}

#[test]
fn space_pressed_on_hearing_one_switch_needs_no_trial() {
    let mut sim = arrive("");
    sim.tap("Space");
    sim.start_afresh();
    sim.tap("Space");
    assert_eq!((sim.screen(), come_back(&sim).profile().scheme), ("fruit", Scheme::OneSwitch));
}

#[test]
fn a_second_switch_later_in_the_first_visit_proposes_two_once() {
    let [one, two] = ["1", "2"].map(Hand::Key);
    let mut sim = arrive("");
    one.tap(&mut sim);
    one.picks(&mut sim, &format!("{ONE} pear pause"));
    let mut keeps_to_one = sim.clone();
    keeps_to_one.reload(fruit().into());
    [two, one, two, two, two, one].iter().for_each(|hand| hand.tap(&mut sim));
    assert_eq!((sim.screen(), come_back(&sim).profile().scheme), ("fruit", Scheme::TwoSwitch));

    two.tap(&mut keeps_to_one);
    one.picks(&mut keeps_to_one, ONE);
    keeps_to_one.reload(fruit().into());
    two.tap(&mut keeps_to_one);
    assert_eq!(
        (keeps_to_one.screen(), keeps_to_one.profile().scheme),
        ("fruit", Scheme::OneSwitch)
    );
}

#[test]
fn tab_reaches_the_answers_in_a_game_where_it_is_start() {
    let mut stage = Stage::new(fruit());
    stage.about = stage.about.tab_is_start();
    let mut sim = Sim::visit(stage, "", Vec::new());
    [Hand::Key("Tab"), ENTER].iter().for_each(|hand| hand.tap(&mut sim));
    assert_eq!((sim.screen(), sim.profile().scheme), ("fruit", Scheme::Direct));
    sim.tap("Tab");
    assert_eq!(sim.screen(), "paused");
}

#[test]
fn a_link_without_a_scheme_is_saved_and_the_page_comes_until_it_is_answered() {
    let first = arrive("scan=4000&speech=off");
    let mut sim = come_back(&first);
    assert_eq!((first.screen(), sim.screen()), ("first-run", "first-run"));
    let hand = Hand::Key("F7");
    hand.tap(&mut sim);
    hand.picks(&mut sim, ONE);
    let later = come_back(&sim);
    let profile = later.profile();
    assert_eq!((later.screen(), profile.scheme, profile.scan), ("fruit", Scheme::OneSwitch, 4000));
    assert_eq!(profile.route(), Route::Off);

    let mut sim = come_back(&first);
    sim.clicks(DIRECTLY);
    assert_eq!(come_back(&sim).screen(), "fruit");
}
