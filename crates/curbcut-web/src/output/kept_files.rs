//! The files that a game keeps between visits, in IndexedDB.

use crate::dom::{self, window};
use crate::events;
use crate::inbox::Inbox;
use curbcut::Action;
use curbcut::host::Input;
use js_sys::{Array, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

const DATABASE: &str = "curbcut";
/// Each record is `[name, bytes]`, under the key `[game, name]`.
const STORE: &str = "files";

pub(crate) struct KeptFiles {
    inbox: &'static Inbox,
    /// The game's id, or `None` if it saves nothing.
    game: Option<String>,
    database: RefCell<Option<IdbDatabase>>,
}

impl KeptFiles {
    /// Hands the game its files when they come. Start-up does not wait for them.
    pub fn open(inbox: &'static Inbox, game: Option<String>) -> &'static Self {
        let files = &*Box::leak(Box::new(Self { inbox, game, database: RefCell::default() }));
        let factory = files.game.as_ref().and_then(|_| window().indexed_db().ok()?);
        let Some(opening) = factory.and_then(|factory| factory.open_with_u32(DATABASE, 1).ok())
        else {
            return files;
        };
        let result_of = |event: &JsValue| dom::get(&dom::get(event, "target"), "result");
        events::listen(&opening, "upgradeneeded", move |event| {
            let _ = result_of(&event).unchecked_into::<IdbDatabase>().create_object_store(STORE);
        });
        events::listen(&opening, "success", move |event| {
            files.database.replace(Some(result_of(&event).unchecked_into()));
            let Some(reading) = files.read_all() else { return };
            events::listen(&reading, "success", move |event| {
                for record in Array::from(&result_of(&event)).iter() {
                    if let Some(name) = dom::get(&record, "0").as_string() {
                        inbox.send(Action::KeptFile {
                            name,
                            bytes: Uint8Array::new(&dom::get(&record, "1")).to_vec(),
                        });
                    }
                }
            });
        });
        files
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
    pub fn keep(&'static self, name: &str, bytes: Option<&[u8]>) {
        let (name, store) = (JsValue::from(name), self.store(IdbTransactionMode::Readwrite));
        let request = store.and_then(|store| match bytes {
            Some(bytes) => store
                .put_with_key(&Array::of2(&name, &Uint8Array::from(bytes)), &self.key(&name))
                .ok(),
            None => store.delete(&self.key(&name)).ok(),
        });
        match request.and_then(|request| request.transaction()) {
            Some(transaction) => {
                events::listen(&transaction, "abort", move |_| self.inbox.input(Input::SaveFailed))
            }
            None => self.inbox.input(Input::SaveFailed),
        }
    }
}
