//! The row of amounts with pictures, which stands in for a map's status.

use crate::dom::{self, find, set_attribute, set_flag, set_text};
use curbcut::host::Amount;
use web_sys::HtmlElement;

/// Elements are kept, since a new image would blink while it is decoded.
pub(super) fn show(row: &HtmlElement, stock: &[Amount]) {
    let mut old = dom::find_all(row, ":scope > *").into_iter();
    let entry = |amount: &Amount| {
        let entry = old.next().unwrap_or_else(|| {
            let new = dom::create("span");
            new.set_inner_html("<img alt=''><small></small><b></b>");
            new
        });
        let (picture, has_picture) = (find(&entry, "img"), !amount.picture.is_empty());
        set_attribute(&picture, "src", has_picture.then_some(&amount.picture));
        set_flag(&picture, "hidden", !has_picture);
        set_attribute(&entry, "title", Some(&amount.name));
        set_text(&find(&entry, "b"), &amount.figure);
        set_text(&find(&entry, "small"), &amount.name);
        entry
    };
    dom::set_children(row, &stock.iter().map(entry).collect::<Vec<_>>());
}
