//! What is said, by which route, and what may cut it short.

use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Region, Utterance};
use curbcut::testing::Player;
use curbcut::{Prosody, Reply, Screen};

fn saying(reply: Reply, link: &str) -> Sim {
    let mut sim = open(Stage::new(fruit()).answering("apple", reply), link);
    sim.start_afresh();
    sim
}

fn utterances(sim: &mut Sim) -> Vec<Utterance> {
    let spoken =
        |effect| if let Effect::Speak(utterance) = effect { Some(utterance) } else { None };
    sim.take_effects().into_iter().filter_map(spoken).collect()
}

#[test]
fn a_caption_may_have_other_words_than_the_voice_or_none() {
    for (shown, caption) in [("Crunch!", "Crunch!"), ("", "")] {
        let mut sim = saying(Reply::new().say_and_show("Crunch, at 3, 4", shown), VOICED);
        sim.clicks("pear");
        assert_ne!(sim.caption(), caption);
        sim.clicks("apple");
        sim.wait(5000);
        assert_eq!(sim.caption(), caption);
        assert!(sim.heard().contains("Crunch, at 3, 4"));
    }
}

#[test]
fn a_name_is_its_label_and_then_its_state() {
    let items = [item("Lamp").toggle(true), item("Oil").value("Half full")];
    let mut sim = open(Screen::new("shed", "Shed").text("It is dark.").items(items), ONE_SWITCH);
    sim.wait(4500);
    assert_eq!(sim.heard(), "Shed. | It is dark. | Lamp, On | Oil, Half full");
}

#[test]
fn speech_takes_one_route_and_the_highlight_and_caption_are_right_on_all() {
    for (link, routes) in [
        (ONE_SWITCH, (true, false)),
        (DIRECT, (false, true)),
        (VOICED, (true, false)),
        ("scheme=one-switch&speech=reader", (false, true)),
        ("speech=off", (false, false)),
    ] {
        let mut sim = saying(Reply::new().say("Crunch"), link);
        sim.taps("Enter ArrowDown");
        let transcript = sim.take_transcript();
        assert_eq!(
            (transcript.contains("voice:"), transcript.contains("reader")),
            routes,
            "{link}"
        );
        assert_eq!((sim.highlight(), sim.caption()), (Some("pear"), "Crunch"));
    }
}

#[test]
fn a_new_label_cuts_off_the_one_before() {
    let mut sim = saying(Reply::new(), VOICED);
    sim.down("ArrowDown");
    sim.down("s");
    sim.down("ArrowUp");
    let hushes = sim.clone().take_effects().iter().filter(|it| **it == Effect::Hush).count();
    assert_eq!((hushes, utterances(&mut sim).len()), (1, 2));
}

#[test]
fn an_outcome_outlasts_a_moving_highlight_whose_last_label_follows_it() {
    let mut sim = saying(Reply::new().say("You bite. It is sour."), VOICED);
    sim.taps("Enter ArrowDown ArrowDown");
    assert_eq!(sim.heard(), "You bite. | It is sour. | Plum");
}

#[test]
fn the_next_action_cuts_an_outcome_short_but_never_a_warning_or_a_line() {
    let text = "Something stirs in it. Run.";
    for (reply, heard) in [
        (Reply::new().say(text), "Something stirs in it. | Pear selected"),
        (Reply::new().warn(text), "Something stirs in it. | Run. | Pear selected"),
        (Reply::new().line("Ann", text), "Ann: Something stirs in it. | Run. | Pear selected"),
    ] {
        let mut sim = saying(reply, VOICED);
        sim.taps("Enter ArrowDown Enter");
        assert_eq!(sim.heard(), heard);
    }
}

#[test]
fn repeat_says_the_games_last_message_even_through_the_menus() {
    let mut sim = saying(Reply::new().say("Crunch"), ONE_SWITCH);
    sim.scans_to("apple pause actions curbcut:repeat");
    assert_eq!(sim.caption(), "Crunch");
}

#[test]
fn where_am_i_says_the_screen_its_status_and_the_place_in_the_list() {
    let mut sim = open(fruit().status("2 left").whereabouts("By the gate."), DIRECT);
    sim.taps("ArrowDown ?");
    assert_eq!(sim.caption(), "Fruit. 2 left. By the gate. Pear, 2 of 3");
    sim.clicks("pause actions curbcut:where");
    assert_eq!(sim.caption(), "Fruit. 2 left. By the gate.");
}

#[test]
fn one_message_can_override_the_profiles_rate_pitch_and_volume() {
    let whisper = Prosody::new(Some(50), None, Some(20));
    let stage = Stage::new(fruit())
        .answering("apple", Reply::new().prosody(whisper).say("Hush").say("Boo"));
    let mut sim = open_stored(stage, VOICED, r#"{"rate": 150, "pitch": 75, "volume": 80}"#);
    sim.start_afresh();
    sim.tap("Enter");
    let manners: Vec<_> =
        utterances(&mut sim).iter().map(|it| [it.rate, it.pitch, it.volume]).collect();
    assert_eq!(manners, [[50, 75, 20], [150, 75, 80]]);
}

#[test]
fn a_long_list_is_mirrored_a_page_at_a_time_with_its_size_positions_and_buttons() {
    let mut sim = open(numbers(30), DIRECT);
    sim.clicks("curbcut:previous-page");
    let panel = sim.view().panel.clone().unwrap();
    let positions: Vec<_> = panel.nodes.iter().filter_map(|node| node.position).collect();
    assert_eq!((positions, panel.size), ((25..=30).collect(), 30));
    assert_eq!(sim.caption(), "Page 3 of 3");
}

#[test]
fn a_dialogs_text_goes_to_the_reader_whole_and_once() {
    let mut sim = open(Stage::new(fruit()).then(dialogue().dialog()), DIRECT);
    sim.start_afresh();
    sim.cut_to(1);
    let panel = sim.view().panel.clone().unwrap();
    assert_eq!((panel.dialog, panel.text.as_str()), (true, "Hello."));
    assert_eq!(sim.heard(), "Ann. Hello.");
}

#[test]
fn lines_and_hints_share_one_region_and_arrivals_have_another_with_a_gap_between() {
    let reply = Reply::new().line("Ann", "Come in.").hint("Wipe your feet.");
    let stage = Stage::new(fruit()).then(numbers(2).text("Pick one.")).answering("to:1", reply);
    let mut sim = open(stage, DIRECT);
    sim.start_afresh();
    sim.cut_to(1);
    let mut posts = Vec::new();
    while sim.advance() {
        for effect in sim.take_effects() {
            if let Effect::Announce(region, text) = effect {
                posts.push((sim.now(), region, text));
            }
        }
    }
    let start = posts[0].0;
    assert_eq!(
        posts,
        [
            (start, Region::Messages, "Ann: Come in. Hint: Wipe your feet.".into()),
            (start + 250, Region::Mode, "Numbers. Pick one.".into())
        ]
    );
}

#[test]
fn bare_clicks_reach_every_command_directly_or_through_actions() {
    let mut sim = open(puzzle(), DIRECT);
    for id in ["up", "undo", "restart", "look", "listen", "main-menu"] {
        Player::Clicks.choose(&mut sim, id).unwrap();
        sim.clicks(&format!("pause actions {id}"));
        assert!(sim.chosen().ends_with(&format!("{id} {id}")));
    }
}

#[test]
fn a_label_that_unasked_words_cut_short_is_said_after_them() {
    let mut sim =
        open(Stage::new(fruit()).answering("bell", Reply::new().say("Dong")), TWO_SWITCHES);
    sim.start_afresh();
    sim.tap("Space");
    sim.send(curbcut::Action::Choose("bell".into()));
    assert_eq!(sim.heard(), "Apple | Dong | Apple");
}
