//! Hands each frame to the game.

use curbcut_data::{NoTiles, read, write};
use curbcut_js::{Cursor, Drawn, Foreign, Frame, Marker, Minimap, Palette, Placement};
use curbcut_web as web;

pub fn paint(game: &Foreign, frame: &web::Frame<'_>, complain: &dyn Fn(&str)) -> web::Drawn {
    let answer = game.rules().draw(&write(&describe(frame)), frame.canvas);
    let Drawn { moving, failed, pose } = match read(&answer, &mut NoTiles) {
        Ok(drawn) => drawn,
        Err(mistake) => {
            complain(&format!("in what draw() returned, {mistake}"));
            return web::Drawn::Failed;
        }
    };
    if let Some(pose) = pose {
        pose.camera.inspect(|&camera| frame.pose(camera));
        pose.moved.iter().for_each(|(id, [least, greatest])| frame.moved(id, *least, *greatest));
    }
    match (failed, moving) {
        (true, _) => web::Drawn::Failed,
        (_, true) => web::Drawn::Moving,
        _ => web::Drawn::Still,
    }
}

fn describe(frame: &web::Frame<'_>) -> Frame {
    let web::Palette { background, text, highlight, .. } = frame.palette.clone();
    Frame {
        width: frame.width,
        height: frame.height,
        scale: frame.scale,
        time: frame.time,
        board: frame.board.map(|board| Placement {
            x: board.x,
            y: board.y,
            tile: board.tile,
            minimap: board.minimap.map(|it| Minimap {
                x: it.x,
                y: it.y,
                width: it.width,
                height: it.height,
            }),
        }),
        cursor: frame.cursor.map(|cursor| Cursor {
            x: cursor.spot.x,
            y: cursor.spot.y,
            placing: cursor.placing.clone().map(|(id, _)| id),
            blocked: matches!(cursor.placing, Some((_, false))),
        }),
        marker: frame.marker.and_then(Marker::of),
        highlight: frame.highlight.map(String::from),
        palette: Palette { background, text, highlight },
        reduced_motion: frame.reduced_motion,
        high_contrast: frame.high_contrast,
    }
}
