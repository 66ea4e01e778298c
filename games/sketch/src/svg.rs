//! Sprites as SVG in a `data:` address, for an item's picture.

use crate::{Layer, Style};

/// The address of a picture of these elements. `view` is its `viewBox`.
pub fn address(view: &str, elements: &str) -> String {
    // In an address, a bare `#` would start the fragment.
    let elements = elements.replace('#', "%23");
    format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view}' \
         stroke-linecap='round' stroke-linejoin='round'>{elements}</svg>"
    )
}

/// One layer in this colour. A body is outlined in `ink`, which may be `none`.
pub fn element<P>(layer: &Layer<P>, colour: &str, ink: &str) -> String {
    let look = match layer.style {
        Style::Body => format!("fill='{colour}' stroke='{ink}' stroke-width='2'"),
        Style::Fill => format!("fill='{colour}'"),
        Style::Line(width) => format!("fill='none' stroke='{colour}' stroke-width='{width}'"),
    };
    format!("<path d='{}' {look}/>", layer.path)
}
