//! Playing and editing by mouse or finger.

use crate::support::*;
use curbcut::{Device, Game};
use curbcut_golf::{MARGIN, Scene, Square, Tile};
use glam::Vec2;

/// Where a point of the hole lies in the simulator's frame.
fn pixel(sim: &Sim, point: Vec2) -> Vec2 {
    let board = sim.view().board.unwrap().place(1000.0, 1000.0, None, None);
    Vec2::new(board.x, board.y) + (point + MARGIN) * board.tile
}

/// Pulls back from the ball by this many pixels, and says how the drawn path ends.
fn pull(sim: &mut Sim, by: Vec2) -> Vec2 {
    let ball = pixel(sim, ball(sim));
    sim.wait(500);
    sim.drag(Device::Pointer, None, &[ball.into(), (ball + by).into()], 100);
    sim.wait(400);
    let Scene::Play(play) = sim.game().scene(None, sim.marker()) else { panic!("not in play") };
    let end = *play.path.last().and_then(|stretch| stretch.last()).unwrap();
    sim.lift();
    watch_the_roll(sim);
    end
}

fn paint(sim: &mut Sim, squares: &[Square]) {
    let path: Vec<_> = squares.iter().map(|it| pixel(sim, it.centre()).into()).collect();
    sim.wait(500);
    sim.drag(Device::Touch, Some(&format!("square:{}", squares[0])), &path, 50);
    sim.lift();
}

fn row(sim: &Sim, number: usize) -> String {
    own_course(sim).holes[0].to_string().lines().nth_back(7 - number).unwrap().into()
}

#[test]
fn one_pull_is_one_stroke_and_a_line_says_so() {
    let mut sim = open("direct", "auto");
    sim.point("play");
    sim.press_mouse(80);
    assert_eq!(sim.caption(), "Opening Putt. Pull back and let go to shoot.");
    pull(&mut sim, Vec2::new(-150.0, 0.0));
    assert_eq!(sim.game().scores(), [1]);
}

#[test]
fn the_ball_stops_where_the_pull_showed_even_backwards() {
    let mut sim = open("direct", "auto");
    click(&mut sim, &["play"]);
    for (x, y) in [(-80.0, 10.0), (50.0, 0.0), (0.0, 40.0)].into_iter().cycle().take(30) {
        let shown = pull(&mut sim, Vec2::new(x, y));
        assert_eq!(ball(&sim), shown);
        if ball(&sim).x > 6.0 {
            click(&mut sim, &["pause", "restart"]);
        }
    }
    assert_eq!(sim.switch_questions(), 0);
}

#[test]
fn a_drag_paints_round_the_tee_and_is_one_step_of_undo() {
    let mut sim = editing();
    let blank = own_course(&sim);
    click(&mut sim, &["tool:sand"]);
    paint(&mut sim, &[Square(0, 3), Square(4, 3)]);
    click(&mut sim, &["tool:slope"]);
    paint(&mut sim, &[Square(7, 3), Square(6, 3)]);
    assert_eq!(row(&sim, 4), "sTsss.<<.O.");
    click(&mut sim, &["undo"]);
    assert_eq!(row(&sim, 4), "sTsss....O.");
    click(&mut sim, &["undo"]);
    assert_eq!(own_course(&sim), blank);
}

#[test]
fn the_cup_is_carried_over_other_squares_without_harming_them() {
    let mut sim = editing();
    click(&mut sim, &["tool:water", "square:H4"]);
    paint(&mut sim, &[Square(9, 3), Square(5, 3)]);
    assert_eq!(row(&sim, 4), ".T...O.~...");
    assert_eq!(own_course(&sim).holes[0].layout.squares_of(Tile::Cup).count(), 1);
    assert_eq!(reload(&mut sim).game().screen(), sim.game().screen());
}
