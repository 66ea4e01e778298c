//! Runs a screen's hotspots: keeps their buttons in place, and passes on what is done with them.

use super::Engine;
use super::pointing::Pointing;
use crate::host::{Effect, Input};
use crate::hotspots::{Hotspots, Intent, Layer, Shift, Target};
use crate::screen::{Behaviour, Event};
use crate::shell::{Context, Op, Page};
use crate::{Action, Command, Icon, Item, Rank, Rect, Screen};
use std::any::Any;
use std::sync::Arc;

/// The state of the shot on the screen.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub layer: Layer,
    pub(super) pointing: Pointing,
}

/// What one of a scene's buttons does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    /// A hotspot's own button, with the hotspot's index.
    Choose(usize),
    Send(Intent, String),
    /// Look at whatever is highlighted, or else ask at what.
    Look,
}

impl Behaviour for Hotspots {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn items(&self) -> &[Item] {
        &self.items
    }

    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    fn dress(&self, context: &Context, mut screen: Screen) -> Screen {
        let Some(Scene { layer, .. }) = context.scene.as_deref() else { return screen };
        screen.items.extend(layer.in_order().into_iter().filter_map(|index| {
            let (item, (x, y)) = (&self.items[index], layer.place(index)?);
            let name =
                context.words.fill("hotspot", &[("verb", &item.value), ("name", &item.label)]);
            let item = Item::new(&item.id, name.trim()).at(Rect::around(x, y, 0.0));
            Some(item.does(Op::Scene(Deed::Choose(index))))
        }));

        // A switch player is offered Look with each hotspot.
        let rank = if context.profile.scans() { Rank::Shortcut } else { Rank::Occasional };
        let is_free =
            |key: &&str| !screen.commands.iter().any(|it| it.keys.iter().any(|it| it == key));
        let keys = ["l", "ContextMenu"].into_iter().filter(is_free).map(String::from).collect();
        let item = context.item("look", Op::Scene(Deed::Look)).icon(Icon::Eye);
        screen.commands.insert(0, Command { item, keys, rank, ..Command::default() });

        (screen.is_scene, screen.no_panel, screen.is_busy) = (true, true, self.is_busy);
        screen.in_motion |= self.is_busy;
        screen.tap_only = screen.tap_only.or(Some(false));
        screen
    }

    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>) {
        match event {
            Event::Shown => engine.take_up_scene(self),
            Event::Perform(Op::Scene(deed)) => engine.do_in_scene(deed),
            Event::Input(Input::Pose(pose)) => {
                let shift = engine.context.scene.as_mut().map(|scene| scene.layer.pose(pose));
                engine.shift_buttons(&shift.unwrap_or_default());
            }
            Event::Input(Input::Point(point)) => engine.point_in_scene(&point),
            Event::Input(Input::ContextMenu(id)) => engine.aim(Intent::Look, Target::Hotspot(id)),
            Event::Input(_) => engine.stop_pointing(),
            Event::Due => engine.run_long_press(),
            _ => {}
        }
    }
}

impl Engine {
    fn take_up_scene(&mut self, hotspots: Arc<Hotspots>) {
        let Context { scene, bare, screen, .. } = &mut self.context;
        let is_same_shot = screen.is_scene && bare.as_ref().is_some_and(|it| it.id == screen.id);
        let shift = match scene.as_mut().filter(|_| is_same_shot) {
            Some(scene) => scene.layer.follow(hotspots),
            None => {
                let pointing = scene.take().map(|old| old.pointing.carried_over());
                let (layer, pointing) = (Layer::new(hotspots), pointing.unwrap_or_default());
                *scene = Some(Box::new(Scene { layer, pointing }));
                Shift::default()
            }
        };
        self.report_shift(&shift);
    }

    fn shift_buttons(&mut self, shift: &Shift) {
        self.report_shift(shift);
        let Some(scene) = &self.context.scene else { return };
        if shift.has_other_buttons {
            // A glide may sweep the focus along, which is not worth hearing about.
            self.turn.named |= scene.layer.hotspots.is_busy;
            self.rebuild();
        } else if !shift.moved.is_empty() {
            for entry in 0..self.outline.entries.len() {
                if let Some(Op::Scene(Deed::Choose(index))) = self.outline.entries[entry].item.op {
                    let bounds = scene.layer.place(index).map(|(x, y)| Rect::around(x, y, 0.0));
                    self.outline.place(entry, bounds);
                }
            }
        }
    }

    fn report_shift(&mut self, shift: &Shift) {
        let Some(Scene { layer, .. }) = self.context.scene.as_deref() else { return };
        let placed =
            |&index: &usize| Some((layer.hotspots.items[index].id.clone(), layer.place(index)?));
        let moved: Vec<_> = shift.moved.iter().filter_map(placed).collect();
        if !std::mem::replace(&mut self.told.bad_camera, layer.has_bad_camera)
            && layer.has_bad_camera
        {
            let fault =
                "the camera's matrix is not finite or shows nothing, so the last good one stays";
            self.effects.push(Effect::Fault(fault.into()));
        }
        if !moved.is_empty() {
            self.emit(Effect::Place(moved));
        }
    }

    fn do_in_scene(&mut self, deed: Deed) {
        let context = &self.context;
        let Some(Scene { layer, .. }) = context.scene.as_deref() else { return };
        let send = |intent: Intent, item: &Item| Op::Scene(Deed::Send(intent, item.id.clone()));
        let items = &layer.hotspots.items;
        let page = match deed {
            Deed::Send(intent, id) => return self.aim(intent, Target::Hotspot(id)),
            Deed::Choose(index)
                if !context.profile.scans() || !self.turn.by_switch || layer.hotspots.is_busy =>
            {
                return self.aim(Intent::Tap, Target::Hotspot(items[index].id.clone()));
            }
            Deed::Choose(index) => {
                let item = &items[index];
                let use_it = context.item("use", send(Intent::Tap, item)).value(&item.value);
                let look = context.item("look", send(Intent::Look, item));
                context
                    .submenu("use")
                    .titled(item.label.clone())
                    .items([use_it.icon(Icon::Play), look.icon(Icon::Eye)])
            }
            Deed::Look => match self.focus_in_game().filter(|id| layer.find(id).is_some()) {
                Some(id) => return self.aim(Intent::Look, Target::Hotspot(id)),
                None => {
                    context.submenu("look-at").items(layer.in_order().into_iter().map(|index| {
                        let item = &items[index];
                        Item::new(format!("curbcut:look.{}", item.id), &item.label)
                            .does(send(Intent::Look, item))
                    }))
                }
            },
        };
        self.perform(Op::Open(Page::Made(page)));
    }

    /// Has the game use or look at something, if that is still there and the game is not busy.
    pub(super) fn aim(&mut self, intent: Intent, target: Target) {
        self.leave_shell();
        self.narrator.new_turn(self.now);
        let Some(Scene { layer, .. }) = self.context.scene.as_deref() else { return };
        if layer.hotspots.is_busy {
            self.refuse(&self.phrase("ignored.transition"));
        } else if target.id().is_some_and(|id| !layer.offers(id)) {
            self.refuse(&self.phrase("gone"));
        } else {
            // What is confirmed is the hotspot, and not the word Use.
            let own = target
                .id()
                .and_then(|id| self.outline.find(id))
                .filter(|_| self.turn.chosen.is_some());
            if let Some(entry) = own.map(|index| &self.outline.entries[index]) {
                self.turn.chosen = Some((entry.item.id.clone(), entry.item.label.clone()));
            }
            self.actions.push(Action::Scene { intent, target });
        }
    }
}
