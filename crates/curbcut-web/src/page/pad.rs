//! The on-screen pad.

use crate::dom::{self, find, set_attribute, set_flag, set_text};
use curbcut::host::{TouchPad, icon_path};
use curbcut::{Button, Icon, TouchLayout};
use web_sys::{Element, HtmlElement};

const BUTTON: &str = "data-curbcut-button";

/// The pad button that this element is part of.
pub(crate) fn button_at(element: &Element) -> Option<Button> {
    Button::from_id(&element.closest("button").ok()??.get_attribute(BUTTON)?)
}

pub(super) struct Pad {
    element: HtmlElement,
    /// In the order of [`Button::ALL`]. Start is left out, since the Pause button stands for it.
    buttons: Vec<(Button, HtmlElement)>,
}

impl Pad {
    pub fn new(root: &Element) -> Self {
        let element = find(root, ".cc-pad");
        let create = |button: Button| {
            let key = dom::create("button");
            set_attribute(&key, "type", Some("button"));
            set_attribute(&key, "tabindex", Some("-1"));
            set_attribute(&key, BUTTON, Some(button.id()));
            let holder = if let Button::Toward(direction) = button {
                let arrow = icon_path(Icon::Arrow(direction));
                key.set_inner_html(&format!(
                    "<svg viewBox='0 0 24 24' aria-hidden='true'><path d='{arrow}'/></svg>"
                ));
                ".cc-cross"
            } else {
                set_text(&key, &button.id().to_ascii_uppercase());
                ".cc-faces"
            };
            let _ = find(&element, holder).append_child(&key);
            (button, key)
        };
        let buttons =
            Button::ALL.into_iter().filter(|&button| button != Button::Start).map(create).collect();
        Self { element, buttons }
    }

    pub fn show(&self, root: &Element, pad: Option<&TouchPad>) {
        let layout = pad
            .map(|pad| if pad.layout == TouchLayout::Handheld { "handheld" } else { "one-thumb" });
        set_attribute(root, "data-pad", layout);
        set_flag(root, "data-mirrored", pad.is_some_and(|pad| pad.mirrored));
        set_flag(root, "data-pad-selects", pad.is_some_and(|pad| pad.selects));
        set_flag(&self.element, "hidden", pad.is_none());
        if let Some(pad) = pad {
            dom::set_label(&find(&self.element, ".cc-cross"), &pad.label);
            for ((_, key), label) in self.buttons.iter().zip(&pad.button_labels) {
                dom::set_label(key, label);
            }
        }
    }

    pub fn light(&self, lit: &[Button]) {
        for (button, key) in &self.buttons {
            set_flag(key, "data-lit", lit.contains(button));
        }
    }
}
