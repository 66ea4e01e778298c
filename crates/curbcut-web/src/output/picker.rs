//! Files that the player picks.

use super::converter;
use crate::inbox::Inbox;
use crate::{dom, events};
use curbcut::Action;
use curbcut::host::{Input, MOST_BACKUP_BYTES};
use js_sys::Uint8Array;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{FileReader, HtmlElement};

pub(crate) struct Picker {
    inbox: &'static Inbox,
    /// The binary that a game's files pass through.
    converter: Option<&'static str>,
    /// Safari loses the choice of a picker that nothing refers to.
    element: RefCell<Option<HtmlElement>>,
}

impl Picker {
    pub fn new(inbox: &'static Inbox, converter: Option<&'static str>) -> Self {
        Self { inbox, converter, element: RefCell::default() }
    }

    pub fn pick_backup(&self) {
        let inbox = self.inbox;
        // One byte past the limit, so that the engine can refuse it.
        self.choose(MOST_BACKUP_BYTES + 1, move |_, file| {
            // A FileReader follows a byte-order mark, which Blob.text() does not.
            let Ok(reader) = FileReader::new() else { return };
            events::listen(&reader, "loadend", move |event| {
                let text = dom::get(&dom::get(&event, "target"), "result").as_string();
                inbox.input(text.map_or(Input::FileUnreadable, Input::Backup));
            });
            dom::call(&reader, "readAsText", &[&file]);
        });
    }

    pub fn pick_file(&self, max_bytes: u32) {
        let (inbox, converter) = (self.inbox, self.converter);
        self.choose(max_bytes.saturating_add(1), move |name, file| {
            let done = move |buffer: Option<JsValue>| match buffer {
                Some(buffer) => inbox.send(Action::File {
                    name: name.clone(),
                    bytes: Uint8Array::new(&buffer).to_vec(),
                }),
                None => inbox.input(Input::FileUnreadable),
            };
            let reading = match converter {
                Some(binary) => converter::convert(binary, &file, done),
                None => read(&file, done),
            };
            if reading.is_none() {
                inbox.input(Input::FileUnreadable);
            }
        });
    }

    /// Opens the picker, and gives `chosen` the file's name and at most its first `bytes`.
    fn choose(&self, bytes: u32, chosen: impl Fn(String, JsValue) + 'static) {
        // It has no `accept`, since iOS greys out every file whose extension it does not know.
        let picker = dom::create("input");
        dom::set_attribute(&picker, "type", Some("file"));
        events::listen(&picker, "change", move |event| {
            let file = dom::get(&dom::get(&dom::get(&event, "target"), "files"), "0");
            if let Some((name, start)) = dom::get(&file, "name").as_string().zip(dom::call(
                &file,
                "slice",
                &[&0.into(), &bytes.into()],
            )) {
                chosen(name, start);
            }
        });
        picker.click();
        self.element.replace(Some(picker));
    }
}

/// Like [`converter::convert`], for a file that goes to the game as it is.
fn read(file: &JsValue, done: impl Fn(Option<JsValue>) + Clone + 'static) -> Option<()> {
    let failed = done.clone();
    let on_read = dom::callback(move |buffer| done(Some(buffer)));
    let on_failure = dom::callback(move |_| failed(None));
    dom::call(&dom::call(file, "arrayBuffer", &[])?, "then", &[&on_read, &on_failure]).map(drop)
}
