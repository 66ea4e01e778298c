//! Runs a screen's dialogue: types each line out, says it, and waits for the player.

use super::Engine;
use super::output::Arrival;
use crate::host::{Hint, Line};
use crate::narrator::Weight;
use crate::screen::{Behaviour, Event, Kind, check_length};
use crate::shell::{Context, Op};
use crate::{
    Action, Button, Command, Cue, Dialogue, Direction, Icon, Millis, Prosody, Rank, Screen,
};
use std::any::Any;
use std::sync::Arc;

const MILLIS_A_CHARACTER: Millis = 18;

/// What one of a dialogue's buttons, or a tally's, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cueing {
    /// Shows the rest of the line, whose speech goes on.
    Reveal,
    Next,
    Previous,
    Skip,
}

impl Dialogue {
    fn current(&self, context: &Context) -> &(String, String) {
        &self.lines[context.bookmark.min(self.lines.len() - 1)]
    }

    fn typing_time(&self, context: &Context) -> Millis {
        self.current(context).1.chars().count() as Millis * MILLIS_A_CHARACTER
    }
}

impl Behaviour for Dialogue {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn check(&self) -> Result<(), String> {
        if self.lines.is_empty() || self.lines.iter().any(|(_, text)| text.trim().is_empty()) {
            return Err("its dialogue needs at least one line, and words in each".into());
        }
        self.lines
            .iter()
            .try_for_each(|(speaker, text)| check_length(speaker).and(check_length(text)))
    }

    fn dress(&self, context: &Context, mut screen: Screen) -> Screen {
        let (line, is_typing, words) = (context.bookmark, context.is_typing, &context.words);
        let (speaker, text) = self.current(context).clone();
        let types = is_typing && !context.is_still();
        let typing = types.then(|| self.typing_time(context));
        (screen.kind, screen.line) =
            (Kind::Dialog, Some(Line { speaker, text, number: line, typing }));

        let command = |key: &str, icon: Icon, cueing: Cueing, rank: Rank| Command {
            item: context.item(key, Op::Dialogue(cueing)).icon(icon),
            rank,
            ..Command::default()
        };
        let is_last = line + 1 >= self.lines.len();
        let own = if is_last && !screen.items.is_empty() {
            vec![command("goodbye", Icon::Back, Cueing::Skip, Rank::Frequent).button(Button::B)]
        } else {
            screen.items.clear();
            // A switch that is pressed twice must not cost a line, however that is shown.
            let holds = types || is_typing && context.profile.scans();
            let next = if holds { Cueing::Reveal } else { Cueing::Next };
            let go_on = words.get("ignored.dialogue");
            screen.ignored.extend(Direction::ALL.map(|way| (way.into(), go_on.into())));
            let mut back = command("previous-line", Icon::Undo, Cueing::Previous, Rank::Shortcut);
            if line == 0 {
                back = back.locked(words.get("first-line"));
            }
            let skip =
                command("skip", Icon::Cancel, Cueing::Skip, Rank::Occasional).button(Button::B);
            vec![
                command("next", Icon::Play, next, Rank::Frequent).button(Button::A),
                if is_typing || !is_last { skip.confirm(words.get("skip.question")) } else { skip },
                back.key("PageUp"),
            ]
        };
        screen.lead_with(own);
        screen
    }

    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>) {
        match event {
            Event::Shown => engine.take_up_dialogue(&self),
            Event::Arrived => engine.say_line(&self),
            Event::Perform(Op::Dialogue(cueing)) => engine.cue(&self, cueing),
            Event::Due => engine.finish_typing(),
            _ => {}
        }
    }

    fn whereabouts(&self, context: &Context) -> String {
        match self.current(context) {
            (speaker, text) if speaker.is_empty() => text.clone(),
            (speaker, text) => context.words.fill("line", &[("speaker", speaker), ("text", text)]),
        }
    }
}

impl Engine {
    fn take_up_dialogue(&mut self, dialogue: &Dialogue) {
        let Context { bare, screen, bookmark, .. } = &self.context;
        let id = bare.as_ref().map_or("", |bare| &bare.id);
        let shown = screen.line.as_ref().filter(|_| screen.id == id);
        let is_same_line =
            |shown: &Line| dialogue.lines.get(*bookmark).is_some_and(|it| it.1 == shown.text);
        if !shown.is_some_and(is_same_line) {
            let is_same_screen = screen.id == id;
            let line = self.resumed_bookmark().filter(|&line| line < dialogue.lines.len());
            self.start_line(dialogue, line.unwrap_or(0));
            if is_same_screen {
                self.arrive(Arrival::Told, None);
            }
        }
    }

    fn start_line(&mut self, dialogue: &Dialogue, line: usize) {
        (self.context.bookmark, self.context.is_typing) = (line, true);
        self.field_due = Some(self.now + dialogue.typing_time(&self.context));
    }

    fn say_line(&mut self, dialogue: &Dialogue) {
        let line = dialogue.whereabouts(&self.context);
        self.tell(Weight::Outcome, &line, Prosody::default());
        self.last_message = line;
        // A screen reader has the button to tell it, and a voice has nothing else.
        let Context { profile, words, screen, .. } = &self.context;
        if profile.is_voiced()
            && screen.is_listless()
            && !std::mem::replace(&mut self.told.way_on, true)
        {
            let hints = self.context.hints(screen, &self.keymap, self.device);
            if let Some(Hint { control, does }) =
                hints.iter().find(|it| it.does == words.get("next"))
            {
                let hint = words.fill("hint.spoken", &[("control", control), ("does", does)]);
                self.narrator.say(self.now, profile, Weight::Outcome, &hint, Prosody::default());
            }
        }
    }

    fn finish_typing(&mut self) {
        (self.context.is_typing, self.field_due) = (false, None);
        self.rebuild();
    }

    fn cue(&mut self, dialogue: &Dialogue, cueing: Cueing) {
        // The next line, or the rest of this one, is answer enough.
        self.turn.chosen = None;
        self.leave_shell();
        self.play(Cue::Tick);
        let has_choices = self.context.bare.as_ref().is_some_and(|bare| !bare.items.is_empty());
        let (line, last) = (self.context.bookmark, dialogue.lines.len() - 1);
        let next = match cueing {
            Cueing::Reveal => return self.finish_typing(),
            Cueing::Skip if has_choices && line < last => last,
            Cueing::Previous => line.saturating_sub(1),
            Cueing::Next if line < last => line + 1,
            _ => return self.actions.push(Action::Choose(dialogue.done.clone())),
        };
        self.start_line(dialogue, next);
        self.arrive(Arrival::Told, None);
        self.save_place();
    }
}
