//! Aiming, charging and steering, with the speed and precision taken out and the decision left in.
//!
//! A game declares one on its screen and gets the result as an [`Action`](crate::Action). The engine
//! runs it in the form that the player chose: from a list while the game waits, or in motion, by
//! switch, pad or pointer. The game never learns which.
//!
//! ```
//! use curbcut::mechanics::Aim;
//! use curbcut::{Action, Game, Item, Reply, Screen};
//!
//! struct Range;
//!
//! impl Game for Range {
//!     fn screen(&self) -> Screen {
//!         let aim = Aim::new("shoot", -45.0, 45.0).target(20.0, Item::new("can", "At the can"));
//!         Screen::new("range", "Range").aim(aim)
//!     }
//!
//!     fn act(&mut self, action: Action) -> Reply {
//!         match action {
//!             Action::Aimed { angle, .. } if (angle - 20.0).abs() < 3.0 => Reply::new().say("Hit"),
//!             _ => Reply::new().say("Miss"),
//!         }
//!     }
//! }
//!
//! let mut sim = curbcut::testing::Sim::open(Range, "");
//! sim.tap("ArrowUp");
//! sim.tap("Enter");
//! assert_eq!(sim.caption(), "Hit");
//! ```

mod gauge;
mod steering;

pub use gauge::{Aim, Charge};
pub(crate) use gauge::{FINE, FULL_POWER, Gauge};
pub use steering::Steering;

/// A mechanic, for [`About::mechanic`](crate::About::mechanic).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mechanic {
    /// See [`Aim`].
    Aim,
    /// See [`Charge`].
    Charge,
    /// See [`Steering`].
    Steering,
}

/// A way to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Side {
    Left,
    Right,
}

/// What the player has set so far, for the game to draw. In a list, it follows the highlight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Marker {
    /// An aim, in degrees.
    Angle(f32),
    /// A power, from 0 to 100.
    Power(f32),
    /// The shot that a [pull](Aim::pull) would take, if it were let go now.
    Pull {
        /// In degrees.
        angle: f32,
        /// From 0 to 100.
        power: f32,
    },
    /// Steering by one switch.
    Armed {
        /// The way that the switch turns.
        side: Side,
        /// Whether it is turning that way now.
        turning: bool,
    },
    /// How far the total of a [`Tally`](crate::Tally) has got.
    Count(u32),
}
