//! Files that the player picks, and those that a game keeps in IndexedDB.

use super::converter;
use crate::app::App;
use crate::dom::{self, window};
use curbcut::Action;
use curbcut::host::Input;
use js_sys::{Array, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

const DATABASE: &str = "curbcut";
/// Each record is `[name, bytes]`, under the key `[game, name]`.
const STORE: &str = "files";

pub(crate) struct Files {
    /// The id of a game that keeps things between visits.
    game: Option<String>,
    /// The binary that picked files pass through.
    converter: Option<&'static str>,
    database: RefCell<Option<IdbDatabase>>,
    /// Safari loses the choice of a picker that nothing refers to.
    picker: RefCell<Option<HtmlElement>>,
}

impl Files {
    pub fn new(game: Option<String>, converter: Option<&'static str>) -> Self {
        Self { game, converter, database: RefCell::default(), picker: RefCell::default() }
    }

    /// Hands the game its kept files when they come. Start-up does not wait for them.
    pub fn attach(app: &'static App, files: &'static Self) {
        let factory = files.game.as_ref().and_then(|_| window().indexed_db().ok()?);
        let Some(opening) = factory.and_then(|factory| factory.open_with_u32(DATABASE, 1).ok())
        else {
            return;
        };
        let result_of = |event: &JsValue| dom::get(&dom::get(event, "target"), "result");
        dom::listen(&opening, "upgradeneeded", move |event| {
            let _ = result_of(&event).unchecked_into::<IdbDatabase>().create_object_store(STORE);
        });
        dom::listen(&opening, "success", move |event| {
            files.database.replace(Some(result_of(&event).unchecked_into()));
            let Some(reading) = files.read_all() else { return };
            dom::listen(&reading, "success", move |event| {
                for record in Array::from(&result_of(&event)).iter() {
                    if let Some(name) = dom::get(&record, "0").as_string() {
                        app.send(Action::KeptFile {
                            name,
                            bytes: Uint8Array::new(&dom::get(&record, "1")).to_vec(),
                        });
                    }
                }
            });
        });
    }

    fn store(&self, mode: IdbTransactionMode) -> Option<IdbObjectStore> {
        self.database
            .borrow()
            .as_ref()?
            .transaction_with_str_and_mode(STORE, mode)
            .ok()?
            .object_store(STORE)
            .ok()
    }

    fn key(&self, name: &JsValue) -> Array {
        Array::of2(&self.game.as_deref().into(), name)
    }

    fn read_all(&self) -> Option<web_sys::IdbRequest> {
        // In IndexedDB's order, an array comes after every string.
        let range = IdbKeyRange::bound(&self.key(&"".into()), &self.key(&Array::new())).ok()?;
        self.store(IdbTransactionMode::Readonly)?.get_all_with_key(&range).ok()
    }

    /// Stores a file, or with no bytes removes it.
    pub fn keep(&self, app: &'static App, name: &str, bytes: Option<&[u8]>) {
        let (name, store) = (JsValue::from(name), self.store(IdbTransactionMode::Readwrite));
        let request = store.and_then(|store| match bytes {
            Some(bytes) => store
                .put_with_key(&Array::of2(&name, &Uint8Array::from(bytes)), &self.key(&name))
                .ok(),
            None => store.delete(&self.key(&name)).ok(),
        });
        match request.and_then(|request| request.transaction()) {
            Some(transaction) => {
                dom::listen(&transaction, "abort", move |_| app.input(Input::SaveFailed))
            }
            None => app.input(Input::SaveFailed),
        }
    }

    pub fn pick(&self, app: &'static App, max_bytes: u32) {
        let converter = self.converter;
        self.choose(max_bytes.saturating_add(1), move |name, file| {
            let done = move |buffer: Option<JsValue>| match buffer {
                Some(buffer) => app.send(Action::File {
                    name: name.clone(),
                    bytes: Uint8Array::new(&buffer).to_vec(),
                }),
                None => app.input(Input::FileUnreadable),
            };
            let reading = match converter {
                Some(binary) => converter::convert(binary, &file, done),
                None => read(&file, done),
            };
            if reading.is_none() {
                app.input(Input::FileUnreadable);
            }
        });
    }

    /// Opens the picker, and gives `chosen` the file's name and at most its first `bytes`.
    pub(super) fn choose(&self, bytes: u32, chosen: impl Fn(String, JsValue) + 'static) {
        // It has no `accept`, since iOS greys out every file whose extension it does not know.
        let picker = dom::create("input");
        dom::set_attribute(&picker, "type", Some("file"));
        dom::listen(&picker, "change", move |event| {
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
        self.picker.replace(Some(picker));
    }
}

/// Like [`converter::convert`], for a file that goes to the game as it is.
fn read(file: &JsValue, done: impl Fn(Option<JsValue>) + Clone + 'static) -> Option<()> {
    let failed = done.clone();
    let on_read = dom::callback(move |buffer| done(Some(buffer)));
    let on_failure = dom::callback(move |_| failed(None));
    dom::call(&dom::call(file, "arrayBuffer", &[])?, "then", &[&on_read, &on_failure]).map(drop)
}
