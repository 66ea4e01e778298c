//! The goal, on a card in a corner of the stage.

use bevy::prelude::*;
use curbcut::host::plain;
use curbcut_bevy::{Frame, OnStage, Playing};
use curbcut_island::Island;

/// The cursor is taken to be under the card within this many pixels of the stage's top left.
const CORNER: Vec2 = vec2(420.0, 110.0);

#[derive(Component, Clone, Copy, PartialEq)]
enum Part {
    Card,
    Number,
    Words,
    Track,
    Done,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, update);
}

fn spawn(mut commands: Commands) {
    let font = |size: f32, weight| TextFont {
        font: FontSource::SansSerif,
        font_size: size.into(),
        weight,
        ..default()
    };
    let card = Node {
        position_type: PositionType::Absolute,
        flex_direction: FlexDirection::Column,
        row_gap: px(4),
        margin: UiRect::all(px(10)),
        padding: UiRect::axes(px(14), px(10)),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    let bar = Node { height: px(6), border_radius: BorderRadius::MAX, ..default() };
    commands.spawn((
        OnStage,
        Node::default(),
        children![(
            Part::Card,
            card,
            children![
                (Part::Number, Text::default(), font(13.0, FontWeight::NORMAL)),
                (Part::Words, Text::default(), font(17.0, FontWeight::SEMIBOLD)),
                (Part::Track, bar.clone(), children![(Part::Done, bar)]),
            ]
        )],
    ));
}

type Look = (&'static mut Node, &'static mut BackgroundColor);
type Words = (&'static mut Text, &'static mut TextColor);

fn update(
    game: Res<Playing<Island>>,
    frame: Res<Frame>,
    mut parts: Query<(&Part, Look, Option<Words>)>,
) {
    let scene = game.scene();
    let (goal, palette) = (scene.world.goal(), frame.palette);
    let cursor = frame.cursor.as_ref().zip(frame.board).map(|(cursor, board)| {
        vec2(board.x, board.y) + vec2(cursor.spot.x as f32, cursor.spot.y as f32) * board.tile
    });
    for (part, (mut node, mut fill), words) in &mut parts {
        let (mut wanted, mut colour, mut text) = (node.clone(), Color::NONE, String::new());
        match (part, &goal, cursor) {
            (Part::Card, Some(_), Some(cursor)) => {
                let (top, bottom) =
                    if cursor.cmplt(CORNER).all() { (auto(), px(0)) } else { (px(0), auto()) };
                (wanted, colour) =
                    (Node { display: Display::Flex, top, bottom, ..wanted }, palette.background);
            }
            (Part::Card, ..) => wanted.display = Display::None,
            (Part::Number, Some(goal), _) => text = plain(&goal.stage(scene.words)).into(),
            (Part::Words, Some(goal), _) => text = plain(&goal.text(scene.words)).into(),
            (Part::Track, ..) => colour = palette.text.with_alpha(0.15),
            (Part::Done, Some(goal), _) => {
                (wanted.width, colour) = (percent(100.0 * goal.progress), palette.highlight)
            }
            _ => {}
        }
        node.set_if_neq(wanted);
        fill.set_if_neq(colour.into());
        if let Some((mut words, mut ink)) = words {
            words.set_if_neq(Text(text));
            ink.set_if_neq(palette.text.into());
        }
    }
}
