//! A part of a screen that the engine runs by itself, such as a map.
//!
//! The engine reaches one only through this trait, so a game links the code of those that it uses.

use super::{Item, Screen};
use crate::Millis;
use crate::engine::Engine;
use crate::host::Input;
use crate::map::Spot;
use crate::shell::{Context, Op};
use std::any::Any;
use std::fmt;
use std::sync::Arc;

/// Something that happened while a field's screen was the game's.
pub(crate) enum Event<'a> {
    /// The field is about to be shown, or shown again.
    Shown,
    /// One of its own items or commands was selected.
    Perform(Op),
    /// An id was activated that no item has.
    Activate(&'a str),
    GoTo(Spot),
    /// Its screen has come to the top, and its title has been said.
    Arrived,
    /// An input that only a field has a use for, or one that cancels every press.
    Input(Input),
    /// Any input is about to be handled.
    Coming(&'a Input),
    /// An input has been handled, or the output is about to be made.
    Look,
    /// A switch went down.
    Pressed,
    /// It came up at this time, and was not cancelled.
    Released(Millis),
    Tick,
    News,
    /// The time that it asked for has come, or there may be no later one.
    Due,
}

pub(crate) trait Behaviour: Any + Send + Sync {
    fn is_same(&self, other: &dyn Any) -> bool;
    /// The game's own, to be checked along with the screen's.
    fn items(&self) -> &[Item] {
        &[]
    }
    /// The author's mistake, if there is one.
    fn check(&self) -> Result<(), String>;
    /// Adds its items and commands to the game's screen.
    fn dress(&self, context: &Context, screen: Screen) -> Screen;
    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>);
    /// What "Where am I" says of it.
    fn whereabouts(&self, _: &Context) -> String {
        String::new()
    }
}

#[derive(Clone)]
pub(crate) struct Field(pub Arc<dyn Behaviour>);

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_same(&*other.0)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Field")
    }
}

/// See [`Screen::unreadable`].
pub(super) struct Unreadable(pub String);

impl Behaviour for Unreadable {
    fn is_same(&self, _: &dyn Any) -> bool {
        false
    }

    fn check(&self) -> Result<(), String> {
        Err(self.0.clone())
    }

    fn dress(&self, _: &Context, screen: Screen) -> Screen {
        screen
    }

    fn handle(self: Arc<Self>, _: &mut Engine, _: Event<'_>) {}
}
