//! Where each hotspot of one shot is in the picture, and which of them a point picks.

use super::lens::Lens;
use crate::hotspots::{Hotspots, Point, Pose, Shape, Target};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A pointer this many pixels from a button's middle is on it, however small its object is.
const REACH: f32 = 22.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Sighting {
    shape: Shape,
    /// `None` if it has no button.
    place: Option<(f32, f32)>,
    /// How far across it was first seen, which fixes its order for the shot.
    order: Option<f32>,
}

#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub hotspots: Arc<Hotspots>,
    pose: Pose,
    /// The last camera that was usable.
    lens: Option<Lens>,
    pub has_bad_camera: bool,
    /// Each hotspot's index, by its id.
    indices: FxHashMap<String, usize>,
    /// One for each hotspot.
    sightings: Vec<Sighting>,
}

/// What a projection changed.
#[derive(Default)]
pub(super) struct Shift {
    /// The index of each hotspot whose button has moved.
    pub moved: Vec<usize>,
    pub has_other_buttons: bool,
}

impl Layer {
    pub fn new(hotspots: Arc<Hotspots>) -> Self {
        let sightings = vec![Sighting::default(); hotspots.items.len()];
        let indices = indices_of(&hotspots);
        let mut layer = Self {
            hotspots,
            indices,
            pose: Pose::default(),
            lens: None,
            has_bad_camera: false,
            sightings,
        };
        layer.project();
        layer
    }

    /// Takes up the same shot as the game now describes it.
    pub fn follow(&mut self, hotspots: Arc<Hotspots>) -> Shift {
        let sighting = |id: &str| self.find(id).map(|index| self.sightings[index]);
        let known = hotspots.items.iter().map(|item| sighting(&item.id).unwrap_or_default());
        (self.sightings, self.indices) = (known.collect(), indices_of(&hotspots));
        if hotspots.camera != self.hotspots.camera {
            self.pose.camera = None;
        }
        self.hotspots = hotspots;
        self.project()
    }

    pub fn pose(&mut self, pose: Pose) -> Shift {
        if pose == self.pose {
            return Shift::default();
        }
        self.pose = pose;
        self.project()
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.indices.get(id).copied()
    }

    pub fn offers(&self, id: &str) -> bool {
        self.find(id).is_some_and(|index| !self.sightings[index].shape.is_hidden)
    }

    pub fn place(&self, index: usize) -> Option<(f32, f32)> {
        self.sightings.get(index)?.place
    }

    /// The indices of those that have a button, from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let mut shown: Vec<usize> =
            (0..self.sightings.len()).filter(|&index| self.place(index).is_some()).collect();
        let order = |&index: &usize| self.sightings[index].order.unwrap_or(0.0);
        shown.sort_by(|one, other| order(one).total_cmp(&order(other)));
        shown
    }

    /// The indices of the scenery that is in the frame.
    pub fn scenery(&self) -> impl Iterator<Item = usize> {
        (0..self.sightings.len()).filter(|&index| {
            let shape = self.sightings[index].shape;
            let place = || self.lens?.project(middle(shape)?);
            shape.is_scenery && !shape.is_hidden && place().is_some()
        })
    }

    fn project(&mut self) -> Shift {
        let camera = self.pose.camera.or(self.hotspots.camera);
        let lens = camera.as_ref().map_or(Some(Lens::FLAT), Lens::new);
        (self.has_bad_camera, self.lens) = (lens.is_none(), lens.or(self.lens));

        for (sighting, &shape) in self.sightings.iter_mut().zip(&self.hotspots.shapes) {
            sighting.shape = shape;
        }
        for (id, corners) in &self.pose.moved {
            if let Some(index) = self.find(id) {
                self.sightings[index].shape.corners = Some(*corners);
            }
        }

        let (mut shift, count) = (Shift::default(), self.sightings.len() as f32);
        for (index, sighting) in self.sightings.iter_mut().enumerate() {
            let place = match (self.lens, middle(sighting.shape)) {
                _ if sighting.shape.is_hidden || sighting.shape.is_scenery => None,
                (Some(lens), Some(middle)) => lens.project(middle),
                // It must stay within reach: where it was, or else in a row with the others.
                _ => sighting.place.or(Some(((index as f32 + 0.5) / count, 0.5))),
            };
            shift.has_other_buttons |= place.is_some() != sighting.place.is_some();
            shift.moved.extend((place.is_some() && place != sighting.place).then_some(index));
            (sighting.place, sighting.order) = (place, sighting.order.or(place.map(|(x, _)| x)));
        }
        shift
    }

    /// What lies at this point of a picture of this size, all in pixels.
    pub fn pick(&self, (x, y): (f32, f32), (width, height): (f32, f32)) -> Target {
        let ray = self.lens.map(|lens| lens.ray(x / width, y / height));
        let by_button = self.least(|sighting| {
            let (across, down) = sighting.place?;
            let (across, down) = (across * width - x, down * height - y);
            Some(across * across + down * down).filter(|&square| square <= REACH * REACH)
        });
        let by_box = |is_scenery: bool| {
            self.least(|&Sighting { shape, .. }| {
                ray.as_ref()?.enters(solid(shape).filter(|_| shape.is_scenery == is_scenery)?)
            })
        };
        match by_button.or_else(|| by_box(false)).or_else(|| by_box(true)) {
            Some(index) => Target::Hotspot(self.hotspots.items[index].id.clone()),
            None => {
                let floor = ray.zip(self.hotspots.floor);
                let point = floor.and_then(|(ray, height)| ray.meets_floor(height));
                point.map_or(Target::Nothing, Target::Floor)
            }
        }
    }

    /// The hotspot that is not hidden and measures least; of equal ones, the last.
    fn least(&self, measure: impl Fn(&Sighting) -> Option<f32>) -> Option<usize> {
        let shown = self.sightings.iter().enumerate().filter(|(_, it)| !it.shape.is_hidden);
        let measured = shown.rev().filter_map(|(index, it)| Some((measure(it)?, index)));
        measured.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, index)| index)
    }
}

fn indices_of(hotspots: &Hotspots) -> FxHashMap<String, usize> {
    hotspots.items.iter().map(|item| item.id.clone()).zip(0..).collect()
}

fn is_finite(point: &Point) -> bool {
    point.iter().all(|part| part.is_finite())
}

/// Its box, unless that is empty.
fn solid(shape: Shape) -> Option<[Point; 2]> {
    shape.corners.filter(|[least, greatest]| {
        let is_ordered = least.iter().zip(greatest).all(|(least, greatest)| least <= greatest);
        is_finite(least) && is_finite(greatest) && is_ordered && least != greatest
    })
}

fn middle(shape: Shape) -> Option<Point> {
    let centre = |[one, other]: [Point; 2]| [0, 1, 2].map(|part| one[part].midpoint(other[part]));
    let known = [solid(shape).map(centre), shape.position, shape.corners.map(centre)];
    known.into_iter().flatten().find(is_finite)
}
