//! A gamepad, the on-screen pad, a pointer and bare clicks.

use crate::support::*;

#[test]
fn a_gamepad_moves_and_its_a_button_lists_what_can_be_done() {
    let mut sim = open(VOICED);
    sim.does("gamepad 12");
    sim.assert_plays(
        "gamepad 14 => Tree, 3, 3
         gamepad 0  => Tree, 3, 3 | Chop
         gamepad 0  => Marked
         gamepad 15 => Tree, 4, 3
         gamepad 0  => Tree, 4, 3 | Chop
         gamepad 1  => Isles",
    );
}

#[test]
fn the_list_on_a_has_the_everyday_commands_and_then_actions() {
    let mut sim = open(VOICED);
    sim.does("gamepad 0");
    assert_eq!(sim.menu()[0], "Next Match", "there is nothing to chop at the keep");
    sim.does("gamepad 1; gamepad 12; gamepad 0");
    let first_page = "Chop, Next Match, Build, Find, Wait, Go To, Go to keep, Next Island, \
        Resources, Bookmarks, Look Around, Speed Up";
    assert_eq!(sim.menu().join(", "), first_page);
    sim.does("click curbcut:next-page");
    assert_eq!(sim.menu(), ["Slow Down", "Actions"]);
}

#[test]
fn the_on_screen_pad_moves_builds_and_steps_back() {
    open(VOICED).assert_plays(
        "touch right               => Grass, 5, 4
         click .build              => Build | Homes
         touch a; touch a          => Homes | House, 2 wood | Placing House. | Grass, 5, 4. | Can go here
         touch a                   => Built
         touch down                => Grass, 5, 5. | Can go here
         touch b                   => Homes | House, 2 wood",
    );
}

#[test]
fn a_tap_moves_the_cursor_and_a_second_is_the_a_button() {
    open(VOICED).assert_plays(
        "tile 9,3    => Tree, 9, 3
         tile 1,1    => Edge
         tile 99,99  => Edge
         tile 9,3    => Tree, 9, 3 | Chop
         tile 5,5    =>
         click chop  => Marked
         -           => Time stopped
         b; Enter    => Build | Homes | Homes | House, 2 wood
         Enter       => Placing House. | Tree, 9, 3, marked. | Needs grass | Shift+B: Done. | X: Back
         tile 10,4   => Grass, 10, 4. | Can go here
         tile 10,4   => Built",
    );
}

#[test]
fn a_tap_on_a_tile_is_answered_during_a_prompt_too() {
    open(VOICED).assert_plays(
        "Ctrl+v; tile 9,3 => Which side? | Tree, 9, 3
         g; tile 9,3      => Go to which part? | Tree, 9, 3
         f                => Grass, 10, 3",
    );
}

#[test]
fn bare_clicks_move_look_and_search() {
    open(VOICED).assert_plays(
        "click .step.up           => Tree, 4, 3
         click .look              => Tree, Grass, Grass, Grass, Keep, Grass, Tree, Grass
         click .next-match        => Tree, 4, 2. | 2 of 7
         click .go-to-landmark    => Keep, 4, 4
         click .next-region       => Sandbank, Sand, 17, 2
         click .find              => Find | Tree, 1
         click .find.3            => Tree, 18, 3. | 1 of 1
         click .faster            => Medium speed
         f                        => Edge, Tree, 18, 3",
    );
}

#[test]
fn a_tapped_command_leaves_a_to_the_map_but_a_screen_readers_click_keeps_its_place() {
    let mut sim = open(VOICED);
    sim.does("tap .build; tap .category.0; tap house");
    sim.assert_plays(
        "tap .next-site => Grass, 5, 4. | Can go here. | 1 of 44
         touch a        => Built",
    );
    sim.does("click .next-site");
    assert_eq!(sim.highlight(), Some("curbcut:map.next-site"));
}

#[test]
fn a_double_tap_on_a_tile_moves_there_and_builds_nothing() {
    let mut sim = open(VOICED);
    sim.does("tap .build; tap .category.0; tap house");
    let mut tap_after = |wait| {
        sim.wait(wait);
        for phase in [curbcut::host::Phase::Down, curbcut::host::Phase::Up] {
            let target = Some("curbcut:cell:4,3".into());
            sim.input(curbcut::host::Input::Pointer {
                device: curbcut::Device::Touch,
                target,
                phase,
            });
        }
        sim.caption().contains("Built")
    };
    assert_eq!([400, 100, 400].map(&mut tap_after), [false, false, true]);
}
