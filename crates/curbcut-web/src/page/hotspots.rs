//! Moves the buttons that lie over a scene.

use crate::dom::{self, set_flag};
use js_sys::{JsString, Reflect};
use std::cell::RefCell;
use std::fmt::Write;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

#[derive(Default)]
pub(super) struct Hotspots {
    /// The id and the style of each that moved last time, since mostly the same ones move again.
    moved: RefCell<Vec<(String, JsValue)>>,
    hovered: RefCell<Option<HtmlElement>>,
}

/// The value of a CSS `transform`, which causes no layout. Container units follow the picture's size.
fn write_offset(text: &mut String, (x, y): (f32, f32)) {
    let (x, y) = ((x * 1e4) as i32, (y * 1e4) as i32);
    let _ = match has_container_units() {
        true => write!(text, "translate({x}e-2cqw, {y}e-2cqh)"),
        // The page's fallbacks for old browsers set these.
        false => write!(text, "translate(calc({x}e-2*var(--cqw)), calc({y}e-2*var(--cqh)))"),
    };
}

fn has_container_units() -> bool {
    thread_local!(static HAS_THEM: bool = {
        let css = dom::get(&dom::window(), "CSS");
        dom::call(&css, "supports", &[&"top:1cqh".into()]).is_some_and(|it| it.is_truthy())
    });
    HAS_THEM.with(|has_them| *has_them)
}

pub(super) fn place(hotspot: &HtmlElement, at: (f32, f32)) {
    let mut offset = String::new();
    write_offset(&mut offset, at);
    let _ = hotspot.style().set_property("transform", &offset);
}

impl Hotspots {
    /// Passing a string to JavaScript costs as much as the write, so all the offsets go as one.
    pub fn place(
        &self,
        hotspots: &[(String, (f32, f32))],
        element: impl Fn(&str) -> Option<HtmlElement>,
    ) {
        let mut offsets = String::new();
        for (_, at) in hotspots {
            write_offset(&mut offsets, *at);
            offsets.push(';');
        }
        let (offsets, property) = (JsString::from(offsets).split(";"), JsValue::from("transform"));
        let mut moved = self.moved.borrow_mut();
        for (index, (id, _)) in hotspots.iter().enumerate() {
            if moved.get(index).is_none_or(|(known, _)| known != id) {
                let style = element(id).map(|button| dom::get(&button, "style"));
                moved.truncate(index);
                moved.push((id.clone(), style.unwrap_or_default()));
            }
            let _ = Reflect::set(&moved[index].1, &property, &offsets.get(index as u32));
        }
    }

    pub fn forget_elements(&self) {
        self.moved.take();
    }

    pub fn hover(&self, new: Option<HtmlElement>) {
        let old = self.hovered.replace(new.clone());
        old.inspect(|old| set_flag(old, "data-hovered", false));
        new.inspect(|new| set_flag(new, "data-hovered", true));
    }

    /// Tells the two labels that can be seen where their buttons are, so that they stay in the picture.
    pub fn fit_labels(&self, highlighted: Option<HtmlElement>) {
        for style in highlighted.iter().chain(&*self.hovered.borrow()).map(HtmlElement::style) {
            let transform = style.get_property_value("transform").unwrap_or_default();
            let offset = transform.strip_prefix("translate(").and_then(|it| it.strip_suffix(')'));
            for (name, length) in
                ["--at-x", "--at-y"].into_iter().zip(offset.unwrap_or_default().split(','))
            {
                let _ = style.set_property(name, length);
            }
        }
    }
}
