// All that the Bevy plugin promises. Its tests compile this, so nothing here may change or go.

use bevy::prelude::*;
use curbcut::{About, Action, Catalogue, Game, Item, Placement, Record, Reply, Screen};
use curbcut::{map::Cursor, mechanics::Marker};
use curbcut_bevy::{Answer, Choice, CurbcutPlugin, CurrentScreen, Frame, Hotspot};
use curbcut_bevy::{OnStage, Palette, Played, Playing, Progress};

#[derive(Resource, Default)]
struct Saved;

impl Progress for Saved {
    fn save(&self) -> Record {
        Record::new(1)
    }

    fn load(_: &Record) -> Result<Self, String> {
        Ok(Self)
    }
}

fn plugins<G: Game + Send + Sync + 'static>(app: &mut App, make: fn() -> G, about: About) {
    let plugin = CurbcutPlugin::new(about, Screen::default()).saving::<Saved>();
    app.add_plugins(plugin.words(Catalogue::default()).parameters(["a=b"]).stored_in("folder"));
    app.add_plugins(CurbcutPlugin::game(make));
    app.add_systems(Update, play::<G>);
}

fn describe(mut commands: Commands, item: Item, screen: Screen) {
    commands.spawn((Choice(item), Hotspot::new("id", "Verb", "name", Vec3::ONE), OnStage));
    commands.insert_resource(CurrentScreen(screen));
}

fn play<G: Game + Send + Sync + 'static>(
    mut played: MessageReader<Played>,
    mut answers: MessageWriter<Answer>,
    game: Res<Playing<G>>,
    frame: Res<Frame>,
) {
    for Played { action, entity, .. } in played.read() {
        let _: (&Action, &Option<Entity>, &G) = (action, entity, &game);
        answers.write(Answer(Reply::new()));
    }
    let Frame { area, board, cursor, marker, highlight, palette, paused, reduced_motion, .. } =
        Frame::clone(&frame);
    let _: (Rect, Option<Placement>, Option<Cursor>) = (area, board, cursor);
    let _: (Option<Marker>, Option<String>, bool, bool) = (marker, highlight, paused, reduced_motion);
    let Palette { background, text, highlight, .. } = palette;
    let _: [Color; 3] = [background, text, highlight];
}

fn main() {}
