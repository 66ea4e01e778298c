//! Things to use and look at in a drawn scene, for any renderer.
//!
//! A game gives each [`Hotspot`] a verb, a name and a box, and gives its camera's matrix. The host
//! keeps a real button over each, and the engine turns a pointer on the picture into the same
//! [`Action::Scene`](crate::Action::Scene) that a key or a switch gives.
//!
//! ```
//! use curbcut::hotspots::{Hotspot, Hotspots, Intent};
//! use curbcut::{Action, Game, Rect, Reply, Screen};
//!
//! struct Garden;
//!
//! impl Game for Garden {
//!     fn screen(&self) -> Screen {
//!         let gate = Hotspot::new("gate", "Open", "Garden gate").rect(Rect::around(0.5, 0.6, 0.2));
//!         Screen::new("garden", "Garden").hotspots(Hotspots::new([gate]))
//!     }
//!
//!     fn act(&mut self, action: Action) -> Reply {
//!         match action {
//!             Action::Scene { intent: Intent::Tap, .. } => Reply::new().say("It creaks open"),
//!             Action::Scene { intent: Intent::Look, .. } => Reply::new().say("It is rusty"),
//!             _ => Reply::new(),
//!         }
//!     }
//! }
//!
//! let mut sim = curbcut::testing::Sim::open(Garden, "");
//! sim.click("gate");
//! assert_eq!(sim.caption(), "It creaks open");
//! ```

mod description;

pub use description::{Hotspot, Hotspots, Intent, Pose, Target};
pub(crate) use description::{Point, Shape};
