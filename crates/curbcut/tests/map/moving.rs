//! Steps, leaps, the keep, and other islands.

use crate::isles::Isles;
use crate::support::*;
use curbcut::host::{Effect, Region};
use curbcut::{Command, Cue};

#[test]
fn arriving_says_the_island_the_tile_and_the_controls() {
    assert_eq!(
        Sim::open(Isles::new(), VOICED).heard(),
        "Isles. | Home. | Keep, 4, 4. | Arrows: Move. | C: Chop. | B: Build. | Slash: Find. | \
         T: Wait. | Z: More. | P: Pause"
    );
}

#[test]
fn a_move_says_the_kind_and_then_the_coordinates() {
    open(VOICED).assert_plays(
        "e          => Tree, 4, 3
         s          => Tree, 3, 3
         d          => Grass, 3, 4
         f          => Keep, 4, 4
         ArrowDown  => Grass, 4, 5
         ArrowLeft  => Rock, 3, 5
         ArrowUp    => Grass, 3, 4
         ArrowRight => Keep, 4, 4",
    );
}

#[test]
fn shift_moves_ten_tiles_and_any_move_stops_at_the_edge() {
    open(VOICED).assert_plays(
        "Shift+f         => Grass, 14, 4
         Shift+f         => Edge, Grass, 15, 4
         f               => Edge, Grass, 15, 4
         Shift+e         => Edge, Rock, 15, 2
         Shift+ArrowLeft => Grass, 5, 2
         Shift+d         => Edge, Sand, 5, 6",
    );
}

#[test]
fn the_edge_sounds_unlike_a_step() {
    let mut sim = open(VOICED);
    sim.does("d; d; d");
    let cue = |effect| if let Effect::Play(sound) = effect { Some(sound.cue) } else { None };
    let cues: Vec<Cue> = sim.take_effects().into_iter().filter_map(cue).collect();
    assert_eq!(cues, [Cue::Tick, Cue::Tick, Cue::Bump]);
}

#[test]
fn a_held_letter_repeats_as_an_arrow_does() {
    for key in ["f", "ArrowRight"] {
        let mut sim = open(VOICED);
        sim.down(key);
        sim.wait(900);
        sim.up(key);
        assert_eq!(sim.heard(), "Grass, 5, 4 | Grass, 6, 4 | Grass, 7, 4 | Grass, 8, 4");
    }
}

#[test]
fn a_screen_reader_is_told_the_same_words() {
    let mut sim = open("speech=reader");
    sim.wait(1000);
    sim.take_effects();
    sim.tap("e");
    assert!(sim.take_effects().contains(&Effect::Announce(Region::Messages, "Tree, 4, 3".into())));
}

#[test]
fn no_command_but_next_and_previous_island_crosses_the_sea() {
    open(VOICED).assert_plays(
        "tile 15,3 => Tree, 15, 3
         Shift+f   => Edge, Tree, 15, 3
         Alt+f     => Nothing to the east
         game show 16 2 => That is Sandbank. | Use Next Island to cross.
         n         => Sandbank, Sand, 17, 2
         Shift+s   => Edge, Sand, 17, 2
         n         => Speck, Sand, 18, 5
         n         => Home, Keep, 4, 4
         Shift+n   => Speck, Sand, 18, 5",
    );
}

#[test]
fn the_keep_is_told_east_or_west_first_and_a_second_press_goes_there() {
    open(VOICED).assert_plays(
        "h         => At keep
         tile 2,2  => Grass, 2, 2
         h         => 2 east, 2 south
         tile 14,4 => Grass, 14, 4
         h         => 10 west
         tile 4,6  => Sand, 4, 6
         h; h      => 2 north | Keep, 4, 4
         n         => Sandbank, Sand, 17, 2
         h         => There is no keep here
         h; h      => There is no keep here | There is no keep here",
    );
}

#[test]
fn a_double_press_is_as_slow_as_the_setting_and_no_slower() {
    for (setting, gap, is_double) in
        [(500, 500, true), (500, 501, false), (2000, 2000, true), (300, 301, false), (0, 0, false)]
    {
        let mut sim = open_with_profile(&format!(r#""double-press": {setting}"#));
        sim.does("f");
        for pause in [gap, 0] {
            sim.down("h");
            sim.up("h");
            sim.wait(pause);
        }
        let expected = if is_double { "Keep, 4, 4" } else { "1 west" };
        assert!(sim.heard().ends_with(expected), "{gap} of {setting}");
    }
}

#[test]
fn a_third_press_starts_afresh_and_another_command_comes_between_two() {
    let mut sim = open_with_profile(r#""double-press": 2000"#);
    sim.assert_plays(
        "f; h; h; h => Grass, 5, 4 | 1 west | Keep, 4, 4 | At keep
         f; h; f; h => Grass, 5, 4 | 1 west | Grass, 6, 4 | 2 west",
    );
}

#[test]
fn the_game_can_lead_the_cursor_but_not_across_the_sea() {
    open(VOICED).assert_plays(
        "game show 8 2   => Tree, 9, 3
         game show 17 2  => That is Sandbank. | Use Next Island to cross.
         game show 0 0   =>
         game show 99 99 =>
         ?               => Isles. | Day 0. | Home. | Tree, 9, 3",
    );
}

#[test]
fn a_cursor_whose_ground_has_gone_returns_to_the_keep() {
    open(VOICED).assert_plays(
        "Shift+f            => Grass, 14, 4
         game flood 13 3; f => Grass, 5, 4",
    );
}

#[test]
fn a_games_own_shortcut_stays_its_own_in_either_spelling() {
    let commands = [("wave", "w"), ("gather", "KeyG"), ("howl", "h")];
    let mut game = Isles::new();
    game.commands = commands.map(|(id, key)| Command::new(id, id).key(key)).into();
    open_game(game, VOICED).assert_plays(
        "w => Did wave
         g => Did gather
         h => Did howl",
    );
}

#[test]
fn an_idle_cursor_asks_for_no_tick_and_causes_no_effect() {
    let mut sim = open(VOICED);
    sim.does("f; wait 5000");
    sim.take_effects();
    assert_eq!(sim.deadline(), None);
    sim.input(curbcut::host::Input::Tick);
    sim.does("wait 60000; game clear 1 1");
    assert_eq!((sim.take_effects(), sim.deadline()), (Vec::new(), None));
}
