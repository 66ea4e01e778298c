//! Runs a dialogue: types each line out, says it, and waits for the player.

use super::{Event, Facts, Running};
use crate::context::Context;
use crate::facts::Arrival;
use crate::operation::{DialogueOp, Op};
use crate::protocol::Line;
use crate::request::{Announcement, Request, Requests, Tip};
use crate::screen::Kind;
use crate::{
    Action, Button, Command, Cue, Dialogue, Direction, Icon, Millis, Rank, Screen, legend,
};
use std::sync::Arc;

const MILLIS_A_CHARACTER: Millis = 18;

#[derive(Clone, Debug)]
pub(super) struct DialogueWidget {
    dialogue: Arc<Dialogue>,
    /// Whether the screen has items, which are the answers to the last line.
    has_answers: bool,
    line: usize,
    /// While the line is still appearing: when it will be whole.
    typed_at: Option<Millis>,
}

impl DialogueWidget {
    /// Starts on the line that an earlier visit had got to, if there is such a line.
    pub fn new(
        context: &Context,
        screen: &Screen,
        dialogue: Arc<Dialogue>,
        resumed: usize,
        requests: &mut Requests,
    ) -> Self {
        let line = if resumed < dialogue.lines.len() { resumed } else { 0 };
        let mut widget =
            Self { dialogue, has_answers: !screen.items.is_empty(), line, typed_at: None };
        widget.start_line(context, line);
        if screen.id == context.screen.id {
            requests.push(Request::Arrive(Arrival::Told));
        }
        widget
    }

    /// Whether the line that is showing has the same place in `next`.
    pub fn goes_on_in(&self, next: &Dialogue, is_reworded: bool) -> bool {
        next.lines.get(self.line).is_some_and(|(_, text)| is_reworded || *text == self.current().1)
    }

    pub fn with(self, dialogue: Arc<Dialogue>, screen: &Screen) -> Self {
        Self { dialogue, has_answers: !screen.items.is_empty(), ..self }
    }

    /// The speaker and the text.
    fn current(&self) -> &(String, String) {
        &self.dialogue.lines[self.line]
    }

    fn typing_time(&self) -> Millis {
        self.current().1.chars().count() as Millis * MILLIS_A_CHARACTER
    }

    fn start_line(&mut self, context: &Context, line: usize) {
        self.line = line;
        self.typed_at = Some(context.now + self.typing_time());
    }

    fn finish_typing(&mut self, requests: &mut Requests) {
        self.typed_at = None;
        requests.push(Request::Rebuild);
    }

    fn say_line(&self, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        requests.push(Announcement::Line(self.whereabouts(context)));
        // A screen reader has the button to tell it how to go on, and a voice has nothing else.
        if context.profile.is_voiced() && context.screen.is_listless() {
            let hints = legend::hints(context, &context.screen, facts.keys);
            let next = hints.iter().find(|hint| hint.does == context.words.get("next"));
            let text = next.map(|hint| legend::spoken(context, hint)).unwrap_or_default();
            requests.push(Announcement::Tip(Tip::NextLine, text));
        }
    }

    fn perform(&mut self, context: &Context, op: DialogueOp, requests: &mut Requests) {
        requests.play(Cue::Tick);
        let last = self.dialogue.lines.len() - 1;
        let next = match op {
            DialogueOp::Reveal => return self.finish_typing(requests),
            DialogueOp::Skip if self.has_answers && self.line < last => last,
            DialogueOp::Previous => self.line.saturating_sub(1),
            DialogueOp::Next if self.line < last => self.line + 1,
            _ => return requests.push(Action::Choose(self.dialogue.done.clone())),
        };
        self.start_line(context, next);
        requests.push(Request::Arrive(Arrival::Told));
        requests.push(Request::SavePlace);
    }
}

impl Running for DialogueWidget {
    fn add_to(&self, context: &Context, mut screen: Screen) -> Screen {
        let (words, is_typing) = (&context.words, self.typed_at.is_some());
        let (speaker, text) = self.current().clone();
        let is_animated = is_typing && !context.reduces_motion();
        let typing = is_animated.then(|| self.typing_time());
        screen.kind = Kind::Dialog;
        screen.line = Some(Line { speaker, text, number: self.line, typing });

        let command = |key: &str, icon: Icon, op: DialogueOp, rank: Rank| Command {
            item: context.item(key, Op::Dialogue(op)).icon(icon),
            rank,
            ..Command::default()
        };
        let is_last = self.line + 1 == self.dialogue.lines.len();
        if is_last && self.has_answers {
            let goodbye = command("goodbye", Icon::Back, DialogueOp::Skip, Rank::Frequent);
            screen.lead_with(vec![goodbye.button(Button::B)]);
            return screen;
        }

        screen.items.clear();
        let reason = words.get("ignored.dialogue");
        screen.ignored.extend(Direction::ALL.map(|way| (way.into(), reason.into())));
        // A switch that is pressed twice must not cost a line, however that is shown.
        let holds = is_animated || is_typing && context.profile.scans();
        let next = if holds { DialogueOp::Reveal } else { DialogueOp::Next };
        let skip =
            command("skip", Icon::Cancel, DialogueOp::Skip, Rank::Occasional).button(Button::B);
        let back = command("previous-line", Icon::Undo, DialogueOp::Previous, Rank::Shortcut);
        screen.lead_with(vec![
            command("next", Icon::Play, next, Rank::Frequent).button(Button::A),
            if is_typing || !is_last { skip.confirm(words.get("skip.question")) } else { skip },
            if self.line == 0 { back.locked(words.get("first-line")) } else { back }.key("PageUp"),
        ]);
        screen
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        match event {
            Event::Arrived => self.say_line(facts, requests),
            Event::Perform(Op::Dialogue(op)) => self.perform(facts.context, op, requests),
            Event::Due => self.finish_typing(requests),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.typed_at
    }

    fn whereabouts(&self, context: &Context) -> String {
        match self.current() {
            (speaker, text) if speaker.is_empty() => text.clone(),
            (speaker, text) => context.words.fill("line", &[("speaker", speaker), ("text", text)]),
        }
    }

    fn position(&self) -> usize {
        self.line
    }
}
