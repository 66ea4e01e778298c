//! What one tab carries from each game to the next: its player, what they have found or
//! changed for the visit, and news that a restart would cut off.

use super::Store;
use crate::Record;
use crate::context::Context;
use crate::facts::Stroke;
use crate::protocol::{Effect, TAB_KEY};

impl Store {
    /// The id of the player that this tab had, if they still exist.
    pub(super) fn player_of_tab(&self) -> Option<String> {
        let tab = self.records.find(TAB_KEY)?;
        tab.text(&["player"]).filter(|id| self.players.ids().contains(id)).map(String::from)
    }

    /// Tells the news, and makes the current player the tab's own.
    pub(super) fn take_up_tab(&mut self) {
        if let Some(news) = self.records.record(TAB_KEY).text(&["news"]) {
            self.requests.warn(news);
        }
        self.save_tab(|_| {});
    }

    /// Has `news` told on the next page. Nothing more may be stored over what that page reads.
    pub(super) fn leave(&mut self, news: String) {
        self.records.stop_writing();
        self.news = Some(news);
        self.save_tab(|_| {});
    }

    /// Has the host start again, and then `news` told.
    pub(super) fn restart(&mut self, context: &Context, news: String) {
        self.leave(news);
        // The address leads to the last player's screen, such as a round that they were playing.
        if let Some((name, _)) = context.screen.link.clone() {
            self.requests.push(Effect::Link { name, value: None });
        }
        self.requests.push(Effect::Restart);
    }

    /// The host could not store something.
    pub(super) fn report_failure(&mut self, context: &Context) {
        let Some(news) = &mut self.news else { return self.records.fail() };
        context.words.append(news, context.words.get("save-failed"));
        self.save_tab(|_| {});
    }

    /// The one switch that this player settled on at the start of the visit, as a newcomer.
    pub fn only_switch(&self) -> Option<Stroke> {
        let tab = self.own_tab();
        let controls = tab.list(&["only-switch"]).iter().filter_map(|it| it.text(&[]));
        let mut controls = controls.map(String::from);
        Some(Stroke { control: controls.next()?, leaders: controls.collect() })
    }

    pub(super) fn set_only_switch(&mut self, stroke: Option<Stroke>) {
        self.save_tab(|tab| match stroke {
            Some(stroke) => {
                tab.set(&["only-switch"], stroke.controls().map(Record::from).collect::<Vec<_>>())
            }
            None => tab.remove(&["only-switch"]),
        });
    }

    /// The tab's record, without anything that was another player's.
    pub(super) fn own_tab(&self) -> Record {
        let is_own = |tab: &Record| tab.text(&["player"]) == Some(self.players.current());
        self.records.find(TAB_KEY).filter(is_own).unwrap_or_else(|| Record::new(1))
    }

    pub(super) fn save_tab(&mut self, change: impl FnOnce(&mut Record)) {
        let mut tab = self.own_tab();
        change(&mut tab);
        tab.set(&["player"], self.players.current());
        tab.remove(&["news"]);
        if let Some(news) = self.news.as_deref().filter(|news| !news.is_empty()) {
            tab.set(&["news"], news);
        }
        let text = tab.to_string();
        if self.records.text(TAB_KEY) != Some(&text) {
            self.records.set(TAB_KEY, Some(text.clone()));
            self.requests.push(Effect::SaveForTab(text));
        }
    }
}
