//! The board, explored by ear.

use crate::support::*;
use curbcut::testing::Player;

const YARD: &str = "#######\n#  .  #\n#@$ * #\n#  $ .#\n#######\n";

/// Each line is keys, then `=>`, then what is heard. The player must stay where they are.
#[track_caller]
fn assert_explores(sim: &mut Sim, script: &str) {
    let start = (round(sim).player(), round(sim).moves());
    heard(sim);
    for line in script.lines() {
        let (keys, expected) = line.split_once("=>").unwrap();
        keys.split_whitespace().for_each(|key| _ = sim.tap(key));
        assert_eq!(heard(sim), expected.trim(), "after {keys}");
        assert_eq!((round(sim).player(), round(sim).moves()), start);
    }
}

#[test]
fn the_players_neighbours_are_read_and_counted_wherever_they_have_walked() {
    let mut sim = playing(YARD, "speech=voice");
    assert_explores(&mut sim, "v => Floor, Floor, Box, Floor, Floor, Wall, Wall, Wall");
    walk(&mut sim, "ur");
    assert_explores(
        &mut sim,
        "v v => Wall, Wall, Goal, Floor, Box, Floor, Floor, Wall | 3 floor, 3 walls, 1 box, 1 goal",
    );
}

#[test]
fn boxes_and_goals_are_found_by_distance() {
    let mut sim = playing(YARD, "speech=voice");
    assert_explores(
        &mut sim,
        "/                   => Find | Box, 2
         Enter               => Exploring, Box, 3, 3. | 1 of 2 | X: Back
         w                   => Box, 4, 4. | 2 of 2
         Escape              => Back to the game
         / ArrowDown ArrowDown => Find | Box, 2 | Box on goal, 1 | Goal, 2
         Enter               => Exploring, Goal, 4, 2. | 1 of 2
         w                   => Goal, 6, 4. | 2 of 2
         h                   => 4 west, 1 north",
    );
}

#[test]
fn the_player_can_look_one_way_without_exploring_and_undo_while_exploring() {
    let mut sim = playing(YARD, "speech=voice");
    assert_explores(
        &mut sim,
        "Alt+ArrowRight    => Box 1, Box on goal 3, Wall 5
         Ctrl+v ArrowRight => Which side? | Floor, Box, Floor",
    );
    walk(&mut sim, "u");
    assert_eq!(round(&sim).moves(), 1);
    sim.tap("e");
    sim.tap("u");
    assert_eq!(round(&sim).moves(), 0);
}

#[test]
fn explore_lends_the_directions_to_a_cursor_until_it_is_left() {
    let mut sim = playing(YARD, "speech=voice");
    assert_explores(
        &mut sim,
        "e          => Exploring, Player, 2, 3 | X: Back
         Alt+f      => Box 1, Box on goal 3, Wall 5
         ArrowRight => Box, 3, 3
         Ctrl+v f   => Which side? | Goal, Floor, Box
         Shift+f    => Edge, Wall, 7, 3
         Escape     => Back to the game
         e Escape   => Exploring, Player, 2, 3 | Back to the game",
    );
    walk(&mut sim, "r");
    assert_eq!(round(&sim).moves(), 1);
    assert_explores(&mut sim, "e => Exploring, Player, 3, 3");
}

#[test]
fn a_switch_explores_through_actions_and_comes_back_to_the_pushes() {
    for player in [Player::OneSwitch, Player::TwoSwitch] {
        let mut sim = playing(YARD, player.link());
        let pushes = sim.view().placed.clone();
        for (ids, answer) in [
            ("pause actions .look", "Floor, Floor, Box, Floor, Floor, Wall, Wall, Wall"),
            ("pause actions .explore", "Exploring, Player, 2, 3"),
            (".find .find.1", "Box, 3, 3. 1 of 2"),
            (".next-match", "Box, 4, 4. 2 of 2"),
            (".stepping .step.right", "Floor, 5, 4"),
            (".back .back", "Back to the game"),
        ] {
            for id in ids.split(' ') {
                let own = if id.starts_with('.') { "curbcut:map" } else { "" };
                player.choose(&mut sim, &format!("{own}{id}")).unwrap();
            }
            while sim.is_speaking() {
                sim.advance();
            }
            let heard = sim.take_spoken().join(" ");
            assert!(heard.contains(answer), "{heard}");
            assert_eq!(round(&sim).moves(), 0);
        }
        assert_eq!(sim.view().placed, pushes);
        assert_eq!(sim.highlight(), Some(pushes[0].id.as_str()));
    }
}
