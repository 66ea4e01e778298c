//! Pointers on a scene of hotspots.

use crate::dom::{self, window};
use crate::events::{device_of, target_of};
use crate::inbox::Inbox;
use crate::page;
use curbcut::host::{Gesture, Input, Point};
use web_sys::{Element, Event};

/// Tells the engine of a pointer event. Off the canvas, a press cancels and a move leaves.
pub(super) fn report(inbox: &Inbox, canvas: &Element, event: &Event, gesture: Gesture) {
    let target = target_of(event);
    let is_on_canvas = target.as_ref() == Some(canvas);
    // On a Mac, Ctrl and a click is a right click, and only its context-menu event should count.
    let is_mac_right_click = dom::get(event, "ctrlKey").is_truthy()
        && dom::text(&window().navigator(), "platform").starts_with("Mac");
    let gesture = match gesture {
        Gesture::Down if !is_on_canvas || is_mac_right_click => Gesture::Cancel,
        Gesture::Move if !is_on_canvas => Gesture::Leave,
        Gesture::Menu if !is_on_canvas => {
            let hotspot =
                target.filter(|it| it.get_attribute("data-kind").as_deref() == Some("hotspot"));
            if let Some(id) = hotspot.and_then(|hotspot| page::id_at(&hotspot)) {
                event.prevent_default();
                inbox.input(Input::ContextMenu(id));
            }
            return;
        }
        gesture => gesture,
    };
    if gesture == Gesture::Menu {
        event.prevent_default();
    }
    let number = |name: &str| dom::get(event, name).as_f64().unwrap_or(0.0);
    let bounds = canvas.get_bounding_client_rect();
    let point = Point {
        device: device_of(event),
        pointer: number("pointerId") as i32,
        gesture,
        at: ((number("clientX") - bounds.x()) as f32, (number("clientY") - bounds.y()) as f32),
        frame: (bounds.width() as f32, bounds.height() as f32),
    };
    inbox.input_at(inbox.time_of(event), Input::Point(point));
}
