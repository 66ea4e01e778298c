//! Runs a scene: keeps its hotspots' buttons in place, and passes on what is done with them.

mod layer;
mod lens;
mod pointing;

use super::{Event, Facts, Running};
use crate::context::Context;
use crate::facts::Chooser;
use crate::hotspots::{Hotspots, Intent, Pose, Target};
use crate::operation::{Op, Page, SceneOp};
use crate::protocol::{Effect, Input, Point};
use crate::request::{Announcement, Navigation, Request, Requests};
use crate::{Action, Command, Icon, Item, Millis, Rank, Rect, Screen};
use layer::{Layer, Shift};
use pointing::{Pointed, Pointing};
use std::sync::Arc;

const USE: &str = "curbcut:use";

#[derive(Clone, Debug)]
pub(super) struct SceneWidget {
    layer: Layer,
    pointing: Pointing,
    /// The id of the hotspot that a long press has just looked at. It may have been a slow tap, so
    /// Use is offered, and another long press on it uses it.
    pressed_slowly: Option<String>,
    /// The developer has been told that the camera is unusable, and is not told every frame.
    has_reported_camera: bool,
    /// The player wants the marks the other way than their device starts with.
    has_flipped_marks: bool,
}

impl SceneWidget {
    /// Takes up these hotspots, after whatever scene there was `before`. `resumed` is the
    /// [`position`](Running::position) that an earlier visit left.
    pub fn show(
        before: Option<Self>,
        hotspots: Arc<Hotspots>,
        is_same_shot: bool,
        resumed: usize,
        requests: &mut Requests,
    ) -> Self {
        let (mut scene, shift) = match before {
            Some(mut scene) if is_same_shot => {
                let shift = scene.layer.follow(hotspots);
                (scene, shift)
            }
            before => {
                let has_reported_camera = before.as_ref().is_some_and(|it| it.has_reported_camera);
                let has_flipped_marks =
                    before.as_ref().map_or(resumed > 0, |it| it.has_flipped_marks);
                let carried = before.map(|it| (it.pointing.carried_over(), it.pressed_slowly));
                let (pointing, pressed_slowly) = carried.unwrap_or_default();
                let layer = Layer::new(hotspots);
                let scene = Self {
                    layer,
                    pointing,
                    pressed_slowly,
                    has_reported_camera,
                    has_flipped_marks,
                };
                (scene, Shift::default())
            }
        };
        scene.report(&shift, requests);
        scene
    }

    fn items(&self) -> &[Item] {
        &self.layer.hotspots.items
    }

    fn is_busy(&self) -> bool {
        self.layer.hotspots.is_busy
    }

    /// A finger cannot hover to find what can be used, so it starts with them. A scan shows each in turn.
    fn shows_marks(&self, context: &Context) -> bool {
        (context.surroundings.coarse_pointer && !context.profile.scans()) != self.has_flipped_marks
    }

    fn flip_marks(&mut self, requests: &mut Requests) {
        self.has_flipped_marks ^= true;
        requests.push(Request::LeaveShell);
        requests.push(Request::Rebuild);
        requests.push(Request::SavePlace);
    }

    /// The verb and the name.
    fn label(&self, context: &Context, index: usize) -> String {
        let Item { label, value, .. } = &self.items()[index];
        match value.as_str() {
            "" => label.clone(),
            verb => context.words.fill("hotspot", &[("verb", &verb), ("name", label)]),
        }
    }

    fn pose(&mut self, pose: Pose, requests: &mut Requests) {
        let shift = self.layer.pose(pose);
        self.report(&shift, requests);
        if shift.has_other_buttons {
            // A glide may sweep the focus along, which is not worth hearing about.
            if self.is_busy() {
                requests.push(Announcement::SkipLabel);
            }
            requests.push(Request::Rebuild);
        } else if !shift.moved.is_empty() {
            let places = (0..self.items().len()).map(|index| self.layer.place(index));
            requests.push(Navigation::MoveHotspots(places.collect()));
        }
    }

    fn report(&mut self, shift: &Shift, requests: &mut Requests) {
        if self.layer.has_bad_camera && !self.has_reported_camera {
            let fault =
                "the camera's matrix is not finite or shows nothing, so the last good one stays";
            requests.push(Effect::Fault(fault.into()));
        }
        self.has_reported_camera = self.layer.has_bad_camera;
        let placed =
            |&index: &usize| Some((self.items()[index].id.clone(), self.layer.place(index)?));
        let moved: Vec<_> = shift.moved.iter().filter_map(placed).collect();
        if !moved.is_empty() {
            requests.push(Effect::Place(moved));
        }
    }

    fn perform(&mut self, facts: &Facts<'_>, op: SceneOp, requests: &mut Requests) {
        let context = facts.context;
        // The highlight was on Use for a pointer's sake, and must not pass to a neighbour.
        if self.pressed_slowly.is_some() && facts.focus_in_game == Some(USE) {
            requests.push(Navigation::PointedAtWorld);
        }
        self.offer_use(None, requests);
        let mut send = |intent, id| self.send(facts, intent, Target::Hotspot(id), requests);
        let look_at = |item: &Item| Op::Scene(SceneOp::LookAt(item.id.clone()));
        let page = match op {
            SceneOp::Marks => return self.flip_marks(requests),
            SceneOp::Use(id) => return send(Intent::Tap, id),
            SceneOp::LookAt(id) => return send(Intent::Look, id),
            SceneOp::Choose(index) => {
                let item = &self.items()[index];
                // A switch has no second button, so it is asked whether to use it or to look.
                let asks = context.profile.scans() && facts.chooser == Chooser::Switch;
                if !asks || self.is_busy() {
                    return send(Intent::Tap, item.id.clone());
                }
                let use_it = context.item("use", Op::Scene(SceneOp::Use(item.id.clone())));
                context.submenu("use").titled(item.label.clone()).items([
                    use_it.value(&item.value).icon(Icon::Play),
                    context.item("look", look_at(item)).icon(Icon::Eye),
                ])
            }
            SceneOp::Look => {
                if let Some(id) = facts.focus_in_game.filter(|id| self.layer.find(id).is_some()) {
                    return send(Intent::Look, id.into());
                }
                let in_view = self.layer.in_order().into_iter().chain(self.layer.scenery());
                context.submenu("look-at").items(in_view.map(|index| {
                    let item = &self.items()[index];
                    Item::new(format!("curbcut:look.{}", item.id), &item.label).does(look_at(item))
                }))
            }
        };
        requests.push(Op::Open(Page::Fixed(Box::new(page))));
    }

    /// Has the game use or look at something, if that is still there and the game is not busy.
    fn send(&self, facts: &Facts<'_>, intent: Intent, target: Target, requests: &mut Requests) {
        let context = facts.context;
        requests.push(Request::LeaveShell);
        requests.player_acted();
        if self.is_busy() {
            return requests.refuse(context.phrase("ignored.transition"));
        }
        if target.id().is_some_and(|id| !self.layer.offers(id)) {
            return requests.refuse(context.phrase("gone"));
        }
        // What is confirmed is the hotspot, and not the word Use.
        if let Some(index) = target.id().and_then(|id| self.layer.find(id))
            && facts.turn.chosen.is_some()
            && self.layer.place(index).is_some()
        {
            let id = self.items()[index].id.clone();
            requests.push(Announcement::Chosen(id, self.label(context, index)));
        }
        requests.push(Action::Scene { intent, target });
    }

    fn point(&mut self, facts: &Facts<'_>, point: &Point, requests: &mut Requests) {
        let under = self.layer.pick(point.at, point.frame);
        let may_look = under.id().is_none() || under.id() != self.pressed_slowly.as_deref();
        let pointed = self.pointing.point(facts.context, point, under, may_look);
        let acts = matches!(pointed, Some(Pointed::Act(..)));
        self.follow_pointer(facts, pointed, requests);
        if acts {
            self.offer_use(None, requests);
        }
    }

    fn end_long_press(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let Some(target) = self.pointing.end_long_press(facts.context.now) else { return };
        let id = target.id().filter(|_| !self.is_busy()).map(String::from);
        self.follow_pointer(facts, Some(Pointed::Act(Intent::Look, target)), requests);
        self.offer_use(id, requests);
        if self.pressed_slowly.is_some() && !facts.context.profile.scans() {
            requests.push(Navigation::To(USE.into()));
        }
    }

    fn offer_use(&mut self, id: Option<String>, requests: &mut Requests) {
        if std::mem::replace(&mut self.pressed_slowly, id) != self.pressed_slowly {
            requests.push(Request::Rebuild);
        }
    }

    fn follow_pointer(&self, facts: &Facts<'_>, pointed: Option<Pointed>, requests: &mut Requests) {
        let (intent, id) = match pointed {
            None => return,
            Some(Pointed::Act(..)) if facts.context.is_shell_open() => return,
            Some(Pointed::Act(intent, target)) => {
                if target.id().is_some() {
                    requests.push(Request::PlaysDirectly);
                }
                requests.push(Navigation::PointedAtWorld);
                return self.send(facts, intent, target, requests);
            }
            Some(Pointed::Hover(id)) => (Intent::Hover, id),
            Some(Pointed::Leave) => (Intent::Leave, None),
        };
        if id.is_some() || facts.context.profile.dwell > 0 && intent == Intent::Hover {
            requests.push(Request::Hover(id.clone()));
        }
        requests.push(Effect::Hover(id.clone()));
        requests
            .push(Action::Scene { intent, target: id.map_or(Target::Nothing, Target::Hotspot) });
    }
}

impl Running for SceneWidget {
    fn add_to(&self, context: &Context, mut screen: Screen) -> Screen {
        screen.items.extend(self.layer.in_order().into_iter().filter_map(|index| {
            let (x, y) = self.layer.place(index)?;
            let Item { id, icon, .. } = &self.items()[index];
            let item = Item { icon: *icon, ..Item::new(id, self.label(context, index)) };
            Some(item.at(Rect::around(x, y, 0.0)).does(Op::Scene(SceneOp::Choose(index))))
        }));

        // A switch player is offered Look with each hotspot.
        let rank = if context.profile.scans() { Rank::Shortcut } else { Rank::Occasional };
        let is_free =
            |key: &&str| !screen.commands.iter().any(|it| it.keys.iter().any(|it| it == key));
        let keys = ["l", "ContextMenu"].into_iter().filter(is_free).map(String::from).collect();
        let item = context.item("look", Op::Scene(SceneOp::Look)).icon(Icon::Eye);
        screen.commands.insert(0, Command { item, keys, rank, ..Command::default() });
        let offered = self.pressed_slowly.as_ref().filter(|id| self.layer.offers(id));
        if let Some(index) = offered.and_then(|id| self.layer.find(id)) {
            let Item { id, label, .. } = &self.items()[index];
            let item = context.item("use", Op::Scene(SceneOp::Use(id.clone())));
            let item = item.value(label).icon(Icon::Play);
            screen.commands.insert(0, Command { item, ..Command::default() });
        }
        screen.shows_marks = self.shows_marks(context);
        let item = context.item("marks", Op::Scene(SceneOp::Marks)).icon(Icon::Target);
        let item = item.toggle(screen.shows_marks);
        screen.commands.push(Command { item, rank, ..Command::default() });

        (screen.is_scene, screen.no_panel, screen.is_busy) = (true, true, self.is_busy());
        screen.in_motion |= self.is_busy();
        screen.tap_only = screen.tap_only.or(Some(false));
        screen
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        match event {
            Event::Perform(Op::Scene(op)) => self.perform(facts, op, requests),
            Event::Input(Input::Pose(pose)) => self.pose(pose, requests),
            Event::Input(Input::Point(point)) => self.point(facts, &point, requests),
            Event::Input(Input::ContextMenu(id)) => {
                self.send(facts, Intent::Look, Target::Hotspot(id), requests)
            }
            // A finger that lifts while a page is open is not reported.
            Event::Cancelled | Event::Covered => self.pointing.cancel(),
            Event::Due => self.end_long_press(facts, requests),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.pointing.deadline()
    }

    fn position(&self) -> usize {
        self.has_flipped_marks.into()
    }
}
