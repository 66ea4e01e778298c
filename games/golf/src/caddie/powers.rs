//! The named powers for a line.

use super::Caddie;
use crate::{Event, Shot, Stroke};
use glam::Vec2;

/// Each name, the least power that it covers, and the power that it usually means.
pub(super) const BANDS: [(&str, u8, u8); 5] =
    [("Tap", 0, 8), ("Gentle", 16, 20), ("Medium", 32, 40), ("Firm", 52, 64), ("Hard", 76, 88)];
const STEP: usize = 4;
/// What each bounce after the first counts as, in distance.
const RATTLE_COST: f32 = 1.5;

/// One way to play a line.
#[derive(Clone, Debug)]
pub(crate) struct Power {
    pub name: &'static str,
    pub percent: u8,
    pub stroke: Stroke,
    pub shot: Shot,
    pub cost: f32,
}

impl Power {
    /// The cost, as a golfer would plan: nobody counts on a ball that rattles round the hole.
    pub(super) fn planned_cost(&self) -> f32 {
        let bounces = self.shot.events.iter().filter(|it| matches!(it, Event::Hit(_) | Event::Lip));
        self.cost + RATTLE_COST * bounces.count().saturating_sub(1) as f32
    }
}

pub(super) fn planned(powers: &[Power]) -> &Power {
    let cheapest = powers.iter().min_by(|a, b| a.planned_cost().total_cmp(&b.planned_cost()));
    cheapest.unwrap_or(&powers[0])
}

/// The one that leaves least to do; of equals, the softest.
pub(crate) fn best_of(powers: &[Power]) -> &Power {
    powers.iter().fold(&powers[0], |best, each| if each.cost < best.cost { each } else { best })
}

impl Caddie {
    pub(super) fn try_power(&self, ball: Vec2, angle: f32, percent: u8) -> Power {
        let (name, ..) = BANDS.into_iter().rfind(|band| band.1 <= percent).unwrap_or(BANDS[0]);
        let stroke = Stroke::new(angle, percent.into());
        let shot = Shot::play(&self.layout, ball, stroke);
        Power { name, percent, stroke, cost: self.cost(&shot), shot }
    }

    /// One for each name, softest first. The best power of all stands in for its name's usual one,
    /// so that the list loses nothing to a player who can stop a gauge anywhere.
    pub fn powers(&self, ball: Vec2, angle: f32) -> Vec<Power> {
        let tried: Vec<Power> = (STEP as u8..=100)
            .step_by(STEP)
            .map(|percent| self.try_power(ball, angle, percent))
            .collect();
        // Of several that go in, the middle one forgives an early or a late release.
        let least = planned(&tried).planned_cost();
        let from_best = tried.iter().skip_while(|it| it.planned_cost() > least);
        let equals: Vec<&Power> = from_best.take_while(|it| it.planned_cost() == least).collect();
        let best = equals[(equals.len() - 1) / 2];
        let named = |(name, _, usual): (&str, u8, u8)| match name == best.name {
            true => best.clone(),
            false => tried[usize::from(usual) / STEP - 1].clone(),
        };
        BANDS.into_iter().map(named).collect()
    }
}
