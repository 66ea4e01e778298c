//! Entering a name, by every input.

use crate::stage::*;
use crate::support::*;
use curbcut::host::Input;
use curbcut::testing::Player;
use curbcut::{Button, Reply};

fn asked(link: &str, text: &str) -> Sim {
    let reply = Reply::new().ask_for_text("name", "Your name", text, 6);
    let mut sim = open(Stage::new(fruit()).answering("apple", reply), link);
    sim.clicks("apple");
    sim
}

fn field(sim: &Sim) -> &str {
    &sim.view().panel.as_ref().unwrap().field.as_ref().unwrap().text
}

fn key(player: Player, sim: &mut Sim, name: &str) -> u32 {
    player.choose(sim, &format!("curbcut:typing.{name}")).unwrap().stops_passed
}

#[test]
fn every_player_can_spell_correct_and_accept_a_name() {
    use Player::*;
    for player in [Keyboard, Gamepad, Touch, OneSwitch, TwoSwitch, Clicks] {
        let mut sim = asked(player.link(), "");
        for name in "J O X delete space B to-digits 2 to-letters done".split(' ') {
            key(player, &mut sim, name);
        }
        assert_eq!((sim.screen(), sim.chosen().as_str()), ("fruit", "apple name=Jo B2"));
    }
}

#[test]
fn any_letter_is_small_inside_a_word_and_the_accent_key_keeps_its_case() {
    let grid = "language = es\ntyping-letters = MUÑOZEE_~#<>";
    let reply = Reply::new().ask_for_text("name", "Name", "", 12);
    let stage = Stage::new(fruit()).answering("apple", reply);
    let mut sim = Sim::with_words(stage, DIRECT, curbcut::Catalogue::parse(grid).unwrap());
    sim.clicks("apple");
    for name in "M U Ñ O Z accent space E accent O accent".split(' ') {
        key(Player::Clicks, &mut sim, name);
    }
    assert_eq!(field(&sim), "Muñoz Éó");
}

#[test]
fn a_translated_grid_that_could_not_be_left_gives_way_to_the_english_one() {
    let stage = Stage::new(fruit()).answering("apple", Reply::new().ask_for_text("n", "N", "", 6));
    let words = curbcut::Catalogue::parse("typing-letters = AB\ntyping-columns = 0").unwrap();
    let mut sim = Sim::with_words(stage, DIRECT, words);
    sim.clicks("apple curbcut:typing.Z curbcut:typing.done");
    assert_eq!(sim.chosen(), "apple n=Z");
}

#[test]
fn b_deletes_one_and_start_accepts() {
    for player in [Player::Keyboard, Player::Gamepad, Player::Touch] {
        let mut sim = asked(DIRECT, "Anna");
        player.press(&mut sim, Button::B);
        player.press(&mut sim, Button::Start);
        assert_eq!(sim.chosen(), "apple name=Ann");
    }
}

#[test]
fn a_letter_replaces_the_old_text_and_a_space_or_delete_goes_on_from_it() {
    for (keys, text) in
        [("J O", "Jo"), ("to-digits 2", "2"), ("space B", "Anna B"), ("delete E", "Anne")]
    {
        let mut sim = asked(DIRECT, "Anna");
        keys.split(' ').for_each(|name| _ = key(Player::Clicks, &mut sim, name));
        assert_eq!(field(&sim), text);
    }
}

#[test]
fn under_a_switch_a_commoner_letter_is_never_dearer() {
    let cost =
        |letter: char| key(Player::TwoSwitch, &mut asked(TWO_SWITCHES, ""), &letter.to_string());
    let costs: Vec<u32> = "ETNHDUGVZ".chars().map(cost).collect();
    assert!(costs.is_sorted() && costs[0] + 5 < costs[8], "{costs:?}");
}

#[test]
fn a_row_says_all_that_is_in_it_and_every_key_can_be_pronounced() {
    let mut sim = asked(ONE_SWITCH, "");
    for _ in 0..2 {
        for row in &sim.view().panel.as_ref().unwrap().nodes {
            let keys: Vec<&str> = row.children.iter().map(|key| key.label.as_str()).collect();
            assert_eq!(format!("{}, Back", row.label), keys.join(", "));
            assert!(keys.iter().all(|key| key.contains(char::is_alphanumeric)), "{keys:?}");
        }
        sim.click("curbcut:typing.to-digits");
    }
}

#[test]
fn each_letter_is_answered_with_the_text_so_far() {
    let mut sim = asked(ONE_SWITCH, "");
    ["A", "N", "N"].into_iter().for_each(|name| _ = key(Player::OneSwitch, &mut sim, name));
    assert_eq!(sim.caption(), "Ann");
}

#[test]
fn the_field_takes_any_script_up_to_the_limit_and_no_control_characters() {
    for (typed, kept) in
        [("李小龙", "李小龙"), ("Дмитрий", "Дмитри"), ("a\nb\0", "ab"), (" 🙂 ", "🙂")]
    {
        let mut sim = asked(DIRECT, "");
        sim.input(Input::Typed(typed.into()));
        sim.clicks("curbcut:done");
        assert_eq!(sim.chosen(), format!("apple name={kept}"));
    }
}

#[test]
fn too_much_and_nothing_at_all_are_refused_in_words() {
    for (text, name, reason) in [
        ("Robert", "space", "There is no room for more"),
        ("", "delete", "Nothing typed"),
        (" ", "done", "Nothing typed"),
    ] {
        let mut sim = asked(DIRECT, text);
        key(Player::Clicks, &mut sim, name);
        assert_eq!((field(&sim), sim.caption()), (text, reason));
    }
}

#[test]
fn one_switch_can_cancel_and_the_game_hears_nothing() {
    let mut sim = asked(ONE_SWITCH, "Ann");
    sim.scans_to("cancel");
    assert_eq!((sim.screen(), sim.chosen().as_str()), ("fruit", "apple"));
}
