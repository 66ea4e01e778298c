//! Colours, from the player's choices.

use bevy::prelude::*;
use curbcut::host::Look;

/// The shell's colours, which follow the player's choices, for the game to draw with too.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Palette {
    /// What lies behind everything.
    pub background: Color,
    /// Text.
    pub text: Color,
    /// The highlight.
    pub highlight: Color,
    /// The highlight as a button's ground.
    pub(crate) fill: Color,
    /// The highlight as a line or as text. On a light background it is darker than the fill.
    pub(crate) outline: Color,
    pub(crate) surface: Color,
    pub(crate) button: Color,
    pub(crate) edge: Color,
    pub(crate) quiet: Color,
    pub(crate) good: Color,
    pub(crate) ring: Color,
    pub(crate) on_highlight: Color,
}

impl Palette {
    pub(crate) fn of(look: &Look) -> Self {
        let colour = |name: &str, usual: &str| {
            let chosen = look.colours.iter().find(|(each, _)| *each == name);
            Srgba::hex(chosen.map_or(usual, |(_, hex)| hex)).unwrap_or_default().into()
        };
        Self {
            background: colour("background", "#14161f"),
            text: colour("text", "#f4f1e8"),
            highlight: colour("highlight-mark", "#ffd23f"),
            fill: colour("highlight", "#ffd23f"),
            outline: colour("highlight-edge", "#ffd23f"),
            surface: colour("surface", "#1f2333"),
            button: colour("button", "#2d334b"),
            edge: colour("edge", "#737ca3"),
            quiet: colour("quiet", "#c2c6da"),
            good: colour("good", "#86e3a8"),
            ring: colour("ring", "#ff9a2e"),
            on_highlight: colour("on-highlight", "#1b1600"),
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::of(&Look::default())
    }
}
