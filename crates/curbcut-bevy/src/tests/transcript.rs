//! The script that every host plays, through Bevy's input messages.

use super::desk::Desk;
use crate::{Answer, CurbcutPlugin, CurrentScreen, Played};
use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use curbcut::{Action, Command, Game, Item, Reply, Screen};

const SCRIPT: &str = include_str!("../../../curbcut/tests/data/lamps.script");
const TRANSCRIPT: &str = include_str!("../../../curbcut/tests/data/lamps.transcript");

/// As much of the README's game as the script meets.
#[derive(Resource)]
struct Lamps([bool; 9]);

impl Default for Lamps {
    fn default() -> Self {
        Self([true, false, false, false, true, true, false, true, false])
    }
}

impl Game for Lamps {
    fn screen(&self) -> Screen {
        let lamp = |n: usize| Item::new(n.to_string(), format!("Lamp {}", n + 1)).toggle(self.0[n]);
        let screen = Screen::new("lamps", "Lamps").grid(3, 3).items((0..9).map(lamp));
        screen
            .text("Put every lamp out. Each flips its neighbours too.")
            .command(Command::restart())
    }

    fn act(&mut self, action: Action) -> Reply {
        let chosen: usize = action.id().parse().unwrap();
        for (n, lit) in self.0.iter_mut().enumerate() {
            *lit ^= (n % 3).abs_diff(chosen % 3) + (n / 3).abs_diff(chosen / 3) <= 1;
        }
        Reply::new().say(format!("{} lit", self.0.iter().filter(|&&lit| lit).count()))
    }
}

/// There is no window, or Pause would have more in it than on the other hosts.
fn replay(plugin: CurbcutPlugin, set_up: impl FnOnce(&mut App)) -> String {
    let mut steps = SCRIPT.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (_, link) = steps.next().unwrap().split_once('?').unwrap();
    let mut desk = Desk::open(plugin.parameters(link.split('&')), |app| {
        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let window = windows.single(app.world()).unwrap();
        app.world_mut().despawn(window);
        set_up(app);
    });
    for step in steps {
        if let Some(millis) = step.strip_prefix("wait ") {
            desk.wait(millis.parse().unwrap());
            continue;
        }
        let gamepad = (step == "gamepad 0").then(|| desk.connect_gamepad());
        desk.transcript.input(desk.now(), step.into());
        match (step, gamepad) {
            ("tap Enter", _) => desk.tap(KeyCode::Enter),
            ("down Enter", _) => desk.key(KeyCode::Enter, Pressed),
            ("up Enter", _) => desk.key(KeyCode::Enter, Released),
            ("blur", _) => desk.focus_window(false),
            ("click continue", _) => desk.choose(&["Continue"]),
            ("click 8", _) => desk.choose(&["Lamp 9"]),
            (_, Some(gamepad)) => {
                desk.gamepad_button(gamepad, GamepadButton::South, 1.0);
                desk.frame(0);
                desk.wait(80);
                desk.gamepad_button(gamepad, GamepadButton::South, 0.0);
                desk.rest();
            }
            _ => panic!("the script has a new step: {step}"),
        }
        desk.frame(0);
    }
    desk.transcript.take()
}

#[test]
fn a_plain_game_gives_the_engines_own_transcript() {
    let transcript = replay(CurbcutPlugin::game(Lamps::default), |_| {});
    assert!(transcript.lines().eq(TRANSCRIPT.lines()), "it gave:\n{transcript}");
}

#[test]
fn a_game_of_systems_gives_the_engines_own_transcript() {
    fn play(
        mut played: MessageReader<Played>,
        (mut lamps, mut screen): (ResMut<Lamps>, ResMut<CurrentScreen>),
        mut answers: MessageWriter<Answer>,
    ) {
        answers.write_batch(played.read().map(|played| Answer(lamps.act(played.action.clone()))));
        screen.0 = lamps.screen();
    }
    let plugin = CurbcutPlugin::new(Lamps::default().about(), Lamps::default().screen());
    let transcript =
        replay(plugin, |app| _ = app.init_resource::<Lamps>().add_systems(Update, play));
    assert!(transcript.lines().eq(TRANSCRIPT.lines()), "it gave:\n{transcript}");
}
