//! Finds what is wrong with a layout, from the app's own nodes and glyphs.

use super::desk::Desk;
use crate::output::Shown;
use crate::shell::{Target, area_of};
use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use curbcut::host::plain;
use bevy::ui::CalculatedClip;

/// Rounding, and the overhang of a letter.
const SLACK: f32 = 2.0;

/// A button or a text, in logical pixels.
struct Mark {
    name: String,
    /// The button that it is, or is in.
    button: Option<Entity>,
    area: Rect,
}

struct Inspection<'a> {
    world: &'a World,
    window: Rect,
    scale: f32,
    marks: Vec<Mark>,
    faults: Vec<String>,
}

impl Desk {
    pub fn layout_faults(&mut self) -> Vec<String> {
        let window = self.window();
        let mut names = self.world().query::<(Entity, &Name)>();
        let world = self.app.world();
        let (root, _) = names.iter(world).find(|(_, it)| it.as_str() == "Curbcut's shell").unwrap();
        let window = world.get::<Window>(window).unwrap();
        let (scale, window) =
            (window.scale_factor(), Rect::from_corners(Vec2::ZERO, window.size()));
        let mut inspection = Inspection { world, window, scale, marks: vec![], faults: vec![] };
        inspection.visit(root, None);
        inspection.find_overlaps();
        let mut faults = inspection.faults;
        if self.area(&Target::Thumb).is_some() {
            faults.push("the panel scrolls".into());
        }
        faults
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(SLACK).union(inner) == outer.inflate(SLACK)
}

impl Inspection<'_> {
    fn area(&self, entity: Entity) -> Rect {
        area_of(self.world.get(entity).unwrap(), self.world.get(entity).unwrap(), self.scale)
    }

    fn clip(&self, entity: Entity) -> Rect {
        let clip = self.world.get::<CalculatedClip>(entity).map(|it| it.clip);
        let clip = clip.map(|it| Rect { min: it.min / self.scale, max: it.max / self.scale });
        clip.map_or(self.window, |clip| clip.intersect(self.window))
    }

    fn visit(&mut self, entity: Entity, mut button: Option<Entity>) {
        let (world, area) = (self.world, self.area(entity));
        let shown = world.resource::<Shown>();
        if world.get::<Node>(entity).unwrap().display == Display::None {
            return;
        }
        let name = match world.get::<Target>(entity) {
            Some(Target::Node(id)) => Some(id.clone()),
            Some(Target::Pad(key)) => Some(format!("the pad's {}", key.id())),
            Some(Target::Stage) if shown.view.panel.is_none() => {
                // A long caption may rise over its foot.
                let area = Rect { max: area.max - vec2(0.0, area.height() / 3.0), ..area };
                return self.marks.push(Mark { name: "the world".into(), button: None, area });
            }
            Some(Target::Stage) => return,
            _ => None,
        };
        if let Some(name) = name {
            button = Some(entity);
            self.check_button(entity, name);
        }
        if let Some(Text(text)) = world.get(entity) {
            self.check_text(entity, text, button);
        }
        for &child in world.get::<Children>(entity).into_iter().flatten() {
            self.visit(child, button);
        }
    }

    fn check_button(&mut self, entity: Entity, name: String) {
        let area = self.area(entity);
        let least = vec2(44.0, if self.window.size().min_element() >= 600.0 { 64.0 } else { 44.0 });
        if (area.size() + 0.5).cmplt(least).any() {
            self.faults.push(format!("{name} is only {} by {} px", area.width(), area.height()));
        }
        if !holds(self.clip(entity), area) {
            self.faults.push(format!("{name} is cut off"));
        }
        self.marks.push(Mark { name, button: Some(entity), area });
    }

    fn check_text(&mut self, entity: Entity, text: &str, button: Option<Entity>) {
        let (place, clip, name) = (self.area(entity), self.clip(entity), format!("{text:?}"));
        let glyphs = &self.world.get::<TextLayoutInfo>(entity).unwrap().glyphs;
        let inked = glyphs.iter().filter(|glyph| !glyph.atlas_info.rect.is_empty()).map(|glyph| {
            let (middle, size) = (glyph.position, glyph.atlas_info.rect.size());
            Rect::from_center_size(place.min + middle / self.scale, size / self.scale)
        });
        let Some(ink) = inked.reduce(|all, glyph| all.union(glyph)) else {
            return self.faults.push(format!("{name} is not drawn"));
        };
        let Shown { view, highlight, .. } = self.world.resource();
        let seen = ink.intersect(clip);
        let is_name = highlight.as_ref().is_some_and(|it| plain(&it.name).contains(text));
        if seen.is_empty() && is_name && button.is_none() {
            return;
        }
        let is_in_parts = view.commands.iter().any(|it| it.id == "curbcut:more-text")
            && view.panel.as_ref().is_some_and(|panel| plain(panel.words().1) == text);
        if !holds(clip, ink) && !is_in_parts {
            self.faults.push(format!("{name} is cut off"));
        }
        if !holds(place.inflate(1.0), ink) || button.is_some_and(|it| !holds(self.area(it), ink)) {
            self.faults.push(format!("{name} runs out of its box"));
        }
        // A Japanese sentence may break between any two characters.
        let may_break = |letter: char| letter >= '\u{3000}' && text.chars().count() > 8;
        let binds = |letter: char| letter.is_alphanumeric() && !may_break(letter);
        let splits_word = |at: usize| text[..at].ends_with(binds) && text[at..].starts_with(binds);
        let mut lines = self.world.get::<ComputedTextBlock>(entity).unwrap().buffer().lines();
        if lines.any(|line| splits_word(line.text_range().start)) {
            self.faults.push(format!("{name} is broken"));
        }
        self.marks.push(Mark { name, button, area: seen });
    }

    fn find_overlaps(&mut self) {
        for (index, one) in self.marks.iter().enumerate() {
            for other in &self.marks[..index] {
                let is_within = one.button.is_some() && one.button == other.button;
                if !is_within && one.area.intersect(other.area).size().min_element() > SLACK {
                    self.faults.push(format!("{} overlaps {}", one.name, other.name));
                }
            }
        }
    }
}
