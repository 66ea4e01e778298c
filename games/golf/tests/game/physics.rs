//! What holds for every stroke on every hole.

use crate::support::*;
use curbcut_golf::compass;
use curbcut_golf::*;
use glam::Vec2;

/// The built-in holes, and some of scattered hazards.
fn holes() -> Vec<Layout> {
    let mut dice = Dice(1);
    let random = std::iter::repeat_with(|| dice.course()).flatten().take(40);
    let courses = random.chain([Course::clone(&Course::built_in())]);
    courses.flat_map(|course| course.holes).map(|hole| hole.layout).collect()
}

/// Which side of its square's bank a point is on, if the square has one.
fn side_of_bank(layout: &Layout, point: Vec2) -> Option<bool> {
    let square = Square::under(point);
    let Vec2 { x, y } = point - square.centre();
    match layout.tile(square) {
        Tile::RisingBank => Some(x + y > 0.0),
        Tile::FallingBank => Some(x - y > 0.0),
        _ => None,
    }
}

#[test]
fn a_ball_never_enters_a_wall_or_crosses_a_bank_and_always_stops() {
    let mut dice = Dice(2);
    for layout in holes() {
        let mut lie = layout.tee();
        for _ in 0..200 {
            let stroke = Stroke::new(dice.below(3600) as f32 / 10.0, dice.below(101) as f32);
            let (mut ball, mut ticks) = (Ball::struck(&layout, lie, stroke), 0);
            while ball.ending.is_none() {
                let (before, event) = (ball.at, ball.tick(&layout));
                for edge in (0..8).map(|turn| compass::heading(turn as f32 * 45.0)) {
                    let tile = layout.tile(Square::under(ball.at + edge * (BALL_RADIUS - 0.01)));
                    assert_ne!(tile, Tile::Wall, "{stroke:?} from {lie:?}");
                }
                if Square::under(before) == Square::under(ball.at) {
                    assert_eq!(side_of_bank(&layout, before), side_of_bank(&layout, ball.at));
                }
                assert!(event == Some(Event::Tunnel) || (ball.at - before).length() < 0.3);
                ticks += 1;
            }
            assert!(ticks < MOST_TICKS, "{stroke:?} from {lie:?} had to be stopped");
            lie = if ball.ending == Some(Ending::Stopped) { ball.at } else { layout.tee() };
        }
    }
}

#[test]
fn wherever_a_ball_stops_it_can_be_played_out() {
    let mut dice = Dice(3);
    for layout in holes() {
        for _ in 0..40 {
            let stroke = Stroke::new(dice.below(360) as f32, dice.below(101) as f32);
            let lie = Shot::play(&layout, layout.tee(), stroke);
            let gets_away = |turn: u32| {
                let shot = Shot::play(&layout, lie.at, Stroke::new(turn as f32 * 15.0, 50.0));
                shot.ending != Ending::Stopped || (shot.at - lie.at).length() > 0.5
            };
            assert!(lie.ending != Ending::Stopped || (0..24).any(gets_away), "{lie:?}");
        }
    }
}

fn along(rows: &str, power: f32) -> Shot {
    let layout = layout(rows);
    Shot::play(&layout, layout.tee(), Stroke::new(90.0, power))
}

#[test]
fn a_stroke_rolls_as_far_as_it_says_on_level_turf() {
    for power in [0.0, 10.0, 40.0, 70.0] {
        let rolled = along("T..........\nO..........", power).at.x - 0.5;
        assert!((rolled - Stroke::new(0.0, power).reach()).abs() < 0.1, "{power}: {rolled}");
    }
}

#[test]
fn sand_and_a_climb_shorten_a_stroke_and_a_fall_lengthens_it() {
    let reach = |lane: &str| along(&format!("{lane}\nO.........."), 40.0).at.x;
    let level = reach("T..........");
    assert!(reach("T.ss.......") < level - 2.0);
    assert!(reach("T.<........") < level - 1.0);
    assert!(reach("T.>>.......") > level + 2.0);
}

#[test]
fn the_cup_takes_a_slow_ball_and_not_a_fast_one() {
    assert_eq!(along("T..O.......", 25.0).ending, Ending::Holed);
    let fast = along("T..O.......", 70.0);
    assert_eq!((fast.ending, &fast.events[..]), (Ending::Stopped, &[Event::Lip][..]));
}

#[test]
fn a_bank_turns_the_ball_a_bumper_returns_it_and_a_tunnel_carries_it() {
    assert_eq!(along("T..\\\n....\n....\nO...", 45.0).events[0], Event::Hit(Obstacle::Bank));
    assert!(along("T..\\\n....\n....\nO...", 45.0).at.y > 2.0);
    let (wall, bumper) = (along("....T.#\nO......", 25.0), along("....T.*\nO......", 25.0));
    assert!(bumper.at.x < wall.at.x - 1.0);
    let through = along("T.@#@.O", 34.0);
    assert_eq!((through.ending, &through.events[..]), (Ending::Holed, &[Event::Tunnel][..]));
}

/// A change here moves the ball in every round that players have saved.
#[test]
fn a_stroke_ends_on_the_very_same_spot_as_it_always_has() {
    let layout = &Course::built_in().holes[5].layout;
    let Vec2 { x, y } = Shot::play(layout, layout.tee(), Stroke::new(88.0, 100.0)).at;
    assert_eq!((x, y), (5.811704, 3.5439377));
}
