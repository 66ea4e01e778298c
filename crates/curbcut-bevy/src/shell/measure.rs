//! Measures a page for the engine's `Fit`.

use super::drawn::Drawn;
use super::fitter::CaptionRoom;
use super::piece::Part;
use super::theme::Theme;
use bevy::prelude::*;
use curbcut::host::{ListStyle, Measures, Panel, PanelMeasures, View};

pub fn page(page: Drawn, view: &View, theme: &Theme) -> Measures {
    let is_squeezed = |status: Drawn| {
        let (size, line) = (status.area().size(), status.words().map_or(0.0, |it| it.line()));
        size.y > line * 2.5 && size.x < theme.window.x * 0.7
    };
    let is_crowded =
        |part: Drawn| is_overfull(part) || part.all().into_iter().any(Drawn::has_wide_word);
    Measures {
        is_header_crowded: page.find(Part::Status).is_some_and(is_squeezed)
            || page.find(Part::Header).is_some_and(is_crowded),
        are_controls_crowded: page.excess() > 0.0 || page.each(Part::Controls).any(is_crowded),
        is_caption_long: theme.layout.caption != CaptionRoom::Kept,
        main: page.size_of(Part::Main).into(),
        panel: view.panel.as_ref().and_then(|it| panel(page.find(Part::Scrim)?, it, theme)),
    }
}

/// Whether anything in it sticks out of what holds it.
fn is_overfull(piece: Drawn) -> bool {
    let place = piece.area().inflate(1.0);
    piece.children().any(|child| place.union(child.area()) != place || is_overfull(child))
}

fn panel(scrim: Drawn, panel: &Panel, theme: &Theme) -> Option<PanelMeasures> {
    let (card, body) = (scrim.find(Part::Card)?, scrim.find(Part::Body)?);
    let (text, gap) = (body.size_of(Part::Text).y, theme.gap_in(panel));
    let buttons: Vec<_> = body.each(Part::Button).collect();
    let most = |length: &dyn Fn(Drawn) -> f32| {
        buttons.iter().map(|&button| length(button)).fold(1.0, f32::max) + gap
    };
    Some(PanelMeasures {
        excess: body.excess() + card.excess(),
        text,
        is_text_cut: is_text_cut(body),
        width: scrim.area().width() - (card.area().width() - body.inner_area().width()) + gap,
        column: most(&|button| readable_width(button, panel, theme)),
        row: most(&|button| button.area().height()),
    })
}

pub fn is_text_cut(page: Drawn) -> bool {
    page.find(Part::TextRoom).is_some_and(|room| room.excess() > 0.0)
}

/// The width at which a button reads well, and breaks no word.
fn readable_width(button: Drawn, panel: &Panel, theme: &Theme) -> f32 {
    let Some(words) = button.find(Part::Words).filter(|_| !panel.arrangement.is_whole) else {
        return Theme::FINGERTIP;
    };
    let (outer, inner) = (button.area(), button.inner_area());
    let around = match button.is_mirrored() {
        true => (outer.max.x - words.area().max.x) + (inner.min.x - outer.min.x),
        false => (words.area().min.x - outer.min.x) + (outer.max.x - inner.max.x),
    };
    let widest = |all: Vec2, line: Drawn| all.max(line.text_widths().into());
    let [word, line] = (words.children().fold(Vec2::ZERO, widest).ceil() + around).to_array();
    let wanted = match panel.arrangement.style {
        ListStyle::Gallery => theme.between(96.0, 196.0),
        ListStyle::Tiles => {
            line.min(theme.em * 5.0).max(Theme::FINGERTIP.max(theme.em * 2.2) + around)
        }
        ListStyle::Menu if super::list::is_described(panel) => line.min(theme.em * 17.0),
        ListStyle::Menu => line.min(theme.em * 9.5),
    };
    wanted.max(word)
}

/// Whether the caption has risen over more than a third of a map or a scene.
pub fn is_world_covered(page: Drawn) -> bool {
    let Some((main, caption)) = page.find(Part::Main).zip(page.find(Part::Caption)) else {
        return false;
    };
    main.area().max.y - caption.area().min.y > main.area().height() / 3.0
}
