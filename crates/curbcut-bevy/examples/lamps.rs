//! Each lamp flips its neighbours too. Put them all out.

use bevy::prelude::*;
use curbcut::{About, Item, Reply, Screen};
use curbcut_bevy::{Answer, Choice, CurbcutPlugin, Played};

#[derive(Component)]
struct Lamp {
    place: IVec2,
    lit: bool,
}

fn main() -> AppExit {
    let screen = Screen::new("lamps", "Lamps").text("Put every lamp out.").grid(3, 3);
    let plugin = CurbcutPlugin::new(About::new("lamps", "Lamps"), screen);
    App::new()
        .add_plugins((DefaultPlugins, plugin.parameters(std::env::args().skip(1))))
        .add_systems(Startup, set_up)
        .add_systems(Update, flip)
        .run()
}

fn set_up(mut commands: Commands) {
    for n in 0..9 {
        let lamp = Lamp { place: ivec2(n % 3, n / 3), lit: n % 2 == 0 };
        let item = Item::new(n.to_string(), format!("Lamp {}", n + 1)).toggle(lamp.lit);
        commands.spawn((lamp, Choice(item)));
    }
}

fn flip(
    mut played: MessageReader<Played>,
    mut lamps: Query<(&mut Lamp, &mut Choice)>,
    mut answers: MessageWriter<Answer>,
) -> Result {
    for chosen in played.read().filter_map(|played| played.entity) {
        let middle = lamps.get(chosen)?.0.place;
        for (mut lamp, mut choice) in &mut lamps {
            lamp.lit ^= lamp.place.manhattan_distance(middle) <= 1;
            choice.0 = choice.0.clone().toggle(lamp.lit);
        }
        let lit = lamps.iter().filter(|(lamp, _)| lamp.lit).count();
        answers.write(Answer(Reply::new().say(format!("{lit} lit"))));
    }
    Ok(())
}
