//! The buttons over a scene.

use crate::scenery::*;
use crate::stage::*;
use crate::support::*;
use curbcut::host::{Effect, Input};
use curbcut::hotspots::{Hotspot, Hotspots, Pose};
use curbcut::{Command, Rect};

const AT_REST: &str = "Climb Tree 300,500 | Open Gate 500,550 | Ring Bell 800,400";

#[test]
fn each_has_a_button_over_its_middle_named_by_verb_and_name_from_left_to_right() {
    assert_eq!(buttons(&open(garden(), DIRECT)), AT_REST);
    let flat =
        Hotspot::new("door", "Open", "Door").rect(Rect { x: 0.1, y: 0.2, width: 0.2, height: 0.4 });
    assert_eq!(buttons(&open(shot(Hotspots::new([flat])), DIRECT)), "Open Door 200,400");
}

#[test]
fn an_empty_box_uses_the_position_and_with_neither_it_stays_in_reach() {
    let moth = || Hotspot::new("moth", "Catch", "Moth");
    let (inside_out, nan) = (([f32::INFINITY; 3], [f32::NEG_INFINITY; 3]), [f32::NAN; 3]);
    for (moth, place) in [
        (moth().position([2.0, 2.0, 0.0]), "600,500"),
        (moth().bounds(inside_out.0, inside_out.1).position([2.0, 2.0, 0.0]), "600,500"),
        (moth().bounds([0.0; 3], [0.0; 3]).position([2.0, 2.0, 0.0]), "600,500"),
        (moth().bounds([2.0, 2.0, 0.0], [2.0, 2.0, 0.0]), "600,500"),
        (moth().bounds(nan, nan), "500,500"),
    ] {
        let mut sim = open(shot(garden_of(vec![moth])), DIRECT);
        assert_eq!(buttons(&sim), format!("Catch Moth {place}"));
        click_at(&mut sim, (place[..3].parse::<f32>().unwrap() + 15.0, 500.0));
        assert_eq!(sim.chosen(), "Tap:moth");
    }
}

#[test]
fn one_that_is_behind_the_camera_or_well_out_of_the_frame_has_no_button() {
    let at = |name, x, z| cube("See", name, [x, 2.0, z]);
    let things = vec![
        at("In", 10.4, 0.0),
        at("Out", 10.6, 0.0),
        at("Left", -10.6, 0.0),
        at("Behind", 0.0, 12.0),
    ];
    assert_eq!(buttons(&open(shot(garden_of(things)), DIRECT)), "See In 1020,500");
}

#[test]
fn one_that_is_hidden_or_has_a_hidden_ancestor_has_no_button_and_cannot_be_picked() {
    let [bell, gate, tree] = things().try_into().unwrap();
    let shed = Hotspot::group([Hotspot::group([gate])]).hidden(true);
    let mut sim = open(shot(garden_of(vec![shed, tree.children([bell.hidden(true)])])), DIRECT);
    assert_eq!(buttons(&sim), "Climb Tree 300,500");
    click_at(&mut sim, (800.0, 400.0));
    sim.input(Input::Activate("gate".into()));
    assert_eq!(sim.chosen(), "Tap:");
}

#[test]
fn a_ring_comes_with_the_first_key_and_enter_space_l_and_the_menu_key_act_on_it() {
    let mut sim = open(garden(), DIRECT);
    assert_eq!(sim.highlight(), None);
    sim.taps("ArrowRight Enter ArrowRight Space l ArrowRight ContextMenu");
    assert_eq!(sim.chosen(), "Tap:tree Tap:gate Look:gate Look:bell");
}

#[test]
fn look_asks_at_what_when_nothing_is_highlighted() {
    let mut sim = open(garden(), DIRECT);
    sim.clicks("curbcut:look");
    assert_eq!(sim.menu(), "Tree | Gate | Bell | Back");
    sim.clicks("curbcut:look.bell gate");
    assert_eq!((sim.chosen().as_str(), sim.screen()), ("Look:bell Tap:gate", "garden"));
}

#[test]
fn a_switch_is_offered_use_and_then_look_and_comes_back_to_the_hotspot() {
    let mut sim = open(garden(), TWO_SWITCHES);
    assert_eq!(sim.steps(5), "Climb Tree | Open Gate | Ring Bell | Pause | -");
    sim.taps("Space Space Enter");
    assert_eq!(sim.view().panel.as_ref().unwrap().title, "Gate");
    assert_eq!(sim.steps(3), "Use, Open | Look | Back");
    sim.taps("Space Space Space Enter");
    assert_eq!((sim.chosen().as_str(), sim.highlight()), ("Look:gate", Some("gate")));
}

#[test]
fn while_the_game_is_busy_the_buttons_are_disabled_and_keep_the_focus() {
    let mut sim = open(Stage::new(garden()).then(shot(garden_of(things()).busy(true))), DIRECT);
    sim.taps("ArrowRight ArrowRight");
    sim.cut_to(1);
    assert!(sim.view().placed.iter().all(|node| node.locked));
    sim.taps("Enter l");
    click_at(&mut sim, (500.0, 900.0));
    assert_eq!((sim.chosen().as_str(), sim.caption()), ("to:1", "One moment"));
    sim.taps("ArrowRight ArrowRight");
    sim.cut_to(0);
    assert_eq!((sim.highlight(), sim.view().placed[1].locked), (Some("gate"), false));
}

#[test]
fn the_order_holds_for_the_shot_while_the_arrows_go_by_what_is_seen() {
    let mut swap = Pose::default();
    swap.moved = vec![("tree".into(), [[8.0, 3.0, -1.0], [10.0, 5.0, 1.0]])];
    let mut sim = open(garden(), TWO_SWITCHES);
    sim.input(Input::Pose(swap.clone()));
    assert_eq!(sim.steps(3), "Climb Tree | Open Gate | Ring Bell");

    let mut sim = open(garden(), DIRECT);
    sim.input(Input::Pose(swap));
    sim.taps("ArrowRight ArrowLeft");
    assert_eq!(sim.highlight(), Some("bell"));
}

#[test]
fn a_moving_camera_moves_the_buttons_and_a_still_one_causes_nothing() {
    let mut sim = open(garden(), DIRECT);
    sim.start_afresh();
    sim.input(pose(camera(0.0)));
    assert_eq!((sim.take_effects(), sim.deadline()), (vec![], None));
    sim.input(pose(camera(1.0)));
    assert!(matches!(&sim.take_effects()[..], [Effect::Place(moved)] if moved.len() == 3));
    assert_eq!(buttons(&sim), "Climb Tree 250,500 | Open Gate 450,550 | Ring Bell 750,400");
    sim.input(pose(camera(1.0)));
    sim.cut_to(0);
    assert_eq!((sim.take_effects(), sim.deadline()), (vec![], None));
}

#[test]
fn when_the_focused_one_goes_the_focus_moves_to_its_neighbour() {
    let without_gate = vec![things().remove(0), things().remove(2)];
    let mut sim = open(Stage::new(garden()).then(shot(garden_of(without_gate))), VOICED);
    sim.taps("ArrowRight ArrowRight");
    sim.start_afresh();
    sim.cut_to(1);
    assert_eq!(sim.heard(), "Ring Bell");
    sim.input(pose(camera(-8.0)));
    assert_eq!(sim.highlight(), Some("curbcut:look"));
    sim.input(pose(camera(0.0)));
    sim.taps("ArrowUp Enter");
    assert_eq!(sim.chosen(), "to:1 Tap:bell");
}

#[test]
fn one_that_goes_while_its_menu_is_open_is_refused() {
    let mut sim =
        open(Stage::new(garden()).then(shot(garden_of(vec![things().remove(0)]))), ONE_SWITCH);
    sim.scans_to("gate");
    sim.cut_to(1);
    sim.scans_to("curbcut:use");
    assert_eq!((sim.chosen().as_str(), sim.caption()), ("to:1", "That is no longer there"));
    assert!(sim.highlight().is_some());
}

#[test]
fn a_bad_camera_is_reported_once_and_costs_neither_the_buttons_nor_the_focus() {
    for bad in [[f32::NAN; 16], [0.0; 16], [f32::INFINITY; 16]] {
        let mut sim = open(garden(), DIRECT);
        sim.taps("ArrowRight ArrowRight");
        sim.input(pose(bad));
        sim.input(pose(bad));
        assert_eq!(sim.take_transcript().matches("fault: the camera").count(), 1);
        assert_eq!((buttons(&sim).as_str(), sim.highlight()), (AT_REST, Some("gate")));

        let mut sim = open(shot(garden_of(things()).camera(bad)), ONE_SWITCH);
        sim.scans_to("tree curbcut:use");
        assert_eq!(sim.chosen(), "Tap:tree");
    }
}

#[test]
fn a_hotspot_that_shares_an_id_or_has_no_name_is_the_authors_mistake() {
    for (screen, fault) in [
        (garden().command(Command::new("gate", "Gate")), "the id \"gate\" is used twice"),
        (shot(Hotspots::new([Hotspot::new("x", "Use", "")])), "\"x\" has no label"),
    ] {
        assert!(open(screen, DIRECT).take_transcript().contains(fault), "{fault}");
    }
}

#[test]
fn a_scene_with_nothing_in_view_still_leads_to_pause() {
    let mut sim = open(shot(garden_of(Vec::new())), ONE_SWITCH);
    sim.scans_to("pause");
    assert_eq!(sim.screen(), "paused");
}

#[test]
fn scenery_answers_a_pointer_and_look_but_is_not_scanned_and_hides_nothing() {
    let mut things = things();
    things.push(cube("", "Hedge", [0.0, 1.0, 3.0]).scenery(true));
    things.push(cube("", "Hill", [40.0, 1.0, 0.0]).scenery(true));
    let mut sim = open(shot(garden_of(things.clone())), DIRECT);
    for at in [(535.0, 550.0), (500.0, 650.0)] {
        click_at(&mut sim, at);
    }
    sim.clicks("curbcut:look");
    assert_eq!(sim.menu(), "Tree | Gate | Bell | Hedge | Back");
    sim.clicks("curbcut:look.hedge");
    assert_eq!(sim.chosen(), "Tap:gate Tap:hedge Look:hedge");
    let mut sim = open(shot(garden_of(things)), TWO_SWITCHES);
    assert_eq!(sim.steps(5), "Climb Tree | Open Gate | Ring Bell | Pause | -");
}

#[test]
fn a_way_out_has_an_arrow_while_there_is_a_picture() {
    let path = cube("Walk to", "Lane", [4.0, 0.0, 0.0]).exit(curbcut::Direction::Right);
    let mut sim = open(shot(garden_of(vec![path])), DIRECT);
    let arrow = curbcut::Icon::Arrow(curbcut::Direction::Right);
    assert_eq!(sim.node("lane").unwrap().icon, Some(arrow));
    sim.input(curbcut::host::Input::Picture(false));
    sim.clicks("continue");
    assert_eq!(sim.node("lane").unwrap().icon, None);
}

#[test]
fn marks_start_on_only_for_touch_and_a_change_lasts_through_a_reload() {
    for (link, coarse_pointer, at_first) in
        [(DIRECT, false, false), (DIRECT, true, true), (TWO_SWITCHES, true, false)]
    {
        let mut surroundings = curbcut::host::Surroundings::default();
        surroundings.coarse_pointer = coarse_pointer;
        let mut sim = open(garden(), link);
        sim.input(Input::Surroundings(surroundings.clone()));
        assert_eq!(sim.view().marks_shown, at_first);
        sim.clicks("pause actions curbcut:marks");
        assert_eq!((sim.screen(), sim.view().marks_shown), ("garden", !at_first));
        sim.reload(garden().into());
        sim.input(Input::Surroundings(surroundings));
        assert_eq!(sim.view().marks_shown, !at_first);
    }
}

#[test]
fn marks_says_how_it_now_stands() {
    let mut sim = open(garden(), DIRECT);
    sim.clicks("curbcut:marks");
    assert_eq!(sim.caption(), "Marks, On");
}
