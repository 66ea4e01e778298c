//! The files that games keep between visits, in IndexedDB.

use super::storage;
use crate::dom::{self, window};
use crate::events;
use crate::inbox::Inbox;
use curbcut::host::{Input, KeptFile, Write};
use curbcut::{About, Action};
use js_sys::{Array, Date, Set, Uint8Array};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransaction, IdbTransactionMode};

const DATABASE: &str = "curbcut";
/// Each record is `[name, bytes]`, under the key `[game, name]`.
const STORE: &str = "files";

pub(crate) struct KeptFiles {
    inbox: &'static Inbox,
    /// The ids that the game's files are under, its own first. See [`About::save_id`].
    owners: Vec<String>,
}

impl KeptFiles {
    /// Hands a game that saves its files, when they come. Start-up does not wait for them.
    pub fn open(inbox: &'static Inbox, game: Option<&About>) -> &'static Self {
        let mut owners = game.map_or(Vec::new(), |it| vec![it.save_id(), it.id().into()]);
        owners.dedup();
        let files = &*Box::leak(Box::new(Self { inbox, owners }));
        if game.is_some() {
            transact(IdbTransactionMode::Readonly, |store| files.hand_over(store), drop);
        }
        files
    }

    fn hand_over(&'static self, store: &IdbObjectStore) -> Option<()> {
        let seen = Set::default();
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
                        let name = dom::get(&record, "0");
                        if let Some(text) = name.as_string().filter(|_| !seen.has(&name)) {
                            seen.add(&name);
                            self.inbox
                                .send(Action::KeptFile { name: text, bytes: bytes_in(&record) });
                        }
                    }
                },
            );
        }
        Some(())
    }

    pub fn keep(&'static self, name: String, bytes: Vec<u8>) {
        let put = move |store: &IdbObjectStore| {
            let key = key(self.owners.first()?, &name.as_str().into());
            store.put_with_key(&record(&name, &bytes), &key).ok().map(drop)
        };
        transact(IdbTransactionMode::Readwrite, put, self.on_failure(Input::FileNotKept));
    }

    pub fn forget(&'static self, name: String) {
        let delete = move |store: &IdbObjectStore| {
            let mut keys = self.owners.iter().map(|owner| key(owner, &name.as_str().into()));
            keys.try_for_each(|key| store.delete(&key).ok().map(drop))
        };
        transact(IdbTransactionMode::Readwrite, delete, self.on_failure(Input::FileNotForgotten));
    }

    fn on_failure(&'static self, input: Input) -> impl Fn(bool) + 'static {
        move |is_done| {
            if !is_done {
                self.inbox.input(input.clone());
            }
        }
    }

    /// Gives the engine every game's files and the date, for a backup.
    pub fn gather(&'static self) {
        let requests = Array::new();
        let asked = requests.clone();
        let ask = move |store: &IdbObjectStore| {
            asked.push(&*store.get_all_keys().ok()?);
            asked.push(&*store.get_all().ok()?);
            Some(())
        };
        transact(IdbTransactionMode::Readonly, ask, move |is_done| {
            let answer = |index| Array::from(&dom::get(&requests.get(index), "result"));
            let file = |(key, record): (JsValue, JsValue)| {
                let (game, name) = dom::text_pair(key)?;
                Some(KeptFile { game, name, bytes: bytes_in(&record) })
            };
            let read = || answer(0).iter().zip(answer(1).iter()).filter_map(file).collect();
            let now = Date::new_0();
            let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
            let date = format!("{year}-{month:02}-{day:02}");
            self.inbox.input(Input::Gathered { date, files: is_done.then(read) });
        });
    }

    /// The files go first, and are taken out again if the records do not fit.
    pub fn commit(&'static self, writes: Vec<Write>, files: Vec<KeptFile>) {
        if files.is_empty() {
            return self.inbox.input(Input::Committed(storage::commit(&writes)));
        }
        let added = Array::new();
        let noted = added.clone();
        let add_all = move |store: &IdbObjectStore| {
            files.iter().try_for_each(|file| add_if_new(store, file, noted.clone()))
        };
        transact(IdbTransactionMode::Readwrite, add_all, move |has_files| {
            let is_stored = has_files && storage::commit(&writes);
            if has_files && !is_stored {
                let added = added.clone();
                let delete = move |store: &IdbObjectStore| {
                    added.iter().try_for_each(|key| store.delete(&key).ok().map(drop))
                };
                let refuse = move |_| self.inbox.input(Input::Committed(false));
                return transact(IdbTransactionMode::Readwrite, delete, refuse);
            }
            self.inbox.input(Input::Committed(is_stored));
        });
    }
}

/// Notes the file's key in `added`, unless a file is there already.
fn add_if_new(store: &IdbObjectStore, file: &KeptFile, added: Array) -> Option<()> {
    let key = key(&file.game, &file.name.as_str().into());
    let request = store.add_with_key(&record(&file.name, &file.bytes), &key).ok()?;
    events::listen(&request, "success", move |_| _ = added.push(&key));
    events::listen(&request, "error", |event| {
        let error = dom::get(&dom::get(&event, "target"), "error");
        // An error that is not prevented aborts the transaction.
        if dom::text(&error, "name") == "ConstraintError" {
            event.prevent_default();
        }
    });
    Some(())
}

/// Has `work` make its requests in one transaction, and tells `done` whether all of them worked.
fn transact(
    mode: IdbTransactionMode,
    work: impl Fn(&IdbObjectStore) -> Option<()> + 'static,
    done: impl Fn(bool) + 'static,
) {
    run_transaction(mode, Box::new(work), Rc::new(done));
}

type Work = Box<dyn Fn(&IdbObjectStore) -> Option<()>>;
type Done = Rc<dyn Fn(bool)>;

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
    /// How many transactions are waiting for the database to open. Later ones must not pass them.
    static WAITING: Cell<u32> = const { Cell::new(0) };
}

/// It starts at once if it can, so that it outlasts the page. A connection that the browser has
/// closed is opened again.
fn run_transaction(mode: IdbTransactionMode, work: Work, done: Done) {
    let begin = move || {
        CONNECTION.with_borrow(|it| it.as_ref()?.transaction_with_str_and_mode(STORE, mode).ok())
    };
    if let Some(transaction) = (WAITING.get() == 0).then(begin).flatten() {
        return fill(&transaction, &work, &done);
    }
    let factory = window().indexed_db().ok().flatten();
    let Some(opening) = factory.and_then(|it| it.open_with_u32(DATABASE, 1).ok()) else {
        return done(false);
    };
    events::listen(&opening, "upgradeneeded", |event| {
        _ = result_of(&event).unchecked_into::<IdbDatabase>().create_object_store(STORE);
    });
    WAITING.set(WAITING.get() + 1);
    let opened = dom::callback(move |event| {
        WAITING.set(WAITING.get() - 1);
        CONNECTION
            .set(Some(result_of(&event)).filter(JsValue::is_object).map(JsCast::unchecked_into));
        match begin() {
            Some(transaction) => fill(&transaction, &work, &done),
            None => done(false),
        }
    });
    opening.set_onsuccess(Some(&opened));
    opening.set_onerror(Some(&opened));
}

fn fill(transaction: &IdbTransaction, work: &Work, done: &Done) {
    for (event, is_done) in [("complete", true), ("abort", false)] {
        let done = done.clone();
        events::listen(transaction, event, move |_| done(is_done));
    }
    if transaction.object_store(STORE).ok().and_then(|store| work(&store)).is_none() {
        _ = transaction.abort();
    }
}

fn key(owner: &str, name: &JsValue) -> Array {
    Array::of2(&owner.into(), name)
}

fn record(name: &str, bytes: &[u8]) -> Array {
    Array::of2(&name.into(), &Uint8Array::from(bytes))
}

fn bytes_in(record: &JsValue) -> Vec<u8> {
    Uint8Array::new(&dom::get(record, "1")).to_vec()
}

fn result_of(event: &JsValue) -> JsValue {
    dom::get(&dom::get(event, "target"), "result")
}
