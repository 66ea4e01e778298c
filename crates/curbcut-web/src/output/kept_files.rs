//! The files that a game keeps between visits, in IndexedDB.

use crate::dom::{self, window};
use crate::events;
use crate::inbox::Inbox;
use curbcut::host::Input;
use curbcut::{About, Action};
use js_sys::{Array, Set, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

const DATABASE: &str = "curbcut";
/// Each record is `[name, bytes]`, under the key `[game, name]`.
const STORE: &str = "files";

pub(crate) struct KeptFiles {
    inbox: &'static Inbox,
    /// The ids that the game's files are under, its own first. See [`About::save_id`].
    owners: Vec<String>,
    database: RefCell<Option<IdbDatabase>>,
}

impl KeptFiles {
    /// Hands a game that saves its files, when they come. Start-up does not wait for them.
    pub fn open(inbox: &'static Inbox, game: Option<&About>) -> &'static Self {
        let mut owners = game.map_or(Vec::new(), |it| vec![it.save_id(), it.id().into()]);
        owners.dedup();
        let files = &*Box::leak(Box::new(Self { inbox, owners, database: RefCell::default() }));
        let factory = game.and_then(|_| window().indexed_db().ok()?);
        if let Some(opening) = factory.and_then(|it| it.open_with_u32(DATABASE, 1).ok()) {
            events::listen(&opening, "upgradeneeded", |event| {
                _ = result_of(&event).unchecked_into::<IdbDatabase>().create_object_store(STORE);
            });
            events::listen(&opening, "success", |event| {
                files.database.replace(Some(result_of(&event).unchecked_into()));
                files.hand_over();
            });
        }
        files
    }

    fn hand_over(&'static self) -> Option<()> {
        let (store, seen) = (self.store(IdbTransactionMode::Readonly)?, Set::default());
        // A transaction answers in order, so the game's own file hides a shared one of that name.
        for owner in &self.owners {
            // In IndexedDB's order, an array comes after every string.
            let range = IdbKeyRange::bound(&key(owner, &"".into()), &key(owner, &Array::new()));
            let seen = seen.clone();
            events::listen(
                &*store.get_all_with_key(&*range.ok()?).ok()?,
                "success",
                move |event| {
                    for record in Array::from(&result_of(&event)).iter() {
                        let (name, bytes) = (dom::get(&record, "0"), dom::get(&record, "1"));
                        if let Some(text) = name.as_string().filter(|_| !seen.has(&name)) {
                            seen.add(&name);
                            let bytes = Uint8Array::new(&bytes).to_vec();
                            self.inbox.send(Action::KeptFile { name: text, bytes });
                        }
                    }
                },
            );
        }
        Some(())
    }

    fn store(&self, mode: IdbTransactionMode) -> Option<IdbObjectStore> {
        let transaction =
            self.database.borrow().as_ref()?.transaction_with_str_and_mode(STORE, mode);
        transaction.ok()?.object_store(STORE).ok()
    }

    /// Stores a file, or with no bytes removes it.
    pub fn keep(&'static self, name: &str, bytes: Option<&[u8]>) {
        match self.write(&name.into(), bytes) {
            Some(store) => events::listen(&store.transaction(), "abort", |_| {
                self.inbox.input(Input::SaveFailed);
            }),
            None => self.inbox.input(Input::SaveFailed),
        }
    }

    fn write(&self, name: &JsValue, bytes: Option<&[u8]>) -> Option<IdbObjectStore> {
        let store = self.store(IdbTransactionMode::Readwrite)?;
        if let Some(bytes) = bytes {
            let record = Array::of2(name, &Uint8Array::from(bytes));
            store.put_with_key(&record, &key(self.owners.first()?, name)).ok()?;
        } else {
            for owner in &self.owners {
                store.delete(&key(owner, name)).ok()?;
            }
        }
        Some(store)
    }
}

fn key(owner: &str, name: &JsValue) -> Array {
    Array::of2(&owner.into(), name)
}

fn result_of(event: &JsValue) -> JsValue {
    dom::get(&dom::get(event, "target"), "result")
}
