//! The named powers for a line.

use super::Caddie;
use crate::{Event, Shot, Stroke};
use glam::Vec2;

/// The id of each name, the least power that it covers, and the power that it usually means.
pub(super) const BANDS: [(&str, u8, u8); 5] =
    [("tap", 0, 8), ("gentle", 16, 20), ("medium", 32, 40), ("firm", 52, 64), ("hard", 76, 88)];
const STEP: usize = 4;
/// What each bounce after the first counts as, in distance.
const RATTLE_COST: f32 = 1.5;
/// What every bounce counts as, to a steady player.
const BOUNCE_COST: f32 = 4.0;
/// From further than this, the two softest powers only lengthen a scan.
const FAR: f32 = 6.0;
/// Long strokes are the commonest, so from afar the hardest name is split in two at this power.
const FULL: u8 = 92;

/// One way to play a line.
#[derive(Clone, Debug)]
pub(crate) struct Power {
    pub id: &'static str,
    pub percent: u8,
    pub stroke: Stroke,
    pub shot: Shot,
    pub cost: f32,
}

impl Power {
    /// The cost, as a golfer would plan: nobody counts on a ball that rattles round the hole.
    pub(super) fn planned_cost(&self) -> f32 {
        self.cost + RATTLE_COST * self.bounces().saturating_sub(1) as f32
    }

    fn bounces(&self) -> usize {
        self.shot.events.iter().filter(|it| matches!(it, Event::Hit(_) | Event::Lip)).count()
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
        let (id, ..) = BANDS.into_iter().rfind(|band| band.1 <= percent).unwrap_or(BANDS[0]);
        let stroke = Stroke::new(angle, percent.into());
        let shot = Shot::play(&self.layout, ball, stroke);
        Power { id, percent, stroke, cost: self.cost(&shot), shot }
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
        let named = |(id, _, usual): (&str, u8, u8)| match id == best.id {
            true => best.clone(),
            false => tried[usize::from(usual) / STEP - 1].clone(),
        };
        BANDS.into_iter().map(named).collect()
    }

    /// A line's [`powers`](Self::powers) as they are listed, which suits the distance that is left.
    pub fn offer(&self, ball: Vec2, powers: &[Power]) -> Vec<Power> {
        let mut offered = powers.to_vec();
        if self.distance(ball) > FAR {
            let (best, hardest) = (best_of(powers).percent, &powers[powers.len() - 1]);
            let other = if hardest.percent < FULL { 100 } else { 80 };
            let other = self.try_power(ball, hardest.stroke.angle(), other);
            offered.insert(powers.len() - usize::from(other.percent < FULL), other);
            offered[powers.len()].id = "full";
            offered.retain(|power| power.percent >= BANDS[2].1.min(best));
        }
        offered
    }

    /// One that goes in, or else the one that gains most without counting on a bounce.
    pub fn steadiest<'a>(&self, ball: Vec2, powers: &'a [Power]) -> &'a Power {
        let (best, enough) = (best_of(powers), self.cost_of_lie(ball) - 1.0);
        let cost = |power: &&Power| power.cost + BOUNCE_COST * power.bounces() as f32;
        let gains = powers.iter().filter(|power| power.cost < enough && best.cost > 0.0);
        gains.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(best)
    }
}
