//! Colours and sizes, from the player's choices and the window.

use super::piece::{Content, Piece};
use bevy::prelude::*;
use curbcut::Icon;
use curbcut::host::Look;

/// A window that is lower than this many ems gets smaller buttons, down to a fingertip's 44 px.
const ROOMY: f32 = 44.0;
const FEWEST_LINES: f32 = 24.0;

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

/// Lengths are in UI pixels.
pub struct Theme {
    pub colours: Palette,
    pub window: Vec2,
    /// The size of ordinary text.
    pub em: f32,
    pub gap: f32,
    /// A button's least height.
    pub target: f32,
    pub radius: BorderRadius,
    /// Physical pixels to one of these.
    scale: f32,
    /// Without the system's fonts there is Bevy's own, which has only ASCII.
    has_fonts: bool,
    is_light: bool,
}

impl Theme {
    pub fn new(look: &Look, window: Vec2, scale: f32, has_fonts: bool) -> Self {
        // A large display is seen from further away.
        let zoom = (window.y / 900.0).min(window.x / 1400.0).max(1.0);
        let wanted = 18.0 * zoom * look.size.max(100) as f32 / 100.0;
        // Larger text would leave a small window no room for the game.
        let em = wanted.min((window.y / FEWEST_LINES).max(18.0)).round();
        let is_roomy = window.y >= ROOMY * em;
        Self {
            colours: Palette::of(look),
            window,
            em,
            gap: (em * if is_roomy { 0.7 } else { 0.55 }).round(),
            target: (em * if is_roomy { 3.55 } else { 2.9 }).round(),
            radius: BorderRadius::all(px(em * 0.65)),
            scale,
            has_fonts,
            is_light: look.light,
        }
    }

    pub fn is_upright(&self) -> bool {
        self.window.y > self.window.x
    }

    pub fn text(&self, text: &str, ems: f32, colour: Color) -> Piece {
        // Bevy blends in linear light, which thins dark strokes on a light ground.
        let weight = if self.is_light { FontWeight::SEMIBOLD } else { FontWeight::NORMAL };
        self.type_set(text, ems, colour, FontSource::SansSerif, weight)
    }

    pub fn bold(&self, text: &str, ems: f32, colour: Color) -> Piece {
        self.type_set(text, ems, colour, FontSource::SansSerif, FontWeight::SEMIBOLD)
    }

    pub fn heading(&self, text: &str, ems: f32) -> Piece {
        self.type_set(text, ems, self.colours.text, FontSource::Serif, FontWeight::BOLD)
    }

    fn type_set(
        &self,
        text: &str,
        ems: f32,
        colour: Color,
        font: FontSource,
        weight: FontWeight,
    ) -> Piece {
        let font = if self.has_fonts { font } else { default() };
        let font_size = FontSize::Px((self.em * ems).round());
        let style = TextFont { font, font_size, weight, ..default() };
        let display = if text.is_empty() { Display::None } else { Display::Flex };
        Piece::new(Node { display, ..default() }).showing(Content::Text(text.into(), style, colour))
    }

    pub fn icon(&self, icon: Icon, ems: f32, colour: Color) -> Piece {
        let side = (self.em * ems).round();
        Piece::new(Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() })
            .showing(Content::Icon(icon, (side * self.scale).ceil() as u32, colour))
    }

    pub fn row(&self) -> Node {
        let gap = px(self.gap);
        Node { align_items: AlignItems::Center, column_gap: gap, row_gap: gap, ..default() }
    }

    pub fn column(&self) -> Node {
        Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Stretch,
            ..self.row()
        }
    }

    /// A track that is filled from the left.
    pub fn meter(&self, node: Node, percentage: u8) -> Piece {
        let done =
            Node { width: percent(percentage), border_radius: BorderRadius::MAX, ..default() };
        Piece::new(Node { padding: UiRect::all(px(2)), border_radius: BorderRadius::MAX, ..node })
            .filled(self.colours.background)
            .edged(2.0, self.colours.text)
            .with([Piece::new(done).filled(self.colours.text)])
    }
}
