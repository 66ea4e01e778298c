//! Sprites that are rendered once, and copied from then on.

use super::{Paint, Pen, blank, render, snap, spare_canvas};
use crate::Sprite;
use glam::{DVec2, dvec2};
use std::cell::RefCell;
use std::f64::consts::TAU;
use web_sys::HtmlCanvasElement;

/// How far a sprite may reach beyond its tile, in tiles, and how far above if it is zoomed.
const OVERHANG: f64 = 0.24;
const HEADROOM: f64 = 0.74;

/// How a sprite is changed as it is stamped.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// Stretches its pixels about the middle of its tile. A negative part mirrors it.
    pub scale: DVec2,
    /// Clockwise, before it is mirrored.
    pub turns: f64,
    /// From 0 to 1.
    pub opacity: f64,
    /// Renders it this much larger, so that it stays sharp. Each zoom is rendered and kept.
    pub zoom: f64,
    /// How far down its tile the point lies that a zoom leaves in place, from 0 to 1.
    pub anchor: f64,
}

impl Pose {
    /// No change.
    pub const PLAIN: Self =
        Self { scale: DVec2::ONE, turns: 0.0, opacity: 1.0, zoom: 1.0, anchor: 0.5 };
}

/// The sprites rendered so far, which hold for one size of tile and one set of colours.
pub struct Stamps<P: 'static>(RefCell<Vec<Stamp<P>>>);

#[derive(Clone)]
struct Stamp<P: 'static> {
    sprite: Sprite<P>,
    /// With its anchor.
    zoom: (f64, f64),
    canvas: HtmlCanvasElement,
    /// Where the top left of the sprite's tile lies on it.
    corner: DVec2,
}

impl<P> Default for Stamps<P> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<P> Stamps<P> {
    /// Forgets them all, for a new size or new colours.
    pub fn clear(&mut self) {
        self.0.get_mut().clear();
    }
}

impl<P: Paint> Pen<'_, P> {
    /// Draws a sprite in the tile whose top left is at `at`.
    pub fn stamp(&self, sprite: Sprite<P>, at: DVec2) {
        self.stamp_posed(sprite, at, Pose::PLAIN);
    }

    /// As [`stamp`](Self::stamp), scaled and partly transparent.
    pub fn stamp_faded(&self, sprite: Sprite<P>, at: DVec2, size: f64, opacity: f64) {
        self.stamp_posed(sprite, at, Pose { scale: DVec2::splat(size), opacity, ..Pose::PLAIN });
    }

    /// As [`stamp`](Self::stamp), changed by a pose.
    pub fn stamp_posed(&self, sprite: Sprite<P>, at: DVec2, pose: Pose) {
        if sprite.is_empty() || pose.opacity <= 0.0 {
            return;
        }
        let Some(Stamp { canvas, corner, .. }) = self.kept_stamp(sprite, pose) else { return };
        // On whole pixels, a stamp that is neither stretched nor turned is copied without blur.
        let ((x, y), half) = (self.view.whole_pixel(at), snap(self.view.tile) / 2.0);
        _ = self.context.set_transform(pose.scale.x, 0.0, 0.0, pose.scale.y, x + half, y + half);
        if pose.turns != 0.0 {
            _ = self.context.rotate(pose.turns * TAU);
        }
        let is_faded = pose.opacity < 1.0;
        if is_faded {
            self.context.set_global_alpha(pose.opacity);
        }
        self.copy(&canvas, -half - corner.x, -half - corner.y);
        if is_faded {
            self.context.set_global_alpha(1.0);
        }
    }

    fn kept_stamp(&self, sprite: Sprite<P>, pose: Pose) -> Option<Stamp<P>> {
        let (mut kept, zoom) = (self.stamps.0.borrow_mut(), (pose.zoom, pose.anchor));
        if let Some(stamp) =
            kept.iter().find(|it| std::ptr::eq(it.sprite, sprite) && it.zoom == zoom)
        {
            return Some(stamp.clone());
        }
        let tile = self.view.tile;
        let margin = |tiles: f64| snap(tile * tiles + self.pixels(2.0));
        let (side, top) =
            (margin(OVERHANG), margin(if pose.zoom > 1.0 { HEADROOM } else { OVERHANG }));
        let canvas = spare_canvas(self.frame)?;
        let context = blank(&canvas, tile + 2.0 * side, tile + top + side)?;
        let grown = tile * (pose.zoom - 1.0);
        let corner = (side - grown / 2.0, top - grown * pose.anchor);
        render(sprite, &context, self.frame, tile + grown, corner);

        let stamp = Stamp { sprite, zoom, canvas, corner: dvec2(side, top) };
        kept.push(stamp.clone());
        Some(stamp)
    }
}
