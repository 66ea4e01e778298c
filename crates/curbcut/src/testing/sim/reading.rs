//! What a test can learn of a simulated game.

use super::Sim;
use crate::host::{Effect, Node, View};
use crate::mechanics::Marker;
use crate::{Game, Millis};

impl<G: Game> Sim<G> {
    /// The simulated time.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// When the engine next wants a tick.
    pub fn deadline(&self) -> Option<Millis> {
        self.deadline
    }

    /// Whether the voice is in the middle of an utterance that will end.
    pub fn is_speaking(&self) -> bool {
        self.speech_ends().is_some()
    }

    /// The game.
    pub fn game(&self) -> &G {
        self.session.game()
    }

    /// The player's settings.
    pub fn profile(&self) -> &crate::profile::Profile {
        self.session.driver().profile()
    }

    /// What is in the frame, if the screen has a guest.
    pub fn guest(&self) -> Option<crate::host::Guest> {
        self.session.driver().guest()
    }

    /// What is drawn.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The node with this id, if it is drawn.
    pub fn node(&self, id: &str) -> Option<&Node> {
        let view = &self.view;
        let panel = view.panel.iter().flat_map(|panel| {
            panel.nodes.iter().chain(panel.paging.iter().flat_map(|paging| &paging.buttons))
        });
        let roots =
            panel.chain(&view.placed).chain(&view.commands).chain(&view.header).chain(&view.pause);
        let roots = roots.chain(&view.lead);
        roots.into_iter().find_map(|root| find(root, id))
    }

    /// The id of the item, command or option on the top screen that has this label, on whatever page.
    pub fn find(&self, label: &str) -> Option<String> {
        let engine = self.engine();
        let (top, buttons) = (engine.top_screen(), engine.buttons().map(|entry| &entry.item));
        let mut items = buttons.chain(top.commands.iter().map(|it| &it.item)).chain(&top.options);
        items.find(|item| item.label == label).map(|item| item.id.clone())
    }

    /// The id of what is highlighted.
    pub fn highlight(&self) -> Option<&str> {
        self.highlight.as_ref().map(|highlight| highlight.id.as_str())
    }

    /// What the game is given to draw of an aim, a charge, an armed side or a count.
    pub fn marker(&self) -> Option<Marker> {
        self.marker
    }

    /// How often the player has been asked whether a control is their switch, as one who presses
    /// the same thing again and again is. Ordinary play should never come to that.
    pub fn switch_questions(&self) -> u32 {
        self.switch_questions
    }

    /// The last message.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// Under `lang=en-XA`: each word that has bypassed the language files, on the screen or in
    /// what has been said since the effects were last taken.
    pub fn plain_words(&self) -> Vec<String> {
        let effects = [&self.effects[..], &[Effect::Caption(self.caption.clone())]].concat();
        crate::testing::plain_texts(&self.view, &effects).into_keys().collect()
    }

    /// What is stored, to open the game with again.
    pub fn storage(&self) -> Vec<(String, String)> {
        self.stores.records.device.texts.clone().into_iter().collect()
    }

    /// The effects that have yet to be [taken](Self::take_effects).
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// The effects since the last call, without the views.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Takes the effects, and keeps only what the game's own voice began to say.
    pub fn take_spoken(&mut self) -> Vec<String> {
        let text = |effect| if let Effect::Speak(said) = effect { Some(said.text) } else { None };
        self.take_effects().into_iter().filter_map(text).collect()
    }

    /// What the player did, saw and heard since the last call. Brackets mark the highlight.
    pub fn take_transcript(&mut self) -> String {
        self.transcript.take()
    }

    /// The steps of a [`Script`](crate::testing::Script) that does again what has been done, but for whatever
    /// came by [`input`](Self::input), [`send`](Self::send) or [`stall`](Self::stall).
    pub fn script_steps(&self) -> String {
        self.recording.steps(self.now)
    }
}

fn find<'a>(node: &'a Node, id: &str) -> Option<&'a Node> {
    if node.id == id { Some(node) } else { node.children.iter().find_map(|child| find(child, id)) }
}
