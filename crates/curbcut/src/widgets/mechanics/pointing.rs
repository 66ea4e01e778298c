//! An aim or a charge by mouse or finger: point, slide along the gauge, or pull back and let go.

use super::GaugeWidget;
use crate::context::Context;
use crate::mechanics::{FINE, FULL_POWER};
use crate::protocol::{Gesture, Hint, Point};
use crate::request::{Announcement, Navigation, Request, Requests};
use crate::{Action, Cue, Device, Millis};

/// In pixels, as are the next four. A press that strays less is a tap, and a shorter pull is no shot.
const SLACK: f32 = 12.0;
/// A press this near to the origin or the gauge is on it.
const GRAB: f32 = 28.0;
/// The pull for full power, in the smallest frames and the largest.
const REACH: (f32, f32) = (110.0, 220.0);
/// A finger cannot leave the glass, so towards an edge the pull for full power shrinks to this.
const CRAMPED_REACH: f32 = 56.0;
/// A pull that ends this near to a mark's line means the mark.
const PULL_SNAP: f32 = 4.0;
/// In degrees. A tap this near to a mark means the mark.
const SNAP: f32 = 3.0;
/// A stroke forwards that is over this soon is a flick, and goes the way that it went.
const FLICK: Millis = 250;

type Pixel = (f32, f32);

/// A pointer that is down on the game's world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drag {
    pointer: i32,
    device: Device,
    pressed: Pixel,
    motion: Motion,
}

#[derive(Clone, Copy, Debug)]
enum Motion {
    /// It may yet be a tap or a pull.
    Undecided,
    /// The marker follows it.
    Leading,
    /// `shot` is the marker's position and the power, if it were let go now.
    Pulling { since: Millis, shot: Option<(i32, i32)> },
}

impl Drag {
    pub fn shot(self) -> Option<(i32, i32)> {
        if let Motion::Pulling { shot, .. } = self.motion { shot } else { None }
    }

    pub fn is_leading(self) -> bool {
        matches!(self.motion, Motion::Leading)
    }
}

fn distance(from: Pixel, to: Pixel) -> f32 {
    libm::hypotf(to.0 - from.0, to.1 - from.1)
}

/// Where a point of the game's world lies in the pointer's frame.
fn locate(context: &Context, point: &Point, (x, y): (f32, f32)) -> Pixel {
    let (left, top, across, down) = context.screen.world_in(point.frame);
    (left + x * across, top + y * down)
}

/// The power of a pull from `from` to the pointer, if it is long enough to have any.
fn power_of(from: Pixel, point: &Point) -> Option<i32> {
    let (length, (width, height)) = (distance(from, point.at), point.frame);
    let mut reach = (width.min(height) * 0.4).clamp(REACH.0, REACH.1);
    if point.device == Device::Touch {
        let room = |from: f32, to: f32, side: f32| {
            (if to < from { from } else { side - from }) * length / (to - from).abs()
        };
        let room = room(from.0, point.at.0, width).min(room(from.1, point.at.1, height));
        reach = reach.min(room).max(CRAMPED_REACH);
    }
    let share = (length - SLACK) / (reach - SLACK);
    (share > 0.0).then_some((share.min(1.0) * FULL_POWER as f32) as i32)
}

impl GaugeWidget {
    fn can_pull(&self) -> bool {
        self.gauge.track.is_some() || self.gauge.pull.is_some()
    }

    /// What a pointer can do on the world, for the legend and Help.
    pub(super) fn gestures(&self, context: &Context) -> Vec<Hint> {
        let points = self.gauge.origin.is_some() && !self.is_listed(context);
        let hints = [
            self.gauge.track.map(|_| context.hint("control.drag-gauge", "setting.charging")),
            self.can_pull().then(|| context.hint("control.pull", "gauge.shoot")),
            points.then(|| context.hint(context.tap(), "aim")),
        ];
        hints.into_iter().flatten().collect()
    }

    /// The line that tells a pointer's user what to do, since a phone may have no room for a legend.
    pub(super) fn how_to_point(&self, context: &Context) -> Option<String> {
        let key = match (self.gauge.track, self.gauge.origin, &self.gauge.pull) {
            (Some(_), ..) => "charge.drag",
            (_, _, Some(_)) => "aim.pull",
            (_, Some(_), _) if !self.is_listed(context) => "aim.point",
            _ => return None,
        };
        Some(context.phrase(key))
    }

    pub(super) fn point(&mut self, context: &Context, point: &Point, requests: &mut Requests) {
        let before = self.drag.take();
        if !context.is_in_play() || !distance(point.at, point.frame).is_finite() {
            return;
        }
        match (point.gesture, before.filter(|drag| drag.pointer == point.pointer)) {
            // A second finger calls the first one off.
            (Gesture::Down, None) if before.is_some() => {}
            (Gesture::Down, _) => {
                let motion = self.motion_from(context, point);
                let drag = Drag {
                    pointer: point.pointer,
                    device: point.device,
                    pressed: point.at,
                    motion,
                };
                requests.player_acted();
                requests.push(Navigation::PointedAtWorld);
                self.drag = Some(self.follow(context, drag, point));
            }
            (Gesture::Move | Gesture::Leave, Some(drag)) => {
                self.drag = Some(self.follow(context, drag, point))
            }
            (Gesture::Up, Some(drag)) => {
                let drag = self.follow(context, drag, point);
                self.let_go(context, drag, point, requests);
            }
            (Gesture::Cancel, _) => {}
            // A phone asks for a menu whenever a finger rests.
            (Gesture::Menu, _) => self.drag = before.filter(|drag| drag.device == Device::Touch),
            _ => self.drag = before,
        }
    }

    fn motion_from(&self, context: &Context, point: &Point) -> Motion {
        let is_on_track = self.along_track(context, point).is_some_and(|(_, gap)| gap <= GRAB);
        let only_points = self.gauge.origin.is_some() && !self.can_pull();
        if is_on_track || only_points { Motion::Leading } else { Motion::Undecided }
    }

    fn follow(&mut self, context: &Context, mut drag: Drag, point: &Point) -> Drag {
        let since = match drag.motion {
            Motion::Leading => {
                let on_track = self.along_track(context, point).map(|(position, _)| position);
                self.at = on_track.or_else(|| self.pointed_at(context, point)).unwrap_or(self.at);
                return drag;
            }
            Motion::Undecided if distance(drag.pressed, point.at) <= SLACK => return drag,
            Motion::Undecided => context.now,
            Motion::Pulling { since, .. } => since,
        };
        let origin = self.origin(context, point).filter(|&it| distance(it, drag.pressed) <= GRAB);
        let anchor = origin.unwrap_or(drag.pressed);
        let shot = power_of(anchor, point).map(|power| (self.pulled_to(point.at, anchor), power));
        drag.motion = Motion::Pulling { since, shot };
        drag
    }

    fn let_go(&mut self, context: &Context, drag: Drag, point: &Point, requests: &mut Requests) {
        let is_listed = self.is_listed(context);
        match drag.motion {
            Motion::Pulling { shot: Some((_, power)), .. } if !self.is_aim() => {
                self.fire(context, power, requests)
            }
            Motion::Pulling { since, shot: Some(shot) } => {
                let flick = self.flick(drag, point).filter(|_| context.now - since <= FLICK);
                let (position, power) = flick.unwrap_or(shot);
                self.fire(context, position, requests);
                let id = self.gauge.pull.clone().unwrap_or_default();
                requests.push(Action::Charged { id, power: power as f32 / FINE });
            }
            // A list has no button to take the shot with.
            Motion::Leading if is_listed && self.at > 0 => self.fire(context, self.at, requests),
            Motion::Leading if is_listed => {}
            Motion::Leading => self.settle(context, self.at, requests),
            Motion::Undecided if !is_listed && let Some(at) = self.pointed_at(context, point) => {
                self.settle(context, at, requests)
            }
            _ => {
                requests.play(Cue::Short);
                requests.answer(self.how_to_point(context).unwrap_or_default());
            }
        }
    }

    /// Leaves the marker here and takes no shot, so that a slip costs nothing.
    fn settle(&mut self, context: &Context, position: i32, requests: &mut Requests) {
        self.move_marker(position);
        requests.play(Cue::Tick);
        requests.push(Request::Rebuild);
        let verb = &self.commands(context, "gauge.fire")[0].item.label;
        let shown = context.words.fill("gauge.then", &[("verb", verb)]);
        requests.push(Announcement::Captioned { said: self.readout(context), shown });
    }

    fn flick(&self, drag: Drag, point: &Point) -> Option<(i32, i32)> {
        let is_forwards = self.turn_to(drag.pressed, point.at).abs() < 90.0;
        let power = power_of(drag.pressed, point).filter(|_| is_forwards)?;
        Some((self.pulled_to(drag.pressed, point.at), power))
    }

    fn origin(&self, context: &Context, point: &Point) -> Option<Pixel> {
        Some(locate(context, point, self.gauge.origin?))
    }

    /// On the origin itself, a pointer shows no direction.
    fn pointed_at(&self, context: &Context, point: &Point) -> Option<i32> {
        let origin = self.origin(context, point).filter(|&it| distance(it, point.at) > GRAB)?;
        Some(self.heading(origin, point.at, SNAP))
    }

    fn pulled_to(&self, from: Pixel, to: Pixel) -> i32 {
        self.heading(from, to, (PULL_SNAP / distance(from, to)).to_degrees().min(SNAP))
    }

    /// How many degrees this way lies clockwise of straight ahead, from -180 to 180.
    fn turn_to(&self, from: Pixel, to: Pixel) -> f32 {
        let angle = libm::atan2f(to.0 - from.0, from.1 - to.1).to_degrees();
        libm::remainderf(angle - f32::midpoint(self.gauge.least, self.gauge.greatest), 360.0)
    }

    /// The position that points this way, or else a mark within `snap` degrees of it.
    fn heading(&self, from: Pixel, to: Pixel, snap: f32) -> i32 {
        let gauge = &self.gauge;
        let position = gauge.span() / 2 + libm::roundf(self.turn_to(from, to) * FINE) as i32;
        gauge.mark_near(position, (snap * FINE) as u32).unwrap_or(gauge.confine(position))
    }

    /// The position on the gauge that is nearest to the pointer, and how far away that is.
    fn along_track(&self, context: &Context, point: &Point) -> Option<(i32, f32)> {
        let [empty, full] = self.gauge.track?.map(|end| locate(context, point, end));
        let (x, y) = (full.0 - empty.0, full.1 - empty.1);
        let along = (point.at.0 - empty.0) * x + (point.at.1 - empty.1) * y;
        let share = (along / (x * x + y * y)).clamp(0.0, 1.0);
        let gap = distance((empty.0 + x * share, empty.1 + y * share), point.at);
        Some(((share * FULL_POWER as f32) as i32, gap))
    }
}
