//! Polling must give what a [`Session`] gives, however late and in whatever batches inputs come.

use super::{Host, Waiting};
use crate::effects;
use crate::event::*;
use crate::sounds::Sounds;
use crate::store::Store;
use curbcut::host::{Input, Key, Session};
use curbcut::{About, Action, Catalogue, Game, Millis, Reply, Screen};
use curbcut_data::{NoTiles, read};
use proptest::prelude::*;

/// Each action changes the screen, and every third its id, so that a stale one shows.
#[derive(Default)]
struct Counter(u32);

impl Counter {
    fn screen_json(&self) -> String {
        let (count, room) = (self.0, self.0 / 3);
        format!(
            r#"{{"id": "room-{room}", "title": "Room {room}", "tick": 150, "inMotion": {},
                "items": [{{"id": "a", "label": "A{count}"}}, {{"id": "b{room}", "label": "B"}}]}}"#,
            room % 2 == 1
        )
    }

    fn reply_json(&mut self, id: &str) -> String {
        self.0 += 1;
        format!(r#"{{"say": "Did {id} {}", "sound": "step"}}"#, self.0)
    }
}

impl Game for Counter {
    fn screen(&self) -> Screen {
        read(&self.screen_json(), &mut NoTiles).unwrap()
    }

    fn act(&mut self, action: Action) -> Reply {
        read(&self.reply_json(action.id()), &mut NoTiles).unwrap()
    }

    fn about(&self) -> About {
        About::new("counter", "Counter")
    }
}

/// Inputs, each after a wait; and then a wait until the poll.
type Frame = (Vec<(Millis, Input)>, Millis);

/// `None` for an event that the library makes itself.
fn line_of(event: &Event) -> Option<String> {
    let is_effect = event.name != "focus"
        && !matches!(event.kind, CURBCUT_EVENT_STORE | CURBCUT_EVENT_KEY_UNUSED);
    is_effect.then(|| format!("{} {} {} {}", event.kind, event.number, event.text, event.json))
}

fn by_session(scheme: &str, frames: &[Frame]) -> Vec<String> {
    let link = [("scheme", scheme), ("speech", "voice")].map(|(a, b)| (a.into(), b.into()));
    let mut session = Session::start(Counter::default(), Catalogue::default(), Vec::new(), &link);
    let (mut lines, mut sounds, mut now) = (Vec::new(), Sounds::default(), 0);
    let mut take_output = |session: &mut Session<Counter>| {
        let output = session.output();
        let events =
            output.effects.into_iter().filter_map(|it| effects::of_effect(it, &mut sounds));
        lines.extend(events.filter_map(|event| line_of(&event)));
        output.deadline
    };
    let mut deadline = take_output(&mut session);
    for (inputs, rest) in frames {
        for (wait, input) in inputs {
            now += wait;
            session.handle(now, input.clone());
            deadline = take_output(&mut session);
        }
        now += rest;
        if deadline.is_some_and(|due| due <= now) {
            session.handle(now, Input::Tick);
            deadline = take_output(&mut session);
        }
    }
    lines
}

fn by_polling(scheme: &str, frames: &[Frame]) -> Vec<String> {
    let (mut game, setup) = (Counter::default(), format!("scheme={scheme}&speech=voice"));
    let mut host = Host::new(game.about(), Catalogue::default(), Store::default(), &setup);
    let (mut lines, mut now) = (Vec::new(), 777);
    host.show(game.screen_json()).unwrap();
    for (inputs, rest) in [&(Vec::new(), 0)].into_iter().chain(frames) {
        for (wait, input) in inputs {
            now += wait;
            host.queue(now, Waiting::Input(input.clone())).unwrap();
        }
        now += rest;
        loop {
            match host.next_event(now) {
                Event { kind: CURBCUT_EVENT_IDLE, .. } => break,
                Event { kind: CURBCUT_EVENT_ACTION, id, .. } => {
                    host.reply(&game.reply_json(&id)).unwrap();
                    host.show(game.screen_json()).unwrap();
                }
                event => lines.extend(line_of(&event)),
            }
        }
    }
    lines
}

fn any_input() -> impl Strategy<Value = Input> {
    let code = || prop::sample::select(&["Enter", "Enter", "Space", "ArrowDown", "KeyP"][..]);
    prop_oneof![
        4 => code().prop_map(|code| Input::KeyDown(Key { code: code.into(), ..Key::default() })),
        6 => code().prop_map(|code| Input::KeyUp(code.into())),
        2 => Just(Input::Activate("a".into())),
        1 => (0..20_u32).prop_map(Input::SpeechEnded),
        1 => Just(Input::Blur),
    ]
}

fn any_frames() -> impl Strategy<Value = Vec<Frame>> {
    let inputs = prop::collection::vec((0..400_u64, any_input()), 0..4);
    prop::collection::vec((inputs, 1..900_u64), 1..30)
}

proptest! {
    #[test]
    fn polling_gives_the_effects_of_a_session(
        scheme in prop::sample::select(&["direct", "one-switch", "two-switch"][..]),
        frames in any_frames(),
    ) {
        prop_assert_eq!(by_polling(scheme, &frames), by_session(scheme, &frames));
    }
}
