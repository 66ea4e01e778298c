//! The engine's actions and effects, as events.

use crate::event::*;
use crate::sounds::Sounds;
use crate::view::{View, language_of};
use curbcut::host::{Effect, Region, Utterance, plain};
use curbcut::mechanics::{Marker, Side};
use curbcut::{Action, Record};
use curbcut_data::write;

/// The plain fields are read back from the JSON, so that the two cannot disagree.
pub(crate) fn of_action(action: Action) -> Option<Event> {
    let json = write(&curbcut_data::Action::of(action)?);
    let fields: Record = json.parse().ok()?;
    let text = |name: &str| fields.text(&[name]).map(String::from);
    Some(Event {
        name: text("type")?,
        id: text("id").unwrap_or_default(),
        text: text("text").or(text("side")).or(text("language")).unwrap_or_default(),
        column: fields.number(&["x"]).unwrap_or(0),
        row: fields.number(&["y"]).unwrap_or(0),
        value: fields.number(&["angle"]).or(fields.number(&["power"])).unwrap_or(0.0),
        json,
        ..Event::of(CURBCUT_EVENT_ACTION)
    })
}

/// `None` for an effect that only a web page has a use for.
pub(crate) fn of_effect(effect: Effect, sounds: &mut Sounds) -> Option<Event> {
    let with_text = |kind, text| Event { text, ..Event::of(kind) };
    Some(match effect {
        Effect::Speak(Utterance { id, text, language, voice, rate, pitch, volume, .. }) => Event {
            number: id,
            id: language,
            name: voice.unwrap_or_default(),
            rate,
            pitch,
            volume,
            ..with_text(CURBCUT_EVENT_SPEAK, text)
        },
        Effect::Hush => Event::of(CURBCUT_EVENT_HUSH),
        Effect::Announce(region, text) => Event {
            name: if region == Region::Mode { "mode" } else { "messages" }.into(),
            ..with_text(CURBCUT_EVENT_ANNOUNCE, text)
        },
        Effect::Caption(text) => with_text(CURBCUT_EVENT_CAPTION, text),
        Effect::Play(sound) => sounds.event(sound),
        Effect::Vibrate(number) => Event { number, ..Event::of(CURBCUT_EVENT_VIBRATE) },
        Effect::Highlight(None) => Event::of(CURBCUT_EVENT_HIGHLIGHT),
        Effect::Highlight(Some(highlight)) => Event {
            id: highlight.id,
            number: highlight.bounds.is_some().into(),
            bounds: highlight.bounds.unwrap_or_default(),
            ..with_text(CURBCUT_EVENT_HIGHLIGHT, highlight.name)
        },
        Effect::Cursor(None) => {
            Event { column: CURBCUT_NONE, row: CURBCUT_NONE, ..Event::of(CURBCUT_EVENT_CURSOR) }
        }
        Effect::Cursor(Some(cursor)) => {
            let (id, fits) = cursor.placing.unwrap_or_default();
            let (column, row) = (cursor.spot.x, cursor.spot.y);
            Event { id, number: fits.into(), column, row, ..Event::of(CURBCUT_EVENT_CURSOR) }
        }
        Effect::Show(view) => {
            let heading = view.panel.as_ref().map_or(view.title.as_str(), |panel| panel.words().0);
            Event {
                id: view.screen.clone(),
                number: view.paused.into(),
                json: write(&View::of(&view)),
                ..with_text(CURBCUT_EVENT_VIEW, heading.into())
            }
        }
        Effect::Hold(percent) => waiting("hold", percent),
        Effect::Countdown(percent) => waiting("countdown", percent),
        Effect::Marker(marker) => of_marker(marker),
        Effect::Exit(address) | Effect::Open(address) => with_text(CURBCUT_EVENT_OPEN, address),
        Effect::Download { name, text } => {
            Event { name, ..with_text(CURBCUT_EVENT_DOWNLOAD, text) }
        }
        Effect::PickBackup => Event::of(CURBCUT_EVENT_PICK_BACKUP),
        Effect::Fault(text) => with_text(CURBCUT_EVENT_FAULT, text),
        Effect::PickFile { .. } | Effect::KeepFile { .. } | Effect::ForgetFile { .. } => with_text(
            CURBCUT_EVENT_FAULT,
            "pickFile, keepFile and forgetFile are for browsers; use the system's own files".into(),
        ),
        _ => return None,
    })
}

/// Takes the marks of languages out of an event's text. `language` is that of a text with none.
pub(crate) fn unmark(event: &mut Event, language: &str) {
    match event.kind {
        CURBCUT_EVENT_ANNOUNCE => {
            event.id = language_of(&event.text).unwrap_or_else(|| language.into());
            // A screen reader may read out the marks of a blank's direction.
            event.text = plain(&event.text).replace(['\u{2068}', '\u{2069}'], "");
        }
        CURBCUT_EVENT_CAPTION | CURBCUT_EVENT_HIGHLIGHT | CURBCUT_EVENT_VIEW => {
            event.text = plain(&event.text).into();
        }
        _ => {}
    }
}

fn waiting(name: &str, percent: Option<u8>) -> Event {
    let number = percent.map_or(CURBCUT_NONE, u32::from);
    Event { name: name.into(), number, ..Event::of(CURBCUT_EVENT_WAITING) }
}

fn of_marker(marker: Option<Marker>) -> Event {
    let (name, value) = match marker {
        Some(Marker::Angle(degrees)) => ("angle", degrees),
        Some(Marker::Power(power)) => ("power", power),
        Some(Marker::Pull { angle, power }) => {
            return Event {
                number: power as u32,
                name: "pull".into(),
                ..of_marker(Some(Marker::Angle(angle)))
            };
        }
        Some(Marker::Count(count)) => ("count", count as f32),
        Some(Marker::Armed { side: Side::Left, turning }) => ("left", turning.into()),
        Some(Marker::Armed { side: Side::Right, turning }) => ("right", turning.into()),
        _ => ("", 0.0),
    };
    Event { name: name.into(), value, ..Event::of(CURBCUT_EVENT_MARKER) }
}
