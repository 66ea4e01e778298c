//! What one tab carries from each game to the next: its player, a newcomer's only switch, and news
//! that a restart would cut off.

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
        self.save_tab();
    }

    /// Has the host start again, and then `news` told. Nothing more of this visit may be stored over
    /// what the next reads.
    pub(super) fn restart(&mut self, context: &Context, news: String) {
        self.records.stop_writing();
        self.news = Some(news);
        self.save_tab();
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
        self.save_tab();
    }

    /// The one switch that this player settled on at the start of the visit, as a newcomer.
    pub fn only_switch(&self) -> Option<Stroke> {
        let tab = self.records.find(TAB_KEY)?;
        (tab.text(&["player"]) == Some(self.players.current())).then_some(())?;
        let controls = tab.list(&["only-switch"]).iter().filter_map(|it| it.text(&[]));
        let mut controls = controls.map(String::from);
        Some(Stroke { control: controls.next()?, leaders: controls.collect() })
    }

    fn save_tab(&mut self) {
        self.set_only_switch(self.only_switch());
    }

    pub(super) fn set_only_switch(&mut self, stroke: Option<Stroke>) {
        let mut tab = Record::new(1);
        tab.set(&["player"], self.players.current());
        if let Some(stroke) = stroke {
            tab.set(&["only-switch"], stroke.controls().map(Record::from).collect::<Vec<_>>());
        }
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
