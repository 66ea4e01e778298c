//! The widgets: the parts of a screen that the engine runs by itself, such as a map or a dialogue.
//!
//! A widget adds ordinary items and commands to the game's screen, so scanning, Actions, Help and
//! rebinding need know nothing of it. It hears of [`Event`]s, and answers with requests.

mod brush;
mod dialogue;
mod guest;
mod map;
mod mechanics;
mod scene;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use guest::frame_for_host;

use crate::context::Context;
use crate::facts::{Chooser, Held, Keys, Layout, Place, Quiet, Turn};
use crate::map::{Cursor, Spot};
use crate::mechanics::Marker;
use crate::operation::{MapMenu, Op};
use crate::protocol::Input;
use crate::request::Requests;
use crate::screen::Widget;
use crate::{Millis, Record, Screen};
use brush::BrushWidget;
use dialogue::DialogueWidget;
use guest::GuestWidget;
use map::MapWidget;
use mechanics::{GaugeWidget, SteeringWidget};
use scene::SceneWidget;
use tally::TallyWidget;

/// Something that has happened while a widget's screen was the game's.
#[derive(Debug)]
pub(crate) enum Event<'a> {
    /// The player has come to its screen, and the title has been said.
    Arrived,
    /// One of the shell's pages has opened over it.
    Covered,
    /// One of its own items or commands was selected.
    Perform(Op),
    /// An id was activated that no item has, such as a map's tile.
    Activate(&'a str),
    /// Any input is about to be handled.
    BeforeInput(&'a Input),
    /// An input that only a widget has a use for.
    Input(Input),
    /// Every press has been cancelled.
    Cancelled,
    /// An input has been handled, or the output is about to be made. A widget finds here whatever
    /// has ended a hold, such as a pause or a lost window, and needs no code for each.
    Update,
    SwitchDown,
    /// The switch came up at this time, and was not cancelled.
    SwitchUp(Millis),
    /// The game's clock has ticked.
    Tick,
    /// Its deadline has come, or its screen is going and there will be no later chance.
    Due,
    /// The game has news.
    News,
    /// The game sends the map's cursor here.
    GoTo(Spot),
    /// The answer to [`Request::LoadMaps`](crate::request::Request::LoadMaps).
    MapsLoaded(Record),
}

/// What a widget may know of the other parts, as they stood before any of its requests.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub context: &'a Context,
    pub layout: Layout<'a>,
    pub keys: Keys<'a>,
    pub held: Held<'a>,
    pub quiet: Quiet,
    pub turn: &'a Turn,
    pub chooser: Chooser,
    /// The id that is highlighted on the game's screen, whatever lies over it.
    pub focus_in_game: Option<&'a str>,
    /// Whether the player has a question about their settings to answer.
    pub is_asking: bool,
}

/// A widget, with the state that the engine keeps for it.
trait Running {
    /// Adds its items and commands to the game's screen.
    fn add_to(&self, context: &Context, screen: Screen) -> Screen;

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests);

    fn deadline(&self) -> Option<Millis>;

    /// What Where Am I says of it.
    fn whereabouts(&self, _: &Context) -> String {
        String::new()
    }

    /// How far it has got, for a reload to come back to; 0 at its start.
    fn position(&self) -> usize {
        0
    }

    /// What the game is to draw of it.
    fn marker(&self) -> Option<Marker> {
        None
    }
}

#[derive(Clone, Debug, Default)]
enum Active {
    #[default]
    None,
    /// These two keep their state between screens, in [`Widgets`].
    Map,
    Scene,
    Dialogue(DialogueWidget),
    Tally(TallyWidget),
    Gauge(GaugeWidget),
    Steering(SteeringWidget),
    Guest(GuestWidget),
    Brush(BrushWidget),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Widgets {
    /// The screen as the game gave it, if it has a widget.
    given: Option<Screen>,
    active: Active,
    map: Option<MapWidget>,
    scene: Option<SceneWidget>,
}

impl Widgets {
    /// The game's screen without what its widget adds; `None` if it has no widget.
    pub fn given(&self) -> Option<&Screen> {
        self.given.as_ref()
    }

    pub fn is_active(&self) -> bool {
        !matches!(self.active, Active::None)
    }

    /// Whether `next` has another kind of widget than the one that is running.
    pub fn is_replaced_in(&self, next: &Screen) -> bool {
        let kind = |screen: &Screen| screen.widget.as_ref().map(std::mem::discriminant);
        self.given.as_ref().and_then(kind) != kind(next)
    }

    pub fn has_mechanic(&self) -> bool {
        matches!(self.active, Active::Gauge(_) | Active::Steering(_))
    }

    /// Takes up the game's next screen, while `context` still has the one before. `resumed` is
    /// where an earlier visit left off, if this is the first screen. `is_reworded` is whether it is
    /// the last one over again, in another language.
    pub fn show(
        &mut self,
        context: &Context,
        screen: &Screen,
        resumed: Option<&Place>,
        is_reworded: bool,
    ) -> Requests {
        let mut requests = Requests::new();
        let is_same_screen = screen.id == context.screen.id;
        let before = Some(std::mem::take(&mut self.active)).filter(|_| is_same_screen);
        let position =
            resumed.filter(|it| it.screen == screen.id).map_or(0, |it| it.widget_position);
        self.given = screen.widget.is_some().then(|| screen.clone());
        self.active = match (screen.widget.clone(), before) {
            (None, _) => Active::None,
            (Some(Widget::Map(map)), _) => {
                MapWidget::show(&mut self.map, context, screen, map, &mut requests);
                Active::Map
            }
            (Some(Widget::Scene(hotspots)), before) => {
                let is_same_shot = matches!(before, Some(Active::Scene));
                let before = self.scene.take();
                let scene =
                    SceneWidget::show(before, hotspots, is_same_shot, position, &mut requests);
                self.scene = Some(scene);
                Active::Scene
            }
            (Some(Widget::Dialogue(dialogue)), Some(Active::Dialogue(old)))
                if old.goes_on_in(&dialogue, is_reworded) =>
            {
                Active::Dialogue(old.with(dialogue, screen))
            }
            (Some(Widget::Dialogue(dialogue)), _) => Active::Dialogue(DialogueWidget::new(
                context,
                screen,
                dialogue,
                position,
                &mut requests,
            )),
            (Some(Widget::Tally(tally)), Some(Active::Tally(old))) if old.is_of(&tally) => {
                Active::Tally(old)
            }
            (Some(Widget::Tally(tally)), Some(Active::Tally(old))) if is_reworded => {
                Active::Tally(TallyWidget::new(tally, old.position()))
            }
            (Some(Widget::Tally(tally)), _) => Active::Tally(TallyWidget::new(tally, position)),
            (Some(Widget::Gauge(gauge)), Some(Active::Gauge(old))) if old.goes_on_in(&gauge) => {
                Active::Gauge(old.with(gauge))
            }
            (Some(Widget::Gauge(gauge)), _) => {
                let resumed = resumed.map(|_| position);
                Active::Gauge(GaugeWidget::new(screen, gauge, resumed, &mut requests))
            }
            (Some(Widget::Steering(steering)), Some(Active::Steering(old))) => {
                Active::Steering(old.with(screen, steering))
            }
            (Some(Widget::Steering(steering)), _) => {
                Active::Steering(SteeringWidget::new(screen, steering, position, &mut requests))
            }
            (Some(Widget::Guest(guest)), Some(Active::Guest(old))) if old.is_of(&guest) => {
                Active::Guest(old)
            }
            (Some(Widget::Guest(guest)), _) => {
                Active::Guest(GuestWidget::new(guest, &mut requests))
            }
            (Some(Widget::Brush), Some(Active::Brush(old))) => Active::Brush(old),
            (Some(Widget::Brush), _) => Active::Brush(BrushWidget::default()),
        };
        requests
    }

    pub fn follow_language(&mut self, context: &Context) {
        if let Some(map) = &mut self.map {
            map.follow_language(context);
        }
    }

    fn running(&self) -> Option<&dyn Running> {
        Some(match &self.active {
            Active::None => return None,
            Active::Map => self.map.as_ref()?,
            Active::Scene => self.scene.as_ref()?,
            Active::Dialogue(widget) => widget,
            Active::Tally(widget) => widget,
            Active::Gauge(widget) => widget,
            Active::Steering(widget) => widget,
            Active::Guest(widget) => widget,
            Active::Brush(widget) => widget,
        })
    }

    fn running_mut(&mut self) -> Option<&mut dyn Running> {
        Some(match &mut self.active {
            Active::None => return None,
            Active::Map => self.map.as_mut()?,
            Active::Scene => self.scene.as_mut()?,
            Active::Dialogue(widget) => widget,
            Active::Tally(widget) => widget,
            Active::Gauge(widget) => widget,
            Active::Steering(widget) => widget,
            Active::Guest(widget) => widget,
            Active::Brush(widget) => widget,
        })
    }

    /// The game's screen with what its widget adds; `None` if it has no widget.
    pub fn screen(&self, context: &Context) -> Option<Screen> {
        Some(self.running()?.add_to(context, self.given.clone()?))
    }

    pub fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>) -> Requests {
        let mut requests = Requests::new();
        if let Some(widget) = self.running_mut() {
            widget.handle(event, facts, &mut requests);
        }
        requests
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.running()?.deadline()
    }

    pub fn whereabouts(&self, context: &Context) -> String {
        self.running().map(|widget| widget.whereabouts(context)).unwrap_or_default()
    }

    pub fn position(&self) -> usize {
        self.running().map_or(0, Running::position)
    }

    pub fn marker(&self) -> Option<Marker> {
        self.running()?.marker()
    }

    /// The map's cursor, if the screen has one.
    pub fn cursor(&self, context: &Context) -> Option<Cursor> {
        self.map.as_ref().filter(|_| matches!(self.active, Active::Map))?.cursor(context)
    }

    pub fn map_menu(&self, context: &Context, menu: MapMenu) -> Option<Screen> {
        Some(self.map.as_ref()?.menu(context, menu))
    }

    /// Where the cursor is on the map that was shown last, even if the screen has none now.
    #[cfg(feature = "testing")]
    pub fn place_on_map(&self, context: &Context) -> Option<String> {
        Some(self.map.as_ref()?.whereabouts(context))
    }

    /// Drops the cursor and the bookmarks, so that the game's next map starts afresh.
    pub fn forget_map(&mut self) {
        self.map = None;
        if matches!(self.active, Active::Map) {
            (self.active, self.given) = (Active::None, None);
        }
    }
}
