//! The islanders, and the goods that they bring in.

use crate::art::{self, people, sea};
use crate::motion::{Motion, is_at_work};
use crate::pen::Pen;
use crate::point::{point_of, swing};
use crate::signs::{self, Patch};
use curbcut::map::Spot;
use curbcut_island::kinds::{SEA, WATER};
use curbcut_island::{Activity, World, rhythm};
use curbcut_sketch::{Pose, dvec2};

/// Draws the worker who has this place among the world's.
pub fn draw(pen: &Pen<'_>, world: &World, index: usize, motion: &Motion) {
    let (worker, figure) = (&world.workers()[index], motion.figures[index]);
    let pose =
        Pose { scale: dvec2(if figure.faces_west { -1.0 } else { 1.0 }, 1.0), ..Pose::PLAIN };
    let body = [people::IN_RED, people::IN_BLUE, people::IN_WHITE][index % 3];
    let phase = |rate: f64| swing(motion.clock * rate + index as f64 * 0.37);
    // By what is under them, since a step that ends ashore can begin far out.
    let under =
        world.tiles().get(Spot::new((figure.at.x + 0.5) as u32, (figure.at.y + 0.5) as u32));
    if under.is_some_and(|tile| matches!(tile.terrain(), SEA | WATER)) && !is_at_work(worker) {
        pen.stamp_posed(body, figure.at + dvec2(0.0, 0.06), pose);
        return pen.stamp_posed(sea::BOAT, figure.at, pose);
    }
    let stride = if figure.is_walking() { phase(rhythm::STRIDES) } else { 0.0 };
    let legs = if stride > 0.5 { people::STRIDING } else { people::STANDING };
    pen.stamp_posed(legs, figure.at, pose);
    pen.stamp_posed(body, figure.at + dvec2(0.0, stride * 0.025), pose);
    if is_at_work(worker) {
        let tool = if worker.activity == Activity::Felling { people::AXE } else { people::MALLET };
        let hand = figure.at + dvec2(if figure.faces_west { -0.08 } else { 0.08 }, 0.08);
        pen.stamp_posed(tool, hand, Pose { turns: 0.03 + 0.22 * phase(rhythm::BLOWS), ..pose });
    }
}

/// Returns whether any is in view.
pub fn draw_gains(pen: &Pen<'_>, motion: &Motion) -> bool {
    let (view, mut any) = (pen.view, false);
    for (gain, age) in motion.gains().filter(|(gain, _)| view.shows(point_of(gain.spot))) {
        let age = if pen.frame.reduced_motion { 0.4 } else { age };
        let risen = 1.0 - (1.0 - age) * (1.0 - age);
        let (x, y) = view.pixel(point_of(gain.spot) + dvec2(0.5, 0.2 - 0.6 * risen));
        let text = format!("+{}", gain.amount);
        signs::set_type(pen, 14.0);
        let (words, height) = (signs::measure(pen, &text), signs::leading(pen) * 1.3);
        let width = words + height * 1.45;
        let plate = Patch { x: x - width / 2.0, y: y - height / 2.0, width, height };
        pen.faded((age * 10.0).min((1.0 - age) * 4.0).min(1.0), || {
            signs::card(pen, plate, height);
            signs::write(pen, &text, plate.x + height * 0.3, y, words);
            let (middle, size) = (plate.x + width - height * 0.6, height * 2.0);
            let corner = (middle - size / 2.0, y - size / 2.0);
            curbcut_sketch::render(art::of_good(gain.good), &pen.context, pen.frame, size, corner);
        });
        any = true;
    }
    any
}
