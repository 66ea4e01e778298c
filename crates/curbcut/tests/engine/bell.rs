//! A game that saves one number and has no code for other tabs, and ways to back it up.

use crate::support::Playing;
use curbcut::host::{Effect, Input};
use curbcut::{About, Action, Game, Item, Record, Reply, Screen};

pub type Tab = curbcut::testing::Sim<Bell>;

pub const BACKUP: &str = "settings curbcut:more curbcut:backup";
pub const CARERS: &str = "settings curbcut:more curbcut:carers";

#[derive(Clone, Debug)]
pub struct Bell {
    id: &'static str,
    pub rings: u32,
    pub files: Vec<(String, Vec<u8>)>,
    /// Whether the address led straight to the belfry.
    pub is_linked: bool,
}

pub fn game(id: &'static str) -> Bell {
    Bell { id, rings: 0, files: Vec::new(), is_linked: false }
}

pub fn bell() -> Bell {
    game("bell")
}

impl Game for Bell {
    fn about(&self) -> About {
        About::new(self.id, "Bell").hub("../")
    }

    fn screen(&self) -> Screen {
        let items = ["ring", "import", "climb"].map(|id| Item::new(id, id));
        match self.is_linked {
            true => Screen::new("belfry", "Belfry").items(items).link("belfry", ""),
            false => Screen::new("tower", "Tower").title_screen().items(items),
        }
    }

    fn act(&mut self, action: Action) -> Reply {
        match action {
            Action::Choose(id) if id == "ring" => self.rings += 1,
            Action::Choose(id) if id == "import" => {
                return Reply::new().keep_file("tune", vec![0, 255, b'"']);
            }
            Action::Choose(_) | Action::Link { .. } => self.is_linked = true,
            Action::KeptFile { name, bytes } => self.files.push((name, bytes)),
            Action::ResetProgress => self.rings = 0,
            _ => {}
        }
        Reply::new()
    }

    fn save(&self) -> Option<Record> {
        let mut record = Record::new(1);
        record.set(&["rings"], self.rings);
        Some(record)
    }

    fn load(&mut self, saved: &Record) -> Result<(), String> {
        self.rings = saved.number(&["rings"]).ok_or("it has no rings")?;
        Ok(())
    }
}

/// A device whose only player has this name, this scan speed and this many rings.
pub fn device_of(name: &str, scan: u32, rings: u32) -> Tab {
    let players = format!(r#"{{"version":1,"names":{{"1":"{name}"}}}}"#);
    let link = format!("scheme=direct&scan={scan}");
    let mut tab = Tab::with_storage(bell(), &link, vec![("players".into(), players)]);
    (0..rings).for_each(|_| tab.clicks("ring"));
    tab
}

pub fn new_tab(other: &Tab, link: &str) -> Tab {
    Tab::with_storage(bell(), link, other.storage())
}

/// The file's name and its text.
pub fn save_backup(tab: &mut Tab) -> (String, String) {
    tab.clicks(&format!("{BACKUP} curbcut:backup.save"));
    let file = |effect| match effect {
        Effect::Download { name, text } => Some((name, text)),
        _ => None,
    };
    let file = tab.take_effects().into_iter().find_map(file).unwrap();
    tab.clicks("curbcut:back curbcut:back curbcut:back");
    file
}

/// Clicks these ids. If the engine then asks to start again, does that and returns true.
pub fn restarts_after(tab: &mut Tab, ids: &str) -> bool {
    let before = tab.effects().len();
    tab.clicks(ids);
    let restarts = tab.effects()[before..].contains(&Effect::Restart);
    if restarts {
        tab.reload(bell());
    }
    restarts
}

/// `answer` is the id to click on the page that asks.
pub fn load_backup(tab: &mut Tab, text: &str, answer: &str) -> bool {
    tab.input(Input::Backup(text.into()));
    tab.wait(1000);
    restarts_after(tab, answer)
}

/// Adds a player, and plays as them. Returns whether they were stored.
pub fn add_player(tab: &mut Tab, name: &str) -> bool {
    tab.clicks(&format!("{CARERS} curbcut:player.add"));
    tab.input(Input::Typed(name.into()));
    tab.clicks("curbcut:done");
    if tab.screen() == "typing" {
        return false;
    }
    tab.clicks("curbcut:back");
    let id = tab.find(name).unwrap();
    restarts_after(tab, &format!("{id} curbcut:player.play"))
}

pub fn scan_and_rings(tab: &Tab) -> (u32, u32) {
    (tab.profile().scan, tab.game().rings)
}
