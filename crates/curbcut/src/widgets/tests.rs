use super::{Event, Facts, Widgets};
use crate::context::Context;
use crate::facts::{Chooser, Held, Keys, Layout, Place, Press, Quiet, Turn};
use crate::hotspots::{Hotspot, Hotspots, Intent, Target};
use crate::keymap::Keymap;
use crate::map::{Kind, Map, Spot, Tile, TileMap};
use crate::mechanics::{Aim, Marker, Side, Steering};
use crate::operation::{DialogueOp, MapOp, MechanicOp, Op, SceneOp};
use crate::outline::Outline;
use crate::profile::{Scheme, Switch};
use crate::protocol::Effect;
use crate::request::Requests;
use crate::{Action, Device, Dialogue, Direction, Rect, Screen, Tally};

/// The widgets, with made-up facts in place of the other parts.
struct Bench {
    widgets: Widgets,
    context: Context,
    held: Held<'static>,
}

impl Bench {
    fn new(add_widget: impl FnOnce(Screen) -> Screen, widget_position: usize) -> Self {
        let mut context = Context::of(Scheme::Direct, Screen::new("before", "Before"));
        let (screen, mut widgets) = (add_widget(Screen::new("play", "Play")), Widgets::default());
        let place = Place { screen: "play".into(), widget_position, ..Place::default() };
        _ = widgets.show(&context, &screen, Some(&place), false);
        context.screen = widgets.screen(&context).unwrap();
        Self { widgets, context, held: Held::default() }
    }

    fn tell(&mut self, event: Event<'_>) -> Requests {
        let (outline, focus) = (&Outline::default(), None);
        let facts = Facts {
            context: &self.context,
            layout: Layout {
                outline,
                focus,
                page: 0,
                since: 0,
                is_resting: false,
                is_counting_down: false,
            },
            keys: Keys { keymap: &Keymap::default(), device: Device::Keyboard },
            held: self.held,
            quiet: Quiet::default(),
            turn: &Turn::default(),
            chooser: Chooser::Direct,
            focus_in_game: None,
            is_asking: false,
        };
        self.widgets.handle(event, &facts)
    }

    fn perform(&mut self, op: Op) -> Requests {
        self.tell(Event::Perform(op))
    }
}

#[test]
fn a_dialogue_resumes_on_its_line_and_ends_with_its_id() {
    let dialogue = Dialogue::new("done").line("Al", "One").line("Bo", "Two");
    let mut bench = Bench::new(|screen| screen.dialogue(dialogue), 1);
    assert_eq!(bench.context.screen.line.as_ref().unwrap().text, "Two");
    assert!(bench.perform(Op::Dialogue(DialogueOp::Next)).has(Action::Choose("done".into())));
}

#[test]
fn a_tally_can_be_skipped_to_its_total() {
    let tally = Tally::new("Score").row("Coins", 30).row("Time", 12);
    let mut bench = Bench::new(|screen| screen.tally(tally), 0);
    _ = (bench.perform(Op::Dialogue(DialogueOp::Skip)), bench.tell(Event::Update));
    assert_eq!((bench.widgets.marker(), bench.widgets.deadline()), (Some(Marker::Count(42)), None));
}

#[test]
fn an_aim_fires_where_it_was_nudged_to_and_a_reload_comes_back_there() {
    let aim = |screen: Screen| screen.aim(Aim::new("putt", -10.0, 10.0));
    let mut bench = Bench::new(aim, 0);
    _ = bench.perform(Op::Mechanic(MechanicOp::Nudge(1)));
    let mut reloaded = Bench::new(aim, bench.widgets.position());
    let shot = Action::Aimed { id: "putt".into(), angle: 1.0 };
    assert!(reloaded.perform(Op::Mechanic(MechanicOp::Fire)).has(shot));
}

#[test]
fn a_tap_steers_on_the_next_tick() {
    let mut bench = Bench::new(|screen| screen.tick(50).steering(Steering::new(1, 3)), 0);
    assert!(!bench.tell(Event::Tick).has(Action::Steer(Side::Left)));
    _ = bench.perform(Op::Mechanic(MechanicOp::Nudge(-1)));
    assert!(bench.tell(Event::Tick).has(Action::Steer(Side::Left)));
}

#[test]
fn a_scene_passes_on_a_use_unless_the_game_is_busy() {
    let tap = Action::Scene { intent: Intent::Tap, target: Target::Hotspot("gate".into()) };
    for is_busy in [false, true] {
        let gate = Hotspot::new("gate", "Open", "Gate").rect(Rect::around(0.5, 0.5, 0.1));
        let mut bench = Bench::new(|it| it.hotspots(Hotspots::new([gate]).busy(is_busy)), 0);
        assert_eq!(bench.perform(Op::Scene(SceneOp::Choose(0))).has(tap.clone()), !is_busy);
    }
}

#[test]
fn a_maps_cursor_stops_at_the_edge() {
    let mut tiles = TileMap::new(2, 1, vec![Kind::new("Grass", "grass", "grass")]).unwrap();
    (0..2).for_each(|x| tiles.set(Spot::new(x, 0), Tile::new(0).in_region(0)).unwrap());
    let mut bench = Bench::new(|it| it.map(Map::new("field", &tiles).region("Field", None)), 0);
    _ = bench.perform(Op::Map(MapOp::Leap(Direction::Right)));
    assert_eq!(bench.widgets.cursor(&bench.context).unwrap().spot, Spot::new(1, 0));
}

#[test]
fn a_guest_gets_the_release_of_a_press_that_was_cancelled() {
    let mut bench = Bench::new(|screen| screen.guest("darts", "darts/"), 0);
    let (switch, press) = (Switch::Step, Press { switch: Switch::Step, since: 0, acts: true });
    bench.held = Held { press: Some(press), is_down: true, ..Held::default() };
    assert!(bench.tell(Event::SwitchDown).has(Effect::Pass { switch, is_down: true }));
    bench.held = Held::default();
    assert!(bench.tell(Event::Update).has(Effect::Pass { switch, is_down: false }));
}
