//! Holds the world still, while the words and buttons around it change and while a dialog is open.

use super::measure;
use super::skeleton::Skeleton;
use crate::dom::set_number;
use curbcut::host::View;
use std::cell::RefCell;

/// These keep the greatest height that they have had on a screen.
const AROUND: [&str; 3] = ["bar", "commands", "foot"];

/// Heights are kept only while all this stays the same.
#[derive(Default, PartialEq)]
struct Conditions {
    screen: String,
    savings: Option<String>,
    window: (f32, f32),
    text: (f32, f32),
    has_pad: bool,
}

#[derive(Default)]
pub(super) struct Steady {
    heights: RefCell<(Conditions, [i32; 3])>,
}

/// Lets each part take its own height, for the page to be fitted afresh.
pub(super) fn release(skeleton: &Skeleton) {
    for name in AROUND {
        set_number(&skeleton.part(name), "--steady", 0);
    }
}

impl Steady {
    /// Call it once the page fits.
    pub fn hold(&self, skeleton: &Skeleton, view: &View) {
        if skeleton.root.get_attribute("data-panel").as_deref() == Some("over") {
            return;
        }
        if view.panel.as_ref().is_none_or(|panel| panel.line.is_some()) {
            self.keep_heights(skeleton, view);
        }
        note_place(skeleton);
    }

    fn keep_heights(&self, skeleton: &Skeleton, view: &View) {
        let conditions = Conditions {
            screen: view.screen.clone(),
            savings: skeleton.root.get_attribute("data-saving"),
            window: measure::size(&skeleton.part("window")),
            text: measure::size(&skeleton.part("sample")),
            has_pad: view.pad.is_some(),
        };
        let mut kept = self.heights.borrow_mut();
        if kept.0 != conditions {
            *kept = (conditions, [0; 3]);
        }
        let parts = AROUND.map(|name| skeleton.part(name));
        for (most, part) in kept.1.iter_mut().zip(&parts) {
            *most = part.offset_height().max(*most);
        }
        for (most, part) in kept.1.iter().zip(&parts) {
            set_number(part, "--steady", *most);
        }
    }
}

/// Notes where the world is, for it to stay there under a dialog.
fn note_place(skeleton: &Skeleton) {
    let stage = skeleton.part("stage");
    let (page, place) =
        (skeleton.root.get_bounding_client_rect(), stage.get_bounding_client_rect());
    // The window may be turned meanwhile, so its size is noted too.
    let (width, height) = measure::size(&skeleton.part("window"));
    for (name, length) in [
        ("--stage-left", place.left() - page.left()),
        ("--stage-top", place.top() - page.top()),
        ("--stage-width", place.width()),
        ("--stage-height", place.height()),
        ("--old-width", width.into()),
        ("--old-height", height.into()),
    ] {
        // Browsers lay out in 64ths of a pixel.
        set_number(&stage, name, (length * 64.0) as i32);
    }
}
